// A shortest path bends only around solids and at the corners where two zones' rims cross. This is
// A* over those corners and a polygon around each solid, tried with less margin until one fits.
#include "geometry/path.h"

#include "base/memory.h"
#include "geometry/disc_union.h"

#define LEAST_MARGIN 1e-3
// Nodes stand this much further off than the margin, so that rounding can't block their edges.
#define SPARE 1e-4

enum {
    MOST_SIDES = 24,
    MAX_NODES = 1 + MAX_PATH_SOLIDS * (MOST_SIDES + 2) + (ARCS_PER_DISC + 1) * MAX_PATH_ZONES,
    NO_SOLID = UINT8_MAX
};

static const struct {
    double margin_share;
    uint32_t sides;
} attempts[] = {{1, 8}, {0.25, 12}, {0, MOST_SIDES}};

typedef struct Node {
    Vec2 point;
    float cost; // of the best way here so far
    uint16_t parent;
    uint8_t solid; // whose polygon it is on
    bool settled;
} Node;

typedef struct Goal {
    Disc ring;     // any place on its rim will do; a point has radius 0
    uint8_t solid; // that the ring is around
} Goal;

typedef struct Search {
    const Space *space;
    Goal goal;
    double margin;
    uint32_t count;
    Node nodes[MAX_NODES]; // the first is the start
} Search;

static void add_node(Search *search, Vec2 point, uint32_t solid, double margin) {
    if (search->count < MAX_NODES && space_allows(search->space, point, margin))
        search->nodes[search->count++] = (Node){point, INFINITY, 0, (uint8_t)solid, false};
}

static void add_corner(Search *search, Vec2 corner) {
    const Space *space = search->space;
    const Disc deepest = space->zones[discs_deepest(space->zones, space->zone_count, corner)];
    if (disc_depth(deepest, corner) < search->margin + 2 * SPARE)
        add_node(search, corner, NO_SOLID, search->margin);
}

static void add_corners(Search *search) {
    const Space *space = search->space;
    const double growth = -(search->margin + SPARE);
    for (uint32_t i = 0; i < space->zone_count; i++) {
        const Disc zone = disc_grown(space->zones[i], growth);
        for (uint32_t j = 0; j < i; j++) {
            Vec2 ends[2];
            if (disc_overlap(zone, disc_grown(space->zones[j], growth), ends) != DISCS_CROSS)
                continue;
            add_corner(search, vec_along(zone.centre, vec_unit(ends[0]), zone.radius));
            add_corner(search, vec_along(zone.centre, vec_unit(ends[1]), zone.radius));
        }
    }
}

// Each polygon has a side square to the start, which may be wedged against the solid.
static void add_polygons(Search *search, uint32_t sides) {
    const Vec2 half_turn = maths_direction(PI / sides), turn = vec_turn(half_turn, half_turn);
    for (uint32_t i = 0; i < search->space->solid_count; i++) {
        const Disc solid = search->space->solids[i];
        const double radius = (solid.radius + search->margin + SPARE) / half_turn.x;
        Vec2 direction = vec_turn(disc_normal(solid, search->nodes[0].point), half_turn);
        for (uint32_t side = 0; side < sides; side++, direction = vec_turn(direction, turn))
            add_node(search, vec_along(solid.centre, direction, radius), i, search->margin);
    }
}

static Vec2 goal_from(const Goal *goal, Vec2 point) {
    return vec_along(goal->ring.centre, disc_normal(goal->ring, point), goal->ring.radius);
}

// What is open of the ring may lie between two corners of the solid's polygon. It is then the part
// deepest in a zone, or it ends at another solid.
static void add_landings(Search *search) {
    const Space *space = search->space;
    const Disc ring = search->goal.ring;
    for (uint32_t i = 0; i < space->zone_count; i++)
        add_node(search, goal_from(&search->goal, space->zones[i].centre), NO_SOLID, 0);
    for (uint32_t i = 0; i < space->solid_count; i++) {
        Vec2 ends[2];
        if (disc_overlap(ring, disc_grown(space->solids[i], search->margin + SPARE), ends) !=
            DISCS_CROSS)
            continue;
        for (int end = 0; end < 2; end++)
            add_node(search, vec_along(ring.centre, vec_unit(ends[end]), ring.radius), NO_SOLID, 0);
    }
}

// Whether a line through a node only touches the node's polygon, as a shortest path would. The
// goal's own polygon may be met head on.
static bool skirts(const Search *search, const Node *node, Vec2 line) {
    if (node->solid == NO_SOLID || node->solid == search->goal.solid) return true;
    const Disc solid = disc_grown(search->space->solids[node->solid], search->margin);
    const double aside = vec_cross(line, vec_sub(solid.centre, node->point));
    return aside * aside >= solid.radius * solid.radius * vec_dot(line, line);
}

static void relax_from(Search *search, uint32_t index) {
    const Node *from = &search->nodes[index];
    for (uint32_t i = 1; i < search->count; i++) {
        Node *to = &search->nodes[i];
        const Vec2 line = vec_sub(to->point, from->point);
        if (to->settled) continue;
        if (index > 0 && !(skirts(search, from, line) && skirts(search, to, line))) continue;
        const float cost = from->cost + (float)vec_length(line);
        if (cost >= to->cost || !space_clear(search->space, from->point, to->point, search->margin))
            continue;
        to->cost = cost;
        to->parent = (uint16_t)index;
    }
}

// The open node with the shortest way through it, or 0 if none is left.
static uint32_t most_promising(const Search *search) {
    uint32_t best = 0;
    double least = INFINITY;
    for (uint32_t i = 1; i < search->count; i++) {
        const Node *node = &search->nodes[i];
        if (node->settled || node->cost >= least) continue;
        const double length = node->cost + fabs(disc_depth(search->goal.ring, node->point));
        if (length >= least) continue;
        least = length;
        best = i;
    }
    return best;
}

static bool may_end_at(const Search *search, Vec2 end) {
    if (search->goal.solid == NO_SOLID) return true;
    const Space *space = search->space;
    const Space zones = {.zones = space->zones, .zone_count = space->zone_count};
    return space_allows(space, end, 0) && space_allows(&zones, end, search->margin);
}

// Writes the path through a node, if the goal is in sight of it.
static bool finish_from(const Search *search, uint32_t index, Path *path) {
    const Node *nodes = search->nodes;
    const Vec2 end = goal_from(&search->goal, nodes[index].point);
    if (vec_nearer(nodes[index].point, end, SKIN)) index = nodes[index].parent;
    if (!may_end_at(search, end) ||
        !space_clear(search->space, nodes[index].point, end, search->margin))
        return false;
    uint32_t count = 1;
    for (uint32_t i = index; i > 0; i = nodes[i].parent) count++;
    if (count > MAX_WAYPOINTS) return false;
    path->margin = search->margin;
    path->count = count;
    path->points[--count] = end;
    for (uint32_t i = index; i > 0; i = nodes[i].parent) path->points[--count] = nodes[i].point;
    return true;
}

static bool search_around(Search *search, uint32_t sides, Path *path) {
    search->count = 1;
    add_corners(search);
    add_polygons(search, sides);
    if (search->goal.solid != NO_SOLID) add_landings(search);
    for (uint32_t index = 0;;) {
        search->nodes[index].settled = true;
        relax_from(search, index);
        index = most_promising(search);
        if (index == 0) return false;
        if (finish_from(search, index, path)) return true;
    }
}

// Whether a chain of overlapping zones leads to the goal. It spares most hopeless searches.
static bool zones_lead_to(const Space *space, Vec2 from, Disc ring) {
    if (space->zone_count == 0) return true;
    uint32_t queue[MAX_PATH_ZONES] = {discs_deepest(space->zones, space->zone_count, from)};
    uint32_t queued = 1, seen = 1U << queue[0];
    for (uint32_t next = 0; next < queued; next++) {
        const Disc zone = space->zones[queue[next]];
        if (disc_holds(disc_grown(zone, ring.radius + SKIN), ring.centre)) return true;
        for (uint32_t i = 0; i < space->zone_count; i++) {
            if (seen >> i & 1 || disc_depth(zone, space->zones[i].centre) < -space->zones[i].radius)
                continue;
            seen |= 1U << i;
            queue[queued++] = i;
        }
    }
    return false;
}

static bool find(const Space *space, Vec2 from, Goal goal, double standoff, double margin,
                 Path *path) {
    if (space->zone_count > MAX_PATH_ZONES || space->solid_count > MAX_PATH_SOLIDS) return false;
    Search search;
    search.space = space;
    search.goal = goal;
    search.nodes[0] = (Node){.point = from, .solid = NO_SOLID};
    for (uint32_t i = 0; i < COUNT_OF(attempts); i++) {
        const double share = attempts[i].margin_share;
        search.margin = MAX(margin * share, LEAST_MARGIN);
        if (goal.solid != NO_SOLID)
            search.goal.ring = disc_grown(goal.ring, MAX(standoff * share, SPARE));
        if (finish_from(&search, 0, path)) return true;
        if (!zones_lead_to(space, from, search.goal.ring)) return false;
        if (search_around(&search, attempts[i].sides, path)) return true;
    }
    return false;
}

bool path_to_point(const Space *space, Vec2 from, Vec2 goal, double margin, Path *path) {
    return space_allows(space, goal, -SKIN) &&
           find(space, from, (Goal){{goal, 0}, NO_SOLID}, 0, margin, path);
}

bool path_to_rim(const Space *space, Vec2 from, uint32_t solid, double standoff, double margin,
                 Path *path) {
    return find(space, from, (Goal){space->solids[solid], (uint8_t)solid}, standoff, margin, path);
}
