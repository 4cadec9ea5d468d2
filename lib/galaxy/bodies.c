#include "galaxy/bodies.h"

#include "galaxy/authored.h"
#include "galaxy/derelict.h"
#include "galaxy/streams.h"

enum {
    GRID_POINTS = CLUSTER_GRID * CLUSTER_GRID,
    GRID_STRIDE =
        40503 // odd, so it reaches every point, and near the golden section, so it scatters
};

// Hops over a grid around `around`. The rules' check has made sure that one of its points is free.
static Vec2 find_room(const SystemRules *rules, const Bodies *bodies, Vec2 around, double radius,
                      uint32_t point) {
    const double range = cluster_range(&rules->clusters), middle = (CLUSTER_GRID - 1) / 2.0;
    Vec2 place = around;
    for (uint32_t tried = 0; tried < GRID_POINTS; tried++) {
        point = (point + GRID_STRIDE) % GRID_POINTS;
        const uint32_t column = point % CLUSTER_GRID, row = point / CLUSTER_GRID;
        const Vec2 cells = {column - middle, row - middle};
        place = vec_add(around, vec_scale(cells, 2 * range / CLUSTER_GRID));
        if (vec_nearer(place, around, range) &&
            bodies_leave_room(rules, bodies, place, radius + rules->clusters.drift))
            break;
    }
    return place;
}

static void add_cluster(const SystemRules *rules, Bodies *bodies, const Body *anchor,
                        Random *random) {
    const double radius = random_within(random, rules->clusters.radius);
    const uint32_t start = random_below(random, GRID_POINTS);
    const Vec2 place = find_room(rules, bodies, anchor->position, radius, start);
    const uint32_t slot = MAX(bodies->items[bodies->count - 1].slot + 1, FIRST_CLUSTER_SLOT);
    bodies->items[bodies->count++] =
        (Body){place, radius, slot, anchor->slot, ORR_OBJECT_ASTEROIDS};
}

static void add_clusters(const Galaxy *galaxy, uint32_t system, Bodies *bodies) {
    const SystemRules *rules = &galaxy->rules->systems;
    Random random = system_stream(galaxy, STREAM_CLUSTERS, system);
    const Body *end = bodies->items + bodies->count;
    for (const Body *body = bodies->items; body < end; body++) {
        if (!body_has_cluster(body)) continue;
        add_cluster(rules, bodies, body, &random);
        if (galaxy->barren[system] && random_chance(&random, rules->clusters.second_chance))
            add_cluster(rules, bodies, body, &random);
    }
}

void system_bodies(const Galaxy *galaxy, uint32_t system, const Layout *layout, Bodies *bodies) {
    bodies->count = 0;
    for (uint32_t i = 0; i < layout->site_count; i++) {
        const Site *site = &layout->sites[i];
        bodies->items[bodies->count++] =
            (Body){site->position, site->radius, i, NO_INDEX, site->kind};
    }
    for (uint32_t i = 0; i < layout->gate_count; i++) {
        const Gate *gate = &layout->gates[i];
        bodies->items[bodies->count++] =
            (Body){gate->position, galaxy->rules->systems.gates.radius, FIRST_GATE_SLOT + i,
                   galaxy->barren[system] ? NO_INDEX : gate->anchor, ORR_OBJECT_GATE};
    }
    const AuthoredSystem *listed = authored_system(galaxy, system);
    (listed && listed->asteroids.count ? author_clusters : add_clusters)(galaxy, system, bodies);
    add_derelict(galaxy, system, layout->planet_count, bodies);
}

void find_bodies(const Galaxy *galaxy, uint32_t system, Bodies *bodies) {
    Layout layout;
    system_layout(galaxy, system, &layout);
    system_bodies(galaxy, system, &layout, bodies);
}
