// What a ship is sent to do: setting out, what happens on arrival, and giving up.
#ifndef ORRERY_WORLD_FLIGHT_ERRANDS_H
#define ORRERY_WORLD_FLIGHT_ERRANDS_H

#include "world/flight_play.h"

// Refuses a gate of the ship's system that is not open to its owner.
orr_status errand_check_gate(const World *world, uint32_t player, uint32_t slot, orr_error *error);

// A bit for the slot of each solid that the ship's owner has discovered.
uint32_t errand_known_solids(const Helm *helm);

// Sets out for the body in the slot `target`, or with NO_INDEX for the course's goal.
void errand_begin(const Helm *helm, Errand errand, uint32_t target);
void errand_arrive(const Helm *helm);
void errand_fail(const Helm *helm, orr_status status);
// Turns a travelling ship toward the next gate of its route, or ends its travel.
void errand_follow_route(const Helm *helm);

// Brings a ship in line with its owner's stats, tethers and keys, and with the lanes.
void errand_refit(const Helm *helm);

#endif
