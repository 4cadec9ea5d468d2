// Poisson-disk sampling of an exact number of points.
#ifndef ORRERY_GEOMETRY_POISSON_H
#define ORRERY_GEOMETRY_POISSON_H

#include "base/random.h"
#include "base/scratch.h"
#include "geometry/point_grid.h"

// Scatters `count` points over a 2:1 field that is made to fit them. No two are within 1 of each
// other, and no empty circle inside the field has a radius of 1.5. The points are in the scratch.
bool poisson_field(PointField *field, Scratch *scratch, uint32_t count, Random *random);

#endif
