// Where a point may be: inside the union of some zones, and outside every solid.
#ifndef ORRERY_GEOMETRY_SPACE_H
#define ORRERY_GEOMETRY_SPACE_H

#include "geometry/disc.h"

// Motion stops this far short of a surface, so that rounding never puts a point beyond it.
#define SKIN 1e-6

// Borrows its arrays. For a round mover, grow the solids by its radius.
typedef struct Space {
    const Disc *zones, *solids;
    uint32_t zone_count; // 0 leaves the whole plane open
    uint32_t solid_count;
} Space;

// Whether a point is at least `margin` inside a zone and outside every solid. A negative margin is
// a tolerance.
bool space_allows(const Space *space, Vec2 point, double margin);

// Whether the line between two allowed points keeps `margin` from everything, except as it leaves
// or nears an end that is itself closer than that.
bool space_clear(const Space *space, Vec2 from, Vec2 to, double margin);

#endif
