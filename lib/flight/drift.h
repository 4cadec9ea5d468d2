// What a drifting cluster does to a ship: it pushes it aside, carries it while it mines, or passes
// through it where a tether forbids both.
#ifndef ORRERY_FLIGHT_DRIFT_H
#define ORRERY_FLIGHT_DRIFT_H

#include "flight/motion.h"

// Moves the ship out of a cluster that has come upon it in this tick, and leaves its velocity
// alone. Returns whether it moved.
bool drift_push(const Flight *flight);
// Works out when drift_push can next move a ship that is still. It must follow any change to the
// ship's place or state.
void drift_foresee(const Flight *flight);

// Lets a cluster that the ship is inside of pass through it.
void drift_overlook(const Flight *flight);

// For a ship that has just flown to the cluster that it mines.
void drift_mount(const Flight *flight);
// Leaves a mining ship where its ride has brought it.
void drift_dismount(const Flight *flight);
// Follows a load. Returns false if the ship's dealings with clusters are impossible.
bool drift_restore(const Flight *flight);

#endif
