#include "geometry/disc.h"

bool discs_hold(const Disc *discs, uint32_t count, Vec2 point) {
    for (uint32_t i = 0; i < count; i++)
        if (disc_holds(discs[i], point)) return true;
    return false;
}

uint32_t discs_deepest(const Disc *discs, uint32_t count, Vec2 point) {
    uint32_t deepest = 0;
    double most = -INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        const double depth = disc_depth(discs[i], point);
        if (depth <= most) continue;
        most = depth;
        deepest = i;
    }
    return deepest;
}

Reach discs_reach(const Disc *discs, uint32_t count, double inset, Vec2 from, Vec2 direction,
                  double enough) {
    const uint32_t first = discs_deepest(discs, count, from);
    Reach reach = {0, first};
    for (double before = -1; reach.distance > before;) {
        before = reach.distance;
        for (uint32_t i = 0; i < count && reach.distance < enough; i++) {
            double enter, leave;
            if (disc_chord(disc_grown(discs[i], -inset), from, direction, &enter, &leave) &&
                leave > reach.distance &&
                (enter <= reach.distance || i == first || disc_holds(discs[i], from)))
                reach = (Reach){leave, i};
        }
    }
    return reach;
}
