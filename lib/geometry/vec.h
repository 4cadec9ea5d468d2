// Arithmetic on points and directions in the plane.
#ifndef ORRERY_GEOMETRY_VEC_H
#define ORRERY_GEOMETRY_VEC_H

#include "base/maths.h"

#include <stdbool.h>

static inline Vec2 vec_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec_sub(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec_scale(Vec2 v, double factor) {
    return (Vec2){v.x * factor, v.y * factor};
}

static inline double vec_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// Turns `v` through the angle that the unit vector `turn` makes with east.
static inline Vec2 vec_turn(Vec2 v, Vec2 turn) {
    return (Vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

static inline bool vec_nearer(Vec2 a, Vec2 b, double distance) {
    const Vec2 gap = vec_sub(a, b);
    return vec_dot(gap, gap) < distance * distance;
}

#endif
