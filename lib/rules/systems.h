// What a system holds, and how far apart. Lengths are in px.
#ifndef ORRERY_RULES_SYSTEMS_H
#define ORRERY_RULES_SYSTEMS_H

#include "base/maths.h"
#include "rules/archetypes.h"

enum {
    MAX_SITES = 8,         // planets and stations in one system
    GATE_SCAN_PLACES = 31, // tried around a gate's anchor: up to 75 degrees off the bearing
    CLUSTER_GRID = 256     // the points along a side of the grid that a cluster is placed on
};

#define GATE_SCAN_STEP (5 * PI / 180)

typedef struct StarRules {
    double quadruple_chance;
    IndexList nebula_hues;
} StarRules;

typedef struct StationRules {
    int32_t most;
    double chance, decline, floor;
    double waypoint_share;
    Extent radius;
} StationRules;

typedef struct HomeRules {
    uint32_t world_class;
    IndexList planets;
    double station_chance;
    uint32_t safe_star;
    Extent spacing;
    int64_t population;
} HomeRules;

typedef struct SettlementKind {
    double chance;
    int64_t min_population, max_population;
} SettlementKind;

typedef struct SettlementRules {
    bool by_chance;
    SettlementKind colony, cloud_base, mining_station, deep_space, waypoint;
} SettlementRules;

typedef struct GateRules {
    double radius;
    double anchor_distance;
    double barren_distance;
} GateRules;

typedef struct ClusterRules {
    Extent radius;
    double drift;
    double reach;
    double second_chance;
} ClusterRules;

// How far a cluster's centre may be from what it is placed by.
static inline double cluster_range(const ClusterRules *rules) {
    return rules->reach - rules->radius.max - rules->drift;
}

// The regular polygons of one number of corners that keep the rules' spacing.
typedef struct Polygon {
    Extent radius;
    Vec2 turn; // from one corner to the next
} Polygon;

typedef struct SystemRules {
    RealList object_weights; // of 1, 2, 3... sites
    Extent spacing;
    double core_radius, outer_radius;
    double clearance;
    StarRules stars;
    StationRules stations;
    HomeRules home;
    SettlementRules settlements;
    GateRules gates;
    ClusterRules clusters;

    // Worked out from the spacings, for each number of sites that can occur.
    Polygon polygons[MAX_SITES + 1], home_polygons[MAX_SITES + 1];
} SystemRules;

extern const struct Section systems_section;

#endif
