// The rules of the jump network.
#include "support/star_map.h"

#include <math.h>

enum { MOST_GATES = 8, NEAREST = 8 };

typedef struct Junction {
    uint32_t gates, to[MOST_GATES];
    uint32_t group; // a star that tree lanes join it to
} Junction;

typedef struct Graph {
    const StarMap *map;
    Junction *junctions;
    double longest;
} Graph;

static uint32_t group_of(const Graph *graph, uint32_t star) {
    Junction *all = graph->junctions;
    while (all[star].group != star) star = all[star].group = all[all[star].group].group;
    return star;
}

static bool joined(const Graph *graph, uint32_t a, uint32_t b) {
    for (uint32_t gate = 0; gate < graph->junctions[a].gates; gate++)
        if (graph->junctions[a].to[gate] == b) return true;
    return false;
}

static const char *add_lanes(Graph *graph, const Terms *terms) {
    const StarMap *map = graph->map;
    size_t tree_lanes = 0;
    for (const orr_lane *lane = map->lanes; lane < map->lanes + map->lane_count; lane++) {
        const uint32_t a = (uint32_t)lane->a - 1, b = (uint32_t)lane->b - 1;
        if (a >= b || b >= map->star_count || joined(graph, a, b)) return "a lane's ends";
        if (!(lane->danger >= 0 && lane->danger <= 1)) return "a danger";
        Junction *from = &graph->junctions[a], *to = &graph->junctions[b];
        if (from->gates == terms->gate_cap || to->gates == terms->gate_cap) return "the gate cap";
        from->to[from->gates++] = b;
        to->to[to->gates++] = a;
        const double length = star_distance(&map->stars[a], &map->stars[b]);
        if (length > graph->longest) graph->longest = length;
        if (lane->loop) continue;
        const uint32_t group = group_of(graph, a), other = group_of(graph, b);
        if (group == other) return "the spanning tree";
        graph->junctions[other].group = group;
        tree_lanes++;
    }
    return tree_lanes == map->star_count - 1 ? NULL : "the spanning tree";
}

static bool is_among_nearest(const StarMap *map, const orr_star *star, double distance) {
    uint32_t found[MOST_NEARBY];
    return star_map_nearby(map, star->x, star->y, distance * (1 - 1e-12), found) <= NEAREST;
}

static bool passes_near(const orr_star *a, const orr_star *b, const orr_star *star) {
    const double dx = b->x - a->x, dy = b->y - a->y;
    const double along = ((star->x - a->x) * dx + (star->y - a->y) * dy) / (dx * dx + dy * dy);
    const double t = along < 0 ? 0 : along > 1 ? 1 : along;
    return star_distance(star, &(orr_star){.x = a->x + t * dx, .y = a->y + t * dy}) <= 0.25;
}

// Solves a + t (b - a) = c + u (d - c).
static bool intersect(const orr_star *a, const orr_star *b, const orr_star *c, const orr_star *d) {
    const double rx = b->x - a->x, ry = b->y - a->y, sx = d->x - c->x, sy = d->y - c->y;
    const double qx = c->x - a->x, qy = c->y - a->y, determinant = rx * sy - ry * sx;
    if (determinant == 0) return false;
    const double t = (qx * sy - qy * sx) / determinant, u = (qx * ry - qy * rx) / determinant;
    return (t >= 0) & (t <= 1) & (u >= 0) & (u <= 1);
}

// What is wrong with a lane between two stars, whether or not there is one.
static const char *course_fault(const Graph *graph, uint32_t from, uint32_t to) {
    const StarMap *map = graph->map;
    const orr_star *a = &map->stars[from], *b = &map->stars[to];
    const double length = star_distance(a, b);
    if (!is_among_nearest(map, a, length) && !is_among_nearest(map, b, length))
        return "the 8-nearest rule";
    uint32_t found[MOST_NEARBY];
    const size_t count = star_map_nearby(map, (a->x + b->x) / 2, (a->y + b->y) / 2,
                                         (length + graph->longest) / 2, found);
    for (size_t i = 0; i < count; i++) {
        if (found[i] == from || found[i] == to) continue;
        const orr_star *third = &map->stars[found[i]];
        if (passes_near(a, b, third)) return "the clearance";
        const Junction *junction = &graph->junctions[found[i]];
        for (const uint32_t *end = junction->to; end < junction->to + junction->gates; end++)
            if (*end != from && *end != to && intersect(a, b, third, &map->stars[*end]))
                return "a crossing";
    }
    return NULL;
}

static const char *barren_fault(const Graph *graph, const Terms *terms) {
    const StarMap *map = graph->map;
    size_t barren = 0;
    for (size_t i = 0; i < map->star_count; i++) {
        if (!map->stars[i].barren) continue;
        if (graph->junctions[i].gates != 1 || i + 1 == map->galaxy.home) return "a barren system";
        barren++;
    }
    return barren == (map->star_count * terms->barren_percent + 50) / 100 ? NULL
                                                                          : "the barren count";
}

static bool is_open(const Graph *graph, const Terms *terms, uint32_t star) {
    return !graph->map->stars[star].barren && graph->junctions[star].gates < terms->gate_cap;
}

static bool another_lane_fits(const Graph *graph, const Terms *terms) {
    const StarMap *map = graph->map;
    for (uint32_t a = 0; a < map->star_count; a++) {
        if (!is_open(graph, terms, a)) continue;
        uint32_t found[MOST_NEARBY];
        const size_t count = star_map_nearby(map, map->stars[a].x, map->stars[a].y, 6, found);
        for (const uint32_t *b = found; b < found + count; b++)
            if (*b > a && is_open(graph, terms, *b) && !joined(graph, a, *b) &&
                !course_fault(graph, a, *b))
                return true;
    }
    return false;
}

static const char *loop_fault(const Graph *graph, const Terms *terms) {
    const size_t loops = graph->map->lane_count - (graph->map->star_count - 1);
    const size_t wanted = (graph->map->star_count * terms->loops_percent + 50) / 100;
    if (loops > wanted || (loops < wanted && another_lane_fits(graph, terms)))
        return "the loop count";
    return NULL;
}

const char *lane_fault(const StarMap *map, const Terms *terms) {
    if (map->galaxy.lanes != map->lane_count) return "the lane count";
    Graph graph = {map, calloc(map->star_count, sizeof(Junction)), 0};
    for (uint32_t i = 0; i < map->star_count; i++) graph.junctions[i].group = i;
    const char *fault = add_lanes(&graph, terms);
    for (const orr_lane *lane = map->lanes; !fault && lane < map->lanes + map->lane_count; lane++)
        fault = course_fault(&graph, (uint32_t)lane->a - 1, (uint32_t)lane->b - 1);
    if (!fault) fault = barren_fault(&graph, terms);
    if (!fault) fault = loop_fault(&graph, terms);
    free(graph.junctions);
    return fault;
}
