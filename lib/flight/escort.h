// Keeping station on a leader, for fleets and packs alike.
#ifndef ORRERY_FLIGHT_ESCORT_H
#define ORRERY_FLIGHT_ESCORT_H

#include "geometry/vec.h"

#include <stdint.h>

typedef struct Leader {
    Vec2 position, velocity;
    Vec2 nose; // a unit vector
} Leader;

typedef struct Follower {
    Vec2 position;
    double thrust, speed; // the most that it has
    double seconds;       // in a step
} Follower;

// Where the escort numbered `place`, from 0, belongs: in a wedge behind the leader.
Vec2 escort_station(const Leader *leader, uint32_t place, double spacing);
// The velocity that brings a ship to a moving point without overshooting, and holds it there.
Vec2 velocity_to_meet(const Follower *follower, Vec2 point, Vec2 velocity);
// The velocity that an escort wants. It is exactly the leader's once the escort is on station.
Vec2 escort_steer(const Leader *leader, const Follower *follower, uint32_t place, double spacing);

#endif
