// The invariants of one player, or of one ship. Each gives ORR_OK, or says what is broken.
#ifndef ORRERY_WORLD_PLAYER_INVARIANTS_H
#define ORRERY_WORLD_PLAYER_INVARIANTS_H

#include "world/spec/spec.h"

// Any status would do but ORR_OK and ORR_OUT_OF_MEMORY, since only the message is reported.
#define BROKEN(error, ...) REFUSE(error, ORR_BAD_SAVE, __VA_ARGS__)

orr_status invariant_credits(const World *world, uint32_t player, orr_error *error);
orr_status invariant_holds(const World *world, const Ship *ship, orr_error *error);
orr_status invariant_tethers(const World *world, const Ship *ship, orr_error *error);
orr_status invariant_solids(const World *world, const Ship *ship, orr_error *error);
orr_status invariant_ship(const World *world, const Ship *ship, orr_error *error);
orr_status invariant_progress(const World *world, uint32_t player, orr_error *error);

#endif
