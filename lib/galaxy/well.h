// The black hole at a system's centre, and what its well does to a ship's top speed.
#ifndef ORRERY_GALAXY_WELL_H
#define ORRERY_GALAXY_WELL_H

#include "galaxy/galaxy.h"

// Both radii are 0 where there is no black hole.
typedef struct Well {
    double horizon, radius;
} Well;

Well system_well(const Galaxy *galaxy, uint32_t system);

// The share of its top speed that is left to a ship at a place. It goes by the nearest point of the
// hull, and has no kink at the horizon or at the well's rim.
static inline double well_speed_share(const Rules *rules, Well well, Vec2 place) {
    if (well.radius == 0 || !vec_nearer(place, (Vec2){0, 0}, well.radius + rules->ship.radius))
        return 1;
    const double above = vec_length(place) - rules->ship.radius - well.horizon;
    const double height = CLAMP(above / (well.radius - well.horizon), 0, 1);
    const double slowest = rules->black_holes.slowest;
    return slowest + (1 - slowest) * height * height * (3 - 2 * height);
}

#endif
