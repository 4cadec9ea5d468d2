#include "summary.h"

#include <stdlib.h>

// clang-format off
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
