// What the tests of raids share.
#ifndef ORRERY_TESTS_RAIDS_H
#define ORRERY_TESTS_RAIDS_H

#include "support/helm.h"
#include "support/pilots.h"
#include "support/play.h"

#include <math.h>

#define the_drone(world) read_row(orr_raid, world, ORR_VIEW_RAID)
#define live_entities(world) read_row(orr_counts, world, ORR_INSPECT_COUNTS).raid_entities
#define refuse(world, status, words, ...)                                                          \
    assert_refused(order(world, A_COMMAND(__VA_ARGS__), NULL), status, words)

// Rule changes: a drone that outlasts any floor, and fights that have no enemies but the boss.
#define STURDY "raids.drone.stats.hull=100000"
#define NO_FIGHTS "raids.floor.threat=0", "raids.floor.threat_growth=0"

// ORRERY_TEST_SEEDS, if it is set.
static inline uint32_t raid_seeds(uint32_t usual) {
    const char *asked = getenv("ORRERY_TEST_SEEDS");
    if (asked) return (uint32_t)strtoul(asked, NULL, 10);
    return tests_are_light() ? usual / 10 + 1 : usual;
}

static inline void give_upgrade(orr_world *world, const char *key) {
    give(world, ORR_GIVE_UPGRADE, .item = item_with_key(world, ORR_CATALOG_UPGRADES, key));
}

// Returns its number.
static inline uint32_t spawn(orr_world *world, const char *key, double x, double y) {
    const uint32_t kind = item_with_key(world, ORR_CATALOG_ENEMIES, key);
    orr_result result = {.size = sizeof result};
    assert_ok(order(world, A_COMMAND(ORR_SPAWN_ENEMY, .item = kind, .x = x, .y = y), &result));
    return (uint32_t)result.id;
}

// Counts the things of a kind, and leaves the last with that number in `found`, which is optional.
static inline size_t things_of(const orr_world *world, uint32_t kind, uint32_t number,
                               orr_thing *found) {
    size_t count, matches = 0;
    orr_thing *things = read_rows(orr_thing, &count, world, ORR_VIEW_RAID_THINGS);
    for (const orr_thing *thing = things; thing < things + count; thing++) {
        matches += thing->kind == kind;
        if (found && thing->kind == kind && thing->number == number) *found = *thing;
    }
    free(things);
    return matches;
}

// All zeros once it is dead.
static inline orr_thing the_enemy(const orr_world *world, uint32_t number) {
    orr_thing enemy = {0};
    things_of(world, ORR_THING_ENEMY, number, &enemy);
    return enemy;
}

// Lets the raider play until an event of that kind.
static inline void raid_until(orr_world *world, uint32_t kind) {
    orr_pilot pilot = A_PILOT(ORR_PILOT_RAIDER);
    orr_stop stop = {.size = sizeof stop};
    stop.until[kind] = 1;
    assert_ok(orr_pilots_step(world, &pilot, 1, LONGEST_GAME, &stop, &last_error));
    assert_int_equal(stop.event, kind);
}

#endif
