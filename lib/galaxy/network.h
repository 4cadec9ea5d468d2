// A jump network while it is being built, and the rules that every new lane must keep.
#ifndef ORRERY_GALAXY_NETWORK_H
#define ORRERY_GALAXY_NETWORK_H

#include "geometry/point_grid.h"

// Stars are at least 1 apart, so a lane shorter than sqrt(2) is between stars among each other's 8
// nearest, stays 0.7 from any third star, and crosses no other lane that is as short.
#define SHORT_LANE 1.4142

typedef struct Node {
    uint8_t gates;      // in use
    uint8_t room;       // the gates that it may still gain
    uint8_t tree_gates; // the first so many belong to the spanning tree
    bool by_long_lane;  // a short lane is sure to cross nothing if neither end has this
} Node;

typedef struct Network {
    const PointGrid *grid;
    uint32_t gate_cap;
    uint32_t lane_count;
    double longest; // no lane is longer
    Node *nodes;
    uint32_t *neighbours; // `gate_cap` for each star, of which the unused are 0
} Network;

static inline uint32_t *network_neighbours(const Network *network, uint32_t star) {
    return network->neighbours + (size_t)star * network->gate_cap;
}

static inline bool network_has_room(const Network *network, uint32_t a, uint32_t b) {
    return (network->nodes[a].room > 0) & (network->nodes[b].room > 0);
}

static inline void network_add_gate(Network *network, uint32_t from, uint32_t to) {
    Node *node = &network->nodes[from];
    network_neighbours(network, from)[node->gates++] = to;
    node->room--;
}

// Adds a lane that is known to fit.
static inline void network_add(Network *network, uint32_t a, uint32_t b) {
    network_add_gate(network, a, b);
    network_add_gate(network, b, a);
    network->lane_count++;
}

// Adds a lane of any length if it is new, has room at both ends, crosses none and grazes no star.
bool network_try(Network *network, uint32_t a, uint32_t b);

// Takes a lane away.
void network_cut(Network *network, uint32_t a, uint32_t b);

// The stars that a star may have a lane to: its 8 nearest.
Nearest network_candidates(const Network *network, uint32_t star);

#endif
