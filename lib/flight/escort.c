#include "flight/escort.h"

// Nearer than this, in px, a ship has arrived, so rounding can't keep it from resting.
#define ON_STATION 0.01

// Each rank is one ship wider than the last, so a large formation stays compact.
Vec2 escort_station(const Leader *leader, uint32_t place, double spacing) {
    const double rank = floor((sqrt(8.0 * place + 9) - 1) / 2);
    const double file = place + 1 - rank * (rank + 1) / 2;
    const Vec2 offset = {-rank * spacing, (2 * file - rank) * spacing};
    return vec_add(leader->position, vec_turn(offset, leader->nose));
}

Vec2 velocity_to_meet(const Follower *follower, Vec2 point, Vec2 velocity) {
    const Vec2 gap = vec_sub(point, follower->position);
    const double distance = vec_length(gap);
    if (distance > ON_STATION) {
        // The speed from which whole steps of braking cover the distance.
        const double half = follower->thrust * follower->seconds / 2;
        const double stoppable = sqrt(half * half + 2 * follower->thrust * distance) - half;
        velocity = vec_along(velocity, gap, MIN(stoppable / distance, 1 / follower->seconds));
    }
    const double speed = vec_length(velocity);
    return speed > follower->speed ? vec_scale(velocity, follower->speed / speed) : velocity;
}

Vec2 escort_steer(const Leader *leader, const Follower *follower, uint32_t place, double spacing) {
    return velocity_to_meet(follower, escort_station(leader, place, spacing), leader->velocity);
}
