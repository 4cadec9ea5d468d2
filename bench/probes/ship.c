// What a tick costs with one ship docked, at rest, steered or under the autopilot, in a world with
// nothing else to do. Option: the `stride` of ticks in each call.
#include "probe.h"

#include <stdio.h>

enum { SAMPLES = 5, LEGS = 200, LEG_TICKS = 1000 };

// The order is given afresh for each leg, and a flight turns back each time.
static double tick_ns(orr_world *world, orr_command order, uint64_t stride) {
    orr_error error;
    order.size = sizeof order;
    const double start = cpu_ns();
    for (int leg = 0; leg < LEGS; leg++) {
        must(orr_world_command(world, 1, &order, NULL, &error), &error);
        for (uint64_t tick = 0; tick < LEG_TICKS; tick += stride)
            must(orr_world_step(world, stride, NULL, &error), &error);
        order.x = -order.x;
    }
    return (cpu_ns() - start) / (LEGS * LEG_TICKS);
}

int main(int count, char **arguments) {
    (void)count;
    orr_rules *rules = rules_from(arguments);
    const uint64_t stride = option(arguments, "stride", LEG_TICKS);
    for (int sample = 0; sample < SAMPLES; sample++) {
        orr_world *world = world_from((orr_world_desc){.rules = rules}, 1);
        const double resting = tick_ns(world, (orr_command){.kind = ORR_BRAKE}, stride);
        const double docked =
            tick_ns(world, (orr_command){.kind = ORR_DOCK, .target = home_world(world)}, stride);
        const double steered =
            tick_ns(world, (orr_command){.kind = ORR_STEER, .x = 1.57, .value = 1}, stride);
        const double autopilot =
            tick_ns(world, (orr_command){.kind = ORR_FLY_TO, .x = 5e5, .y = 5e4}, stride);
        printf(
            "{\"resting_ns\": %f, \"docked_ns\": %f, \"steered_ns\": %f, \"autopilot_ns\": %f}\n",
            resting, docked, steered, autopilot);
        orr_world_free(world);
    }
    orr_rules_free(rules);
    return 0;
}
