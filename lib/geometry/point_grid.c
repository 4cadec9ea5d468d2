#include "geometry/point_grid.h"

#include <string.h>

static uint32_t cell_of(Point point, uint32_t columns) {
    return grid_line(point.y) * columns + grid_line(point.x);
}

bool grid_build(PointGrid *grid, const Allocator *allocator, const PointField *field,
                Point *sorted) {
    const uint32_t columns = grid_line(field->width) + 1, bands = grid_line(field->height) + 1;
    const uint32_t cells = columns * bands, count = field->count;
    uint32_t *first = memory_take(allocator, cells + 1, sizeof *first);
    *grid = (PointGrid){{sorted, count, field->width, field->height},
                        columns,
                        bands,
                        first,
                        field->width,
                        field->height};
    if (!first) return false;

    // A counting sort: each entry becomes the end of its cell, and then falls to the start.
    const Point *points = field->points;
    memset(first, 0, (cells + 1) * sizeof *first);
    for (uint32_t i = 0; i < count; i++) first[cell_of(points[i], columns)]++;
    for (uint32_t cell = 0, end = 0; cell <= cells; cell++) first[cell] = end += first[cell];
    for (uint32_t i = 0; i < count; i++) sorted[--first[cell_of(points[i], columns)]] = points[i];
    return true;
}

bool grid_build_unsorted(PointGrid *grid, const Allocator *allocator, const PointField *field) {
    uint32_t *first = memory_take_zeroed(allocator, 2, sizeof *first);
    *grid = (PointGrid){.field = *field, .columns = 1, .bands = 1, .first = first};
    if (first) first[1] = field->count;
    return first != NULL;
}

void grid_free(PointGrid *grid, const Allocator *allocator) {
    memory_release(allocator, grid->first);
    grid->first = NULL;
}

// A point's later partners are in its own cell, the next one, or the three below. One loop covers
// both runs and writes every pair, since neither their lengths nor the distances can be predicted.
static Pair *pair_band(const PointGrid *grid, uint32_t band, float reach_squared, Pair *end) {
    const Point *points = grid->field.points;
    const uint32_t columns = grid->columns;
    const uint32_t *first = grid->first + (size_t)band * columns, *below = first + columns;
    const bool is_last = band + 1 == grid->bands;
    for (uint32_t a = first[0], band_end = below[0]; a < band_end; a++) {
        const Point point = points[a];
        const uint32_t column = grid_line(point.x);
        const uint32_t west = column - (column > 0), east = MIN(column + 2, columns);
        const uint32_t turn = first[east], leap = is_last ? 0 : below[west] - turn;
        const uint32_t stop = is_last ? turn : below[east] - leap;
        for (uint32_t i = a + 1; i < stop; i++) {
            const uint32_t b = i + leap * (i >= turn);
            const float dx = points[b].x - point.x, dy = points[b].y - point.y;
            *end = (Pair){a, b};
            end += dx * dx + dy * dy < reach_squared;
        }
    }
    return end;
}

uint32_t grid_pairs(const PointGrid *grid, double reach, Pair *pairs) {
    Pair *end = pairs;
    for (uint32_t band = 0; band < grid->bands; band++)
        end = pair_band(grid, band, (float)(reach * reach), end);
    return (uint32_t)(end - pairs);
}

static void keep_if_near(Nearest *nearest, uint32_t wanted, uint32_t point, double squared) {
    if (nearest->count < wanted)
        nearest->count++;
    else if (squared >= nearest->distances_squared[wanted - 1])
        return;
    uint32_t slot = nearest->count - 1;
    for (; slot > 0 && squared < nearest->distances_squared[slot - 1]; slot--) {
        nearest->points[slot] = nearest->points[slot - 1];
        nearest->distances_squared[slot] = nearest->distances_squared[slot - 1];
    }
    nearest->points[slot] = point;
    nearest->distances_squared[slot] = squared;
}

Nearest grid_nearest(const PointGrid *grid, Point place, uint32_t wanted, uint32_t except) {
    double reach = 1.5 * GRID_CELL;
    for (;;) {
        Nearest nearest = {0};
        GridScan scan = grid_scan(grid, box_grown(box_of(place, place), reach));
        for (uint32_t i; grid_next(&scan, &i);) {
            const double squared = point_distance_squared(place, grid->field.points[i]);
            if (squared <= reach * reach && i != except) keep_if_near(&nearest, wanted, i, squared);
        }
        if (nearest.count == wanted || reach > grid->field.width + grid->field.height)
            return nearest;
        reach *= 1.5;
    }
}
