// Arithmetic on points and directions in the plane.
#ifndef ORRERY_GEOMETRY_VEC_H
#define ORRERY_GEOMETRY_VEC_H

#include "base/maths.h"

#include <math.h>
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

// Positive when the shorter turn from `a` to `b` is toward greater angles.
static inline double vec_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline double vec_length(Vec2 v) {
    return sqrt(vec_dot(v, v));
}

// In radians from east to south.
static inline double vec_angle(Vec2 v) {
    return maths_atan2(v.y, v.x);
}

static inline double vec_distance(Vec2 a, Vec2 b) {
    return vec_length(vec_sub(a, b));
}

// East for a vector too short to have a direction.
static inline Vec2 vec_unit(Vec2 v) {
    const double length = vec_length(v);
    return length > 1e-150 ? (Vec2){v.x / length, v.y / length} : (Vec2){1, 0};
}

static inline Vec2 vec_along(Vec2 from, Vec2 direction, double distance) {
    return vec_add(from, vec_scale(direction, distance));
}

// Turns `v` through the angle that the unit vector `turn` makes with east.
static inline Vec2 vec_turn(Vec2 v, Vec2 turn) {
    return (Vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

// Moves `from` toward `to`, by at most `most`.
static inline Vec2 vec_toward(Vec2 from, Vec2 to, double most) {
    const Vec2 gap = vec_sub(to, from);
    const double squared = vec_dot(gap, gap);
    return squared <= most * most ? to : vec_along(from, gap, most / sqrt(squared));
}

static inline bool vec_is_zero(Vec2 v) {
    return v.x == 0 && v.y == 0;
}

static inline bool vec_nearer(Vec2 a, Vec2 b, double distance) {
    const Vec2 gap = vec_sub(a, b);
    return vec_dot(gap, gap) < distance * distance;
}

#endif
