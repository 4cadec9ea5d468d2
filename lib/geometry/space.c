#include "geometry/space.h"

bool space_allows(const Space *space, Vec2 point, double margin) {
    for (uint32_t i = 0; i < space->solid_count; i++) {
        const Disc solid = disc_grown(space->solids[i], margin);
        if (vec_nearer(point, solid.centre, solid.radius)) return false;
    }
    for (uint32_t i = 0; i < space->zone_count; i++)
        if (disc_holds(disc_grown(space->zones[i], -margin), point)) return true;
    return space->zone_count == 0;
}

static bool stays_in_zones(const Space *space, Vec2 from, Vec2 to, double margin) {
    const Disc *zones = space->zones;
    const uint32_t count = space->zone_count;
    for (uint32_t i = 0; i < count; i++) {
        const Disc zone = disc_grown(zones[i], SKIN);
        if (disc_holds(zone, from) && disc_holds(zone, to)) return true;
    }
    const Vec2 direction = vec_unit(vec_sub(to, from));
    double left = vec_distance(from, to);
    left -= discs_reach(zones, count, margin, from, direction, left).distance;
    return left <= 0 ||
           discs_reach(zones, count, margin, to, vec_scale(direction, -1), left).distance >= left;
}

bool space_clear(const Space *space, Vec2 from, Vec2 to, double margin) {
    const Vec2 line = vec_sub(to, from);
    const double squared = vec_dot(line, line);
    for (uint32_t i = 0; i < space->solid_count; i++) {
        const Vec2 offset = vec_sub(space->solids[i].centre, from);
        const double aside = vec_cross(line, offset), radius = space->solids[i].radius + margin;
        if (aside * aside >= radius * radius * squared) continue;
        const double ahead = vec_dot(line, offset);
        if (ahead > 0 && ahead < squared) return false;
    }
    return space->zone_count == 0 || stays_in_zones(space, from, to, margin);
}
