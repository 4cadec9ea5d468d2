// What a system holds, and how far apart. Lengths are in px.
#ifndef ORRERY_RULES_SYSTEMS_H
#define ORRERY_RULES_SYSTEMS_H

#include "rules/archetypes.h"

// Planets and stations in one system.
enum { MAX_SITES = 8 };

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

// A regular polygon of sites. Both are in units of the radius that its corners lie on.
typedef struct Polygon {
    double side, diagonal;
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
} SystemRules;

extern const struct Section systems_section;

#endif
