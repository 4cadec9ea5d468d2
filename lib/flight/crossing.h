// A ship's way through a lane: its path over the map, its timing and its luck.
#ifndef ORRERY_FLIGHT_CROSSING_H
#define ORRERY_FLIGHT_CROSSING_H

#include "flight/ship.h"
#include "galaxy/hazard.h"

// The place on the map at a share of a lane's curve, from its end `a`.
Vec2 lane_point(const Galaxy *galaxy, uint32_t lane, double share);

typedef struct Exit {
    uint32_t system, slot; // of the gate
    Vec2 position, nose;
} Exit;

// Where a ship comes out of a lane that it took from a system.
Exit crossing_exit(const Galaxy *galaxy, uint32_t lane, uint32_t from);

// A hazard strikes half way, and until then nothing about the ship depends on it.
int64_t crossing_hazard_at(const Galaxy *galaxy, const Crossing *crossing);
int64_t crossing_ends_at(const Galaxy *galaxy, const Crossing *crossing);
Hazard crossing_hazard(const Rules *rules, uint64_t history_key, const Ship *ship);

// How much of the lane is behind a ship, from 0 to 1.
double crossing_share(const Galaxy *galaxy, const Crossing *crossing, int64_t now);
// Where a ship in a lane is on the map.
Vec2 crossing_point(const Galaxy *galaxy, const Ship *ship, int64_t now);

#endif
