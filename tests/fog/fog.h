// What the tests of fog share. Player 1 looks, and player 2 is looked at.
#ifndef ORRERY_TESTS_FOG_H
#define ORRERY_TESTS_FOG_H

#include "support/clouds.h"
#include "support/helm.h"
#include "support/play.h"

#include <math.h>

enum { SECOND = 10, SWEEP = 5, RANGE = 15000, FLEET_RANGE = 4000 };

// Far from whatever a system holds.
#define CLEARING 200000.0
#define RIVAL id_pack(ID_SHIP, 1, 0)
#define BOTH_SCANNERS "ship.modules=[\"cargo_scanner\", \"battle_scanner\"]"

// Puts a ship `east` of the clearing.
static inline void put(orr_world *world, orr_id ship, orr_id system, double east) {
    give(world, ORR_PLACE_SHIP, .ship = ship, .target = system, .x = east, .y = CLEARING);
}

// Player 1 is in the clearing of system 1, and player 2 in that of system 2.
static inline orr_world *rivals_from(orr_rules *rules) {
    orr_world *world = world_with(.seed = "fog", .rules = rules, .players = 2);
    orr_rules_free(rules);
    put(world, 0, 1, 0);
    put(world, RIVAL, 2, 0);
    return world;
}

#define rivals(...)                                                                                \
    rivals_from(make_rules("trader", "galaxy.systems=8", "traders.count=24", __VA_ARGS__))
#define NO_TRADERS "economy.enabled=false"

// A new ship of the player who owns `beside`.
static inline orr_id new_ship(orr_world *world, orr_id beside, const char *model) {
    orr_result result = {.size = sizeof result};
    const uint32_t item = item_with_key(world, ORR_CATALOG_SHIP_TEMPLATES, model);
    assert_ok(order(world, A_COMMAND(ORR_GIVE_SHIP, .ship = beside, .item = item), &result));
    return result.id;
}

#define HOST_PACKS "combat.enabled=true", "combat.hostiles=false"

// Puts a pack of two `east` of the clearing, and gives its leader.
static inline orr_id new_pack(orr_world *world, const char *doctrine, orr_id system, double east) {
    orr_result result = {.size = sizeof result};
    const uint32_t item = item_with_key(world, ORR_CATALOG_DOCTRINES, doctrine);
    assert_ok(order(world,
                    A_COMMAND(ORR_SPAWN_HOSTILES, .item = item, .target = system, .amount = 2,
                              .x = east, .y = CLEARING),
                    &result));
    return result.id;
}

#define rival_orders(world, ...)                                                                   \
    assert_ok(orr_world_command(world, 2, A_COMMAND(__VA_ARGS__), NULL, &last_error))
#define true_ship(world, id) read_row(orr_ship, world, ORR_INSPECT_SHIPS, .target = (id))

// The row of a view of blips that has that id, or a zeroed one.
static inline orr_blip blip_in(const orr_world *world, uint32_t view, orr_id id) {
    size_t count;
    orr_blip *blips = read_rows(orr_blip, &count, world, view), found = {0};
    for (const orr_blip *blip = blips; blip < blips + count; blip++) {
        if (blip->id != id) continue;
        assert_int_equal(found.id, 0);
        found = *blip;
    }
    free(blips);
    return found;
}

#define in_sight(world, id) blip_in(world, ORR_VIEW_IN_SIGHT, id)
#define last_known(world, id) blip_in(world, ORR_VIEW_LAST_KNOWN, id)
#define count_rows(world, ...) rows_counted(world, A_QUERY(__VA_ARGS__))

static inline uint64_t rows_counted(const orr_world *world, const orr_query *query) {
    orr_rows rows = {0};
    assert_ok(ask(world, query, &rows));
    return rows.total;
}

#endif
