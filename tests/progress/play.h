// Short ways to put player 1 somewhere and to read their progress.
#ifndef ORRERY_TESTS_PROGRESS_PLAY_H
#define ORRERY_TESTS_PROGRESS_PLAY_H

#include "support/world.h"

#include <math.h>
#include <string.h>

enum { MOST_ROWS = 64, MOST_EVENTS = 1024 };

#define GIVE(world, ...) assert_ok(order(world, A_COMMAND(__VA_ARGS__), NULL))
#define career_of(world) read_row(orr_career, world, ORR_VIEW_CAREER)
#define flagship(world) read_row(orr_ship, world, ORR_VIEW_SHIP)
#define count_rows(world, ...) total_of(world, A_QUERY(__VA_ARGS__))
#define node(world, key) item_with_key(world, ORR_CATALOG_RESEARCH, key)
#define recipe(world, key) item_with_key(world, ORR_CATALOG_BUILDS, key)

// The command is refused alike when checked and when given, with `lacking` as the result's
// `missing`, and changes nothing.
#define REFUSED(world, status, words, lacking, ...)                                                \
    do {                                                                                           \
        const uint64_t before = orr_world_state_hash(world);                                       \
        const orr_command *refused = A_COMMAND(__VA_ARGS__);                                       \
        orr_result result = {.size = sizeof result};                                               \
        assert_refused(orr_world_check(world, refused->kind < 1000 ? 1 : ORR_HOST, refused, NULL,  \
                                       &last_error),                                               \
                       status, words);                                                             \
        assert_refused(order(world, refused, &result), status, words);                             \
        assert_int_equal(result.missing, lacking);                                                 \
        assert_int_equal(orr_world_state_hash(world), before);                                     \
    } while (0)

static inline uint64_t total_of(const orr_world *world, const orr_query *query) {
    orr_rows rows = {0};
    assert_ok(ask(world, query, &rows));
    return rows.total;
}

static inline orr_id home_of(const orr_world *world) {
    return read_row(orr_galaxy, world, ORR_VIEW_GALAXY).home;
}

typedef struct Objects {
    orr_object items[MOST_ROWS];
    uint64_t count;
} Objects;

static inline Objects objects_by(const orr_world *world, uint32_t view, orr_id system) {
    Objects objects;
    orr_rows rows = ORR_ROWS(objects.items);
    assert_ok(ask(world, A_QUERY(view, .target = system), &rows));
    objects.count = rows.count;
    return objects;
}

// The first of a kind in truth. For a gate, `to` may name its far end.
static inline orr_object true_object(const orr_world *world, orr_id system, uint32_t kind,
                                     orr_id to) {
    const Objects all = objects_by(world, ORR_INSPECT_OBJECTS, system);
    for (uint64_t i = 0; i < all.count; i++)
        if (all.items[i].kind == kind && (!to || all.items[i].to == to)) return all.items[i];
    fail_msg("system %d has no object of kind %d", (int)system, (int)kind);
    return all.items[0];
}

static inline orr_research node_row(const orr_world *world, const char *key, orr_id system) {
    orr_research nodes[MOST_ROWS];
    orr_rows rows = ORR_ROWS(nodes);
    assert_ok(ask(world, A_QUERY(ORR_VIEW_RESEARCH, .target = system), &rows));
    return nodes[node(world, key) - 1];
}

static inline orr_build build_row(const orr_world *world, const char *key, orr_id planet) {
    orr_build builds[MOST_ROWS];
    orr_rows rows = ORR_ROWS(builds);
    assert_ok(ask(world, A_QUERY(ORR_VIEW_BUILDS, .target = planet), &rows));
    return builds[recipe(world, key) - 1];
}

typedef struct Told {
    int count;
    orr_event last;
} Told;

static inline Told told(const orr_world *world, uint32_t kind) {
    orr_event *events = calloc(MOST_EVENTS, sizeof *events);
    orr_rows rows = {sizeof *events, MOST_EVENTS, 0, 0, events};
    assert_ok(orr_world_events(world, 1, 0, &rows, &last_error));
    Told found = {0};
    for (uint64_t i = 0; i < rows.count; i++)
        if (events[i].kind == kind) found = (Told){found.count + 1, events[i]};
    free(events);
    return found;
}

static inline void put_beside(orr_world *world, orr_object object) {
    GIVE(world, ORR_PLACE_SHIP, .target = object.system, .x = object.x + object.radius + 60,
         .y = object.y);
}

static inline void dock_at(orr_world *world, orr_object site) {
    put_beside(world, site);
    GIVE(world, ORR_DOCK, .target = site.id);
    step(world, 100);
    assert_int_equal(flagship(world).docked, site.id);
}

static inline orr_object dock_at_home(orr_world *world) {
    const orr_object home = true_object(world, home_of(world), ORR_OBJECT_HOME, 0);
    dock_at(world, home);
    return home;
}

// Takes the gate, which must be open, to a neighbouring system.
static inline void jump_to(orr_world *world, orr_id system) {
    const orr_object gate = true_object(world, flagship(world).system, ORR_OBJECT_GATE, system);
    put_beside(world, gate);
    GIVE(world, ORR_JUMP, .target = gate.id);
    step(world, 200);
    assert_int_equal(flagship(world).system, system);
}

// The level of the tether around an object of the ship's system, or 0.
static inline uint32_t tether_at(const orr_world *world, orr_id anchor) {
    orr_tether tethers[MOST_ROWS];
    orr_rows rows = ORR_ROWS(tethers);
    assert_ok(ask(world, A_QUERY(ORR_VIEW_TETHERS), &rows));
    for (uint64_t i = 0; i < rows.count; i++)
        if (tethers[i].anchor == anchor) return tethers[i].level;
    return 0;
}

// Steps a world and a save of it on, and they must agree.
static inline void step_with_a_save(orr_world *world, uint64_t ticks) {
    orr_world *loaded = reload_world(clone_world(world));
    step(world, ticks);
    for (uint64_t tick = 0; tick < ticks; tick++) step(loaded, 1);
    assert_true(same_saves(world, loaded));
    orr_world_free(loaded);
}

#endif
