// Everything that takes up room in a system: sites, gates, asteroid clusters and a derelict.
#ifndef ORRERY_GALAXY_BODIES_H
#define ORRERY_GALAXY_BODIES_H

#include "base/id.h"
#include "galaxy/layout.h"
#include "geometry/vec.h"

enum { MAX_BODIES = DERELICT_SLOT + 1 };

// A bit for each orr_object_kind that any ship can dock at.
#define DOCKS (1U << ORR_OBJECT_HOME | 1U << ORR_OBJECT_PLANET | 1U << ORR_OBJECT_STATION)

typedef struct Body {
    Vec2 position; // for a cluster, at tick 0; orbits.h tells where it drifts to
    double radius;
    uint32_t slot;   // as in its id
    uint32_t anchor; // the slot of what it is placed by, or NO_INDEX
    uint8_t kind;    // an orr_object_kind
} Body;

// In the order of their slots.
typedef struct Bodies {
    uint32_t count;
    Body items[MAX_BODIES];
} Bodies;

void system_bodies(const Galaxy *galaxy, uint32_t system, const Layout *layout, Bodies *bodies);
// The same for a caller that has no layout.
void find_bodies(const Galaxy *galaxy, uint32_t system, Bodies *bodies);

// Whether a disc at `place` keeps clear of the core, and of wherever the bodies may be.
static inline bool bodies_leave_room(const SystemRules *rules, const Bodies *bodies, Vec2 place,
                                     double radius) {
    bool blocked = vec_nearer(place, (Vec2){0, 0}, rules->core_radius + radius);
    for (const Body *body = bodies->items; body < bodies->items + bodies->count; body++) {
        const double extent =
            body->radius + (body->kind == ORR_OBJECT_ASTEROIDS ? rules->clusters.drift : 0);
        blocked |= vec_nearer(place, body->position, extent + rules->clearance + radius);
    }
    return !blocked;
}

// NULL if there is none.
static inline const Body *bodies_derelict(const Bodies *bodies) {
    const Body *last = &bodies->items[MAX(bodies->count, 1) - 1];
    return bodies->count && last->slot == DERELICT_SLOT ? last : NULL;
}

// Whether there must be asteroids within reach of it.
static inline bool body_has_cluster(const Body *body) {
    return body->kind == ORR_OBJECT_HOME || body->kind == ORR_OBJECT_GATE;
}

static inline orr_id object_id(uint32_t system, uint32_t slot) {
    return slot == NO_INDEX ? 0 : id_pack(ID_OBJECT, system, slot);
}

#endif
