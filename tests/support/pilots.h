// Short ways to let a pilot play in tests.
#ifndef ORRERY_TESTS_PILOTS_H
#define ORRERY_TESTS_PILOTS_H

#include "support/world.h"

enum { LONGEST_GAME = 3000000 }; // in ticks

// Takes the kind and then any other fields: A_PILOT(ORR_PILOT_AUTO, .player = 2)
#define A_PILOT(...) ((orr_pilot){.size = sizeof(orr_pilot), .kind = __VA_ARGS__})

void let_fly(orr_world *world, orr_pilot *pilot, uint64_t ticks);

// Plays player 1's game to its end, which must come, with no command refused.
orr_career play_out(orr_world *world, uint32_t kind);

// "1", "2" and so on, as a sweep names its seeds. The next call overwrites it.
const char *nth_seed(uint32_t number);

#endif
