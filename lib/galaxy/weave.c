#include "galaxy/weave.h"

#include <string.h>

static uint32_t star_count(const Weave *weave) {
    return weave->network.grid->field.count;
}

static void lay_out(Weave *weave) {
    const uint64_t stars = star_count(weave);
    Network *network = &weave->network;
    network->nodes = block_array(&weave->block, stars, sizeof(Node));
    network->neighbours = block_array(&weave->block, stars * network->gate_cap, sizeof(uint32_t));
    weave->pairs = block_array(&weave->block, stars * MOST_PAIRS_A_STAR, sizeof(Pair));
    weave->scratch = block_array(&weave->block, stars * MOST_PAIRS_A_STAR, sizeof(Pair));
}

bool weave_start(Weave *weave, const Allocator *allocator, const PointGrid *grid,
                 uint32_t gate_cap) {
    *weave = (Weave){.network = {.grid = grid, .gate_cap = gate_cap, .longest = SHORT_LANE}};
    lay_out(weave);
    if (!block_allocate(&weave->block, allocator)) return false;
    lay_out(weave);
    memset(weave->network.neighbours, 0, (size_t)grid->field.count * gate_cap * sizeof(uint32_t));
    for (uint32_t star = 0; star < grid->field.count; star++)
        weave->network.nodes[star] = (Node){.room = (uint8_t)gate_cap};
    return true;
}

void weave_free(Weave *weave, const Allocator *allocator) {
    block_release(&weave->block, allocator);
}

// The stars joined so far form groups. A group's root holds minus its size, and any other star
// holds one nearer the root.
static uint32_t root_of(int32_t *groups, uint32_t star) {
    int32_t root = (int32_t)star;
    while (groups[root] >= 0) root = groups[root];
    if (groups[star] >= 0) groups[star] = root;
    return (uint32_t)root;
}

static void merge(int32_t *groups, uint32_t root, uint32_t other) {
    const uint32_t larger = groups[root] <= groups[other] ? root : other;
    const uint32_t smaller = root ^ other ^ larger;
    groups[larger] += groups[smaller];
    groups[smaller] = (int32_t)larger;
}

// Kruskal's algorithm, passing over the stars that are full.
static void join_short(Weave *weave, int32_t *groups) {
    Network *network = &weave->network;
    uint32_t unused = 0;
    for (uint32_t i = 0; i < weave->pair_count; i++) {
        const Pair pair = weave->pairs[i];
        if (!network_has_room(network, pair.a, pair_b(pair))) continue;
        const uint32_t root = root_of(groups, pair.a), other = root_of(groups, pair_b(pair));
        if (root == other) {
            weave->pairs[unused++] = pair;
        } else {
            merge(groups, root, other);
            network_add(network, pair.a, pair_b(pair));
        }
    }
    weave->pair_count = unused;
}

static void join_from(Network *network, int32_t *groups, uint32_t star) {
    const Nearest nearest = network_candidates(network, star);
    for (uint32_t i = 0; i < nearest.count; i++) {
        const uint32_t root = root_of(groups, star), other = root_of(groups, nearest.points[i]);
        if (root != other && network_try(network, star, nearest.points[i]))
            merge(groups, root, other);
    }
}

bool weave_tree(Weave *weave) {
    Network *network = &weave->network;
    const uint32_t stars = star_count(weave);
    weave->pair_count = pairs_find(network->grid, weave->pairs, weave->scratch);
    int32_t *groups = memset(weave->scratch, -1, stars * sizeof *groups);
    join_short(weave, groups);
    // What is left is a few islands beside one mainland, which needn't look for them.
    for (uint32_t star = 0; star < stars && network->lane_count < stars - 1; star++)
        if ((uint32_t)-groups[root_of(groups, star)] <= stars / 2) join_from(network, groups, star);
    return network->lane_count == stars - 1;
}

// Takes one star out of a list at random.
static uint32_t draw(uint32_t *stars, uint32_t *count, Random *random) {
    const uint32_t place = random_below(random, *count), star = stars[place];
    stars[place] = stars[--*count];
    return star;
}

bool weave_barren(Weave *weave, uint32_t count, uint32_t home, bool *barren, Random *random) {
    Node *nodes = weave->network.nodes;
    uint32_t *leaves = weave->scratch, leaf_count = 0;
    for (uint32_t star = 0; star < star_count(weave); star++) {
        leaves[leaf_count] = star;
        leaf_count += (nodes[star].gates == 1) & (star != home);
    }
    if (leaf_count < count) return false;
    memset(barren, 0, star_count(weave) * sizeof *barren);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t star = draw(leaves, &leaf_count, random);
        barren[star] = true;
        nodes[star].room = 0;
    }
    return true;
}

static void add_short_loops(Weave *weave, uint32_t lanes_wanted) {
    Network *network = &weave->network;
    for (uint32_t i = 0; i < weave->pair_count && network->lane_count < lanes_wanted; i++) {
        const uint32_t a = weave->pairs[i].a, b = pair_b(weave->pairs[i]);
        if (!network_has_room(network, a, b)) continue;
        if (network->nodes[a].by_long_lane || network->nodes[b].by_long_lane)
            network_try(network, a, b);
        else
            network_add(network, a, b);
    }
}

// Stars come in a random order, so that no part of the map is favoured when the count is reached.
static void add_long_loops(Weave *weave, uint32_t lanes_wanted, Random *random) {
    Network *network = &weave->network;
    uint32_t *open = weave->scratch, open_count = 0;
    for (uint32_t star = 0; star < star_count(weave); star++) {
        open[open_count] = star;
        open_count += network->nodes[star].room > 0;
    }
    while (open_count > 0 && network->lane_count < lanes_wanted) {
        const uint32_t star = draw(open, &open_count, random);
        if (network->nodes[star].room == 0) continue;
        const Nearest nearest = network_candidates(network, star);
        for (uint32_t i = 0; i < nearest.count && network->lane_count < lanes_wanted; i++)
            network_try(network, star, nearest.points[i]);
    }
}

void weave_loops(Weave *weave, uint32_t count, Random *random) {
    Network *network = &weave->network;
    for (uint32_t star = 0; star < star_count(weave); star++)
        network->nodes[star].tree_gates = network->nodes[star].gates;
    const uint32_t lanes_wanted = network->lane_count + count;
    add_short_loops(weave, lanes_wanted);
    if (network->lane_count < lanes_wanted) add_long_loops(weave, lanes_wanted, random);
}
