// A player's ship in the world: setting it down, fitting it out, and ending what it is doing.
#ifndef ORRERY_WORLD_HELM_HELM_H
#define ORRERY_WORLD_HELM_HELM_H

#include "flight/motion.h"
#include "world/state/ships.h"

// One of a player's ships, with all that flight needs around it.
typedef struct Helm {
    World *world;
    uint32_t player;
    Ship *ship;
    Flight flight;
} Helm;

static inline Helm helm_with(World *world, uint32_t player, Ship *ship, Scene *scene) {
    const Flight flight = {ship, scene, world->rules, 1.0 / world->rules->clock.ticks_per_second,
                           world->tick};
    return (Helm){world, player, ship, flight};
}

static inline Helm helm_of(World *world, Ship *ship) {
    return helm_with(world, ship_owner(ship), ship, kept_scene(world, ship));
}

// It goes up with each event that a player is told.
static inline uint64_t events_told(const World *world, uint32_t player) {
    return world->events.rings[player].stirs;
}

static inline orr_id helm_object(const Helm *helm, uint32_t slot) {
    return object_id(helm->ship->system, slot);
}

// Fills in the event's tick and ship.
void helm_tell(const Helm *helm, orr_event event);

// A new ship beside the home world. helm_fit must follow, once its owner has their progress.
void helm_launch(const Helm *helm);
void helm_fit_stats(const Helm *helm);
// Works out the ship's stats, and the scene's zones and solids.
void helm_fit(const Helm *helm);
// Puts a ship that has left wherever it was at rest in a system. `lane` may be NO_INDEX.
void helm_enter(const Helm *helm, uint32_t system, Vec2 position, uint32_t lane);
// Follows any change of place: moves the ship out of a solid, and moors it if it has no tether.
void helm_make_room(const Helm *helm);

// Leaves a ship that is on a schedule at rest where it is, with its scene up to date.
void helm_leave_schedule(const Helm *helm);
// Undocks, stops mining, repairing or folding and drops the errand, with their events. The ship
// keeps its velocity.
void helm_stand_down(const Helm *helm);
// Ends the flagship's travel, or a fleet ship's standing order.
void helm_end_travel(const Helm *helm, orr_status status);
// Starts or clears the charge as the ship enters or leaves a throat.
void helm_mind_gates(const Helm *helm);
// Comes before the ship leaves its place by any means but flying.
void helm_leave(const Helm *helm);
void helm_destroy(const Helm *helm);

// To load, it needs the lanes and its owner's progress.
void helm_walk(const Helm *helm, Codec *codec);

#endif
