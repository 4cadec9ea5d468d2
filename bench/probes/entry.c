// A player entering a system that they have never been near, and reading the traders in it. Each
// sample is a new player's, so that none has more to remember than another.
#include "probe.h"

#include <orrery/orrery.h>

#include <stdio.h>

enum { SAMPLES = 5, ENTRIES = 8, MOST_TRADERS = 256 };

static void enter(orr_world *world, uint32_t player, orr_id ship, orr_id system) {
    static orr_sighting traders[MOST_TRADERS];
    orr_error error;
    const orr_command place = {
        .size = sizeof place, .kind = ORR_PLACE_SHIP, .ship = ship, .target = system};
    must(orr_world_intervene(world, &place, NULL, &error), &error);
    const orr_query query = {.size = sizeof query, .kind = ORR_VIEW_TRADERS};
    must(orr_world_view(world, player, &query, &(orr_rows)ORR_ROWS(traders), &error), &error);
}

int main(int count, char **arguments) {
    (void)count;
    orr_rules *rules = rules_from(arguments);
    orr_world *world = world_from((orr_world_desc){.rules = rules, .players = SAMPLES}, 1);
    run_days(world, 2, 0);
    orr_ship ships[SAMPLES];
    inspect(world, ORR_INSPECT_SHIPS, (orr_rows)ORR_ROWS(ships));
    orr_galaxy_stats galaxy;
    inspect(world, ORR_INSPECT_GALAXY_STATS, (orr_rows)ORR_ROW(&galaxy));
    const orr_id apart = galaxy.systems / (SAMPLES * ENTRIES);
    for (uint32_t sample = 0; sample < SAMPLES; sample++) {
        const double start = cpu_ns();
        for (uint32_t entry = 0; entry < ENTRIES; entry++)
            enter(world, sample + 1, ships[sample].id, 1 + apart * (entry * SAMPLES + sample));
        printf("{\"cpu_ns\": %f}\n", (cpu_ns() - start) / ENTRIES);
    }
    orr_world_free(world);
    orr_rules_free(rules);
    return 0;
}
