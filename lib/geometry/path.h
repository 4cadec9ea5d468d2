// Short paths through a space, around its solids and through the necks between its zones.
#ifndef ORRERY_GEOMETRY_PATH_H
#define ORRERY_GEOMETRY_PATH_H

#include "geometry/space.h"

// A space must have no more zones or solids than this.
enum { MAX_PATH_ZONES = 32, MAX_PATH_SOLIDS = 32, MAX_WAYPOINTS = 64 };

typedef struct Path {
    double margin;  // what it keeps, which is less than was asked where there is no room
    uint32_t count; // at least 1
    Vec2 points[MAX_WAYPOINTS]; // without the start; the last is the goal
} Path;

// These return false, and leave `path` alone, if the goal is unreachable. The start and the goal
// may touch a surface. A passage narrower than 1% of a solid beside it may count as closed.
bool path_to_point(const Space *space, Vec2 from, Vec2 goal, double margin, Path *path);

// Ends `standoff` outside a solid, or closer where there is no room, at a place that can be
// reached.
bool path_to_rim(const Space *space, Vec2 from, uint32_t solid, double standoff, double margin,
                 Path *path);

#endif
