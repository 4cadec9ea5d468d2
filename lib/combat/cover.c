#include "combat/cover.h"

#include "flight/ship.h"

void cover_survey(Cover *cover, const Galaxy *galaxy, uint32_t system, const Layout *layout) {
    cover->well = system_well(galaxy, system);
    cover->wall_count = 0;
    for (const Site *site = layout->sites; site < layout->sites + layout->site_count; site++)
        cover->walls[cover->wall_count++] = (Disc){site->position, site->radius};
    if (cover->well.horizon > 0)
        cover->walls[cover->wall_count++] = (Disc){.radius = cover->well.horizon};
}

Vec2 cover_clear(const Cover *cover, const Rules *rules, Vec2 point) {
    for (const Disc *wall = cover->walls; wall < cover->walls + cover->wall_count; wall++) {
        const double rim = wall->radius + rules->ship.radius;
        if (vec_nearer(point, wall->centre, rim))
            point = vec_along(wall->centre, disc_normal(*wall, point), rim + 1);
    }
    return (Vec2){CLAMP(point.x, -MAX_COORDINATE, MAX_COORDINATE),
                  CLAMP(point.y, -MAX_COORDINATE, MAX_COORDINATE)};
}
