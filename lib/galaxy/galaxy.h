// The roster: where the stars are and how lanes join them. It never changes, so clones share it.
#ifndef ORRERY_GALAXY_GALAXY_H
#define ORRERY_GALAXY_GALAXY_H

#include "base/id.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/thread.h"
#include "galaxy/capitals.h"
#include "geometry/point_grid.h"
#include "geometry/vec.h"
#include "rules/rules.h"

#include <orrery/galaxy.h>
#include <orrery/gates.h>

#include <math.h>

enum {
    GENERATOR_VERSION = 1,
    DANGER_SCALE = 10000 // a danger of 1
};

// In units of the minimum spacing.
typedef Point Star;

// The orr_gate_state of both ends of a lane, in two bits each. It is 0 if both are operational.
typedef uint8_t GateStates;

// A side is 0 for a lane's end in `a`, and 1 for that in `b`.
static inline uint32_t gate_state_on(GateStates gates, uint32_t side) {
    return gates >> 2 * side & 3;
}

static inline GateStates with_gate_state(GateStates gates, uint32_t side, uint32_t state) {
    return (GateStates)((gates & ~(3U << 2 * side)) | state << 2 * side);
}

typedef struct Lane {
    uint32_t a, b; // a < b
    uint16_t danger;
    bool loop;
    GateStates gates;
} Lane;

static inline double danger_of(uint32_t units) {
    return (double)units / DANGER_SCALE;
}

static inline uint16_t danger_units(double danger) {
    return (uint16_t)(danger * DANGER_SCALE + 0.5);
}

// A lane as seen from one of its ends.
typedef struct Link {
    uint32_t to, lane;
} Link;

// Systems that are near on the map are mostly near in index, which keeps stepping in cache.
typedef struct Galaxy {
    References references;
    Allocator allocator;
    const Rules *rules;
    const AuthoredSystem *authored; // the scenario's systems, or NULL
    uint64_t key;                   // the hash of the seed
    uint32_t generator;
    uint32_t system_count, lane_count, home;
    double width, height;
    Vec2 origin;         // where `d` is 0, in shares of the width and height
    double longest_lane; // no lane is longer
    PointGrid grid;      // finds the stars near a place
    Block block;         // holds the arrays below
    Star *stars;
    uint8_t *archetypes;
    bool *barren;
    Lane *lanes;          // in order of `a`
    uint32_t *first_link; // system_count + 1 offsets into `links`
    Link *links;          // a system's gates are numbered in this order
    Capitals capitals;
} Galaxy;

// The galaxy keeps the rules alive.
orr_status galaxy_create(const Rules *rules, uint64_t key, uint32_t generator,
                         const Allocator *allocator, const Galaxy **galaxy, orr_error *error);
// The same, with a choice of how many random fields to try before the comb, which always serves.
orr_status galaxy_create_within(uint32_t attempts, const Rules *rules, uint64_t key,
                                const Allocator *allocator, const Galaxy **galaxy,
                                orr_error *error);
const Galaxy *galaxy_share(const Galaxy *galaxy);
void galaxy_release(const Galaxy *galaxy);

// Makes a system home, and the place where `d` is 0.
static inline void galaxy_centre_on(Galaxy *galaxy, uint32_t home) {
    const Star star = galaxy->stars[home];
    galaxy->home = home;
    galaxy->origin = (Vec2){star.x / galaxy->width, star.y / galaxy->height};
}

// Where a system is on the map.
static inline Vec2 star_place(const Galaxy *galaxy, uint32_t system) {
    return (Vec2){galaxy->stars[system].x, galaxy->stars[system].y};
}

// Where a place in a system is in the one space that all systems share.
static inline Vec2 galaxy_space_place(const Galaxy *galaxy, uint32_t system, Vec2 place) {
    return vec_along(place, star_place(galaxy, system), galaxy->rules->space.scale);
}

// In units of the map.
static inline double stars_apart(const Galaxy *galaxy, uint32_t a, uint32_t b) {
    return sqrt(point_distance_squared(galaxy->stars[a], galaxy->stars[b]));
}

// The unit vector from one system toward another on the map.
static inline Vec2 galaxy_bearing(const Galaxy *galaxy, uint32_t from, uint32_t to) {
    const Vec2 way = vec_sub(star_place(galaxy, to), star_place(galaxy, from));
    return vec_scale(way, 1 / vec_length(way));
}

// The share of an axis that is nearer the origin than a place is. From a corner that is the plain
// distance, and from anywhere else it still makes the zones equal in area.
static inline double share_nearer(double place, double origin) {
    const double distance = fabs(place - origin);
    return MIN(distance, origin) + MIN(distance, 1 - origin);
}

// How remote a system is, which users know as `d`: 0 at the home corner and 1 at the far one.
static inline double galaxy_depth(const Galaxy *galaxy, uint32_t system) {
    const Star star = galaxy->stars[system];
    return (share_nearer(star.x / galaxy->width, galaxy->origin.x) +
            share_nearer(star.y / galaxy->height, galaxy->origin.y)) /
           2;
}

static inline enum orr_zone zone_at_depth(double depth) {
    return (enum orr_zone)(ORR_ZONE_NEAR + (depth >= 0.408) + (depth >= 0.592));
}

static inline uint32_t galaxy_gate_count(const Galaxy *galaxy, uint32_t system) {
    return galaxy->first_link[system + 1] - galaxy->first_link[system];
}

static inline const Link *galaxy_links(const Galaxy *galaxy, uint32_t system) {
    return galaxy->links + galaxy->first_link[system];
}

// The gate that a lane leaves a system by, or NO_INDEX.
static inline uint32_t galaxy_gate_of(const Galaxy *galaxy, uint32_t system, uint32_t lane) {
    for (uint32_t gate = 0; gate < galaxy_gate_count(galaxy, system); gate++)
        if (galaxy_links(galaxy, system)[gate].lane == lane) return gate;
    return NO_INDEX;
}

static inline uint32_t lane_side(const Galaxy *galaxy, uint32_t lane, uint32_t system) {
    return galaxy->lanes[lane].b == system;
}

static inline uint32_t lane_other_end(const Galaxy *galaxy, uint32_t lane, uint32_t system) {
    const Lane *ends = &galaxy->lanes[lane];
    return ends->a == system ? ends->b : ends->a;
}

#endif
