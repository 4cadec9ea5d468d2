#include "world/helm/void.h"

#include "flight/autopilot.h"
#include "galaxy/space.h"
#include "world/helm/errands.h"
#include "world/play/trade.h"

// Another star must be nearer by this many minimum spacings, so that a ship on the border doesn't
// flit to and fro.
#define RELUCTANCE 0.01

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
    const uint32_t system =
        nearest_other_star(helm->world->galaxy, ship->system, ship->position, &other);
    helm->flight.scene->realm = (Disc){ship->position, MAX((other - own) / 2 - 1, 0)};
    if (other < own && ship->target == NO_INDEX && !ship->travelling &&
        ship->fold.phase == FOLD_NONE)
        hand_over(helm, system);
}
