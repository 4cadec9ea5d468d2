#include "study/summary.h"

#include "world/catalog.h"
#include "world/dispatch.h"
#include "world/registry.h"
#include "world/state.h"

#include <orrery/orrery.h>

#include <inttypes.h>
#include <stdio.h>

#define SKIPPING(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct Report {
    Row *row;
    const World *world;
    orr_error *error;
} Report;

static const Field *fields_of(uint32_t kind) {
    return view_of_kind(kind)->row->fields;
}

static orr_status read_rows(const Report *report, uint32_t player, uint32_t kind, RowSink rows) {
    return world_view(report->world, player, &(orr_query){.kind = kind}, &rows, report->error);
}

static RowSink into(void *rows, size_t size, uint64_t count) {
    return (RowSink){.capacity = count, .data = rows, .stride = size};
}

#define READ(report, player, kind, row) read_rows(report, player, kind, into(row, sizeof *(row), 1))

static void add_to_total(orr_group_stats *total, const orr_group_stats *group) {
    EACH_FIELD (field, fields_of(ORR_INSPECT_GROUPS))
        if (field->type != FIELD_REAL)
            field_set_whole(field, total, field_whole(field, total) + field_whole(field, group));
    total->exposure += group->exposure;
}

static void count_refusal(void *refused, const void *entry) {
    *(int64_t *)refused += ((const orr_scheduled *)entry)->state == ORR_SCHEDULED_REFUSED;
}

static orr_status write_economy(const Report *report, const orr_group_stats *groups) {
    const World *world = report->world;
    orr_economy_stats economy;
    orr_group_stats total = {0};
    int64_t refused = 0;
    TRY(READ(report, NO_INDEX, ORR_INSPECT_ECONOMY, &economy));
    TRY(read_rows(report, NO_INDEX, ORR_INSPECT_SCHEDULE, rows_to_reader(count_refusal, &refused)));
    for (uint32_t i = 0; i < world->rules->traders.groups.count; i++)
        add_to_total(&total, &groups[i]);
    row_numbers(report->row, fields_of(ORR_INSPECT_ECONOMY), &economy, SKIPPING("trips"));
    row_numbers(report->row, fields_of(ORR_INSPECT_GROUPS), &total, SKIPPING("traders"));
    row_integer(report->row, "refused_interventions", refused);
    return ORR_OK;
}

static orr_status write_pilot(const Report *report, const char *name, const orr_pilot *pilot) {
    Row *row = report->row;
    orr_career career;
    TRY(READ(report, pilot->player - 1, ORR_VIEW_CAREER, &career));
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

static orr_status write_galaxy(Report *report) {
    orr_galaxy_stats stats;
    TRY(READ(report, NO_INDEX, ORR_INSPECT_GALAXY_STATS, &stats));
    row_numbers(report->row, fields_of(ORR_INSPECT_GALAXY_STATS), &stats, SKIPPING("systems"));
    row_hash(report->row, "galaxy_hash", stats.hash);
    row_open(report->row, "types");
    TRY(read_rows(report, NO_INDEX, ORR_INSPECT_TYPE_COUNTS,
                  rows_to_reader(write_type_count, report)));
    row_close(report->row);
    return ORR_OK;
}

static void write_groups(Row *row, const Rules *rules, const orr_group_stats *groups) {
    row_open(row, "groups");
    for (uint32_t i = 0; i < rules->traders.groups.count; i++) {
        row_open(row, catalog_entry(rules, ORR_CATALOG_TRADER_GROUPS, i)->key);
        row_numbers(row, fields_of(ORR_INSPECT_GROUPS), &groups[i], SKIPPING("group"));
        row_close(row);
    }
    row_close(row);
}

orr_status summary_results(Row *row, const World *world, const Crew *crew, orr_error *error) {
    Report report = {row, world, error};
    orr_group_stats groups[MAX_GROUPS] = {{0}}; // they keep their columns with the economy off
    TRY(read_rows(&report, NO_INDEX, ORR_INSPECT_GROUPS, into(groups, sizeof *groups, MAX_GROUPS)));
    row_integer(row, "systems", world->galaxy->system_count);
    row_integer(row, "players", world->players.count);
    row_integer(row, "tick", world->tick);
    row_integer(row, "ticks_per_day", world->rules->clock.day.ticks);
    TRY(write_economy(&report, groups));
    row_hash(row, "state_hash", world_state_hash(world));
    row_hash(row, "history_hash", world_history_hash(world));
    TRY(write_pilots(&report, crew));
    TRY(write_galaxy(&report));
    write_groups(row, world->rules, groups);
    return ORR_OK;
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
    TRY(summary_results(&row, world, crew, error));
    summary_origin(&row, world->rules);
    row_end(&row);
    return ORR_OK;
}

bool summary_has_column(const char *name) {
    return field_named(fields_of(ORR_INSPECT_ECONOMY), name) ||
           field_named(fields_of(ORR_INSPECT_GROUPS), name) ||
           field_named(fields_of(ORR_INSPECT_GALAXY_STATS), name);
}
