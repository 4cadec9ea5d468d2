// The same union of discs in GEOS, as polygons. It is timed or, with `compare=1`, set against
// Orrery's: each difference is printed as a share of what the polygons can account for.
#include "discs.h"
#include "probe.h"

#include <geos_c.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDES = 256, FINE_SIDES = 4096 };

typedef struct Shape {
    GEOSGeometry *area, *boundary;
    const GEOSPreparedGeometry *index;
} Shape;

static double circle[FINE_SIDES][2];

static GEOSGeometry *merge(const Layout *layout, double scale, unsigned sides) {
    GEOSGeometry *polygons[MOST_DISCS];
    for (uint32_t i = 0; i < layout->count; i++) {
        const orr_disc disc = layout->discs[i];
        static double ring[FINE_SIDES + 1][2];
        for (unsigned k = 0, at = 0, step = FINE_SIDES / sides; k <= sides; k++, at += step) {
            ring[k][0] = disc.x + scale * disc.radius * circle[at % FINE_SIDES][0];
            ring[k][1] = disc.y + scale * disc.radius * circle[at % FINE_SIDES][1];
        }
        GEOSCoordSequence *points = GEOSCoordSeq_copyFromBuffer(ring[0], sides + 1, 0, 0);
        polygons[i] = GEOSGeom_createPolygon(GEOSGeom_createLinearRing(points), NULL, 0);
    }
    GEOSGeometry *all = GEOSGeom_createCollection(GEOS_GEOMETRYCOLLECTION, polygons, layout->count);
    GEOSGeometry *merged = GEOSUnaryUnion(all);
    GEOSGeom_destroy(all);
    return merged;
}

static double distance(const void *shape, double x, double y) {
    GEOSGeometry *point = GEOSGeom_createPointFromXY(x, y);
    GEOSCoordSequence *pair = GEOSPreparedNearestPoints(((const Shape *)shape)->index, point);
    double near_x, near_y;
    GEOSCoordSeq_getXY(pair, 0, &near_x, &near_y);
    GEOSCoordSeq_destroy(pair);
    GEOSGeom_destroy(point);
    return sqrt((near_x - x) * (near_x - x) + (near_y - y) * (near_y - y));
}

static Shape *build_scaled(const Layout *layout, double scale) {
    Shape *shape = must_allocate(sizeof *shape);
    shape->area = merge(layout, scale, SIDES);
    shape->boundary = GEOSBoundary(shape->area);
    shape->index = GEOSPrepare(shape->boundary);
    distance(shape, 0, 0); // GEOS builds its index on first use
    return shape;
}

static void *build(const Layout *layout) {
    return build_scaled(layout, 1);
}

static void release(void *block) {
    Shape *shape = block;
    GEOSPreparedGeom_destroy(shape->index);
    GEOSGeom_destroy(shape->boundary);
    GEOSGeom_destroy(shape->area);
    free(shape);
}

// Positive inside, so that it tests membership too.
static double depth(const Shape *shape, double x, double y) {
    GEOSGeometry *point = GEOSGeom_createPointFromXY(x, y);
    const double sign = GEOSIntersects(shape->area, point) ? 1 : -1;
    GEOSGeom_destroy(point);
    return sign * distance(shape, x, y);
}

static double boundary_length(const orr_union *shape) {
    static orr_arc arcs[6 * MOST_DISCS];
    orr_rows rows = {.stride = sizeof *arcs, .capacity = sizeof arcs / sizeof *arcs, .data = arcs};
    orr_error error;
    must(orr_union_arcs(shape, &rows, &error), &error);
    double length = 0;
    for (uint64_t i = 0; i < rows.count; i++) length += arcs[i].radius * arcs[i].sweep;
    return length;
}

// At most 1 for a value between the two, give or take rounding.
static double share(double value, double a, double b) {
    const double part = fabs(2 * value - a - b) / (fabs(a - b) + 1e-6);
    return isnan(part) ? INFINITY : part;
}

typedef struct Shares {
    double depth, area, length;
} Shares;

// The true union lies between that of the inscribed polygons and that of the circumscribed ones.
// Lengths don't nest, so ours is set against finer polygons, which show the error of the coarse.
static void compare(const Layout *layout, Shares *worst) {
    orr_union *ours = orrery_unions.build(layout);
    Shape *inner = build(layout), *outer = build_scaled(layout, 1 / cos(acos(-1) / SIDES));
    for (int i = 0; i < QUERIES; i += 4) {
        const double x = layout->x[i], y = layout->y[i];
        const double own =
            orrery_unions.distance(ours, x, y) * (orr_union_contains(ours, x, y) ? 1 : -1);
        worst->depth = fmax(worst->depth, share(own, depth(inner, x, y), depth(outer, x, y)));
    }
    double least, most;
    GEOSArea(inner->area, &least);
    GEOSArea(outer->area, &most);
    worst->area = fmax(worst->area, share(orr_union_area(ours), least, most));
    GEOSGeometry *fine = merge(layout, 1, FINE_SIDES);
    double coarse_length, fine_length;
    GEOSLength(inner->area, &coarse_length);
    GEOSLength(fine, &fine_length);
    worst->length = fmax(worst->length, share(boundary_length(ours), coarse_length,
                                              2 * fine_length - coarse_length));
    GEOSGeom_destroy(fine);
    release(inner);
    release(outer);
    orr_union_free(ours);
}

static void compare_all(void) {
    static const orr_disc degenerate[][4] = {
        {{0, 0, 5120}, {10240, 0, 5120}, {10240, 10240, 5120}, {0, 10240, 5120}}, // tangent
        {{0, 0, 5120}, {0, 0, 20480}, {10240, 0, 10240}, {900, 700, 5120}},       // nested
        {{7, 7, 5120}, {7, 7, 5120}, {7, 7, 5120}, {7, 7, 5120}},                 // identical
        {{0, 0, 5120}, {9000, 0, 5120}, {9000, 9000, 5120}, {0, 9000, 5120}},     // a ring
    };
    static Layout layout;
    Shares worst = {0};
    for (uint32_t seed = 0; seed < 40; seed++) {
        draw_layout(&layout, 2 + seed, seed);
        compare(&layout, &worst);
    }
    for (size_t i = 0; i < sizeof degenerate / sizeof *degenerate; i++) {
        layout.count = 4;
        for (int k = 0; k < 4; k++) layout.discs[k] = degenerate[i][k];
        draw_queries(&layout, i);
        compare(&layout, &worst);
    }
    printf("{\"depth\": %.9f, \"area\": %.9f, \"length\": %.9f}\n", worst.depth, worst.area,
           worst.length);
}

int main(int count, char **arguments) {
    (void)count;
    initGEOS(NULL, NULL);
    for (int k = 0; k < FINE_SIDES; k++) {
        circle[k][0] = cos(2 * acos(-1) * k / FINE_SIDES);
        circle[k][1] = sin(2 * acos(-1) * k / FINE_SIDES);
    }
    if (option(arguments, "compare", 0))
        compare_all();
    else
        time_unions(&(UnionLibrary){build, distance, release}, arguments);
    finishGEOS();
    return 0;
}
