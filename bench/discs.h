// The layouts of discs, and the timing loop, that Orrery and GEOS share.
#ifndef ORRERY_BENCH_DISCS_H
#define ORRERY_BENCH_DISCS_H

#include <orrery/geometry.h>

enum { MOST_DISCS = 1024 };

enum { QUERIES = 1000 };

typedef struct Layout {
    uint32_t count;
    orr_disc discs[MOST_DISCS];
    double x[QUERIES], y[QUERIES]; // spread evenly over the discs' bounding box
} Layout;

// Adds the queries to a layout that has its discs.
void draw_queries(Layout *layout, uint64_t seed);
// Discs of tether size, each of which overlaps an earlier one.
void draw_layout(Layout *layout, uint32_t count, uint64_t seed);

typedef struct UnionLibrary {
    void *(*build)(const Layout *layout);
    double (*distance)(const void *shape, double x, double y); // by finding the nearest point
    void (*release)(void *shape);
} UnionLibrary;

extern const UnionLibrary orrery_unions;

// Prints samples of `build_ns` and `query_ns`. Options: `discs`, and the `batch` of builds to time.
void time_unions(const UnionLibrary *library, char **arguments);

#endif
