// Views of the clock, the players, the rules' content, what a world was made from and its size.
#include "base/utf8.h"
#include "economy/changes.h"
#include "rules/catalog.h"
#include "world/spec/topics.h"
#include "world/state/ships.h"
#include "world/turns/players.h"

static const RowType clock_row = ROW_TYPE(
    orr_clock, COLUMN(orr_clock, tick, U64, "The ticks run."),
    COLUMN(orr_clock, ticks_per_second, U32, "The ticks in a second of game time."),
    COLUMN(orr_clock, ticks_per_day, U32, "The ticks in a game day."),
    COLUMN(orr_clock, last_event, U64, "The sequence number of the player's latest event, or 0."));

static orr_status fill_clock(const View *view) {
    const ClockRules *rules = &view->world->rules->clock;
    const orr_clock row = {.tick = (uint64_t)view->world->tick,
                           .ticks_per_second = (uint32_t)rules->ticks_per_second,
                           .ticks_per_day = (uint32_t)rules->day.ticks,
                           .last_event = view->world->events.rings[view->player].told};
    EMIT(view->rows, row);
    return ORR_OK;
}

static const RowType player_row =
    ROW_TYPE(orr_player, COLUMN(orr_player, player, U32, "Their number."),
             PADDING(orr_player, reserved), COLUMN(orr_player, name, TEXT, "Their display name."),
             COLUMN(orr_player, shape, ENUM, "Their ships' outline.", .choices = &shape_choices,
                    .required = true),
             COLUMN(orr_player, hue, U32, "Their colour, in degrees from red."));

static orr_status fill_players(const View *view) {
    const Players *players = &view->world->players;
    for (uint32_t i = 0; i < players->count; i++) {
        const Livery *look = &players->items[i].look;
        orr_player row = {.player = i + 1, .shape = look->shape, .hue = look->hue};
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
        COPY_TEXT(row.key, entry->key);
        COPY_TEXT(row.label, entry->label);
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

static const RowType counts_row =
    ROW_TYPE(orr_counts, COLUMN(orr_counts, players, U64, "The players."),
             COLUMN(orr_counts, ships, U64, "Their ships that are not destroyed."),
             COLUMN(orr_counts, moving_ships, U64, "Those that cost time in every tick."),
             COLUMN(orr_counts, traders, U64, "The living traders."),
             COLUMN(orr_counts, trader_slots, U64, "The places for traders, vacant or not."),
             COLUMN(orr_counts, lane_changes, U64, "The changes to lanes that are remembered."),
             COLUMN(orr_counts, price_pages, U64, "The pages of the players' own notes of prices."),
             COLUMN(orr_counts, events, U64, "The events in the players' rings."),
             COLUMN(orr_counts, raid_entities, U64,
                    "The drones in raids, and their enemies, shots and fields."));

static orr_status fill_counts(const View *view) {
    const World *world = view->world;
    orr_counts row = {.players = world->players.count, .lane_changes = world->lanes.count};
    if (world->economy) {
        row.traders = economy_trader_count(world->economy);
        row.trader_slots = world->economy->traders.slots;
    }
    for (uint32_t i = 0; i < world->players.count; i++) {
        const Player *player = &world->players.items[i];
        EACH_SHIP (ship, player) {
            row.ships += ship->state != ORR_SHIP_DESTROYED;
            row.moving_ships += ship_is_moving(ship);
        }
        row.price_pages += player->prices.pages.count;
        if (raid_under_way(&player->raids))
            row.raid_entities += raid_entities(raid_under_way(&player->raids));
        row.events += MIN(world->events.rings[i].told, world->events.ring_size);
    }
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
    {METHOD(ORR_INSPECT_COUNTS, "inspect.counts", "How much is alive in the world."),
     .row = &counts_row, .fill = fill_counts, .single = true},
    END_OF_SPECS,
};
