// The closed union of discs, and the arcs that make up its boundary.
#ifndef ORRERY_GEOMETRY_DISC_UNION_H
#define ORRERY_GEOMETRY_DISC_UNION_H

#include "geometry/disc.h"

#include <orrery/geometry.h>

enum {
    MAX_UNION_DISCS = 1024,
    ARCS_PER_DISC = 6 // the boundary of n discs has fewer than 6n arcs
};

// A part of a rim that no other disc covers. It runs toward greater angles.
typedef struct Arc {
    Vec2 from, to; // unit vectors from the centre; both east for a whole rim
    uint32_t disc;
    bool major; // more than half of the rim
} Arc;

// Borrows its arrays, so make one where it is needed and don't store it in state.
typedef struct DiscUnion {
    const Disc *discs;
    const Arc *arcs; // in the order of their discs
    uint32_t disc_count, arc_count;
} DiscUnion;

typedef struct BoundaryPoint {
    Vec2 point;
    Vec2 normal;     // a unit vector out of the union
    double distance; // from where the query started
    uint32_t disc;
} BoundaryPoint;

// `arcs` has room for ARCS_PER_DISC * count. Of identical discs, the first has the arcs.
DiscUnion union_build(const Disc *discs, uint32_t count, Arc *arcs);

static inline bool union_holds(const DiscUnion *shape, Vec2 point) {
    return discs_hold(shape->discs, shape->disc_count, point);
}

// The union must not be empty. At a corner, the normal points from `point` to the corner.
BoundaryPoint union_nearest(const DiscUnion *shape, Vec2 point);

// Where a segment first leaves a union that is not empty, or false if it stays inside. One that
// starts outside leaves at its start.
bool union_first_exit(const DiscUnion *shape, Vec2 from, Vec2 to, BoundaryPoint *exit);

double union_area(const DiscUnion *shape);

// One of the arcs, as the API shows it.
orr_arc union_arc_row(const DiscUnion *shape, uint32_t index);

#endif
