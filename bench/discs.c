#include "discs.h"

#include "probe.h"

#include <math.h>
#include <stdio.h>

enum { LAYOUTS = 8, SAMPLES = 3 };

static double uniform(uint64_t *state, double low, double high) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (double)(*state >> 11) * 0x1p-53;
}

void draw_queries(Layout *layout, uint64_t seed) {
    double left = INFINITY, right = -INFINITY, top = INFINITY, bottom = -INFINITY;
    for (const orr_disc *disc = layout->discs; disc < layout->discs + layout->count; disc++) {
        left = fmin(left, disc->x - disc->radius);
        right = fmax(right, disc->x + disc->radius);
        top = fmin(top, disc->y - disc->radius);
        bottom = fmax(bottom, disc->y + disc->radius);
    }
    for (int i = 0; i < QUERIES; i++) {
        layout->x[i] = uniform(&seed, left, right);
        layout->y[i] = uniform(&seed, top, bottom);
    }
}

void draw_layout(Layout *layout, uint32_t count, uint64_t seed) {
    layout->count = count;
    layout->discs[0] = (orr_disc){0, 0, uniform(&seed, 5120, 20480)};
    for (uint32_t i = 1; i < count; i++) {
        const orr_disc from = layout->discs[(uint32_t)uniform(&seed, 0, i)];
        const double radius = uniform(&seed, 5120, 20480), angle = uniform(&seed, 0, 2 * acos(-1));
        const double gap = uniform(&seed, 0.6, 0.95) * (from.radius + radius);
        layout->discs[i] = (orr_disc){from.x + gap * cos(angle), from.y + gap * sin(angle), radius};
    }
    draw_queries(layout, seed);
}

static void *build(const Layout *layout) {
    orr_union *shape;
    orr_error error;
    must(orr_union_create(layout->discs, layout->count, NULL, &shape, &error), &error);
    return shape;
}

static double distance(const void *shape, double x, double y) {
    orr_boundary_point nearest;
    orr_error error;
    must(orr_union_nearest(shape, x, y, &nearest, &error), &error);
    return nearest.distance;
}

static void release(void *shape) {
    orr_union_free(shape);
}

const UnionLibrary orrery_unions = {build, distance, release};

void time_unions(const UnionLibrary *library, char **arguments) {
    static Layout layout;
    const uint64_t count = option(arguments, "discs", 4), batch = option(arguments, "batch", 1);
    for (int sample = 0; sample <= SAMPLES; sample++) { // the first warms up
        double building = 0, querying = 0;
        for (uint64_t seed = 0; seed < LAYOUTS; seed++) {
            draw_layout(&layout, count < MOST_DISCS ? (uint32_t)count : MOST_DISCS, seed);
            const double start = cpu_ns();
            for (uint64_t i = 1; i < batch; i++) library->release(library->build(&layout));
            void *shape = library->build(&layout);
            const double built = cpu_ns();
            for (int i = 0; i < QUERIES; i++) library->distance(shape, layout.x[i], layout.y[i]);
            querying += cpu_ns() - built;
            building += built - start;
            library->release(shape);
        }
        if (sample)
            printf("{\"build_ns\": %f, \"query_ns\": %f}\n", building / (double)(LAYOUTS * batch),
                   querying / (LAYOUTS * QUERIES));
    }
}
