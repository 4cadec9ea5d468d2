// Where moons and asteroid clusters are at a tick. Each goes round a circle in a whole number of
// ticks, so its path closes exactly and is as precise after any length of time.
#ifndef ORRERY_GALAXY_ORBITS_H
#define ORRERY_GALAXY_ORBITS_H

#include "galaxy/bodies.h"

typedef struct Orbit {
    Vec2 start;   // where it is at tick 0
    Vec2 outward; // the unit vector from the centre to there
    double radius;
    double turn; // radians a tick, from east to south or back
    int64_t period;
} Orbit;

static inline Vec2 orbit_centre(const Orbit *orbit) {
    return vec_along(orbit->start, orbit->outward, -orbit->radius);
}

// The unit vector from the centre to the body.
Vec2 orbit_outward(const Orbit *orbit, int64_t tick);
Vec2 orbit_place(const Orbit *orbit, int64_t tick);
// The first tick from `tick` on at which the body may be within `reach` of a point, or INT64_MAX.
int64_t orbit_next_meeting(const Orbit *orbit, int64_t tick, Vec2 point, double reach);

static inline bool clusters_drift(const Rules *rules) {
    return rules->orbits.enabled && rules->systems.clusters.drift > 0;
}

// It passes through the place that the cluster was given, and keeps within the drift of it.
Orbit cluster_orbit(const Galaxy *galaxy, uint32_t system, const Body *cluster);
// For any body, as system_bodies gives it.
Vec2 body_place(const Galaxy *galaxy, uint32_t system, const Body *body, int64_t tick);

typedef struct Moon {
    Orbit orbit;
    double radius;
} Moon;

// A planet's moons are numbered from 0, outward.
Moon planet_moon(const Galaxy *galaxy, uint32_t system, const Body *planet, uint32_t number);

#endif
