// Views of the clock, the players, the rules' content and what a world was made from.
#include "world/catalog.h"
#include "world/topics.h"

static const RowType clock_row =
    ROW_TYPE(orr_clock, COLUMN(orr_clock, tick, U64, "The ticks run."),
             COLUMN(orr_clock, ticks_per_second, U32, "The ticks in a second of game time."),
             COLUMN(orr_clock, ticks_per_day, U32, "The ticks in a game day."));

static orr_status fill_clock(const View *view) {
    const ClockRules *rules = &view->world->rules->clock;
    const orr_clock row = {.tick = (uint64_t)view->world->tick,
                           .ticks_per_second = (uint32_t)rules->ticks_per_second,
                           .ticks_per_day = (uint32_t)rules->day.ticks};
    EMIT(view->rows, row);
    return ORR_OK;
}

static const RowType player_row =
    ROW_TYPE(orr_player, COLUMN(orr_player, player, U32, "Their number."),
             PADDING(orr_player, reserved), COLUMN(orr_player, name, TEXT, "Their display name."));

static orr_status fill_players(const View *view) {
    const Players *players = &view->world->players;
    for (uint32_t i = 0; i < players->count; i++) {
        orr_player row = {.player = i + 1};
        memcpy(row.name, players->items[i].name, sizeof row.name);
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

static const RowType content_row = ROW_TYPE(
    orr_content, COLUMN(orr_content, item, U32, "Its number in the C API, from 1."),
    PADDING(orr_content, reserved), COLUMN(orr_content, key, TEXT, "Its key in the rules."),
    COLUMN(orr_content, label, TEXT, "Its display name."));

static orr_status fill_content(const View *view) {
    const Rules *rules = view->world->rules;
    const uint32_t catalog = view->query->option;
    for (uint32_t i = 0; i < catalog_count(rules, catalog); i++) {
        const Entry *entry = catalog_entry(rules, catalog, i);
        orr_content row = {.item = i + 1};
        strncpy(row.key, entry->key, sizeof row.key - 1);
        strncpy(row.label, entry->label, sizeof row.label - 1);
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

static const RowType world_row = ROW_TYPE(
    orr_world_info, COLUMN(orr_world_info, rules_hash, HASH, "The hash of its rules."),
    COLUMN(orr_world_info, generator, U32, "The version of its galaxy generator."),
    COLUMN(orr_world_info, simulation, U32, "The simulation version that it began under."),
    COLUMN(orr_world_info, players, U32, "The number of players."),
    COLUMN(orr_world_info, vectorised, BOOL, "Whether it steps with vector instructions."));

static orr_status fill_world(const View *view) {
    const World *world = view->world;
    const orr_world_info row = {.rules_hash = world->rules->hash,
                                .generator = world->galaxy->generator,
                                .simulation = world->simulation,
                                .players = world->players.count,
                                .vectorised =
                                    world->economy && economy_is_vectorised(world->economy)};
    EMIT(view->rows, row);
    return ORR_OK;
}

const ViewSpec core_views[] = {
    {METHOD(ORR_VIEW_CLOCK, "clock", "The time."), .row = &clock_row, .fill = fill_clock,
     .single = true},
    {METHOD(ORR_VIEW_PLAYERS, "players", "Everybody who plays."), .row = &player_row,
     .fill = fill_players},
    {METHOD(ORR_VIEW_CONTENT, "content", "The entries of one of the rules' catalogs.",
            .parameters = FIELDS(QUERY("catalog", option, ENUM, "The catalog.",
                                       .choices = &catalog_choices, .required = true))),
     .row = &content_row, .fill = fill_content},
    {METHOD(ORR_INSPECT_WORLD, "inspect.world", "What the world was made from."), .row = &world_row,
     .fill = fill_world, .single = true},
    END_OF_SPECS,
};
