// Small worlds in the thick of play, with all going on at once that their rules allow.
#ifndef ORRERY_TESTS_BUSTLE_H
#define ORRERY_TESTS_BUSTLE_H

#include "support/play.h"

// Who does what, by player number.
enum { BUSTLE_ADMIRAL = 1, BUSTLE_TRAVELLER, BUSTLE_RAIDER, BUSTLE_PLAYERS = BUSTLE_RAIDER };

// The preset at that index, made small and quick. The first has every module on that it can.
orr_rules *bustle_rules(uint32_t preset);
// At tick 0. `allocator` is optional.
orr_world *bustle_world(const orr_rules *rules, const orr_allocator *allocator);

// Starts a fleet's work, a fight, a trade, a fold and a raid, and runs a few ticks. It leaves out
// whatever is refused. It makes its moves by `make`, or gives them itself if that is NULL.
void stir(orr_world *world, void (*make)(orr_world *world, const Move *move));
// All three in one.
orr_world *bustling(uint32_t preset, const orr_allocator *allocator);

#endif
