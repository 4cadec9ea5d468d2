// Tests on the straight line between two different points.
#ifndef ORRERY_GEOMETRY_SEGMENT_H
#define ORRERY_GEOMETRY_SEGMENT_H

#include "geometry/point_grid.h"

typedef struct Segment {
    Point a, b;
} Segment;

// The distance of a place from the segment's line, times its length. The sign tells the side.
static inline double segment_side(Segment s, double x, double y) {
    return ((double)s.b.x - s.a.x) * (y - s.a.y) - ((double)s.b.y - s.a.y) * (x - s.a.x);
}

static inline bool segment_parts(Segment s, Point p, Point q) {
    return segment_side(s, p.x, p.y) * segment_side(s, q.x, q.y) < 0;
}

// Touching, as at a shared end, is not crossing.
static inline bool segments_cross(Segment s, Segment t) {
    return segment_parts(s, t.a, t.b) && segment_parts(t, s.a, s.b);
}

// Whether a point lies beside the segment, strictly between its ends, and within `distance` of it.
static inline bool segment_grazes(Segment s, Point p, double distance) {
    const double side = segment_side(s, p.x, p.y), length = point_distance_squared(s.a, s.b);
    return side * side <= distance * distance * length && point_distance_squared(s.a, p) < length &&
           point_distance_squared(s.b, p) < length;
}

static inline bool segment_meets_box(Segment s, Box box) {
    if (box_holds(box, s.a)) return true;
    const Box own = box_of(s.a, s.b);
    const Box both = {MAX(own.left, box.left), MAX(own.top, box.top), MIN(own.right, box.right),
                      MIN(own.bottom, box.bottom)};
    if (both.left > both.right || both.top > both.bottom) return false;
    // A line that meets a box parts the ends of one of its diagonals.
    const double north_west = segment_side(s, both.left, both.top);
    const double north_east = segment_side(s, both.right, both.top);
    return north_west * segment_side(s, both.right, both.bottom) <= 0 ||
           north_east * segment_side(s, both.left, both.bottom) <= 0;
}

#endif
