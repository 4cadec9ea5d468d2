// A galaxy that a ruleset lists, in place of a generated one. What it leaves out is still drawn.
#ifndef ORRERY_RULES_SCENARIO_SCENARIO_H
#define ORRERY_RULES_SCENARIO_SCENARIO_H

#include "rules/content.h"

enum { MAX_AUTHORED_SYSTEMS = 1024, NEBULA_DRAWN = -1 };

// A planet or a station. Each has keys for only the members that suit it.
typedef struct AuthoredSite {
    Entry entry;
    double x, y, radius;
    int64_t population; // 0 to draw it
    uint32_t owner;     // NO_INDEX to draw it
    IndexList produces, consumes;
    uint32_t class;
    int32_t moons;
    bool belt, habitable, settled;
    bool waypoint;
} AuthoredSite;

typedef struct AuthoredGate {
    uint32_t to;
    double x, y;
} AuthoredGate;

typedef struct AuthoredCluster {
    double x, y, radius;
} AuthoredCluster;

typedef struct AuthoredSystem {
    Entry entry;
    double x, y;
    uint32_t type, star_class; // NO_INDEX to draw them
    int32_t stars;             // 0 to draw it
    int32_t nebula;            // a hue from 1, or 0 for none, or NEBULA_DRAWN
    double horizon;            // 0 to draw it
    bool barren, derelict;
    LIST_OF(AuthoredSite) planets, stations;
    LIST_OF(AuthoredGate) gates;
    LIST_OF(AuthoredCluster) asteroids;
} AuthoredSystem;

typedef struct AuthoredLane {
    Entry entry;
    uint32_t a, b;
    double danger;
    int32_t gate_a, gate_b; // each an orr_gate_state
} AuthoredLane;

typedef struct Scenario {
    bool enabled;
    uint32_t home; // NO_INDEX for the first
    IndexList capitals;
    LIST_OF(AuthoredSystem) systems;
    LIST_OF(AuthoredLane) lanes;

    const bool *loops; // by lane: whether those listed before it join its ends already
} Scenario;

extern const struct Section scenario_section;

static inline uint32_t scenario_home(const Scenario *scenario) {
    return scenario->home < scenario->systems.count ? scenario->home : 0;
}

static inline uint32_t authored_site_count(const AuthoredSystem *system) {
    return system->planets.count + system->stations.count;
}

// By its slot: planets come before stations.
static inline const AuthoredSite *authored_site(const AuthoredSystem *system, uint32_t slot) {
    return slot < system->planets.count ? &system->planets.items[slot]
                                        : &system->stations.items[slot - system->planets.count];
}

// The first listed gate that leads to a system, or else their count.
static inline uint32_t authored_gate_to(const AuthoredSystem *system, uint32_t to) {
    uint32_t gate = 0;
    while (gate < system->gates.count && system->gates.items[gate].to != to) gate++;
    return gate;
}

#endif
