// What the tests of combat share. Fights take place in a clearing of the flagship's system.
#ifndef ORRERY_TESTS_FIGHTS_H
#define ORRERY_TESTS_FIGHTS_H

#include "fog/fog.h"
#include "support/pilots.h"

#define FIGHTS                                                                                     \
    "galaxy.systems=8", "traders.count=8", "combat.enabled=true", "combat.hostiles=false",         \
        "fold.enabled=true", "hazards.enabled=false", "clock.event_ring=4096"
#define ARMED(modules) ("ship.modules=[" modules "]")
#define BEAM "\"pulse_beam\""
#define CANNON "\"autocannon\""
// One shot of it destroys anything but a watcher.
#define DOOM                                                                                       \
    ("{\"modules\": {\"doom\": {\"tags\": [\"armed\"],"                                            \
     "\"weapon\": {\"kind\": \"beam\", \"damage\": 1000, \"range\": 5000, \"reload\": 100}}}}")
#define TOUGH "ship.stats.hull=100000"

static inline orr_world *clearing_from(orr_rules *rules, uint32_t players) {
    orr_world *world = world_with(.seed = "combat", .rules = rules, .players = players);
    orr_rules_free(rules);
    put(world, 0, 1, 0);
    return world;
}

#define clearing(...) clearing_from(make_rules("trader", FIGHTS, __VA_ARGS__), 1)
#define the_arms(world) read_row(orr_arms, world, ORR_VIEW_ARMS)
#define arms_of(world, id) read_row(orr_arms, world, ORR_VIEW_ARMS, .target = (id))
#define left_of(world, id)                                                                         \
    read_row(orr_warship_condition, world, ORR_INSPECT_WARSHIP, .target = (id))
#define warship_count(world) count_rows(world, ORR_INSPECT_WARSHIPS)
#define times_told(world, kind) events_of_kind(world, ORR_EVENT_##kind, NULL)
#define refuses(world, status, words, ...)                                                         \
    assert_refused(order(world, A_COMMAND(__VA_ARGS__), NULL), status, words)

// Gives the leader of a pack `east` of the clearing. With 0 ships it has the usual number.
static inline orr_id spawn(orr_world *world, const char *doctrine, double east, int64_t ships) {
    orr_result result = {.size = sizeof result};
    const uint32_t item = item_with_key(world, ORR_CATALOG_DOCTRINES, doctrine);
    assert_ok(order(
        world,
        A_COMMAND(ORR_SPAWN_HOSTILES, .item = item, .x = east, .y = CLEARING, .amount = ships),
        &result));
    return result.id;
}

// A new ship of the first player's, `east` of the clearing.
static inline orr_id station(orr_world *world, const char *model, double east) {
    const orr_id ship = new_ship(world, 0, model);
    put(world, ship, the_ship(world).system, east);
    return ship;
}

// The truth, or a zeroed row if it is gone.
static inline orr_warship warship(const orr_world *world, orr_id id) {
    size_t count;
    orr_warship *all = read_rows(orr_warship, &count, world, ORR_INSPECT_WARSHIPS), found = {0};
    for (size_t i = 0; i < count; i++)
        if (all[i].id == id) found = all[i];
    free(all);
    return found;
}

static inline orr_id nth_of_pack(orr_id leader, uint32_t member) {
    return id_pack(ID_WARSHIP, id_index(leader, ID_WARSHIP), id_detail(leader) + member);
}

static inline double range_of(const orr_world *world, orr_id id) {
    const orr_warship other = warship(world, id);
    const orr_ship ship = the_ship(world);
    return hypot(other.x - ship.x, other.y - ship.y);
}

static inline void await_stance(orr_world *world, orr_id id, uint32_t stance, int most) {
    while (warship(world, id).stance != stance && most-- > 0) step(world, 1);
    assert_int_equal(warship(world, id).stance, stance);
}

// The hits that the first player has taken from that ship.
static inline uint32_t hits_from(const orr_world *world, orr_id attacker) {
    static orr_event events[4096];
    orr_rows rows = ORR_ROWS(events);
    assert_ok(orr_world_events(world, 1, 0, &rows, &last_error));
    uint32_t hits = 0;
    for (const orr_event *event = events; event < events + rows.count; event++)
        hits += event->kind == ORR_EVENT_DAMAGED && event->target == attacker;
    return hits;
}

// ORRERY_TEST_SEEDS, if it is set.
static inline uint32_t combat_seeds(uint32_t usual) {
    const char *asked = getenv("ORRERY_TEST_SEEDS");
    if (asked) return (uint32_t)strtoul(asked, NULL, 10);
    return tests_are_light() ? usual / 4 + 1 : usual;
}

#endif
