#include "world/helm/void.h"

#include "flight/autopilot.h"
#include "galaxy/area.h"
#include "world/helm/errands.h"
#include "world/play/trade.h"

// Another star must be nearer by this many minimum spacings, so that a ship on the border doesn't
// flit to and fro.
#define RELUCTANCE 0.01

// What to add to a place in one system, to have the same place in another.
static Vec2 shift_between(const Galaxy *galaxy, uint32_t from, uint32_t to) {
    const Star start = galaxy->stars[from], end = galaxy->stars[to];
    return vec_scale((Vec2){(double)start.x - end.x, (double)start.y - end.y},
                     galaxy->rules->space.scale);
}

// The star nearest to a ship besides its own, or NO_INDEX if none is within `*distance` px. That
// becomes the distance to it.
static uint32_t nearest_other_star(const Galaxy *galaxy, const Ship *ship, double *distance) {
    const double scale = galaxy->rules->space.scale;
    const Vec2 map = vec_scale(galaxy_space_place(galaxy, ship->system, ship->position), 1 / scale);
    AreaScan scan =
        systems_in(galaxy, box_grown((Box){map.x, map.y, map.x, map.y}, *distance / scale));
    uint32_t nearest = NO_INDEX;
    for (uint32_t system; next_system(&scan, &system);) {
        const double apart =
            vec_length(vec_add(ship->position, shift_between(galaxy, ship->system, system)));
        if (system == ship->system || apart >= *distance) continue;
        nearest = system;
        *distance = apart;
    }
    return nearest;
}

static void hand_over(const Helm *helm, uint32_t system) {
    Ship *ship = helm->ship;
    const Vec2 shift = shift_between(helm->world->galaxy, ship->system, system);
    const Ship before = *ship;
    trade_on_leave(helm->world, ship);
    helm_enter(helm, system, vec_add(before.position, shift), NO_INDEX);
    ship->previous = vec_add(before.previous, shift);
    ship->velocity = before.velocity;
    ship->state = before.state;
    ship->errand = before.errand;
    ship->controls = before.controls;
    if (ship->state != ORR_SHIP_AUTOPILOT) return;
    const Vec2 goal = vec_add(before.course.goal, shift);
    ship->course.goal = (Vec2){CLAMP(goal.x, -MAX_COORDINATE, MAX_COORDINATE),
                               CLAMP(goal.y, -MAX_COORDINATE, MAX_COORDINATE)};
    autopilot_engage(&helm->flight, errand_known_solids(helm));
}

// An order for an object of the ship's system, a route or a fold keeps the ship in that system.
void void_mind_stars(const Helm *helm) {
    const Ship *ship = helm->ship;
    const double scale = helm->world->rules->space.scale;
    const double own = vec_length(ship->position) - RELUCTANCE * scale;
    double other = own + scale;
    const uint32_t system = nearest_other_star(helm->world->galaxy, ship, &other);
    helm->flight.scene->realm = (Disc){ship->position, MAX((other - own) / 2 - 1, 0)};
    if (other < own && ship->target == NO_INDEX && !ship->travelling &&
        ship->fold.phase == FOLD_NONE)
        hand_over(helm, system);
}
