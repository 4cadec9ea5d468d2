// What a decision costs in a gym on the preset "trader", without Python. Each environment makes a
// journey and then two other decisions, all drawn from its mask. Options: `count`, `steps`.
#include "probe.h"

#include <orrery/gym.h>

#include <stdio.h>
#include <stdlib.h>

enum { SAMPLES = 5 };

static int64_t draw(const uint8_t *mask, uint32_t first, uint32_t end, uint64_t *dice) {
    uint32_t allowed[1 + 2 * 64 + ORR_GYM_MOST_DESTINATIONS], count = 0;
    for (uint32_t action = first; action < end; action++)
        if (mask[action]) allowed[count++] = action;
    *dice = *dice * UINT64_C(6364136223846793005) + 1;
    return count ? allowed[(*dice >> 32) * count >> 32] : 0;
}

int main(int argument_count, char **arguments) {
    (void)argument_count;
    const uint32_t count = (uint32_t)option(arguments, "count", 64);
    const uint64_t steps = option(arguments, "steps", 300);
    orr_error error;
    orr_gym *gym;
    orr_gym_shape shape = {.size = sizeof shape};
    orr_rules *rules = rules_of("trader", arguments);
    const orr_gym_desc desc = {.size = sizeof desc, .count = count, .rules = rules};
    must(orr_gym_create(&desc, &gym, &error), &error);
    must(orr_gym_measure(gym, &shape, &error), &error);
    const orr_gym_buffers buffers = {.size = sizeof buffers,
                                     count,
                                     shape.features,
                                     shape.actions,
                                     .observations =
                                         must_allocate(sizeof(float) * count * shape.features),
                                     .masks = must_allocate((uint64_t)count * shape.actions)};
    int64_t *actions = must_allocate(count * sizeof *actions);
    must(orr_gym_reset(gym, NULL, NULL, &buffers, &error), &error);
    const uint32_t journeys = shape.actions - shape.destinations;
    uint64_t dice = 1;
    for (int sample = 0; sample < SAMPLES; sample++) {
        const double start = cpu_ns();
        for (uint64_t step = 0; step < steps; step++) {
            for (size_t i = 0; i < count; i++)
                actions[i] = draw(buffers.masks + i * shape.actions, step % 3 ? 0 : journeys,
                                  step % 3 ? journeys : shape.actions, &dice);
            must(orr_gym_step(gym, actions, &buffers, NULL, &error), &error);
        }
        printf("{\"cpu_ns\": %f}\n", (cpu_ns() - start) / (double)(steps * count));
    }
    orr_gym_free(gym);
    orr_rules_free(rules);
    free(actions);
    free(buffers.masks);
    free(buffers.observations);
    return 0;
}
