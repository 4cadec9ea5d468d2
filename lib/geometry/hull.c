#include "geometry/hull.h"

static void swap(Vec2 *a, Vec2 *b) {
    const Vec2 held = *a;
    *a = *b;
    *b = held;
}

// Whether `rival` is a better next corner after `from` than `best`. Points that are in line but for
// rounding count as in line, and then the furthest wins.
static bool wraps_wider(Vec2 from, Vec2 best, Vec2 rival) {
    const Vec2 a = vec_sub(best, from), b = vec_sub(rival, from);
    const double turn = vec_cross(a, b), ahead = vec_dot(a, b);
    return fabs(turn) > 1e-12 * ahead ? turn < 0 : vec_dot(b, b) > vec_dot(a, a);
}

uint32_t hull_corners(Vec2 *points, uint32_t count) {
    for (uint32_t i = 1; i < count; i++)
        if (points[i].x < points[0].x || (points[i].x == points[0].x && points[i].y < points[0].y))
            swap(&points[0], &points[i]);
    for (uint32_t found = 1; found < count; found++) {
        uint32_t next = 0;
        for (uint32_t i = found; i < count; i++)
            if (wraps_wider(points[found - 1], points[next], points[i])) next = i;
        if (next == 0) return found;
        swap(&points[found], &points[next]);
    }
    return count;
}

// The sum of the hull and a regular polygon: their edges, merged in the order of their directions.
uint32_t hull_pad(const Vec2 *corners, uint32_t count, double padding, Vec2 *outline) {
    if (count == 0) return 0;
    const Vec2 half_turn = maths_direction(PI / HULL_ROUNDING);
    const Vec2 turn = vec_turn(half_turn, half_turn);
    const uint32_t edges = count > 1 ? count : 0;
    Vec2 offset = vec_scale(half_turn, -padding / half_turn.x);
    uint32_t edge = 0, side = 0;
    while (edge + side < edges + HULL_ROUNDING) {
        const Vec2 corner = corners[edge % count], next_offset = vec_turn(offset, turn);
        outline[edge + side] = vec_add(corner, offset);
        const Vec2 ahead = vec_sub(corners[(edge + 1) % count], corner);
        const Vec2 around = vec_sub(next_offset, offset);
        // An edge that points straight back is half a turn ahead, not level.
        const bool edge_first = vec_cross(ahead, around) > 0 && vec_dot(ahead, around) > 0;
        if (side == HULL_ROUNDING || (edge < edges && edge_first)) {
            edge++;
        } else {
            offset = next_offset;
            side++;
        }
    }
    return edge + side;
}
