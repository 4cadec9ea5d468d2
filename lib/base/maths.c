#include "base/maths.h"

#include <float.h>
#include <math.h>
#include <stdint.h>

// 16 concerns only _Float16.
#if FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16
#error "Excess precision would change results. lib/cmake/compiler.cmake has the flags that stop it."
#endif

// Each constant comes in two parts, the first with spare bits, so that its multiples are exact.
static const double LN2_HIGH = 0x1.62e42feep-1, LN2_LOW = 0x1.a39ef35793c76p-33;
static const double HALF_PI_HIGH = 0x1.921fb544p+0, HALF_PI_LOW = 0x1.0b4611a626331p-34;

double maths_exp(double x) {
    if (x < -700) return 0;
    if (x > 700) x = 700;
    const double twos = floor(x / (LN2_HIGH + LN2_LOW) + 0.5);
    const double rest = (x - twos * LN2_HIGH) - twos * LN2_LOW;
    return ldexp(maths_exp_unit(rest), (int)twos);
}

// 1 + z/3 + z^2/5 + ..., which gives atanh for z = x^2 and atan for z = -x^2. For |z| < 0.04.
static double odd_series(double z) {
    static const double terms[] = {1. / 23, 1. / 21, 1. / 19, 1. / 17, 1. / 15, 1. / 13,
                                   1. / 11, 1. / 9,  1. / 7,  1. / 5,  1. / 3,  1};
    double sum = 0;
    for (unsigned i = 0; i < sizeof terms / sizeof *terms; i++) sum = sum * z + terms[i];
    return sum;
}

double maths_log(double x) {
    int twos;
    double fraction = frexp(x, &twos);
    if (fraction < 0.7071) {
        fraction *= 2;
        twos--;
    }
    const double ratio = (fraction - 1) / (fraction + 1);
    return twos * LN2_HIGH + (2 * ratio * odd_series(ratio * ratio) + twos * LN2_LOW);
}

// Taylor's series, for |angle| <= pi/4.
static Vec2 direction_near_east(double angle) {
    static const double cosine[] = {
        1. / 20922789888000, -1. / 87178291200, 1. / 479001600, -1. / 3628800,
        1. / 40320,          -1. / 720,         1. / 24,        -1. / 2};
    static const double sine[] = {
        1. / 355687428096000, -1. / 1307674368000, 1. / 6227020800, -1. / 39916800,
        1. / 362880,          -1. / 5040,          1. / 120,        -1. / 6};
    const double square = angle * angle;
    Vec2 tail = {0, 0};
    for (unsigned i = 0; i < sizeof sine / sizeof *sine; i++) {
        tail.x = (tail.x + cosine[i]) * square;
        tail.y = (tail.y + sine[i]) * square;
    }
    return (Vec2){1 + tail.x, angle + angle * tail.y};
}

Vec2 maths_direction(double angle) {
    const double quarters = floor(angle * (2 / PI) + 0.5);
    const Vec2 v = direction_near_east((angle - quarters * HALF_PI_HIGH) - quarters * HALF_PI_LOW);
    switch ((uint64_t)(int64_t)quarters % 4) {
    case 0: return v;
    case 1: return (Vec2){-v.y, v.x};
    case 2: return (Vec2){-v.x, -v.y};
    default: return (Vec2){v.y, -v.x};
    }
}

// For a slope in [0, 1]. Halving the angle twice makes the series short.
static double arctangent(double slope) {
    const double half = slope / (1 + sqrt(1 + slope * slope));
    const double quarter = half / (1 + sqrt(1 + half * half));
    return 4 * quarter * odd_series(-quarter * quarter);
}

double maths_atan2(double y, double x) {
    const double across = fabs(x), down = fabs(y);
    if (across == 0 && down == 0) return 0;
    const double acute =
        down <= across ? arctangent(down / across) : PI / 2 - arctangent(across / down);
    const double angle = x < 0 ? PI - acute : acute;
    return y < 0 ? -angle : angle;
}
