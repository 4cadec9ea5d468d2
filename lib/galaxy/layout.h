// Where things are inside a system. It is a pure function of the galaxy, worked out when asked.
#ifndef ORRERY_GALAXY_LAYOUT_H
#define ORRERY_GALAXY_LAYOUT_H

#include "galaxy/galaxy.h"

// An object's slot in its id: sites first, then gates, then clusters, then a derelict.
enum {
    FIRST_GATE_SLOT = MAX_SITES,
    FIRST_CLUSTER_SLOT = FIRST_GATE_SLOT + MAX_GATES,
    DERELICT_SLOT = FIRST_CLUSTER_SLOT + MAX_CLUSTERS
};

// A planet or a station.
typedef struct Site {
    Vec2 position;
    double radius;
    uint8_t kind;         // an orr_object_kind
    uint8_t planet_class; // an index into the rules' classes, for a planet
    uint8_t settlement;   // an orr_settlement
    bool habitable;
} Site;

typedef struct Gate {
    Vec2 position;
    Vec2 facing;    // the unit map bearing to its destination
    uint8_t anchor; // a site, unless the system is barren
} Gate;

// All that traders need. Planets come before stations, and the home world first of all. Gates are
// in the order of galaxy_links.
typedef struct Layout {
    uint32_t site_count, planet_count, gate_count;
    Site sites[MAX_SITES];
    Gate gates[MAX_GATES];
} Layout;

void system_layout(const Galaxy *galaxy, uint32_t system, Layout *layout);

// Sets only its `site_count` and `planet_count`, for much less.
void system_count_sites(const Galaxy *galaxy, uint32_t system, Layout *layout);

static inline const Archetype *system_archetype(const Galaxy *galaxy, uint32_t system) {
    return &galaxy->rules->archetypes.items[galaxy->archetypes[system]];
}

static inline uint8_t fitting_settlement(const Rules *rules, const Site *planet) {
    const bool gas_giant = rules->planet_classes.items[planet->planet_class].gas_giant;
    const uint8_t outpost = gas_giant ? ORR_SETTLEMENT_CLOUD_BASE : ORR_SETTLEMENT_MINING_STATION;
    return planet->habitable ? ORR_SETTLEMENT_COLONY : outpost;
}

static inline bool site_is_port(const Site *site) {
    return site->settlement != ORR_SETTLEMENT_NONE && site->settlement != ORR_SETTLEMENT_WAYPOINT;
}

// One end of a lane.
typedef struct LaneEnd {
    uint32_t lane, side;
} LaneEnd;

static inline LaneEnd gate_end(const Galaxy *galaxy, uint32_t system, uint32_t slot) {
    const uint32_t lane = galaxy_links(galaxy, system)[slot - FIRST_GATE_SLOT].lane;
    return (LaneEnd){lane, lane_side(galaxy, lane, system)};
}

static inline LaneEnd far_end_of(LaneEnd end) {
    return (LaneEnd){end.lane, !end.side};
}

#endif
