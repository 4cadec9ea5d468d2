// Creating and freeing a world, on a new seed each time. Options: `samples`, and the `batch` of
// worlds that one sample times.
#include "probe.h"

#include <stdio.h>

int main(int count, char **arguments) {
    (void)count;
    const uint64_t samples = option(arguments, "samples", 5), batch = option(arguments, "batch", 1);
    orr_rules *rules = rules_from(arguments);
    for (uint64_t sample = 0; sample <= samples; sample++) { // the first warms up
        const double start = cpu_ns();
        for (uint64_t i = 0; i < batch; i++)
            orr_world_free(world_from((orr_world_desc){.rules = rules}, sample * batch + i));
        if (sample) printf("{\"cpu_ns\": %f}\n", (cpu_ns() - start) / (double)batch);
    }
    orr_rules_free(rules);
    return 0;
}
