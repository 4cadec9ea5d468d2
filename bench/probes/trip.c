// One trader's whole trip in a running economy. Options: `threads`, `scalar`, and the `stride` of
// ticks in each call.
#include "probe.h"

#include <stdio.h>

enum { SAMPLES = 5, LEAST_WARM_UP_DAYS = 5, TRADER_DAYS_PER_SAMPLE = 100000 };

int main(int count, char **arguments) {
    (void)count;
    orr_rules *rules = rules_from(arguments);
    const orr_world_desc desc = {.rules = rules,
                                 .threads = (uint32_t)option(arguments, "threads", 1),
                                 .flags = option(arguments, "scalar", 0) ? ORR_WORLD_SCALAR : 0};
    orr_world *world = world_from(desc, 1);
    const uint64_t stride = option(arguments, "stride", 0);

    run_days(world, LEAST_WARM_UP_DAYS, 0);
    const uint64_t traders = economy_of(world).traders;
    const uint64_t days = (TRADER_DAYS_PER_SAMPLE + traders - 1) / traders;
    for (int sample = 0; sample <= SAMPLES; sample++) { // the first warms up
        const TripCost trip = run_days(world, days, stride);
        if (sample)
            printf("{\"cpu_ns\": %f, \"wall_ns\": %f, \"peak_bytes\": %.0f}\n", trip.cpu_ns,
                   trip.wall_ns, peak_resident_bytes());
    }
    orr_world_free(world);
    orr_rules_free(rules);
    return 0;
}
