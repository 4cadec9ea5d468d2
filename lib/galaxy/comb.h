// The last resort: stars in rows and a comb-shaped tree, which keep the rules for any count.
#ifndef ORRERY_GALAXY_COMB_H
#define ORRERY_GALAXY_COMB_H

#include "base/random.h"
#include "base/scratch.h"
#include "galaxy/network.h"

// Stands in for poisson_field.
bool comb_field(PointField *field, Scratch *scratch, uint32_t count, Random *random);
// Spans such a field with at most 3 gates a star, and makes about half of the stars leaves.
void comb_tree(Network *network);

#endif
