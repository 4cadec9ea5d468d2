#include "survey.h"

#include "io/json.h"
#include "io/text.h"

#include <stdlib.h>

Survey survey_take(const orr_world *world) {
    Survey survey = {.seed = seed_read(world, ORR_DATA_SEED),
                     .types = catalog_read(world, ORR_CATALOG_ARCHETYPES)};
    TABLE_ROW(world, ORR_INSPECT_WORLD, 0, &survey.info);
    TABLE_ROW(world, ORR_VIEW_GALAXY, 0, &survey.galaxy);
    TABLE_ROW(world, ORR_INSPECT_GALAXY_STATS, 0, &survey.stats);
    TABLE_ROW(world, ORR_INSPECT_SYSTEMS, survey.galaxy.home, &survey.home);
    table_rows(world, ORR_INSPECT_TYPE_COUNTS, 0, &survey.type_counts, sizeof(orr_type_count));
    return survey;
}

void survey_free(const Survey *survey) {
    free(survey->seed);
    free(survey->types.items);
    free(survey->type_counts.items);
}

void survey_add_statistics(const Survey *survey, cJSON *object) {
    json_add_count(object, "lanes", survey->stats.lanes);
    json_add_count(object, "loops", survey->stats.loops);
    json_add_count(object, "dead_ends", survey->stats.dead_ends);
    json_add_count(object, "barren", survey->stats.barren);
    json_add_count(object, "longest_route", survey->stats.longest_route);
    json_add_real(object, "mean_danger", survey->stats.mean_danger);
    json_add_hash(object, "galaxy_hash", survey->stats.hash);
    cJSON *types = cJSON_AddObjectToObject(object, "types");
    for (size_t i = 0; i < survey->type_counts.count; i++) {
        const orr_type_count *count = &LIST_AT(&survey->type_counts, orr_type_count, i);
        json_add_count(types, catalog_entry(&survey->types, count->type)->key, count->systems);
    }
}

static void write_types(const Survey *survey, FILE *stream) {
    const char *separator = "  Types       ";
    for (size_t i = 0; i < survey->type_counts.count; i++) {
        const orr_type_count *count = &LIST_AT(&survey->type_counts, orr_type_count, i);
        if (count->systems == 0) continue;
        fprintf(stream, "%s%s ", separator, GROUPED(count->systems));
        text_write(stream, catalog_entry(&survey->types, count->type)->label, SYNTAX_PLAIN);
        separator = ", ";
    }
    fputc('\n', stream);
}

void survey_write_text(const Survey *survey, FILE *stream) {
    const orr_galaxy_stats *stats = &survey->stats;
    fputs("Galaxy ", stream);
    text_write(stream, survey->galaxy.name, SYNTAX_PLAIN);
    fputs(", from the seed \"", stream);
    text_write(stream, survey->seed, SYNTAX_PLAIN);
    fprintf(stream, "\"\n  Systems     %s (dead ends: %s, barren: %s)\n", GROUPED(stats->systems),
            GROUPED(stats->dead_ends), GROUPED(stats->barren));
    write_types(survey, stream);
    fprintf(stream, "  Lanes       %s (loops: %s), with a mean danger of %.2f\n  Home        ",
            GROUPED(stats->lanes), GROUPED(stats->loops), stats->mean_danger);
    text_write(stream, survey->home.name, SYNTAX_PLAIN);
    fprintf(stream, ", %s jump%s from the farthest system\n", GROUPED(stats->longest_route),
            stats->longest_route == 1 ? "" : "s");
}
