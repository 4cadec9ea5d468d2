// The costs and the statistics of one world for each of a number of `seeds`.
#include "probe.h"

#include <stdio.h>

enum { WARM_UP_DAYS = 10, DAYS = 20 };

static void survey(const orr_rules *rules, uint64_t seed) {
    const double start = cpu_ns();
    orr_world *world = world_from((orr_world_desc){.rules = rules}, seed);
    const double creation = cpu_ns() - start;
    run_days(world, WARM_UP_DAYS, 0);
    const TripCost trip = run_days(world, DAYS, 0);

    const orr_economy_stats economy = economy_of(world);
    orr_galaxy_stats galaxy = {0};
    inspect(world, ORR_INSPECT_GALAXY_STATS, (orr_rows)ORR_ROW(&galaxy));
    printf("{\"create_ns\": %f, \"trip_ns\": %f, \"lanes\": %u, \"dead_ends\": %u, "
           "\"longest_route\": %u, \"mean_danger\": %f, \"ports\": %u, \"price_dispersion\": %f}\n",
           creation, trip.cpu_ns, galaxy.lanes, galaxy.dead_ends, galaxy.longest_route,
           galaxy.mean_danger, economy.ports, economy.price_dispersion);
    orr_world_free(world);
}

int main(int count, char **arguments) {
    (void)count;
    orr_rules *rules = rules_from(arguments);
    const uint64_t seeds = option(arguments, "seeds", 20);
    for (uint64_t seed = 1; seed <= seeds; seed++) survey(rules, seed);
    orr_rules_free(rules);
    return 0;
}
