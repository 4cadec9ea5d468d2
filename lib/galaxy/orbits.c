#include "galaxy/orbits.h"

#include "galaxy/streams.h"

Vec2 orbit_outward(const Orbit *orbit, int64_t tick) {
    const int64_t phase = tick % orbit->period;
    if (phase == 0) return orbit->outward;
    return vec_turn(orbit->outward, maths_direction(orbit->turn * (double)phase));
}

Vec2 orbit_place(const Orbit *orbit, int64_t tick) {
    return vec_along(orbit->start, vec_sub(orbit_outward(orbit, tick), orbit->outward),
                     orbit->radius);
}

// The body is within reach along one arc, whose middle is toward the point.
int64_t orbit_next_meeting(const Orbit *orbit, int64_t tick, Vec2 point, double reach) {
    const Vec2 way = vec_sub(point, orbit_centre(orbit));
    const double distance = vec_length(way), radius = orbit->radius;
    if (fabs(distance - radius) >= reach) return INT64_MAX;
    if (distance + radius <= reach) return tick;
    const double cosine =
        (distance * distance + radius * radius - reach * reach) / (2 * distance * radius);
    const double half_arc = maths_atan2(sqrt(MAX(1 - cosine * cosine, 0)), cosine);
    const Vec2 outward = orbit_outward(orbit, tick);
    const double bearing = maths_atan2(vec_cross(outward, way), vec_dot(outward, way));
    const double ahead = orbit->turn > 0 ? bearing : -bearing;
    if (fabs(ahead) <= half_arc) return tick;
    return tick + (int64_t)(((ahead < 0 ? ahead + TAU : ahead) - half_arc) / fabs(orbit->turn));
}

// Leaves `start` to the caller.
static Orbit draw_orbit(Random *random, double radius, double usual_ticks) {
    const Vec2 outward = maths_direction(random_between(random, 0, TAU));
    const double period = floor(usual_ticks * random_between(random, 2.0 / 3, 4.0 / 3)) + 1;
    const double turn = random_chance(random, 0.5) ? TAU / period : -TAU / period;
    return (Orbit){.outward = outward, .radius = radius, .turn = turn, .period = (int64_t)period};
}

static Random body_stream(const Galaxy *galaxy, Stream stream, uint32_t system, uint32_t index) {
    return (Random){random_at(system_stream(galaxy, stream, system).state, index)};
}

Orbit cluster_orbit(const Galaxy *galaxy, uint32_t system, const Body *cluster) {
    const Rules *rules = galaxy->rules;
    Random random = body_stream(galaxy, STREAM_DRIFTS, system, cluster->slot);
    Orbit orbit = draw_orbit(&random, rules->systems.clusters.drift / 2,
                             (double)rules->orbits.drift_period.ticks);
    orbit.start = cluster->position;
    return orbit;
}

Vec2 body_place(const Galaxy *galaxy, uint32_t system, const Body *body, int64_t tick) {
    if (body->kind != ORR_OBJECT_ASTEROIDS || !clusters_drift(galaxy->rules)) return body->position;
    const Orbit orbit = cluster_orbit(galaxy, system, body);
    return orbit_place(&orbit, tick);
}

Moon planet_moon(const Galaxy *galaxy, uint32_t system, const Body *planet, uint32_t number) {
    const OrbitRules *rules = &galaxy->rules->orbits;
    const double rank = number + 1;
    Random random = body_stream(galaxy, STREAM_ORBITS, system, number * MAX_SITES + planet->slot);
    Orbit orbit = draw_orbit(&random, planet->radius + rank * rules->moon_gap,
                             rank * (double)rules->moon_period.ticks);
    orbit.start = vec_along(planet->position, orbit.outward, orbit.radius);
    return (Moon){orbit, random_within(&random, rules->moon_radius)};
}
