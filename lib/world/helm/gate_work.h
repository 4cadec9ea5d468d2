// A ship's work at a gate of its system: unloading ore as ERRAND_DELIVER, or dwelling for the
// handshake as ERRAND_WAKE.
#ifndef ORRERY_WORLD_HELM_GATE_WORK_H
#define ORRERY_WORLD_HELM_GATE_WORK_H

#include "world/helm/helm.h"

#include <orrery/command.h>

// Refuses a gate unless both ends of its lane are operational, and says which is not.
orr_status gate_check_ends(const World *world, uint32_t system, uint32_t slot, orr_error *error);

// Refuses work that the gate doesn't need, or that the ship has no ore for, wherever the ship is.
// `result` and `error` are optional.
orr_status gate_check_work(const World *world, const Ship *ship, Errand errand, uint32_t slot,
                           orr_result *result, orr_error *error);

// Sets to work a ship that is at rest beside the gate and has passed that check. It stays resting,
// with that errand, until the end of the tick `ship->repair.ends`, when every player is settled. It
// unloads at most `ship->repair.ore`, or all that is of use for 0. helm_stand_down stops it.
void gate_begin_work(const Helm *helm, Errand errand, uint32_t slot);

#endif
