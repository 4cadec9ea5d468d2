// Convex hulls of points, and a padded outline around one.
#ifndef ORRERY_GEOMETRY_HULL_H
#define ORRERY_GEOMETRY_HULL_H

#include "geometry/vec.h"

#include <stdint.h>

enum { HULL_ROUNDING = 16 }; // the points that padding adds, to round the corners

// Moves the hull's corners to the front of `points`, and returns how many there are. They start at
// the least x (then y) and run toward greater angles. It takes count * corners steps.
uint32_t hull_corners(Vec2 *points, uint32_t count);

// Writes the convex outline that is `padding` (above 0), and at most 2% more, outside the corners
// from hull_corners. `outline` has room for count + HULL_ROUNDING points. Returns how many it got.
uint32_t hull_pad(const Vec2 *corners, uint32_t count, double padding, Vec2 *outline);

#endif
