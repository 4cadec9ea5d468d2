// What surrounds one ship: its system's bodies, and its owner's tethers. It is worked out from the
// state whenever that changes, and is never saved.
#ifndef ORRERY_FLIGHT_SCENE_H
#define ORRERY_FLIGHT_SCENE_H

#include "flight/clearance.h"
#include "flight/ship.h"
#include "galaxy/lane_log.h"
#include "galaxy/well.h"

enum {
    MAX_TETHERS = MAX_SITES + MAX_GATES + 1,
    MAX_SOLIDS = MAX_BODIES + 1,
    HORIZON_SLOT = MAX_BODIES // a black hole is a solid, but no body
};

typedef struct Tether {
    uint32_t anchor; // a slot, or NO_INDEX for a mooring
    uint32_t level;
} Tether;

typedef struct Scene {
    Disc calm; // a cache: no boundary, solid, well or gate's pull reaches into it
    Bodies bodies;
    Well well;
    uint32_t site_count, gate_count;
    uint8_t keys, open; // a bit for each gate

    // Without tethers there is one zone, out to the edge of the system.
    uint32_t zone_count, tether_count;
    Disc zones[MAX_TETHERS];
    Tether tethers[MAX_TETHERS];

    // Grown by the ship's radius, so that the ship is a point.
    uint32_t solid_count;
    Disc solids[MAX_SOLIDS];
    uint8_t solid_slots[MAX_SOLIDS];
} Scene;

// Finds the bodies. scene_fit must follow.
void scene_enter(Scene *scene, const Galaxy *galaxy, uint32_t system);
// Finds the zones, the open gates and the solids.
void scene_fit(Scene *scene, const Galaxy *galaxy, const Ship *ship, const Clearance *clearance,
               const LaneLog *lanes, int64_t now);

// NULL if no body has that slot.
const Body *scene_body(const Scene *scene, uint32_t slot);

static inline const Body *scene_gates(const Scene *scene) {
    return scene->bodies.items + scene->site_count;
}

static inline uint8_t gate_bit(uint32_t slot) {
    return (uint8_t)(1U << (slot - FIRST_GATE_SLOT) % MAX_GATES);
}

static inline Space scene_space(const Scene *scene) {
    return (Space){scene->zones, scene->solids, scene->zone_count, scene->solid_count};
}

// How far a point is beyond the zones, which is negative inside.
double scene_excess(const Scene *scene, Vec2 point);
// The same, for only those zones that a chain of overlaps joins to `start`.
double scene_excess_from(const Scene *scene, Vec2 start, Vec2 point);
// The place beside a body where a ship stands, in the direction of a unit vector.
Vec2 berth_beside(const Rules *rules, const Body *body, Vec2 direction);

#endif
