#include "world/player_invariants.h"

#include "flight/walk.h"
#include "world/duty/audit.h"
#include "world/play/progress.h"
#include "world/state/ships.h"

// In px. It allows for rounding at a boundary.
#define SLACK 1e-3

orr_status invariant_credits(const World *world, uint32_t player, orr_error *error) {
    const int64_t credits = world->players.items[player].credits;
    if (credits >= 0 && credits <= MAX_EXACT) return ORR_OK;
    return BROKEN(error, "the credits are below 0 or past 2^53 - 1");
}

orr_status invariant_holds(const World *world, const Ship *ship, orr_error *error) {
    int64_t cargo = 0;
    for (uint32_t good = 0; good < MAX_GOODS; good++) {
        if (ship->cargo[good] < 0) return BROKEN(error, "the ship holds less than none of a good");
        cargo += ship->cargo[good];
    }
    const ShipStats bare = progress_ship_stats(world, ship);
    const ShipStats stats = fitting_stats(world->rules, &ship->fitting, &bare);
    if ((double)cargo > stats.cargo_hold) return BROKEN(error, "the cargo hold is overfull");
    const int32_t minerals = ship_minerals(ship, world->tick);
    if (minerals >= 0 && minerals <= stats.mineral_hold) return ORR_OK;
    return BROKEN(error, "the minerals are below 0 or past the hold");
}

// Negative inside the disc.
static double beyond(const Disc *disc, Vec2 point) {
    const double x = point.x - disc->centre.x, y = point.y - disc->centre.y;
    return sqrt(x * x + y * y) - disc->radius;
}

orr_status invariant_tethers(const World *world, const Ship *ship, orr_error *error) {
    Scene spare;
    const Scene *scene = scene_of(world, ship, &spare);
    if (ship_whereabouts(ship) == NO_INDEX) return ORR_OK;
    for (uint32_t i = 0; i < scene->zone_count; i++)
        if (beyond(&scene->zones[i], ship_position(ship, world->tick)) <= SLACK) return ORR_OK;
    return BROKEN(error, "the ship is outside every tether");
}

orr_status invariant_solids(const World *world, const Ship *ship, orr_error *error) {
    Scene spare;
    const Scene *scene = scene_of(world, ship, &spare);
    if (ship_whereabouts(ship) == NO_INDEX) return ORR_OK;
    Disc solids[MAX_SOLIDS];
    scene_space_near(scene, ship, world->tick, 0, solids);
    for (uint32_t i = 0; i < scene->solid_count; i++)
        if (beyond(&solids[i], ship_position(ship, world->tick)) < -SLACK)
            return BROKEN(error, "the ship is inside the object %llu",
                          (unsigned long long)object_id(ship->system, scene->solid_slots[i]));
    return ORR_OK;
}

orr_status invariant_ship(const World *world, const Ship *ship, orr_error *error) {
    Scene spare;
    const Scene *scene = scene_of(world, ship, &spare);
    const char *fault = ship_fault(ship, scene, world->galaxy, world->tick);
    if (!fault && !is_flagship(ship)) fault = duty_fault(world, ship);
    return fault ? BROKEN(error, "%s", fault) : ORR_OK;
}

orr_status invariant_progress(const World *world, uint32_t player, orr_error *error) {
    const Player *owner = &world->players.items[player];
    const Ship *ship = &owner->flagship;
    if (owner->refit) return BROKEN(error, "the ship lags behind its owner's research and builds");
    if (progress_next_due(world, player) <= world->tick)
        return BROKEN(error, "a project or a build is overdue");
    if (ship->docked != NO_INDEX && !progress_knows(world, player, ship->system, ship->docked))
        return BROKEN(error, "the ship is docked at a place that is undiscovered");
    return ORR_OK;
}
