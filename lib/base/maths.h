// Functions that give the same bits on every platform, which libm's don't. Of libm, only the exact
// ones are safe: sqrt, floor, ceil, fabs, ldexp and frexp.
#ifndef ORRERY_BASE_MATHS_H
#define ORRERY_BASE_MATHS_H

#include <stdbool.h>

#define PI 3.14159265358979323846
#define TAU (2 * PI)

// These evaluate their arguments twice.
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

// Credits, stocks and ticks stay at or below this, so that a double or JSON holds them exactly.
#define MAX_EXACT 9007199254740991LL

static inline bool is_up_to(double value, double most) {
    return value >= 0 && value <= most;
}

typedef struct Vec2 {
    double x, y;
} Vec2;

// e^x for x in [-1, 1], to a relative 1e-12. It is the market's inner loop.
static inline double maths_exp_unit(double x) {
    const double h = x / 2, h2 = h * h, h4 = h2 * h2;
    const double low = (1 + h) + h2 * (1. / 2 + h * (1. / 6));
    const double middle = (1. / 24 + h * (1. / 120)) + h2 * (1. / 720 + h * (1. / 5040));
    const double high =
        (1. / 40320 + h * (1. / 362880)) + h2 * (1. / 3628800 + h * (1. / 39916800));
    const double root = (low + h4 * middle) + (h4 * h4) * high;
    return root * root;
}

double maths_exp(double x);
// For x > 0.
double maths_log(double x);
// The unit vector (cos, sin), for angles within a million radians.
Vec2 maths_direction(double angle);
// In [-pi, pi], and 0 for the origin.
double maths_atan2(double y, double x);

#endif
