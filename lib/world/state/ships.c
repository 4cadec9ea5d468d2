#include "world/state/ships.h"

#include "progress/gains.h"

const Scene *scene_of(const World *world, const Ship *ship, Scene *spare) {
    if (!ship->on_schedule) return kept_scene(world, ship);
    const Clearance clearance =
        clearance_in(player_knowledge(world, ship_owner(ship)), ship->system);
    scene_enter(spare, world->galaxy, ship->system);
    scene_fit(spare, world->galaxy, ship, &clearance, &world->lanes, world->tick);
    return spare;
}
