// A tick of a ship that is steered at home, in a large galaxy with pirates at every other system's
// gates, and in the same galaxy with no hostiles. The two take turns leg by leg, because the
// machine's speed drifts by far more than they may differ.
#include "probe.h"

#include <stdio.h>

enum { SAMPLES = 5, LEGS = 200, LEG_TICKS = 1000 };

static orr_world *world_with(char *setting) {
    orr_rules *rules =
        rules_from((char *[]){"hostiles", "galaxy.systems=10000", "economy.enabled=false",
                              "tethers.enabled=false", setting, NULL});
    orr_world *world = world_from((orr_world_desc){.rules = rules}, 1);
    orr_rules_free(rules);
    return world;
}

// The ship turns back after each leg.
static double leg_ns(orr_world *world, int leg) {
    const orr_command steer = {
        .size = sizeof steer, .kind = ORR_STEER, .x = leg % 2 ? -1.57 : 1.57, .value = 1};
    orr_error error;
    const double start = cpu_ns();
    must(orr_world_command(world, 1, &steer, NULL, &error), &error);
    must(orr_world_step(world, LEG_TICKS, NULL, &error), &error);
    return cpu_ns() - start;
}

int main(void) {
    orr_world *pirates = world_with("combat.spawns.lane_pirates.chance=1");
    orr_world *peace = world_with("combat.hostiles=false");
    for (int sample = 0; sample < SAMPLES; sample++) {
        double pirates_ns = 0, peace_ns = 0;
        for (int leg = 0; leg < LEGS; leg++) {
            pirates_ns += leg_ns(pirates, leg);
            peace_ns += leg_ns(peace, leg);
        }
        printf("{\"pirates_ns\": %f, \"peace_ns\": %f}\n", pirates_ns / (LEGS * LEG_TICKS),
               peace_ns / (LEGS * LEG_TICKS));
    }
    orr_world_free(peace);
    orr_world_free(pirates);
    return 0;
}
