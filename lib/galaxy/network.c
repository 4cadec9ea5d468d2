#include "galaxy/network.h"

#include "geometry/segment.h"
#include "rules/galaxy.h"

#include <math.h>

static bool are_joined(const Network *network, uint32_t a, uint32_t b) {
    const uint32_t *neighbours = network_neighbours(network, a);
    for (uint32_t gate = 0; gate < network->nodes[a].gates; gate++)
        if (neighbours[gate] == b) return true;
    return false;
}

static bool star_obstructs(const Network *network, uint32_t star, Segment lane) {
    const Point *stars = network->grid->field.points;
    if (segment_grazes(lane, stars[star], LANE_CLEARANCE)) return true;
    const uint32_t *neighbours = network_neighbours(network, star);
    for (uint32_t gate = 0; gate < network->nodes[star].gates; gate++)
        if (segments_cross(lane, (Segment){stars[star], stars[neighbours[gate]]})) return true;
    return false;
}

static bool is_clear(const Network *network, Segment lane) {
    // A lane that crosses this one has an end within half its own length of it.
    const Box near = box_grown(box_of(lane.a, lane.b), network->longest / 2);
    GridScan scan = grid_scan(network->grid, near);
    for (uint32_t star; grid_next(&scan, &star);)
        if (box_holds(near, network->grid->field.points[star]) &&
            star_obstructs(network, star, lane))
            return false;
    return true;
}

static void note_long_lane(Network *network, Segment lane, double length) {
    network->longest = MAX(network->longest, length);
    GridScan scan = grid_scan(network->grid, box_grown(box_of(lane.a, lane.b), SHORT_LANE / 2));
    for (uint32_t star; grid_next(&scan, &star);) network->nodes[star].by_long_lane = true;
}

bool network_try(Network *network, uint32_t a, uint32_t b) {
    if (!network_has_room(network, a, b) || are_joined(network, a, b)) return false;
    const Segment lane = {network->grid->field.points[a], network->grid->field.points[b]};
    if (!is_clear(network, lane)) return false;
    network_add(network, a, b);
    const double length = sqrt(point_distance_squared(lane.a, lane.b));
    if (length >= SHORT_LANE) note_long_lane(network, lane, length);
    return true;
}

static void remove_gate(Network *network, uint32_t from, uint32_t to) {
    Node *node = &network->nodes[from];
    uint32_t *neighbours = network_neighbours(network, from), gate = 0;
    while (neighbours[gate] != to) gate++;
    neighbours[gate] = neighbours[--node->gates];
    neighbours[node->gates] = 0;
    node->room++;
}

void network_cut(Network *network, uint32_t a, uint32_t b) {
    remove_gate(network, a, b);
    remove_gate(network, b, a);
    network->lane_count--;
}

Nearest network_candidates(const Network *network, uint32_t star) {
    return grid_nearest(network->grid, network->grid->field.points[star], NEAREST_MOST, star);
}
