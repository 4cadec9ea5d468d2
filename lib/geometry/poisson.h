// Poisson-disk sampling of an exact number of points.
#ifndef ORRERY_GEOMETRY_POISSON_H
#define ORRERY_GEOMETRY_POISSON_H

#include "base/random.h"
#include "geometry/point_grid.h"

// Scatters `count` points over a 2:1 field that is made to fit them. No two are within 1 of each
// other, and no empty circle inside the field has a radius of 1.5. The caller releases the points.
bool poisson_field(PointField *field, const Allocator *allocator, uint32_t count, Random *random);

#endif
