// The pairs of stars that a short lane could join, shortest first.
#ifndef ORRERY_GALAXY_PAIRS_H
#define ORRERY_GALAXY_PAIRS_H

#include "geometry/point_grid.h"

// A star has at most 8 others within a short lane, and a pair is shared by two.
enum { MOST_PAIRS_A_STAR = 4 };

typedef struct Pair {
    uint32_t a;
    uint16_t gap;  // b - a, which is less than two bands of the largest grid
    uint16_t rank; // rises with length
} Pair;

static inline uint32_t pair_b(Pair pair) {
    return pair.a + pair.gap;
}

// Returns their number. Both arrays need MOST_PAIRS_A_STAR items a star.
uint32_t pairs_find(const PointGrid *grid, Pair *pairs, Pair *scratch);

#endif
