#include "geometry/point_grid.h"

static uint32_t cell_of(const PointGrid *grid, Point point) {
    return grid_line(point.y, grid->bands) * grid->columns + grid_line(point.x, grid->columns);
}

bool grid_build(PointGrid *grid, const Allocator *allocator, const PointField *field,
                Point *sorted) {
    *grid = (PointGrid){.field = {sorted, field->count, field->width, field->height},
                        .columns = (uint32_t)(field->width / GRID_CELL) + 1,
                        .bands = (uint32_t)(field->height / GRID_CELL) + 1};
    const uint32_t cells = grid->columns * grid->bands;
    uint32_t *first = grid->first = memory_take_zeroed(allocator, cells + 1, sizeof *first);
    if (!first) return false;

    // A counting sort: each entry becomes the end of its cell, and then falls to the start.
    for (uint32_t i = 0; i < field->count; i++) first[cell_of(grid, field->points[i])]++;
    for (uint32_t cell = 0; cell < cells; cell++) first[cell + 1] += first[cell];
    for (uint32_t i = 0; i < field->count; i++)
        sorted[--first[cell_of(grid, field->points[i])]] = field->points[i];
    return true;
}

void grid_free(PointGrid *grid, const Allocator *allocator) {
    memory_release(allocator, grid->first);
    grid->first = NULL;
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
