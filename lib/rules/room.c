#include "rules/room.h"

#include "rules/rules.h"

#include <math.h>

// The most of everything that the rules can put in one system.
typedef struct Crowd {
    uint32_t sites, gates;
    double site_radius;
    double anchor_offset; // how far a planet can be from the centre
} Crowd;

// The radii that keep every pair of corners within `spacing`. A lone site stands as if one of two.
static Polygon fit_polygon(uint32_t sites, Extent spacing) {
    const uint32_t corners = MAX(sites, 2);
    const double side = 2 * maths_direction(PI / corners).y;
    const double diagonal = corners % 2 ? 2 * maths_direction(PI / (2 * corners)).x : 2;
    return (Polygon){.radius = {spacing.min / side, spacing.max / MAX(diagonal, side)},
                     .turn = maths_direction(TAU / corners)};
}

static orr_status fit_sites(Check *check, const Extent *spacing, uint32_t sites, Polygon *polygon) {
    *polygon = fit_polygon(sites, *spacing);
    if (polygon->radius.min > polygon->radius.max * (1 + 1e-12))
        return REFUSE_RULES(check, spacing->max, spacing->min,
                            "is too near to min: no regular polygon of %u planets and stations "
                            "keeps every pair between the two",
                            sites);
    return ORR_OK;
}

static orr_status fit_systems(SystemRules *rules, Check *check, Crowd *crowd) {
    if (!any_weight_is_positive(rules->object_weights.items, rules->object_weights.count))
        return REFUSE_RULE(check, rules->object_weights, "needs a weight above 0");
    for (uint32_t sites = 1; sites <= rules->object_weights.count; sites++) {
        if (rules->object_weights.items[sites - 1] == 0) continue;
        Polygon *polygon = &rules->polygons[sites];
        TRY(fit_sites(check, &rules->spacing, sites, polygon));
        if (polygon->radius.min < rules->core_radius + crowd->site_radius)
            return REFUSE_RULES(check, rules->core_radius, rules->spacing.min,
                                "is too large for spacing.min: a planet could stand in the core");
        crowd->sites = MAX(crowd->sites, sites);
        crowd->anchor_offset = MAX(crowd->anchor_offset, polygon->radius.max);
    }
    return ORR_OK;
}

static orr_status fit_home(SystemRules *rules, Check *check, Crowd *crowd) {
    const HomeRules *home = &rules->home;
    if (check->rules->star_classes.items[home->safe_star].black_hole)
        return REFUSE_RULE(check, home->safe_star, "is a black hole, which home's star never is");
    const uint32_t planets = 1 + home->planets.count, most = planets + (home->station_chance > 0);
    for (uint32_t sites = planets; sites <= most; sites++)
        TRY(fit_sites(check, &home->spacing, sites, &rules->home_polygons[sites]));
    crowd->sites = MAX(crowd->sites, most);
    crowd->anchor_offset = MAX(crowd->anchor_offset, home->spacing.max);
    return ORR_OK;
}

// A gate is at one distance from its anchor, so it clears all sites or the rules are refused.
static orr_status check_gate_distances(const SystemRules *rules, Check *check, const Crowd *crowd) {
    const GateRules *gates = &rules->gates;
    const double gap = crowd->site_radius + rules->clearance + gates->radius;
    if (gates->anchor_distance < gap)
        return REFUSE_RULE(check, gates->anchor_distance,
                           "must be at least %lld, for a gate to clear the largest planet",
                           (long long)ceil(gap));
    const Extent *tightest =
        rules->home.spacing.min < rules->spacing.min ? &rules->home.spacing : &rules->spacing;
    if (tightest->min < gates->anchor_distance + gap)
        return REFUSE_RULES(check, tightest->min, gates->anchor_distance,
                            "must be at least %lld, for a gate at gates.anchor_distance from one "
                            "planet to clear the next, however large",
                            (long long)ceil(gates->anchor_distance + gap));
    if (gates->barren_distance < rules->core_radius + gates->radius)
        return REFUSE_RULES(check, gates->barren_distance, rules->core_radius,
                            "puts a gate within core_radius of the centre");
    const double farthest =
        MAX(crowd->anchor_offset + gates->anchor_distance, gates->barren_distance);
    if (rules->outer_radius < farthest)
        return REFUSE_RULE(check, rules->outer_radius,
                           "must be at least %lld, as a gate can be that far from the centre",
                           (long long)ceil(farthest));
    return ORR_OK;
}

// The most places in a gate's scan that one disc can cover.
static double places_covered(double radius, double anchor_distance) {
    if (radius >= anchor_distance) return GATE_SCAN_PLACES;
    const double half_arc =
        maths_atan2(radius, sqrt(anchor_distance * anchor_distance - radius * radius));
    return floor(2 * half_arc / GATE_SCAN_STEP) + 1;
}

static orr_status check_gate_scan(const SystemRules *rules, Check *check, const Crowd *crowd) {
    const GateRules *gates = &rules->gates;
    const double by_core =
        places_covered(rules->core_radius + gates->radius, gates->anchor_distance);
    const double by_gate =
        places_covered(2 * gates->radius + rules->clearance, gates->anchor_distance);
    if (by_core + by_gate * (crowd->gates - 1) >= GATE_SCAN_PLACES)
        return REFUSE_RULE(check, gates->anchor_distance,
                           "is too short to be sure of room for %u gates beside the core: raise "
                           "it, or lower gates.radius, clearance or core_radius",
                           crowd->gates);
    return ORR_OK;
}

static double squared(double length) {
    return length * length;
}

// If obstacles covered every point of a cluster's grid, then grown by half a cell's diagonal they
// would cover the whole disc shrunk by as much. So a point is free if their areas add up to less.
static orr_status check_cluster_room(const SystemRules *rules, Check *check, const Crowd *crowd) {
    const ClusterRules *clusters = &rules->clusters;
    const double range = cluster_range(clusters), slack = sqrt(2) * range / CLUSTER_GRID;
    const double envelope = clusters->radius.max + clusters->drift;
    const double margin = envelope + rules->clearance + slack;
    const double covered = squared(rules->core_radius + envelope + slack) +
                           crowd->sites * squared(crowd->site_radius + margin) +
                           crowd->gates * squared(rules->gates.radius + margin) +
                           crowd->gates * squared(envelope + margin);
    if (range <= 0 || covered >= squared(range - slack))
        return REFUSE_RULE(check, clusters->reach,
                           "is too short to be sure of room for a cluster by each of %u gates: "
                           "raise it, or lower clusters.radius, clusters.drift or clearance",
                           crowd->gates);
    return ORR_OK;
}

orr_status check_room(void *section, Check *check) {
    SystemRules *rules = section;
    const PlanetClasses *classes = &check->rules->planet_classes;
    Crowd crowd = {.gates = (uint32_t)check->rules->galaxy.gate_cap,
                   .site_radius = rules->stations.radius.max};
    for (uint32_t i = 0; i < classes->count; i++)
        crowd.site_radius = MAX(crowd.site_radius, classes->items[i].radius.max);
    const Scenario *scenario = &check->rules->scenario;
    for (uint32_t i = 0; i < scenario->systems.count; i++)
        crowd.sites = MAX(crowd.sites, authored_site_count(&scenario->systems.items[i]));
    TRY(fit_systems(rules, check, &crowd));
    TRY(fit_home(rules, check, &crowd));
    TRY(check_gate_distances(rules, check, &crowd));
    TRY(check_gate_scan(rules, check, &crowd));
    return check_cluster_room(rules, check, &crowd);
}
