// What a run came to, as JSON and as text. A sweep's columns follow the JSON.
#ifndef CLI_SUMMARY_H
#define CLI_SUMMARY_H

#include "pilots.h"
#include "play.h"
#include "survey.h"

typedef struct Summary {
    Survey survey;
    char *history_seed;
    orr_clock clock;
    orr_economy_stats economy;
    List group_names; // of orr_content
    List groups;      // of orr_group_stats: one for each name, also with the economy off
    List pilots;      // of PilotReport
    orr_group_stats total;
    List refused; // of orr_scheduled
    uint64_t state_hash, history_hash;
    const Timing *timing; // NULL unless it was asked for
} Summary;

Summary summary_take(const orr_world *world, const List *pilots, const Timing *timing);
void summary_free(const Summary *summary);

// The seeds, which tell runs apart.
cJSON *summary_identity(const char *seed, const char *history_seed);

// Everything else but the origin.
cJSON *summary_results(const Summary *summary);

// What the results can be traced to. `rules` is NULL if they were refused.
cJSON *summary_origin(const orr_rules *rules);

void summary_write_text(const Summary *summary, FILE *stream);

#endif
