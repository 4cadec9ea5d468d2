#include "geometry/disc_union.h"

// Relative to the size of the coordinates, a little more than rounding can move a point.
#define ROUNDING 1e-14

static bool arc_faces(const Arc *arc, Vec2 direction) {
    const int sides = (vec_cross(arc->from, direction) >= 0) + (vec_cross(direction, arc->to) >= 0);
    return sides + arc->major >= 2;
}

// The nearest point is on the line through an arc's centre, or else it is a corner, and every
// corner starts an arc.
BoundaryPoint union_nearest(const DiscUnion *shape, Vec2 point) {
    const Arc *nearest = shape->arcs;
    double least = INFINITY;
    for (uint32_t i = 0; i < shape->arc_count; i++) {
        const Arc *arc = &shape->arcs[i];
        const Disc disc = shape->discs[arc->disc];
        const Vec2 offset = vec_sub(point, disc.centre);
        const double to_rim = vec_length(offset) - disc.radius;
        if (to_rim * to_rim >= least) continue;
        const Vec2 to_corner = vec_along(offset, arc->from, -disc.radius);
        const double squared =
            arc_faces(arc, offset) ? to_rim * to_rim : vec_dot(to_corner, to_corner);
        if (squared >= least) continue;
        least = squared;
        nearest = arc;
    }
    const Disc disc = shape->discs[nearest->disc];
    const Vec2 offset = vec_sub(point, disc.centre);
    const bool radial = vec_dot(offset, offset) > 0 && arc_faces(nearest, offset);
    const Vec2 normal = radial ? vec_unit(offset) : nearest->from;
    BoundaryPoint found = {vec_along(disc.centre, normal, disc.radius), normal, sqrt(least),
                           nearest->disc};
    // Very near a corner, the way to it is mostly rounding, and the arc's own normal serves.
    if (!radial && found.distance > 1e-6 * disc.radius)
        found.normal = vec_unit(vec_sub(found.point, point));
    return found;
}

bool union_first_exit(const DiscUnion *shape, Vec2 from, Vec2 to, BoundaryPoint *exit) {
    const Disc *discs = shape->discs;
    const Vec2 direction = vec_unit(vec_sub(to, from));
    const double length = vec_distance(from, to);
    Reach reach = {0, discs_deepest(discs, shape->disc_count, from)};
    // The slack lets a segment start on a rim, and pass where two rims just touch.
    const double slack = ROUNDING * (vec_length(from) + discs[reach.disc].radius);
    if (disc_depth(discs[reach.disc], from) >= -slack) {
        reach = discs_reach(discs, shape->disc_count, -slack, from, direction, length);
        if (reach.distance >= length) return false;
    }
    const Vec2 point = vec_along(from, direction, reach.distance);
    *exit =
        (BoundaryPoint){point, disc_normal(discs[reach.disc], point), reach.distance, reach.disc};
    return true;
}

double arc_angle(const Arc *arc) {
    const double angle = maths_atan2(vec_cross(arc->from, arc->to), vec_dot(arc->from, arc->to));
    return angle < (arc->major ? PI / 2 : -PI / 2) ? MIN(angle + TAU, TAU) : angle;
}

// Green's theorem, about a point of the union so that a far origin costs no digits.
double union_area(const DiscUnion *shape) {
    double twice = 0;
    for (uint32_t i = 0; i < shape->arc_count; i++) {
        const Arc *arc = &shape->arcs[i];
        const Disc disc = shape->discs[arc->disc];
        const Vec2 centre = vec_sub(disc.centre, shape->discs[0].centre);
        twice += disc.radius *
                 (disc.radius * arc_angle(arc) + vec_cross(centre, vec_sub(arc->to, arc->from)));
    }
    return twice / 2;
}

double union_perimeter(const DiscUnion *shape) {
    double length = 0;
    for (uint32_t i = 0; i < shape->arc_count; i++)
        length += shape->discs[shape->arcs[i].disc].radius * arc_angle(&shape->arcs[i]);
    return length;
}
