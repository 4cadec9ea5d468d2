#include "raid/motion.h"

#include "geometry/sweep.h"

// What rounding may put a position out by.
#define SLACK 1e-3

// The room as a point sees it that stands for something of that radius. It borrows `discs`.
static Space space_for(const Sortie *sortie, double radius, Disc discs[1 + MAX_PILLARS]) {
    const Raid *raid = sortie->raid;
    discs[0] = (Disc){.radius = sortie->rules->floor.room_radius - radius};
    for (uint32_t i = 0; i < raid->pillar_count; i++)
        discs[1 + i] = disc_grown(raid->pillars[i], radius);
    return (Space){discs, discs + 1, 1, raid->pillar_count};
}

void hulk_steer(const Sortie *sortie, Hulk *body, Vec2 wanted) {
    if (sortie_before(sortie, body->staggered_until)) return;
    body->velocity =
        vec_toward(body->velocity, wanted, sortie->rules->drone.thrust * sortie_seconds(sortie));
}

// Most steps end well clear of every wall, and need no sweep.
static bool is_calm(const Space *space, Vec2 place, double reach) {
    const double inner = space->zones->radius - reach;
    bool calm = inner > 0 && vec_nearer(place, space->zones->centre, inner);
    for (const Disc *solid = space->solids; solid < space->solids + space->solid_count; solid++)
        calm &= !vec_nearer(place, solid->centre, solid->radius + reach);
    return calm;
}

void hulk_move(const Sortie *sortie, Hulk *body, double radius) {
    if (vec_is_zero(body->velocity)) return;
    Disc discs[1 + MAX_PILLARS];
    const Space space = space_for(sortie, radius, discs);
    const double seconds = sortie_seconds(sortie);
    const double reach = (fabs(body->velocity.x) + fabs(body->velocity.y)) * seconds + SLACK;
    if (is_calm(&space, body->position, reach)) {
        body->position = vec_along(body->position, body->velocity, seconds);
        return;
    }
    Sweep sweep;
    sweep_move(&space, body->position, body->velocity, seconds, &sweep);
    body->position = sweep.position;
    body->velocity = sweep.velocity;
}

bool room_allows(const Sortie *sortie, Vec2 place, double radius) {
    Disc discs[1 + MAX_PILLARS];
    const Space space = space_for(sortie, radius, discs);
    return space_allows(&space, place, -SLACK);
}
