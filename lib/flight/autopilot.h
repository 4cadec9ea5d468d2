// Flies a ship to its course's goal, or to its target. It steers only around the solids that it
// knows of, so its waypoints give nothing away.
#ifndef ORRERY_FLIGHT_AUTOPILOT_H
#define ORRERY_FLIGHT_AUTOPILOT_H

#include "flight/motion.h"

// Each solid can force a new plot by being discovered and by being struck. Past this it gives up.
enum { MAX_PLOTS = 2 * MAX_BODIES + 8 };

typedef enum Passage { PASSAGE_UNDER_WAY, PASSAGE_ARRIVED, PASSAGE_UNREACHABLE } Passage;

// Plots afresh. `known` has a bit for the slot of each solid that the ship's owner knows.
void autopilot_engage(const Flight *flight, uint32_t known);
// Plots again if a solid that has just become known is in the way.
void autopilot_learn(const Flight *flight, uint32_t known);
// Flies for a tick, in a straight line.
Passage autopilot_fly(const Flight *flight, Sweep *sweep);
// Flies up to `most` ticks as autopilot_fly would, for as long as they come near no waypoint,
// solid, gate or boundary. Returns how many.
int64_t autopilot_cruise(const Flight *flight, int64_t most);

#endif
