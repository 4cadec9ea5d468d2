// Saves, loads and hashes a ship, and says whether one is possible.
#ifndef ORRERY_FLIGHT_WALK_H
#define ORRERY_FLIGHT_WALK_H

#include "flight/scene.h"

// A place or a speed, which must be in range.
void coordinates_walk(Vec2 *vector, Codec *codec);

// A ship that is read has a real system, and needs ship_fault before any other use.
void ship_walk(Ship *ship, const Galaxy *galaxy, Codec *codec);

// What is impossible about a ship that has its stats and its scene, or NULL.
const char *ship_fault(const Ship *ship, const Scene *scene, const Galaxy *galaxy, int64_t now);

#endif
