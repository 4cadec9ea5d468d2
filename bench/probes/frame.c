// The frames of a game at 60 a second and x16: each advances the world, in which a pilot explores,
// and reads one screen of the map. A sample is a game day.
// examples/web/tools/frame.ts is its twin in WebAssembly.
#include "probe.h"

#include <orrery/orrery.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { WARM_UP_DAYS = 10, SAMPLES = 9, FRAMES = 450, SPEED = 16, ROW_BYTES = 1 << 24 };
enum { SCREEN_WIDTH = 48, SCREEN_HEIGHT = 27 }; // 1920 by 1080 px, with stars 40 px apart

static const struct {
    uint32_t kind, stride;
    int in_area;
} map_views[] = {
    {ORR_VIEW_STARS, sizeof(orr_star), 1},         {ORR_VIEW_CHART, sizeof(orr_chart_lane), 1},
    {ORR_VIEW_VISITS, sizeof(orr_visit), 1},       {ORR_VIEW_SMEARS, sizeof(orr_smear), 1},
    {ORR_VIEW_PRICES, sizeof(orr_known_price), 1}, {ORR_VIEW_CHART_HULL, sizeof(orr_point), 0},
    {ORR_VIEW_ITINERARY, sizeof(orr_hop), 0},
};

static uint64_t read_view(const orr_world *world, uint32_t kind, orr_query query, orr_rows rows) {
    orr_error error;
    query.size = sizeof query;
    query.kind = kind;
    must(orr_world_view(world, 1, &query, &rows, &error), &error);
    return rows.count;
}

// The screen follows the ship, and stays inside the galaxy. Returns the rows read.
static uint64_t read_map(const orr_world *world, void *buffer) {
    const orr_query everything = {0};
    orr_galaxy galaxy;
    orr_ship ship;
    uint64_t count = read_view(world, ORR_VIEW_GALAXY, everything, (orr_rows)ORR_ROW(&galaxy)) +
                     read_view(world, ORR_VIEW_SHIP, everything, (orr_rows)ORR_ROW(&ship));
    const double right = fmin(fmax(ship.map_x + SCREEN_WIDTH / 2.0, SCREEN_WIDTH), galaxy.width);
    const double bottom =
        fmin(fmax(ship.map_y + SCREEN_HEIGHT / 2.0, SCREEN_HEIGHT), galaxy.height);
    const orr_query screen = {.left = right - SCREEN_WIDTH,
                              .top = bottom - SCREEN_HEIGHT,
                              .right = right,
                              .bottom = bottom};
    for (size_t i = 0; i < sizeof map_views / sizeof *map_views; i++) {
        const uint32_t stride = map_views[i].stride;
        const orr_rows rows = {.stride = stride, .capacity = ROW_BYTES / stride, .data = buffer};
        count +=
            read_view(world, map_views[i].kind, map_views[i].in_area ? screen : everything, rows);
    }
    return count;
}

static void sample_day(orr_world *world, orr_pilot *pilot, void *buffer) {
    double worst_step = 0, steps = 0, views = 0;
    uint64_t rows = 0;
    orr_error error;
    for (int frame = 0; frame < FRAMES; frame++) {
        const double start = cpu_ns();
        must(orr_pilots_advance(world, pilot, 1, 1.0 / 60, SPEED, NULL, &error), &error);
        const double stepped = cpu_ns();
        rows += read_map(world, buffer);
        views += (cpu_ns() - stepped) / FRAMES;
        steps += (stepped - start) / FRAMES;
        worst_step = fmax(worst_step, stepped - start);
    }
    printf("{\"worst_ns\": %f, \"mean_ns\": %f, \"views_ns\": %f, \"rows\": %f}\n",
           worst_step + views, steps + views, views, (double)rows / FRAMES);
}

int main(int count, char **arguments) {
    (void)count;
    orr_rules *rules = rules_from(arguments);
    orr_world *world = world_from((orr_world_desc){.rules = rules}, 1);
    orr_pilot pilot = {.size = sizeof pilot, .kind = ORR_PILOT_EXPLORER};
    void *buffer = must_allocate(ROW_BYTES);
    orr_error error;
    must(orr_pilots_step(world, &pilot, 1, WARM_UP_DAYS * ticks_per_day(world), NULL, &error),
         &error);
    for (int sample = 0; sample < SAMPLES; sample++) sample_day(world, &pilot, buffer);
    free(buffer);
    orr_world_free(world);
    orr_rules_free(rules);
    return 0;
}
