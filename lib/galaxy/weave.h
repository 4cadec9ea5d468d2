// Choosing the lanes: a spanning tree, barren dead ends among its leaves, then loops.
#ifndef ORRERY_GALAXY_WEAVE_H
#define ORRERY_GALAXY_WEAVE_H

#include "base/random.h"
#include "galaxy/network.h"
#include "galaxy/pairs.h"

typedef struct Weave {
    Block block;
    Network network;
    Pair *pairs; // those that the tree has not used
    uint32_t pair_count;
    void *scratch;
} Weave;

// Starts with no lanes.
bool weave_start(Weave *weave, const Allocator *allocator, const PointGrid *grid,
                 uint32_t gate_cap);
void weave_free(Weave *weave, const Allocator *allocator);

// False if the gate cap keeps some stars apart.
bool weave_tree(Weave *weave);
// Marks `count` leaves other than home, which then gain no gate. False if there are too few.
bool weave_barren(Weave *weave, uint32_t count, uint32_t home, bool *barren, Random *random);
// Adds `count` lanes, or stops when no other fits.
void weave_loops(Weave *weave, uint32_t count, Random *random);

#endif
