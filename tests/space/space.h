// What the tests of folds, wells, drift and the void share.
#ifndef ORRERY_TESTS_SPACE_H
#define ORRERY_TESTS_SPACE_H

#include "support/helm.h"
#include "support/pilots.h"
#include "support/play.h"

#include <math.h>

// Rule changes that leave a ship alone with the things under test.
#define QUIET "economy.enabled=false", "hazards.enabled=false", "combat.hostiles=false"
#define WITH_DRIVE "builds.recipes.fold_drive.built_at_start=true"

#define refuses(world, status, words, ...)                                                         \
    assert_refused(order(world, A_COMMAND(__VA_ARGS__), NULL), status, words)

// ORRERY_TEST_SEEDS asks for a longer run.
static inline uint32_t seed_count(uint32_t usual) {
    const char *asked = getenv("ORRERY_TEST_SEEDS");
    if (asked) return (uint32_t)strtoul(asked, NULL, 10);
    return tests_are_light() ? (usual + 3) / 4 : usual;
}

// Odd seeds run at 120 ticks a second, and even ones at 10.
static inline const char *clock_for(uint32_t seed) {
    return seed % 2 ? "clock.ticks_per_second=120" : "clock.ticks_per_second=10";
}

static inline uint32_t tick_rate(const orr_world *world) {
    return read_row(orr_clock, world, ORR_VIEW_CLOCK).ticks_per_second;
}

#define apart(a, b) hypot((a).x - (b).x, (a).y - (b).y)

#endif
