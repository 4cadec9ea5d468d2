#include "flight/drift.h"

#include "flight/presence.h"

// A push leaves this gap, in px, so that a resting ship ends up clear of the whole drift for good.
#define LEEWAY 0.1
// Foresight takes a cluster for this much wider, so that rounding can't make it late.
#define CAUTION SKIN

// The slot of the cluster whose drift can reach the ship, or NO_INDEX. No two can.
static uint32_t cluster_around(const Flight *flight) {
    const Scene *scene = flight->scene;
    for (uint32_t i = 0; i < scene->solid_count; i++)
        if (scene_drifter(scene, scene->solid_slots[i]) &&
            disc_holds(disc_grown(scene->solids[i], CAUTION), flight->ship->position))
            return scene->solid_slots[i];
    return NO_INDEX;
}

static bool may_push_to(const Flight *flight, Vec2 place) {
    const Vec2 from = flight->ship->position;
    Disc solids[MAX_SOLIDS];
    const Space space = scene_space_near(flight->scene, flight->ship, flight->now,
                                         vec_distance(from, place), solids);
    return space_allows(&space, place, SKIN) && space_clear(&space, from, place, SKIN / 2);
}

bool drift_push(const Flight *flight) {
    Ship *ship = flight->ship;
    if (ship->passing == NO_INDEX && calm_holds(flight->scene->calm, ship->position, 0))
        return false;
    const uint32_t slot = cluster_around(flight);
    const Drifter *drifter = scene_drifter(flight->scene, slot);
    const Disc cluster = drifter ? drifter_at(drifter, flight->now) : (Disc){{0, 0}, 0};
    if (disc_depth(cluster, ship->position) <= 0) {
        // One that found no push for a resting ship would find none the next time round.
        if (ship_is_moving(ship)) ship->passing = NO_INDEX;
        return false;
    }
    if (ship->passing == slot) return false;
    const Vec2 aside =
        vec_along(cluster.centre, disc_normal(cluster, ship->position), cluster.radius + LEEWAY);
    const bool legal = may_push_to(flight, aside);
    ship->passing = legal ? NO_INDEX : slot;
    if (legal) ship->position = aside;
    return legal;
}

void drift_overlook(const Flight *flight) {
    const uint32_t slot = cluster_around(flight);
    const Drifter *drifter = scene_drifter(flight->scene, slot);
    if (drifter && disc_depth(drifter_at(drifter, flight->now), flight->ship->position) > 0)
        flight->ship->passing = slot;
}

void drift_foresee(const Flight *flight) {
    Ship *ship = flight->ship;
    ship->nudged_at = INT64_MAX;
    if (ship_is_moving(ship) || ship->on_schedule || ship_whereabouts(ship) == NO_INDEX) return;
    const uint32_t slot = cluster_around(flight);
    if (slot == NO_INDEX || slot == ship->passing || ship->state == ORR_SHIP_MINING) return;
    const Drifter *drifter = scene_drifter(flight->scene, slot);
    ship->nudged_at = orbit_next_meeting(&drifter->orbit, flight->now + 1, ship->position,
                                         drifter->radius + CAUTION);
}

// Only rules that crowd a system leave no room.
static bool has_room_to_ride(const Flight *flight, const Drifter *drifter) {
    const Scene *scene = flight->scene;
    const Ship *ship = flight->ship;
    const double reach = 2 * drifter->orbit.radius + flight->rules->ship.radius;
    for (uint32_t i = 0; i < scene->site_count + scene->gate_count; i++) {
        const Body *body = &scene->bodies.items[i];
        if (vec_nearer(ship->position, body->position, body->radius + reach)) return false;
    }
    for (uint32_t i = 0; i < scene->solid_count; i++)
        if (scene->solid_slots[i] != ship->target &&
            disc_holds(disc_grown(scene->solids[i], 2 * drifter->orbit.radius), ship->position))
            return false;
    return true;
}

void drift_mount(const Flight *flight) {
    const Scene *scene = flight->scene;
    Ship *ship = flight->ship;
    const Drifter *drifter = scene_drifter(scene, ship->target);
    if (!drifter) return;
    ship->passing = ship->target;
    if (!has_room_to_ride(flight, drifter)) return;
    const uint32_t zone = discs_deepest(scene->zones, scene->zone_count, ship->position);
    ship->ride = (Ride){scene->zones[zone], drifter->orbit};
}

void drift_dismount(const Flight *flight) {
    Ship *ship = flight->ship;
    const Drifter *drifter = scene_drifter(flight->scene, ship->target);
    if (!drifter) return;
    const Vec2 place = ship_position(ship, flight->now);
    if (ship->moved_at != flight->now) ship->previous = ship_position(ship, flight->now - 1);
    ship->position = place;
    ship->moved_at = flight->now;
    ship->ride = (Ride){0};
    const bool inside = disc_depth(drifter_at(drifter, flight->now), place) > 0;
    ship->passing = inside ? ship->target : NO_INDEX;
}

static bool is_within_a_zone(const Scene *scene, Disc disc) {
    for (uint32_t i = 0; i < scene->zone_count; i++)
        if (disc_depth(scene->zones[i], disc.centre) >= disc.radius) return true;
    return false;
}

bool drift_restore(const Flight *flight) {
    Ship *ship = flight->ship;
    const Scene *scene = flight->scene;
    const Drifter *drifter = scene_drifter(scene, ship->passing);
    drift_foresee(flight);
    if (!drifter) return ship->passing == NO_INDEX && !ship_is_riding(ship);
    if (!ship_is_riding(ship)) return true;
    ship->ride.orbit = drifter->orbit;
    return ship->passing == ship->target && is_within_a_zone(scene, ship->ride.zone) &&
           disc_depth(ship->ride.zone, ship->position) >= -LEEWAY;
}
