// What a ship is sent to do: setting out, what happens on arrival, and giving up.
#ifndef ORRERY_WORLD_HELM_ERRANDS_H
#define ORRERY_WORLD_HELM_ERRANDS_H

#include "world/helm/helm.h"

// Refuses a gate of the ship's system that is not open to its owner.
orr_status errand_check_gate(const World *world, const Ship *ship, uint32_t slot, orr_error *error);

// A bit for the slot of each solid that the ship's owner has discovered, or needn't.
uint32_t errand_known_solids(const Helm *helm);

// Sets out for the body in the slot `target`, or with NO_INDEX for the course's goal.
void errand_begin(const Helm *helm, Errand errand, uint32_t target);
void errand_arrive(const Helm *helm);
void errand_fail(const Helm *helm, orr_status status);
// Gives up whatever the ship is doing but resting or braking, as when its engines fail.
void errand_halt(const Helm *helm, orr_status status);

// Turns a travelling ship toward its next gate, and minds the throat that it is in. If its owner
// has `gained` anything, it first brings the ship in line with their stats, tethers and keys, and
// with the lanes.
void errand_settle(const Helm *helm, bool gained);

#endif
