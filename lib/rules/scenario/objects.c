// Listed objects keep the generator's distances, which is what makes room for those that are left
// to it, and what the checks of tethers rely on.
#include "geometry/vec.h"
#include "rules/scenario/checks.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

// In px. A length that was worked out to be exactly at a limit may round to just past it.
#define SLACK 1e-6

// An object that has its place.
typedef struct Placed {
    Vec2 position;
    double extent; // its radius, and any drift
    Member member;
    char name[ORR_NAME_SIZE + 16]; // as a message gives it
} Placed;

typedef struct Plot {
    Check *check;
    const SystemRules *rules;
    const Scenario *scenario;
    const AuthoredSystem *system;
    uint32_t index;
    bool is_home;
    uint32_t count;
    Placed placed[MAX_SITES + MAX_GATES + MAX_CLUSTERS]; // in that order
} Plot;

#define REFUSE_PLACED(plot, object, other, ...)                                                    \
    (check_refuse((plot)->check, (object)->member, other, __VA_ARGS__), (orr_status)ORR_BAD_RULES)

static long long px(double length) {
    return (long long)floor(length + 0.5);
}

static Placed *place(Plot *plot, Vec2 position, double extent, Member member) {
    Placed *object = &plot->placed[plot->count++];
    *object = (Placed){.position = position, .extent = extent, .member = member};
    return object;
}

// The object that was placed last lies between the core and `farthest`, and clear of the others.
static orr_status check_room_for(const Plot *plot, const Placed *object, double farthest) {
    const SystemRules *rules = plot->rules;
    const double out = vec_length(object->position);
    const bool is_home_world = plot->is_home && object == plot->placed;
    if (is_home_world && out > 0)
        return REFUSE_PLACED(plot, object, MEMBER(plot->scenario->home),
                             "is the home world, which stands at x = 0, y = 0");
    if (!is_home_world && out < rules->core_radius + object->extent)
        return REFUSE_PLACED(plot, object, MEMBER(rules->core_radius),
                             "is %lld px from the centre, and needs %lld to clear "
                             "systems.core_radius",
                             px(out), (long long)ceil(rules->core_radius + object->extent));
    if (out > farthest)
        return REFUSE_PLACED(plot, object, MEMBER(rules->outer_radius),
                             "is %lld px from the centre, and systems.outer_radius allows it %lld",
                             px(out), (long long)farthest);
    for (const Placed *other = plot->placed; other < object; other++) {
        const double apart = vec_distance(object->position, other->position);
        const double least = object->extent + rules->clearance + other->extent;
        if (apart < least)
            return REFUSE_PLACED(plot, object, other->member,
                                 "is %lld px from %s, and needs %lld to keep systems.clearance",
                                 px(apart), other->name, (long long)ceil(least));
    }
    return ORR_OK;
}

static orr_status check_site(Plot *plot, uint32_t slot) {
    const SystemRules *rules = plot->rules;
    const AuthoredSite *site = authored_site(plot->system, slot);
    Placed *object = place(plot, (Vec2){site->x, site->y}, site->radius, MEMBER(*site));
    (void)snprintf(object->name, sizeof object->name, "\"%s\"", site->entry.key);
    TRY(check_room_for(plot, object, rules->outer_radius - rules->gates.anchor_distance));
    const Extent *spacing = plot->is_home ? &rules->home.spacing : &rules->spacing;
    for (uint32_t earlier = 0; earlier < slot; earlier++) {
        const Placed *other = &plot->placed[earlier];
        const double apart = vec_distance(object->position, other->position);
        if (apart < spacing->min - SLACK || apart > spacing->max + SLACK)
            return REFUSE_PLACED(plot, object, other->member,
                                 "is %lld px from %s, but systems.%sspacing is %lld to %lld",
                                 px(apart), other->name, plot->is_home ? "home." : "",
                                 px(spacing->min), px(spacing->max));
        if (strcmp(site->entry.label, authored_site(plot->system, earlier)->entry.label) == 0)
            return REFUSE_PLACED(plot, object, other->member, "has the same label as %s",
                                 other->name);
    }
    return ORR_OK;
}

static const char *system_key(const Plot *plot, uint32_t system) {
    return plot->scenario->systems.items[system].entry.key;
}

// Each lane has one gate, and each gate a lane.
static orr_status match_gates(const Plot *plot) {
    const Scenario *scenario = plot->scenario;
    const AuthoredSystem *system = plot->system;
    uint32_t matched = 0; // a bit for each gate
    for (uint32_t i = 0; i < scenario->lanes.count; i++) {
        const AuthoredLane *lane = &scenario->lanes.items[i];
        if (lane->a != plot->index && lane->b != plot->index) continue;
        const uint32_t to = lane->a == plot->index ? lane->b : lane->a;
        const uint32_t gate = authored_gate_to(system, to);
        if (gate == system->gates.count)
            return REFUSE_RULES(plot->check, system->gates, *lane,
                                "needs a gate to \"%s\", for the lane \"%s\"; list all or none",
                                system_key(plot, to), lane->entry.key);
        matched |= 1U << gate;
    }
    for (uint32_t i = 0; i < system->gates.count; i++) {
        const AuthoredGate *gate = &system->gates.items[i];
        if (!(matched >> i & 1))
            return REFUSE_RULES(plot->check, *gate, scenario->lanes, "%s \"%s\"",
                                authored_gate_to(system, gate->to) < i ? "is a second gate to"
                                                                       : "has no lane to",
                                system_key(plot, gate->to));
    }
    return ORR_OK;
}

static orr_status check_gate(Plot *plot, const AuthoredGate *gate) {
    const GateRules *rules = &plot->rules->gates;
    Placed *object = place(plot, (Vec2){gate->x, gate->y}, rules->radius, MEMBER(*gate));
    (void)snprintf(object->name, sizeof object->name, "the gate to \"%s\"",
                   system_key(plot, gate->to));
    TRY(check_room_for(plot, object, plot->rules->outer_radius));
    double nearest = INFINITY;
    for (uint32_t planet = 0; planet < plot->system->planets.count; planet++)
        nearest = fmin(nearest, vec_distance(object->position, plot->placed[planet].position));
    if (plot->system->barren || nearest <= rules->anchor_distance + SLACK) return ORR_OK;
    return REFUSE_PLACED(plot, object, MEMBER(rules->anchor_distance),
                         "is %lld px from the nearest planet, which is beyond the "
                         "systems.gates.anchor_distance of %lld",
                         (long long)ceil(nearest), px(rules->anchor_distance));
}

static orr_status check_cluster(Plot *plot, uint32_t index) {
    const ClusterRules *rules = &plot->rules->clusters;
    const AuthoredCluster *cluster = &plot->system->asteroids.items[index];
    Placed *object = place(plot, (Vec2){cluster->x, cluster->y}, cluster->radius + rules->drift,
                           MEMBER(*cluster));
    (void)snprintf(object->name, sizeof object->name, "asteroids[%u]", (unsigned)index);
    return check_room_for(plot, object, plot->rules->outer_radius + rules->reach - object->extent);
}

static orr_status check_cluster_by(const Plot *plot, const Placed *anchor) {
    const double reach = plot->rules->clusters.reach;
    const Placed *end = plot->placed + plot->count;
    for (const Placed *cluster = end - plot->system->asteroids.count; cluster < end; cluster++)
        if (vec_distance(cluster->position, anchor->position) + cluster->extent <= reach)
            return ORR_OK;
    return REFUSE_RULES(plot->check, plot->system->asteroids, plot->rules->clusters.reach,
                        "needs a cluster wholly within %lld px of %s, drift included, or a player "
                        "could be left with nothing to mine",
                        px(reach), anchor->name);
}

static orr_status check_clusters(Plot *plot) {
    const AuthoredSystem *system = plot->system;
    for (uint32_t i = 0; i < system->asteroids.count; i++) TRY(check_cluster(plot, i));
    if (plot->is_home) TRY(check_cluster_by(plot, plot->placed));
    for (uint32_t gate = 0; gate < system->gates.count; gate++)
        TRY(check_cluster_by(plot, &plot->placed[authored_site_count(system) + gate]));
    return ORR_OK;
}

// A listed object can't be checked against one that the seed places.
static orr_status check_lists(const Plot *plot) {
    const AuthoredSystem *system = plot->system;
    Check *check = plot->check;
    const uint32_t sites = authored_site_count(system);
    if (system->barren && sites > 0)
        return REFUSE_RULE(check, system->barren, "can't be true with planets or stations");
    if (sites > MAX_SITES)
        return REFUSE_RULE(check, *system, "has %u planets and stations, but the most is %d",
                           (unsigned)sites, MAX_SITES);
    if (!system->barren && !system->planets.count && sites + system->gates.count > 0)
        return REFUSE_RULE(check, *system, "lists stations or gates, so it must list its planets");
    if (!system->gates.count && system->asteroids.count)
        return REFUSE_RULE(check, *system, "lists asteroids, so it must list its gates");
    if (plot->is_home && sites > 0 && !system->planets.items[0].settled)
        return REFUSE_RULE(check, system->planets.items[0].settled,
                           "must be true of the home world");
    return ORR_OK;
}

orr_status check_scenario_objects(const Scenario *scenario, uint32_t system, Check *check) {
    const AuthoredSystem *listed = &scenario->systems.items[system];
    Plot plot = {.check = check,
                 .rules = &check->rules->systems,
                 .scenario = scenario,
                 .system = listed,
                 .index = system,
                 .is_home = system == scenario_home(scenario)};
    TRY(check_lists(&plot));
    for (uint32_t slot = 0; slot < authored_site_count(listed); slot++)
        TRY(check_site(&plot, slot));
    if (!listed->gates.count) return ORR_OK;
    TRY(match_gates(&plot));
    for (uint32_t i = 0; i < listed->gates.count; i++)
        TRY(check_gate(&plot, &listed->gates.items[i]));
    return listed->asteroids.count ? check_clusters(&plot) : ORR_OK;
}
