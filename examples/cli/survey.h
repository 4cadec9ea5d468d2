// A galaxy's figures, which every command that describes a world reports in the same words.
#ifndef CLI_SURVEY_H
#define CLI_SURVEY_H

#include "tables.h"

#include <cjson/cJSON.h>
#include <stdio.h>

typedef struct Survey {
    char *seed;
    orr_world_info info;
    orr_galaxy galaxy;
    orr_galaxy_stats stats;
    orr_system home;
    List types;       // of orr_content
    List type_counts; // of orr_type_count
} Survey;

Survey survey_take(const orr_world *world);
void survey_free(const Survey *survey);

// Adds the statistics, the galaxy's hash among them.
void survey_add_statistics(const Survey *survey, cJSON *object);

void survey_write_text(const Survey *survey, FILE *stream);

#endif
