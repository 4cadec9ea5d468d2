#include "support/pilots.h"

#include <stdio.h>

void let_fly(orr_world *world, orr_pilot *pilot, uint64_t ticks) {
    assert_ok(orr_pilots_step(world, pilot, 1, ticks, NULL, &last_error));
}

orr_career play_out(orr_world *world, uint32_t kind) {
    orr_pilot pilot = A_PILOT(kind);
    let_fly(world, &pilot, LONGEST_GAME);
    assert_true(pilot.finished);
    assert_int_equal(pilot.refused, 0);
    return read_row(orr_career, world, ORR_VIEW_CAREER);
}

const char *nth_seed(uint32_t number) {
    static char seed[16];
    snprintf(seed, sizeof seed, "%u", (unsigned)number);
    return seed;
}
