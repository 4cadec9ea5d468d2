#include "geometry/disc_union.h"

#include <stddef.h>

// Relative to the size of the coordinates, a little more than rounding can move a point.
#define ROUNDING 1e-14

static bool arc_faces(const Arc *arc, Vec2 direction) {
    const int sides = (vec_cross(arc->from, direction) >= 0) + (vec_cross(direction, arc->to) >= 0);
    return sides + arc->major >= 2;
}

// The first arc of the disc that a point is deepest in, of those that have arcs.
static uint32_t deepest_arc(const DiscUnion *shape, Vec2 point, double *depth) {
    double most = -INFINITY;
    uint32_t deepest = 0;
    for (uint32_t i = 0; i < shape->arc_count; i++) {
        const double own = disc_depth(shape->discs[shape->arcs[i].disc], point);
        deepest = own > most ? i : deepest;
        most = MAX(own, most);
    }
    *depth = most;
    return deepest;
}

// Only the deepest disc can have the nearest place straight out from its centre, or else one that
// is as deep but for rounding. NULL means that a corner is nearest.
static const Arc *facing_arc(const DiscUnion *shape, Vec2 point) {
    double depth;
    const Arc *first = &shape->arcs[deepest_arc(shape, point, &depth)];
    const Arc *end = shape->arcs + shape->arc_count;
    const Disc deepest = shape->discs[first->disc];
    for (const Arc *arc = first; arc < end && arc->disc == first->disc; arc++)
        if (arc_faces(arc, vec_sub(point, deepest.centre))) return arc;
    depth -= ROUNDING * (deepest.radius + fabs(depth));
    for (const Arc *arc = shape->arcs; arc < end; arc++) {
        const Disc disc = shape->discs[arc->disc];
        if (vec_nearer(point, disc.centre, disc.radius - depth) && disc.radius > depth &&
            arc_faces(arc, vec_sub(point, disc.centre)))
            return arc;
    }
    return NULL;
}

static Vec2 arc_start(const DiscUnion *shape, const Arc *arc) {
    const Disc disc = shape->discs[arc->disc];
    return vec_along(disc.centre, arc->from, disc.radius);
}

// Every corner starts an arc.
static BoundaryPoint nearest_corner(const DiscUnion *shape, Vec2 point) {
    uint32_t nearest = 0;
    double least = INFINITY;
    for (uint32_t i = 0; i < shape->arc_count; i++) {
        const Vec2 way = vec_sub(arc_start(shape, &shape->arcs[i]), point);
        const double squared = vec_dot(way, way);
        nearest = squared < least ? i : nearest;
        least = MIN(least, squared);
    }
    const Arc *arc = &shape->arcs[nearest];
    BoundaryPoint found = {arc_start(shape, arc), arc->from, sqrt(least), arc->disc};
    // Very near a corner, the way to it is mostly rounding, and the arc's own normal serves.
    if (found.distance > 1e-9 * shape->discs[arc->disc].radius)
        found.normal = vec_scale(vec_sub(found.point, point), 1 / found.distance);
    return found;
}

BoundaryPoint union_nearest(const DiscUnion *shape, Vec2 point) {
    const Arc *arc = facing_arc(shape, point);
    if (!arc) return nearest_corner(shape, point);
    const Disc disc = shape->discs[arc->disc];
    const Vec2 normal =
        vec_nearer(point, disc.centre, 1e-100) ? arc->from : disc_normal(disc, point);
    return (BoundaryPoint){vec_along(disc.centre, normal, disc.radius), normal,
                           fabs(disc_depth(disc, point)), arc->disc};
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

// The angle that an arc turns through, in (0, 2 pi].
static double arc_angle(const Arc *arc) {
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

orr_arc union_arc_row(const DiscUnion *shape, uint32_t index) {
    const Arc *arc = &shape->arcs[index];
    const Disc disc = shape->discs[arc->disc];
    return (orr_arc){.x = disc.centre.x,
                     .y = disc.centre.y,
                     .radius = disc.radius,
                     .start = vec_angle(arc->from),
                     .sweep = arc_angle(arc),
                     .disc = arc->disc + 1};
}
