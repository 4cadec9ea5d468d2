// A tick of a fight with `enemies` enemies of each kind in turn, in which nothing dies and the
// drone fires without a pause. With none the raid is still.
#include "probe.h"

#include <orrery/orrery.h>

#include <stdio.h>

enum { SAMPLES = 7, TICKS = 20000 };

static void give(orr_world *world, orr_command command) {
    orr_error error;
    command.size = sizeof command;
    must(command.kind == ORR_SPAWN_ENEMY ? orr_world_intervene(world, &command, NULL, &error)
                                         : orr_world_command(world, 1, &command, NULL, &error),
         &error);
}

int main(int count, char **arguments) {
    (void)count;
    orr_rules *rules = rules_from(arguments);
    orr_world *world = world_from((orr_world_desc){.rules = rules}, 1);
    const uint32_t enemies = (uint32_t)option(arguments, "enemies", 0);
    for (uint32_t i = 0; i < enemies; i++)
        give(world, (orr_command){
                        .kind = ORR_SPAWN_ENEMY, .item = 1 + i % 5, .x = 250, .y = 30.0 * i - 240});
    give(world, (orr_command){.kind = ORR_DRONE_FIRE, .option = enemies > 0});
    orr_error error;
    for (int sample = 0; sample < SAMPLES; sample++) {
        const double start = cpu_ns();
        must(orr_world_step(world, TICKS, NULL, &error), &error);
        printf("{\"cpu_ns\": %f}\n", (cpu_ns() - start) / TICKS);
    }
    give(world, (orr_command){.kind = ORR_DRONE_FIRE}); // which is refused if the raid has ended
    orr_world_free(world);
    orr_rules_free(rules);
    return 0;
}
