#include "galaxy/weave.h"

#include <string.h>

// Pairs are taken in passes, each of every so many, which is as good as shuffling and stays in
// cache. Loops need more passes, because they stop within one and must still cover the map evenly.
enum { TREE_PASSES = 7, LOOP_PASSES = 61 };

static uint32_t star_count(const Weave *weave) {
    return weave->network.grid->field.count;
}

static void lay_out(Weave *weave, uint64_t stars, Block *block) {
    Network *network = &weave->network;
    network->nodes = block_array(block, stars, sizeof(Node));
    network->neighbours = block_array(block, stars * network->gate_cap, sizeof(uint32_t));
    weave->stars = block_array(block, stars, sizeof(uint32_t));
    weave->pairs = block_array(block, 3 * stars, sizeof(Pair)); // as in any planar graph
}

bool weave_reserve(Scratch *scratch, uint32_t stars, uint32_t gate_cap) {
    Block block = {0};
    lay_out(&(Weave){.network.gate_cap = gate_cap}, stars, &block);
    return scratch_reserve(scratch, block.size);
}

void weave_start(Weave *weave, const Scratch *scratch, const PointGrid *grid, uint32_t gate_cap) {
    *weave = (Weave){.network = {.grid = grid, .gate_cap = gate_cap, .longest = SHORT_LANE}};
    const uint32_t stars = grid->field.count;
    Block block = scratch->block;
    lay_out(weave, stars, &block);
    Node *nodes = weave->network.nodes;
    memset(weave->network.neighbours, 0, (size_t)stars * gate_cap * sizeof(uint32_t));
    for (uint32_t star = 0; star < stars; star++) nodes[star] = (Node){.room = (uint8_t)gate_cap};
}

// The stars joined so far form groups, in which each leads to a lower one, and the root to itself.
// The first steps are taken blindly, which costs less than asking whether they are needed.
static inline uint32_t root_of(uint32_t *groups, uint32_t star) {
    uint32_t root = groups[groups[groups[star]]];
    while (groups[root] != root) root = groups[root] = groups[groups[root]];
    groups[groups[star]] = root;
    return groups[star] = root;
}

static void merge(uint32_t *groups, uint32_t root, uint32_t other) {
    groups[MAX(root, other)] = MIN(root, other);
}

// Kruskal's algorithm, passing over the stars that are full.
static void join_short(Weave *weave) {
    Network network = weave->network; // a copy can stay in registers
    uint32_t *groups = weave->stars;
    for (uint32_t pass = 0; pass < TREE_PASSES; pass++)
        for (uint32_t i = pass, count = weave->pair_count; i < count; i += TREE_PASSES) {
            Pair *pair = &weave->pairs[i];
            const uint32_t a = pair->a, b = pair->b;
            const uint32_t root = root_of(groups, a), other = root_of(groups, b);
            if (!((root != other) & network_has_room(&network, a, b))) continue;
            merge(groups, root, other);
            network_add(&network, a, b);
            pair->b = a;
        }
    weave->network = network;
}

// Adds a lane from a star to any of its candidates in a group.
static bool reach_group(Network *network, uint32_t *groups, uint32_t star, uint32_t root) {
    const Nearest nearest = network_candidates(network, star);
    for (uint32_t i = 0; i < nearest.count; i++)
        if (root_of(groups, nearest.points[i]) == root &&
            network_try(network, star, nearest.points[i]))
            return true;
    return false;
}

// Joins an island to a star that is full, by leading one of that star's lanes through the island.
static bool splice(Network *network, uint32_t *groups, uint32_t islander, uint32_t full) {
    for (uint32_t tries = network->nodes[full].gates; tries > 0; tries--) {
        // Each lane that is put back goes to the end, behind those that are yet to be tried.
        const uint32_t parted = network_neighbours(network, full)[tries - 1];
        network_cut(network, full, parted);
        if (network_try(network, islander, full)) {
            if (reach_group(network, groups, parted, root_of(groups, islander))) return true;
            network_cut(network, islander, full);
        }
        network_add(network, full, parted);
    }
    return false;
}

static void join_from(Network *network, uint32_t *groups, uint32_t star, bool may_splice) {
    const Nearest nearest = network_candidates(network, star);
    for (uint32_t i = 0; i < nearest.count; i++) {
        const uint32_t near = nearest.points[i];
        const uint32_t root = root_of(groups, star), other = root_of(groups, near);
        if (root != other && (network_try(network, star, near) ||
                              (may_splice && splice(network, groups, star, near))))
            merge(groups, root, other);
    }
}

// A star of the group that holds most stars, if one does, by Boyer and Moore's vote.
static uint32_t find_mainland(uint32_t *groups, uint32_t stars) {
    uint32_t leader = 0, lead = 0;
    for (uint32_t star = 0; star < stars; star++) {
        groups[star] = groups[groups[star]];
        if (lead == 0) leader = groups[star];
        lead += groups[star] == leader ? 1 : (uint32_t)-1;
    }
    return leader;
}

static bool is_spanned(const Weave *weave) {
    return weave->network.lane_count == star_count(weave) - 1;
}

static void join_islands(Weave *weave, bool may_splice) {
    uint32_t *groups = weave->stars;
    const uint32_t mainland = find_mainland(groups, star_count(weave));
    for (uint32_t star = 0; star < star_count(weave) && !is_spanned(weave); star++)
        if (groups[star] != mainland && root_of(groups, star) != root_of(groups, mainland))
            join_from(&weave->network, groups, star, may_splice);
}

bool weave_tree(Weave *weave) {
    weave->pair_count = grid_pairs(weave->network.grid, SHORT_LANE, weave->pairs);
    for (uint32_t star = 0, stars = star_count(weave); star < stars; star++)
        weave->stars[star] = star;
    join_short(weave);
    if (!is_spanned(weave)) join_islands(weave, false);
    if (!is_spanned(weave)) join_islands(weave, true);
    return is_spanned(weave);
}

// Takes one star out of a list at random.
static uint32_t draw(uint32_t *stars, uint32_t *count, Random *random) {
    const uint32_t place = random_below(random, *count), star = stars[place];
    stars[place] = stars[--*count];
    return star;
}

bool weave_barren(Weave *weave, uint32_t count, uint32_t home, bool *barren, Random *random) {
    Node *nodes = weave->network.nodes;
    uint32_t *leaves = weave->stars, leaf_count = 0;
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
    Pair *pairs = weave->pairs;
    uint32_t count = 0;
    for (uint32_t i = 0, all = weave->pair_count; i < all; i++) {
        const Pair pair = pairs[count] = pairs[i];
        count += (pair.a != pair.b) & network_has_room(network, pair.a, pair.b);
    }
    for (uint32_t pass = 0; pass < LOOP_PASSES; pass++)
        for (uint32_t i = pass; i < count && network->lane_count < lanes_wanted; i += LOOP_PASSES) {
            const uint32_t a = pairs[i].a, b = pairs[i].b;
            if (network->nodes[a].by_long_lane || network->nodes[b].by_long_lane)
                network_try(network, a, b);
            else if (network_has_room(network, a, b))
                network_add(network, a, b);
        }
}

// Stars come in a random order, so that no part of the map is favoured when the count is reached.
static void add_long_loops(Weave *weave, uint32_t lanes_wanted, Random *random) {
    Network *network = &weave->network;
    uint32_t *open = weave->stars, open_count = 0;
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
    if (count > 0) add_short_loops(weave, lanes_wanted);
    if (network->lane_count < lanes_wanted) add_long_loops(weave, lanes_wanted, random);
}
