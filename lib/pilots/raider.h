// Finding derelicts, and flying the drone through them.
#ifndef ORRERY_PILOTS_RAIDER_H
#define ORRERY_PILOTS_RAIDER_H

#include "cockpit.h"

// A strategy: it boards each derelict that it finds, and explores for more.
bool seek_derelicts(Cockpit *cockpit);

// Plays the raid that is under way, and returns the ticks until its next turn. With none, it
// returns 0.
uint64_t fly_drone(Cockpit *cockpit);

#endif
