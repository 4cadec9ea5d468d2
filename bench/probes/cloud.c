// Working out one cloud, half way along a route of `lanes` lanes, for a ship that was seen setting
// out and hasn't been seen since in a system further on. No ruleset has routes of 40 lanes, so this
// probe alone calls the library's insides.
#include "probe.h"

#include "intel/cloud.h"

#include <stdio.h>

enum { SAMPLES = 7, LANES_PER_SAMPLE = 40000, TICKS_PER_STEP = 50, LEG_STEPS = 4 };

static Courses one_route(uint32_t lanes) {
    Courses courses = {.dock = 1, .lane = 1, .delay = 4, .jitter = 0.25, .count = 1};
    courses.odds = hazard_odds(&(HazardRules){true, 0.01, 0.05, 0.3, {0, 0}});
    courses.items->probability = 1;
    courses.items->lanes = lanes;
    for (uint32_t leg = 0; leg <= lanes; leg++)
        courses.items->legs[leg] = (TraderLeg){
            leg, FIRST_GATE_SLOT, FIRST_GATE_SLOT + 1, LEG_STEPS, leg, DANGER_SCALE / 10};
    return courses;
}

int main(int count, char **arguments) {
    (void)count;
    const uint32_t lanes = (uint32_t)option(arguments, "lanes", 4);
    const Courses courses = one_route(lanes);
    const Step half_way = (lanes + 1) * (LEG_STEPS + 1) / 2;
    const Instant now = {half_way, (int64_t)half_way * TICKS_PER_STEP + 7, TICKS_PER_STEP};
    Post posts[] = {{.system = 0, .watch_count = 1, .watches = {{0, 2}}},
                    {.system = lanes / 2 + 1, .watch_count = 1, .watches = {{3, NEVER}}}};
    const Evidence evidence = {
        .posts = &(Table){.records = posts, .count = COUNT_OF(posts), .record_size = sizeof(Post)},
        .now = half_way,
        .sighting_count = 1,
        .sightings = {{0, FIRST_GATE_SLOT, FIRST_GATE_SLOT + 1, {1, LEG_STEPS}}},
        .docks_until = NEVER};
    Cloud cloud = {.allocator = &(Allocator){0}};
    const uint32_t clouds = LANES_PER_SAMPLE / lanes;
    for (int sample = 0; sample < SAMPLES; sample++) {
        const double start = cpu_ns();
        for (uint32_t i = 0; i < clouds; i++)
            if (!cloud_work_out(&cloud, &courses, &evidence, &now, NO_INDEX)) return 1;
        printf("{\"cpu_ns\": %f, \"parts\": %u}\n", (cpu_ns() - start) / clouds, cloud.part_count);
    }
    cloud_free(&cloud);
    return 0;
}
