#include "galaxy/pairs.h"

#include "galaxy/network.h"

#define SHORT_SQUARED ((float)(SHORT_LANE * SHORT_LANE))

enum { RANKS = 128 };

// Writes every pair and keeps the short ones, since a branch on the length can't be predicted.
static Pair *pair_with_run(const Point *stars, uint32_t a, uint32_t from, uint32_t to, Pair *end) {
    const Point star = stars[a];
    for (uint32_t b = from; b < to; b++) {
        const float dx = stars[b].x - star.x, dy = stars[b].y - star.y;
        const float squared = dx * dx + dy * dy;
        *end = (Pair){a, (uint16_t)(b - a), (uint16_t)((squared - 1) * RANKS)};
        end += squared < SHORT_SQUARED;
    }
    return end;
}

// A cell is wider than a short lane, so a star's later partners are in its own cell, the next one,
// or the three below.
static Pair *pair_band(const PointGrid *grid, uint32_t band, Pair *end) {
    const Point *stars = grid->field.points;
    const uint32_t *first = grid->first + (size_t)band * grid->columns;
    const uint32_t *below = first + grid->columns;
    for (uint32_t a = first[0]; a < below[0]; a++) {
        const uint32_t column = grid_line(stars[a].x, grid->columns);
        const uint32_t west = column - (column > 0), east = MIN(column + 2, grid->columns);
        end = pair_with_run(stars, a, a + 1, first[east], end);
        if (band + 1 < grid->bands) end = pair_with_run(stars, a, below[west], below[east], end);
    }
    return end;
}

uint32_t pairs_find(const PointGrid *grid, Pair *pairs, Pair *scratch) {
    Pair *end = scratch;
    for (uint32_t band = 0; band < grid->bands; band++) end = pair_band(grid, band, end);

    uint32_t next[RANKS + 1] = {0};
    for (const Pair *pair = scratch; pair < end; pair++) next[pair->rank + 1]++;
    for (uint32_t rank = 0; rank < RANKS; rank++) next[rank + 1] += next[rank];
    for (const Pair *pair = scratch; pair < end; pair++) pairs[next[pair->rank]++] = *pair;
    return next[RANKS];
}
