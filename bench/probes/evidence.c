// What a save spends on what a player knows of traders, early and late in 10,000 days. The player
// moves to another system each day, and a twin world with clouds off gives the rest of the save.
#include "probe.h"

#include <orrery/ship.h>

#include <stdio.h>

enum { DAYS = 10000, MEASURED_DAYS = 1000 };

static double live_a_day(orr_world *world, orr_id system, int measure) {
    orr_error error;
    orr_ship ship;
    inspect(world, ORR_INSPECT_SHIPS, (orr_rows)ORR_ROW(&ship));
    const orr_command place = {
        .size = sizeof place, .kind = ORR_PLACE_SHIP, .ship = ship.id, .target = system};
    must(orr_world_intervene(world, &place, NULL, &error), &error);
    must(orr_world_step(world, ticks_per_day(world), NULL, &error), &error);
    uint64_t bytes = 0;
    if (measure) must(orr_world_save(world, NULL, 0, &bytes, &error), &error);
    return (double)bytes;
}

int main(void) {
    char peace[] = "combat.hostiles=false"; // warships would destroy a ship that never fights back
    orr_rules *on = rules_from((char *[]){"", peace, NULL});
    orr_rules *off = rules_from((char *[]){"", peace, "clouds.enabled=false", NULL});
    orr_world *knowing = world_from((orr_world_desc){.rules = on}, 1);
    orr_world *twin = world_from((orr_world_desc){.rules = off}, 1);
    orr_galaxy_stats galaxy;
    inspect(twin, ORR_INSPECT_GALAXY_STATS, (orr_rows)ORR_ROW(&galaxy));
    double peaks[2] = {0, 0};
    for (uint32_t day = 0; day < DAYS; day++) {
        const int late = day >= DAYS - MEASURED_DAYS, measure = late || day < MEASURED_DAYS;
        const orr_id system = 1 + day % galaxy.systems;
        const double bytes =
            live_a_day(knowing, system, measure) - live_a_day(twin, system, measure);
        if (bytes > peaks[late]) peaks[late] = bytes;
    }
    printf("{\"early_bytes\": %.0f, \"late_bytes\": %.0f}\n", peaks[0], peaks[1]);
    orr_world_free(knowing);
    orr_world_free(twin);
    orr_rules_free(on);
    orr_rules_free(off);
    return 0;
}
