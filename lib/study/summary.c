#include "study/summary.h"

#include "rules/catalog.h"
#include "study/measures.h"
#include "world/state/meters.h"
#include "world/state_parts.h"

#include <orrery/orrery.h>

#include <inttypes.h>
#include <stdio.h>

static void count_refusal(void *refused, const void *entry) {
    *(int64_t *)refused += ((const orr_scheduled *)entry)->state == ORR_SCHEDULED_REFUSED;
}

static orr_status write_pilot(const Report *report, const char *name, const orr_pilot *pilot) {
    Row *row = report->row;
    orr_career career;
    TRY(world_view(report->world, pilot->player - 1, &(orr_query){.kind = ORR_VIEW_CAREER},
                   &INTO(&career, 1), report->error));
    row_open(row, name);
    row_cell(row, "name", CELL_TEXT, orr_pilot_name(pilot->kind));
    row_boolean(row, "won", career.won != 0);
    row_boolean(row, "lost", career.lost != 0);
    if (career.won)
        row_integer(row, "won_tick", (int64_t)career.won_tick);
    else
        row_cell(row, "won_tick", CELL_INTEGER, NULL);
    row_integer(row, "credits", report->world->players.items[pilot->player - 1].credits);
    row_integer(row, "systems_visited", career.systems_visited);
    row_integer(row, "commands", (int64_t)pilot->commands);
    row_integer(row, "refused_commands", (int64_t)pilot->refused);
    row_close(row);
    return ORR_OK;
}

static orr_status write_pilots(const Report *report, const Crew *crew) {
    if (crew->count > 0) TRY(write_pilot(report, "pilot", crew->pilots));
    if (crew->count < 2) return ORR_OK;
    row_open(report->row, "pilots");
    for (uint32_t i = 0; i < crew->count; i++) {
        char number[JSON_REAL_SIZE];
        (void)snprintf(number, sizeof number, "%" PRIu32, crew->pilots[i].player);
        TRY(write_pilot(report, number, &crew->pilots[i]));
    }
    row_close(report->row);
    return ORR_OK;
}

static void write_type_count(void *context, const void *entry) {
    const Report *report = context;
    const orr_type_count *count = entry;
    const Entry *type =
        catalog_entry(report->world->rules, ORR_CATALOG_ARCHETYPES, count->type - 1);
    row_integer(report->row, type->key, count->systems);
}

static orr_status write_galaxy(const Report *report) {
    orr_galaxy_stats stats;
    TRY(INSPECT(report, ORR_INSPECT_GALAXY_STATS, INTO(&stats, 1)));
    row_numbers(report->row, fields_of(ORR_INSPECT_GALAXY_STATS), &stats, SKIPPING("systems"));
    row_hash(report->row, "galaxy_hash", stats.hash);
    row_open(report->row, "types");
    TRY(INSPECT(report, ORR_INSPECT_TYPE_COUNTS, rows_to_reader(write_type_count, (void *)report)));
    row_close(report->row);
    return ORR_OK;
}

orr_status summary_results(const Report *report, const Crew *crew) {
    Row *row = report->row;
    const World *world = report->world;
    int64_t refused = 0;
    TRY(INSPECT(report, ORR_INSPECT_SCHEDULE, rows_to_reader(count_refusal, &refused)));
    row_integer(row, "systems", world->galaxy->system_count);
    row_integer(row, "players", world->players.count);
    row_integer(row, "tick", world->tick);
    row_integer(row, "ticks_per_day", world->rules->clock.day.ticks);
    TRY(measures_write_totals(report));
    row_integer(row, "refused_interventions", refused);
    row_hash(row, "state_hash", world_state_hash(world));
    row_hash(row, "history_hash", world_history_hash(world));
    TRY(write_pilots(report, crew));
    TRY(write_galaxy(report));
    return measures_write_parts(report);
}

static orr_status write_moment(const Report *report) {
    const World *world = report->world;
    row_integer(report->row, "tick", world->tick);
    row_real(report->row, "day", (double)world->tick / (double)world->rules->clock.day.ticks);
    TRY(measures_write_totals(report));
    return measures_write_parts(report);
}

void summary_origin(Row *row, const Rules *rules) {
    row_cell(row, "engine_version", CELL_TEXT, orr_release());
    if (rules) row_hash(row, "rules_hash", orr_rules_hash(rules));
}

orr_status summary_write(JsonWriter *text, uint32_t format, const World *world, const Crew *crew,
                         orr_error *error) {
    Row row = row_begin(text, format);
    row_cell(&row, "seed", CELL_TEXT, world->seed.text);
    row_cell(&row, "history_seed", CELL_TEXT, world->history_seed.text);
    const Report report = {&row, world, is_metering(world, ORR_METER_FLOWS), error};
    TRY(crew ? summary_results(&report, crew) : write_moment(&report));
    summary_origin(&row, world->rules);
    row_end(&row);
    return ORR_OK;
}

bool summary_has_column(const char *name) {
    return field_named(fields_of(ORR_INSPECT_ECONOMY), name) || strcmp(name, "goods") == 0 ||
           field_named(fields_of(ORR_INSPECT_GALAXY_STATS), name);
}
