// Choosing the lanes: a spanning tree, barren dead ends among its leaves, then loops.
#ifndef ORRERY_GALAXY_WEAVE_H
#define ORRERY_GALAXY_WEAVE_H

#include "base/random.h"
#include "base/scratch.h"
#include "galaxy/network.h"

typedef struct Weave {
    Network network;
    Pair *pairs; // those that a short lane could join; b is set to a once one does
    uint32_t pair_count;
    uint32_t *stars; // a number for each star, which every step uses in its own way
} Weave;

bool weave_reserve(Scratch *scratch, uint32_t stars, uint32_t gate_cap);
// Starts with no lanes, in a scratch that has been reserved.
void weave_start(Weave *weave, const Scratch *scratch, const PointGrid *grid, uint32_t gate_cap);

// False if the gate cap keeps some stars apart.
bool weave_tree(Weave *weave);
// Marks `count` leaves other than home, which then gain no gate. False if there are too few.
bool weave_barren(Weave *weave, uint32_t count, uint32_t home, bool *barren, Random *random);
// Adds `count` lanes, or stops when no other fits.
void weave_loops(Weave *weave, uint32_t count, Random *random);

#endif
