#include "galaxy/authored.h"

#include "geometry/vec.h"

#include <string.h>

// ---- The map

// The far margin matches the near one, and keeps a row of stars from making a field of no height.
static double field_extent(double least, double most) {
    return (float)(most + MAX(least, 0.5));
}

static void list_stars(Galaxy *galaxy) {
    Box span = {INFINITY, INFINITY, 0, 0};
    for (uint32_t system = 0; system < galaxy->system_count; system++) {
        const AuthoredSystem *listed = &galaxy->authored[system];
        const Star star = galaxy->stars[system] = (Star){(float)listed->x, (float)listed->y};
        galaxy->barren[system] = listed->barren;
        span = (Box){MIN(span.left, star.x), MIN(span.top, star.y), MAX(span.right, star.x),
                     MAX(span.bottom, star.y)};
    }
    galaxy->width = field_extent(span.left, span.right);
    galaxy->height = field_extent(span.top, span.bottom);
}

static GateStates gate_states_of(const Rules *rules, const AuthoredLane *listed) {
    if (!rules->gates.enabled) return 0;
    const uint32_t side_a = listed->a > listed->b;
    return with_gate_state(with_gate_state(0, side_a, (uint32_t)listed->gate_a), !side_a,
                           (uint32_t)listed->gate_b);
}

// A galaxy keeps its lanes in the order of their lower ends.
static void list_lanes(Galaxy *galaxy, const Scenario *scenario) {
    uint32_t *gates = galaxy->first_link;
    memset(gates, 0, galaxy->system_count * sizeof *gates);
    for (uint32_t a = 0; a < galaxy->system_count; a++)
        for (uint32_t i = 0; i < scenario->lanes.count; i++) {
            const AuthoredLane *listed = &scenario->lanes.items[i];
            if (MIN(listed->a, listed->b) != a) continue;
            const uint32_t b = MAX(listed->a, listed->b);
            const double length = sqrt(point_distance_squared(galaxy->stars[a], galaxy->stars[b]));
            galaxy->lanes[galaxy->lane_count++] =
                (Lane){.a = a,
                       .b = b,
                       .danger = danger_units(listed->danger),
                       .loop = scenario->loops[i],
                       .gates = gate_states_of(galaxy->rules, listed)};
            galaxy->longest_lane = MAX(galaxy->longest_lane, length);
            gates[a]++;
            gates[b]++;
        }
}

bool author_map(Galaxy *galaxy) {
    const Scenario *scenario = &galaxy->rules->scenario;
    list_stars(galaxy);
    list_lanes(galaxy, scenario);
    galaxy_centre_on(galaxy, scenario_home(scenario));
    const PointField field = {galaxy->stars, galaxy->system_count, galaxy->width, galaxy->height};
    return grid_build_unsorted(&galaxy->grid, &galaxy->allocator, &field);
}

// ---- What systems hold

static Site planet_of(const Rules *rules, const AuthoredSite *listed, bool is_home) {
    Site planet = {.kind = is_home ? ORR_OBJECT_HOME : ORR_OBJECT_PLANET,
                   .planet_class = (uint8_t)listed->class,
                   .habitable = is_home || listed->habitable};
    if (listed->settled) planet.settlement = fitting_settlement(rules, &planet);
    return planet;
}

static Site station_of(const AuthoredSite *listed) {
    return (Site){.kind = ORR_OBJECT_STATION,
                  .settlement =
                      listed->waypoint ? ORR_SETTLEMENT_WAYPOINT : ORR_SETTLEMENT_DEEP_SPACE};
}

void author_sites(const Galaxy *galaxy, uint32_t system, Layout *layout) {
    const AuthoredSystem *authored = &galaxy->authored[system];
    layout->planet_count = authored->planets.count;
    layout->site_count = authored_site_count(authored);
    for (uint32_t slot = 0; slot < layout->site_count; slot++) {
        const AuthoredSite *listed = authored_site(authored, slot);
        Site *site = &layout->sites[slot];
        *site = slot < layout->planet_count
                    ? planet_of(galaxy->rules, listed, system == galaxy->home && slot == 0)
                    : station_of(listed);
        site->position = (Vec2){listed->x, listed->y};
        site->radius = listed->radius;
    }
}

static uint8_t nearest_planet(const Layout *layout, Vec2 place) {
    uint32_t nearest = 0;
    for (uint32_t i = 1; i < layout->planet_count; i++)
        if (vec_distance(layout->sites[i].position, place) <
            vec_distance(layout->sites[nearest].position, place))
            nearest = i;
    return (uint8_t)nearest;
}

void author_gates(const Galaxy *galaxy, uint32_t system, Layout *layout) {
    const AuthoredSystem *authored = &galaxy->authored[system];
    layout->gate_count = authored->gates.count;
    for (uint32_t gate = 0; gate < layout->gate_count; gate++) {
        const uint32_t to = galaxy_links(galaxy, system)[gate].to;
        const AuthoredGate *listed = &authored->gates.items[authored_gate_to(authored, to)];
        const Vec2 place = {listed->x, listed->y};
        layout->gates[gate] = (Gate){.position = place,
                                     .facing = galaxy_bearing(galaxy, system, to),
                                     .anchor = nearest_planet(layout, place)};
    }
}

// The nearest gate or home world within `reach`, or NO_INDEX.
static uint32_t cluster_anchor(const Bodies *bodies, Vec2 place, double reach) {
    uint32_t anchor = NO_INDEX;
    double nearest = reach;
    for (const Body *body = bodies->items; body < bodies->items + bodies->count; body++) {
        const double apart = vec_distance(body->position, place);
        if (!body_has_cluster(body) || apart >= nearest) continue;
        anchor = body->slot;
        nearest = apart;
    }
    return anchor;
}

void author_clusters(const Galaxy *galaxy, uint32_t system, Bodies *bodies) {
    const AuthoredSystem *authored = &galaxy->authored[system];
    for (uint32_t i = 0; i < authored->asteroids.count; i++) {
        const AuthoredCluster *listed = &authored->asteroids.items[i];
        const Vec2 place = {listed->x, listed->y};
        const uint32_t anchor =
            cluster_anchor(bodies, place, galaxy->rules->systems.clusters.reach);
        bodies->items[bodies->count++] =
            (Body){place, listed->radius, FIRST_CLUSTER_SLOT + i, anchor, ORR_OBJECT_ASTEROIDS};
    }
}
