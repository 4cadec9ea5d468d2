// The rules of the jump network.
#include "support/atlas.h"

#include <math.h>

enum { MOST_GATES = 8, NEAREST = 8 };

typedef struct Junction {
    uint32_t gates, to[MOST_GATES];
    uint32_t group; // a star that tree lanes join it to
} Junction;

typedef struct Graph {
    const Atlas *atlas;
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
    const Atlas *atlas = graph->atlas;
    size_t tree_lanes = 0;
    for (const orr_lane *lane = atlas->lanes; lane < atlas->lanes + atlas->lane_count; lane++) {
        const uint32_t a = (uint32_t)lane->a - 1, b = (uint32_t)lane->b - 1;
        if (a >= b || b >= atlas->star_count || joined(graph, a, b)) return "a lane's ends";
        if (!(lane->danger >= 0 && lane->danger <= 1)) return "a danger";
        Junction *from = &graph->junctions[a], *to = &graph->junctions[b];
        if (from->gates == terms->gate_cap || to->gates == terms->gate_cap) return "the gate cap";
        from->to[from->gates++] = b;
        to->to[to->gates++] = a;
        const double length = star_distance(&atlas->stars[a], &atlas->stars[b]);
        if (length > graph->longest) graph->longest = length;
        if (lane->loop) continue;
        const uint32_t group = group_of(graph, a), other = group_of(graph, b);
        if (group == other) return "the spanning tree";
        graph->junctions[other].group = group;
        tree_lanes++;
    }
    return tree_lanes == atlas->star_count - 1 ? NULL : "the spanning tree";
}

static bool is_among_nearest(const Atlas *atlas, const orr_star *star, double distance) {
    uint32_t found[MOST_NEARBY];
    return atlas_nearby(atlas, star->x, star->y, distance * (1 - 1e-12), found) <= NEAREST;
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
    const Atlas *atlas = graph->atlas;
    const orr_star *a = &atlas->stars[from], *b = &atlas->stars[to];
    const double length = star_distance(a, b);
    if (!is_among_nearest(atlas, a, length) && !is_among_nearest(atlas, b, length))
        return "the 8-nearest rule";
    uint32_t found[MOST_NEARBY];
    const size_t count = atlas_nearby(atlas, (a->x + b->x) / 2, (a->y + b->y) / 2,
                                      (length + graph->longest) / 2, found);
    for (size_t i = 0; i < count; i++) {
        if (found[i] == from || found[i] == to) continue;
        const orr_star *third = &atlas->stars[found[i]];
        if (passes_near(a, b, third)) return "the clearance";
        const Junction *junction = &graph->junctions[found[i]];
        for (const uint32_t *end = junction->to; end < junction->to + junction->gates; end++)
            if (*end != from && *end != to && intersect(a, b, third, &atlas->stars[*end]))
                return "a crossing";
    }
    return NULL;
}

static const char *barren_fault(const Graph *graph, const Terms *terms) {
    const Atlas *atlas = graph->atlas;
    size_t barren = 0;
    for (size_t i = 0; i < atlas->star_count; i++) {
        if (!atlas->stars[i].barren) continue;
        if (graph->junctions[i].gates != 1 || i + 1 == atlas->galaxy.home) return "a barren system";
        barren++;
    }
    return barren == (atlas->star_count * terms->barren_percent + 50) / 100 ? NULL
                                                                            : "the barren count";
}

static bool is_open(const Graph *graph, const Terms *terms, uint32_t star) {
    return !graph->atlas->stars[star].barren && graph->junctions[star].gates < terms->gate_cap;
}

static bool another_lane_fits(const Graph *graph, const Terms *terms) {
    const Atlas *atlas = graph->atlas;
    for (uint32_t a = 0; a < atlas->star_count; a++) {
        if (!is_open(graph, terms, a)) continue;
        uint32_t found[MOST_NEARBY];
        const size_t count = atlas_nearby(atlas, atlas->stars[a].x, atlas->stars[a].y, 6, found);
        for (const uint32_t *b = found; b < found + count; b++)
            if (*b > a && is_open(graph, terms, *b) && !joined(graph, a, *b) &&
                !course_fault(graph, a, *b))
                return true;
    }
    return false;
}

static const char *loop_fault(const Graph *graph, const Terms *terms) {
    const size_t loops = graph->atlas->lane_count - (graph->atlas->star_count - 1);
    const size_t wanted = (graph->atlas->star_count * terms->loops_percent + 50) / 100;
    if (loops > wanted || (loops < wanted && another_lane_fits(graph, terms)))
        return "the loop count";
    return NULL;
}

const char *lane_fault(const Atlas *atlas, const Terms *terms) {
    if (atlas->galaxy.lanes != atlas->lane_count) return "the lane count";
    Graph graph = {atlas, calloc(atlas->star_count, sizeof(Junction)), 0};
    for (uint32_t i = 0; i < atlas->star_count; i++) graph.junctions[i].group = i;
    const char *fault = add_lanes(&graph, terms);
    for (const orr_lane *lane = atlas->lanes; !fault && lane < atlas->lanes + atlas->lane_count;
         lane++)
        fault = course_fault(&graph, (uint32_t)lane->a - 1, (uint32_t)lane->b - 1);
    if (!fault) fault = barren_fault(&graph, terms);
    if (!fault) fault = loop_fault(&graph, terms);
    free(graph.junctions);
    return fault;
}
