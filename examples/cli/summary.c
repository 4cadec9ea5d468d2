#include "summary.h"

#include "io/json.h"

#include <stdlib.h>

// The fields of orr_economy_stats and orr_group_stats that are reported under their own names.
// clang-format off
#define EACH_PRICE_FIELD(DO)                                                                       \
    DO(price_dispersion) DO(producer_price) DO(consumer_price) DO(pinned_share) DO(stock_cap)      \
    DO(longest_unvisited)
#define EACH_TRADE_FIELD(DO)                                                                       \
    DO(trips) DO(deliveries) DO(losing_trades) DO(volume) DO(profit) DO(dividends) DO(credits)     \
    DO(crossings) DO(exposure) DO(delayed) DO(cargo_lost) DO(destroyed) DO(bankrupt)
// clang-format on

static void add_to_total(orr_group_stats *total, const orr_group_stats *group) {
    total->traders += group->traders;
#define SUM(field) total->field += group->field;
    EACH_TRADE_FIELD(SUM)
}

static void take_groups(Summary *summary, const orr_world *world) {
    summary->group_names = catalog_read(world, ORR_CATALOG_TRADER_GROUPS);
    List *groups = &summary->groups;
    table_rows(world, ORR_INSPECT_GROUPS, 0, groups, sizeof(orr_group_stats));
    for (size_t i = 0; i < groups->count; i++)
        add_to_total(&summary->total, &LIST_AT(groups, orr_group_stats, i));
    for (uint32_t i = (uint32_t)groups->count; i < summary->group_names.count; i++)
        LIST_ADD(groups, orr_group_stats) = (orr_group_stats){.group = i + 1};
}

static void take_refused(Summary *summary, const orr_world *world) {
    List schedule = {0};
    table_rows(world, ORR_INSPECT_SCHEDULE, 0, &schedule, sizeof(orr_scheduled));
    for (size_t i = 0; i < schedule.count; i++)
        if (LIST_AT(&schedule, orr_scheduled, i).state == ORR_SCHEDULED_REFUSED)
            LIST_ADD(&summary->refused, orr_scheduled) = LIST_AT(&schedule, orr_scheduled, i);
    free(schedule.items);
}

Summary summary_take(const orr_world *world, const List *pilots, const Timing *timing) {
    Summary summary = {.survey = survey_take(world),
                       .history_seed = seed_read(world, ORR_DATA_HISTORY_SEED),
                       .state_hash = orr_world_state_hash(world),
                       .history_hash = orr_world_history_hash(world),
                       .pilots = pilots_report(world, pilots),
                       .timing = timing};
    TABLE_ROW(world, ORR_VIEW_CLOCK, 0, &summary.clock);
    TABLE_ROW(world, ORR_INSPECT_ECONOMY, 0, &summary.economy);
    take_groups(&summary, world);
    take_refused(&summary, world);
    return summary;
}

void summary_free(const Summary *summary) {
    survey_free(&summary->survey);
    free(summary->history_seed);
    free(summary->group_names.items);
    free(summary->groups.items);
    free(summary->refused.items);
    free(summary->pilots.items);
}

cJSON *summary_identity(const char *seed, const char *history_seed) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "seed", seed);
    cJSON_AddStringToObject(object, "history_seed", history_seed);
    return object;
}

#define REPORT(field) JSON_ADD_NUMBER(object, #field, stats->field);

static void add_trade(cJSON *object, const orr_group_stats *stats) {
    EACH_TRADE_FIELD(REPORT)
}

static void add_prices(cJSON *object, const orr_economy_stats *stats) {
    EACH_PRICE_FIELD(REPORT)
}

static void add_groups(cJSON *object, const Summary *summary) {
    cJSON *groups = cJSON_AddObjectToObject(object, "groups");
    for (size_t i = 0; i < summary->groups.count; i++) {
        const orr_group_stats *group = &LIST_AT(&summary->groups, orr_group_stats, i);
        const char *key = catalog_entry(&summary->group_names, group->group)->key;
        cJSON *entry = cJSON_AddObjectToObject(groups, key);
        json_add_count(entry, "traders", group->traders);
        add_trade(entry, group);
    }
}

cJSON *summary_results(const Summary *summary) {
    cJSON *object = cJSON_CreateObject();
    json_add_count(object, "systems", summary->survey.galaxy.systems);
    json_add_count(object, "traders", summary->economy.traders);
    json_add_count(object, "ports", summary->economy.ports);
    json_add_count(object, "players", summary->survey.info.players);
    json_add_count(object, "tick", summary->clock.tick);
    json_add_count(object, "ticks_per_day", summary->clock.ticks_per_day);
    add_prices(object, &summary->economy);
    add_trade(object, &summary->total);
    json_add_count(object, "refused_interventions", summary->refused.count);
    json_add_hash(object, "state_hash", summary->state_hash);
    json_add_hash(object, "history_hash", summary->history_hash);
    pilots_add_json(&summary->pilots, object);
    survey_add_statistics(&summary->survey, object);
    add_groups(object, summary);
    if (summary->timing) {
        cJSON *timing = cJSON_AddObjectToObject(object, "timing");
        json_add_real(timing, "create_cpu_s", summary->timing->create_cpu);
        json_add_real(timing, "step_cpu_s", summary->timing->step_cpu);
        json_add_real(timing, "step_wall_s", summary->timing->step_wall);
    }
    return object;
}

cJSON *summary_origin(const orr_rules *rules) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "engine_version", orr_release());
    if (rules) json_add_hash(object, "rules_hash", orr_rules_hash(rules));
    return object;
}
