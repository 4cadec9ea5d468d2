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

// A cluster that drifts.
typedef struct Drifter {
    Orbit orbit;
    double radius; // grown by the ship's
} Drifter;

typedef struct Scene {
    Disc calm;  // a cache: no boundary, solid, well or gate's pull reaches into it
    Disc realm; // a cache: in it the ship stays in this system
    Bodies bodies;
    Well well;
    uint32_t site_count, gate_count;
    uint8_t keys, open; // a bit for each gate

    // Without tethers there is one zone, out to the edge of the system.
    uint32_t zone_count, tether_count;
    Disc zones[MAX_TETHERS];
    Tether tethers[MAX_TETHERS];

    // Grown by the ship's radius, so that the ship is a point. A cluster that drifts takes up all
    // that it ever covers, so a path around these is clear at any time.
    uint32_t solid_count;
    Disc solids[MAX_SOLIDS];
    uint8_t solid_slots[MAX_SOLIDS];
    uint32_t drifter_count; // all the clusters, or none
    Drifter drifters[MAX_CLUSTERS];
} Scene;

// Finds the bodies. scene_fit must follow.
void scene_enter(Scene *scene, const Galaxy *galaxy, uint32_t system);
// Finds the zones, the open gates and the solids.
void scene_fit(Scene *scene, const Galaxy *galaxy, const Ship *ship, const Clearance *clearance,
               const LaneLog *lanes, int64_t now);
// The same, with a bit in `shut` for each gate whose lane is taken to be closed.
void scene_fit_with(Scene *scene, const Rules *rules, const Ship *ship, const Clearance *clearance,
                    uint32_t shut);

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

// NULL unless the body in that slot drifts.
static inline const Drifter *scene_drifter(const Scene *scene, uint32_t slot) {
    const uint32_t cluster = slot - FIRST_CLUSTER_SLOT;
    return cluster < scene->drifter_count ? &scene->drifters[cluster] : NULL;
}

static inline Disc drifter_at(const Drifter *drifter, int64_t now) {
    return (Disc){orbit_place(&drifter->orbit, now), drifter->radius};
}

// One of the solids, as it stands at a tick.
Disc scene_solid_at(const Scene *scene, uint32_t index, int64_t now);
// One of the solids as a path had best go around it, which for a black hole takes in the well.
Disc scene_wide_solid(const Scene *scene, uint32_t index);
// The space as it is at a tick, within `reach` of a ship. It borrows `solids`.
Space scene_space_near(const Scene *scene, const Ship *ship, int64_t now, double reach,
                       Disc solids[MAX_SOLIDS]);

// How far a point is beyond the zones, which is negative inside.
double scene_excess(const Scene *scene, Vec2 point);
// The same, for only those zones that a chain of overlaps joins to `start`.
double scene_excess_from(const Scene *scene, Vec2 start, Vec2 point);
// The place beside a body where a ship stands, in the direction of a unit vector.
Vec2 berth_beside(const Rules *rules, const Body *body, Vec2 direction);

#endif
