// Closed discs: what they hold, where their rims cross, and how far a line runs inside them.
#ifndef ORRERY_GEOMETRY_DISC_H
#define ORRERY_GEOMETRY_DISC_H

#include "geometry/vec.h"

#include <stdint.h>

typedef struct Disc {
    Vec2 centre;
    double radius;
} Disc;

static inline bool disc_holds(Disc disc, Vec2 point) {
    const Vec2 offset = vec_sub(point, disc.centre);
    return vec_dot(offset, offset) <= disc.radius * disc.radius;
}

// The distance from the rim, which is negative outside.
static inline double disc_depth(Disc disc, Vec2 point) {
    return disc.radius - vec_distance(point, disc.centre);
}

static inline Vec2 disc_normal(Disc disc, Vec2 point) {
    return vec_unit(vec_sub(point, disc.centre));
}

static inline Disc disc_grown(Disc disc, double by) {
    return (Disc){disc.centre, MAX(disc.radius + by, 0)};
}

// Where the line from `from` along a unit vector enters and leaves a disc. False if it misses.
static inline bool disc_chord(Disc disc, Vec2 from, Vec2 direction, double *enter, double *leave) {
    const Vec2 offset = vec_sub(disc.centre, from);
    const double aside = fabs(vec_cross(direction, offset));
    if (aside > disc.radius) return false;
    const double half = sqrt((disc.radius - aside) * (disc.radius + aside));
    *enter = vec_dot(direction, offset) - half;
    *leave = vec_dot(direction, offset) + half;
    return true;
}

typedef enum Overlap { DISCS_APART, DISCS_NESTED, DISCS_CROSS } Overlap;

// Discs that only touch are apart or nested. If the rims cross, `ends` gets the directions, not of
// unit length, from the centre of `a` to the start and the end of the arc that `b` covers. Both
// orders of a pair round alike, so they agree on the verdict and on the crossings.
static inline Overlap disc_overlap(Disc a, Disc b, Vec2 ends[2]) {
    const Vec2 gap = vec_sub(b.centre, a.centre);
    const double squared = vec_dot(gap, gap);
    const double sum = a.radius + b.radius, difference = a.radius - b.radius;
    const double outer = sum * sum - squared, inner = squared - difference * difference;
    if (inner < 1e-100) return DISCS_NESTED; // not 0, or the products below could underflow
    if (outer <= 0) return DISCS_APART;
    const double ahead = squared + sum * difference, aside = sqrt(outer * inner);
    ends[0] = vec_turn(gap, (Vec2){ahead, -aside});
    ends[1] = vec_turn(gap, (Vec2){ahead, aside});
    return DISCS_CROSS;
}

bool discs_hold(const Disc *discs, uint32_t count, Vec2 point);

// The disc that a point is deepest in, or else nearest to. There must be one.
uint32_t discs_deepest(const Disc *discs, uint32_t count, Vec2 point);

typedef struct Reach {
    double distance;
    uint32_t disc; // whose rim ends it
} Reach;

// How far a ray along a unit vector stays in one or more discs, each shrunk by `inset`. It may get
// into a shrunk disc through the band that the disc lost, if it starts there, and likewise into the
// nearest disc from outside them all. The search ends once `enough` is reached.
Reach discs_reach(const Disc *discs, uint32_t count, double inset, Vec2 from, Vec2 direction,
                  double enough);

// False only if the line keeps over a pixel from the rim, inside or out. It takes no root.
static inline bool line_nears_rim(Vec2 from, Vec2 to, Disc disc) {
    const Vec2 start = vec_sub(from, disc.centre), end = vec_sub(to, disc.centre);
    const Vec2 line = vec_sub(to, from);
    const double first = vec_dot(start, start), last = vec_dot(end, end);
    const double inner = MAX(disc.radius - 1, 0), outer = disc.radius + 1;
    if (MIN(first, last) <= outer * outer) return MAX(first, last) >= inner * inner;
    const double aside = vec_cross(start, line);
    return vec_dot(start, line) < 0 && vec_dot(end, line) > 0 &&
           aside * aside <= outer * outer * vec_dot(line, line);
}

#endif
