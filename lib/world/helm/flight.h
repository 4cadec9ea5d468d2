// What a ship does as time passes.
#ifndef ORRERY_WORLD_HELM_FLIGHT_H
#define ORRERY_WORLD_HELM_FLIGHT_H

#include "world/helm/helm.h"

// For a ship that has left its place.
void flight_enter_lane(const Helm *helm, uint32_t lane);

// When a ship's hold is full, or its charge, crossing or fold's phase ends, or else INT64_MAX.
int64_t flight_finish(const Ship *ship, const Galaxy *galaxy);
// The next tick at which flight_run has work, or INT64_MAX.
int64_t flight_next_due(const Ship *ship, const Galaxy *galaxy, int64_t now);
void flight_run(const Helm *helm);
// Runs up to `most` of the coming ticks, for as long as all they do is move the ship. Returns how
// many, which the caller adds to the clock.
int64_t flight_cruise(const Helm *helm, int64_t most);

#endif
