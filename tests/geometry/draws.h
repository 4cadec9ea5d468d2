// Seeded points and discs of the sizes that a system has.
#ifndef ORRERY_TESTS_GEOMETRY_DRAWS_H
#define ORRERY_TESTS_GEOMETRY_DRAWS_H

#include "base/random.h"
#include "geometry/space.h"

static inline Vec2 draw_direction(Random *random) {
    return maths_direction(random_between(random, 0, TAU));
}

static inline Vec2 draw_near(Random *random, Disc disc, double least, double most) {
    const Vec2 direction = draw_direction(random);
    return vec_along(disc.centre, direction, disc.radius * random_between(random, least, most));
}

// Most discs overlap an earlier one, many of them barely.
static inline void draw_zones(Random *random, Disc *zones, uint32_t count) {
    zones[0] = (Disc){{0, 0}, 5120};
    for (uint32_t i = 1; i < count; i++) {
        const double radius = 5120 << (random_chance(random, 0.7) ? 0 : random_below(random, 3));
        const Disc reach = disc_grown(zones[random_below(random, i)], radius);
        zones[i] = (Disc){draw_near(random, reach, 0.7, 1.02), radius};
    }
}

// Solids gather at the rims, where they make wedges and block necks.
static inline Space draw_space(Random *random, Disc zones[32], Disc solids[26]) {
    const Space space = {zones, solids, 1 + random_below(random, 8), 26};
    draw_zones(random, zones, space.zone_count);
    for (uint32_t i = 0; i < space.solid_count; i++) {
        solids[i].centre = draw_near(random, zones[i % space.zone_count], 0.5, 1.05);
        solids[i].radius = random_between(random, 100, 1500);
    }
    return space;
}

// How far a point is from the nearest thing that blocks it, at least; negative where it can't be.
static inline double room_at(const Space *space, Vec2 point) {
    double room = space->zone_count ? -INFINITY : INFINITY;
    for (uint32_t i = 0; i < space->zone_count; i++)
        room = fmax(room, disc_depth(space->zones[i], point));
    for (uint32_t i = 0; i < space->solid_count; i++)
        room = fmin(room, -disc_depth(space->solids[i], point));
    return room;
}

static inline double least_room(const Space *space, Vec2 from, Vec2 to, int samples) {
    double least = INFINITY;
    for (int i = 1; i <= samples; i++)
        least =
            fmin(least, room_at(space, vec_along(from, vec_sub(to, from), (double)i / samples)));
    return least;
}

static inline Vec2 draw_allowed(Random *random, const Space *space, double room) {
    for (;;) {
        const Disc zone = space->zones[random_below(random, space->zone_count)];
        const Vec2 point = draw_near(random, zone, 0, 1);
        if (room_at(space, point) > room) return point;
    }
}

#endif
