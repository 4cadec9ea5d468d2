// One trader's whole trip in a running economy. Options: `threads`, `scalar`, the `stride` of
// ticks in each call, and `docked` for the player's ship.
#include "probe.h"

#include <orrery/ship.h>

#include <stdio.h>
#include <stdlib.h>

enum { SAMPLES = 5, LEAST_WARM_UP_DAYS = 5, TRADER_DAYS_PER_SAMPLE = 100000 };

static void dock(orr_world *world) {
    const orr_command order = {.size = sizeof order, .kind = ORR_DOCK, .target = home_world(world)};
    orr_error error;
    must(orr_world_command(world, 1, &order, NULL, &error), &error);
}

static int is_docked(const orr_world *world) {
    orr_ship ship;
    inspect(world, ORR_INSPECT_SHIPS, (orr_rows)ORR_ROW(&ship));
    return ship.docked != 0;
}

int main(int count, char **arguments) {
    (void)count;
    orr_rules *rules = rules_from(arguments);
    const orr_world_desc desc = {.rules = rules,
                                 .threads = (uint32_t)option(arguments, "threads", 1),
                                 .flags = option(arguments, "scalar", 0) ? ORR_WORLD_SCALAR : 0};
    orr_world *world = world_from(desc, 1);
    const uint64_t stride = option(arguments, "stride", 0), docked = option(arguments, "docked", 0);
    if (docked) dock(world);

    run_days(world, LEAST_WARM_UP_DAYS, 0);
    const uint64_t traders = economy_of(world).traders;
    const uint64_t days = (TRADER_DAYS_PER_SAMPLE + traders - 1) / traders;
    for (int sample = 0; sample <= SAMPLES; sample++) { // the first warms up
        const TripCost trip = run_days(world, days, stride);
        if (sample)
            printf("{\"cpu_ns\": %f, \"wall_ns\": %f, \"peak_bytes\": %.0f}\n", trip.cpu_ns,
                   trip.wall_ns, peak_resident_bytes());
    }
    const int adrift = docked && !is_docked(world);
    if (adrift) (void)fputs("the ship is not docked\n", stderr);
    orr_world_free(world);
    orr_rules_free(rules);
    return adrift ? EXIT_FAILURE : EXIT_SUCCESS;
}
