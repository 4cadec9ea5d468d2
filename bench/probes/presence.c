// A tick of a world whose player has `ships` ships at rest, each in a system of its own, and asks
// nothing.
#include "probe.h"

#include <orrery/orrery.h>

#include <stdio.h>

enum { SAMPLES = 7, DAYS = 40 };

static void post_ship(orr_world *world, orr_id system) {
    orr_error error;
    orr_result made = {.size = sizeof made};
    const orr_command give = {.size = sizeof give, .kind = ORR_GIVE_SHIP, .item = 1};
    must(orr_world_intervene(world, &give, &made, &error), &error);
    const orr_command place = {
        .size = sizeof place, .kind = ORR_PLACE_SHIP, .ship = made.id, .target = system};
    must(orr_world_intervene(world, &place, NULL, &error), &error);
}

int main(int count, char **arguments) {
    (void)count;
    orr_rules *rules = rules_from(arguments);
    orr_world *world = world_from((orr_world_desc){.rules = rules}, 1);
    for (orr_id system = option(arguments, "ships", 0); system > 0; system--)
        post_ship(world, system);
    const uint64_t ticks = DAYS * ticks_per_day(world);
    orr_error error;
    must(orr_world_step(world, ticks, NULL, &error), &error);
    for (int sample = 0; sample < SAMPLES; sample++) {
        const double start = cpu_ns();
        must(orr_world_step(world, ticks, NULL, &error), &error);
        printf("{\"cpu_ns\": %f}\n", (cpu_ns() - start) / (double)ticks);
    }
    orr_world_free(world);
    orr_rules_free(rules);
    return 0;
}
