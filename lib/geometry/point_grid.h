// Points sorted into square cells, band by band, so that those near a place are runs of indices.
#ifndef ORRERY_GEOMETRY_POINT_GRID_H
#define ORRERY_GEOMETRY_POINT_GRID_H

#include "base/maths.h"
#include "base/memory.h"

#define GRID_CELL 1.5

typedef struct Point {
    float x, y;
} Point;

typedef struct Box {
    double left, top, right, bottom;
} Box;

// Points in a field whose north-west corner is the origin. A float holds its size exactly, so
// that its corners and centre can be points.
typedef struct PointField {
    Point *points;
    uint32_t count;
    double width, height;
} PointField;

typedef struct PointGrid {
    PointField field;
    uint32_t columns, bands;
    uint32_t *first;    // for each cell and one more, its first point
    double east, south; // all that lies past these is in the last column or band
} PointGrid;

typedef struct Pair {
    uint32_t a, b; // a < b
} Pair;

// Sorts `field` into `sorted`, which the grid then refers to.
bool grid_build(PointGrid *grid, const Allocator *allocator, const PointField *field,
                Point *sorted);
// One cell for all the points, which keeps their order. It suits only a few.
bool grid_build_unsorted(PointGrid *grid, const Allocator *allocator, const PointField *field);
void grid_free(PointGrid *grid, const Allocator *allocator);

static inline double point_distance_squared(Point a, Point b) {
    const double dx = (double)a.x - b.x, dy = (double)a.y - b.y;
    return dx * dx + dy * dy;
}

static inline Box box_of(Point a, Point b) {
    return (Box){MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
}

static inline Box box_grown(Box box, double margin) {
    return (Box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static inline bool box_holds(Box box, Point point) {
    return point.x >= box.left && point.x <= box.right && point.y >= box.top &&
           point.y <= box.bottom;
}

// The column or band at a coordinate inside the field.
static inline uint32_t grid_line(double coordinate) {
    return (uint32_t)(int32_t)(coordinate * (1 / GRID_CELL));
}

// The same for any coordinate, given the field's extent along it.
static inline uint32_t grid_nearest_line(double coordinate, double extent) {
    return grid_line(CLAMP(coordinate, 0, extent));
}

// Goes through the points of every cell that a box touches, in rising order.
typedef struct GridScan {
    const uint32_t *first;
    uint32_t stride, cells;    // in a band of the grid, and of the box
    uint32_t cell, bands_left; // where the next band starts
    uint32_t at, end;
} GridScan;

static inline GridScan grid_scan(const PointGrid *grid, Box box) {
    const double width = grid->east, height = grid->south;
    const uint32_t left = grid_nearest_line(box.left, width);
    const uint32_t top = grid_nearest_line(box.top, height);
    return (GridScan){.first = grid->first,
                      .stride = grid->columns,
                      .cells = grid_nearest_line(box.right, width) + 1 - left,
                      .cell = top * grid->columns + left,
                      .bands_left = grid_nearest_line(box.bottom, height) + 1 - top};
}

// Moves on to the next band, whose points are those from `at` up to `end`.
static inline bool grid_next_band(GridScan *scan) {
    if (scan->bands_left == 0) return false;
    scan->at = scan->first[scan->cell];
    scan->end = scan->first[scan->cell + scan->cells];
    scan->cell += scan->stride;
    scan->bands_left--;
    return true;
}

static inline bool grid_next(GridScan *scan, uint32_t *point) {
    while (scan->at == scan->end)
        if (!grid_next_band(scan)) return false;
    *point = scan->at++;
    return true;
}

// Lists the pairs nearer than `reach`, which is at most a cell, in order of `a`, and returns their
// number. `pairs` needs room for one more.
uint32_t grid_pairs(const PointGrid *grid, double reach, Pair *pairs);

enum { NEAREST_MOST = 8 };

// Nearest first, and the lower index first among equals.
typedef struct Nearest {
    uint32_t count;
    uint32_t points[NEAREST_MOST];
    double distances_squared[NEAREST_MOST];
} Nearest;

// The `wanted` points nearest a place, or all if there are fewer. It never finds `except`.
Nearest grid_nearest(const PointGrid *grid, Point place, uint32_t wanted, uint32_t except);

#endif
