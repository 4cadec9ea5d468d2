// A tick of a battle, for each of its `ships`. Half are a player's corvettes in a line, and half
// are packs of optimizers that face them. All fire throughout, so the rules must keep them alive.
#include "probe.h"

#include <orrery/orrery.h>

#include <stdio.h>
#include <stdlib.h>

enum { SAMPLES = 7, SHIP_TICKS = 500000, PACK = 5, GAP = 120, FRONT = 700, CLEARING = 200000 };

static orr_id intervene(orr_world *world, orr_command command) {
    orr_error error;
    orr_result result = {.size = sizeof result};
    command.size = sizeof command;
    must(orr_world_intervene(world, &command, &result, &error), &error);
    return result.id;
}

static uint64_t read_rows(const orr_world *world, uint32_t kind, orr_rows rows) {
    orr_error error;
    const orr_query query = {.size = sizeof query, .kind = kind};
    must(orr_world_view(world, 1, &query, &rows, &error), &error);
    return rows.total;
}

static void draw_up(orr_world *world, uint64_t pairs) {
    const uint32_t corvette = item_named(world, ORR_CATALOG_SHIP_TEMPLATES, "corvette");
    const uint32_t optimizers = item_named(world, ORR_CATALOG_DOCTRINES, "optimizers");
    intervene(world, (orr_command){.kind = ORR_PLACE_SHIP, .x = -9000, .y = CLEARING});
    orr_id leader = 0;
    for (uint64_t i = 0; i < pairs; i++) {
        const double y = CLEARING + GAP * (double)i;
        const orr_id ship =
            intervene(world, (orr_command){.kind = ORR_GIVE_SHIP, .item = corvette});
        intervene(world, (orr_command){.kind = ORR_PLACE_SHIP, .ship = ship, .y = y});
        if (i % PACK == 0)
            leader = intervene(world, (orr_command){.kind = ORR_SPAWN_HOSTILES,
                                                    .item = optimizers,
                                                    .amount = PACK,
                                                    .x = FRONT,
                                                    .y = y + 2 * GAP});
        orr_error error;
        const orr_command attack = {
            .size = sizeof attack, .kind = ORR_ATTACK, .ship = ship, .target = leader};
        must(orr_world_command(world, 1, &attack, NULL, &error), &error);
    }
}

int main(int count, char **arguments) {
    (void)count;
    const uint64_t ships = option(arguments, "ships", 50), ticks = SHIP_TICKS / ships;
    orr_rules *rules = rules_from(arguments);
    orr_world *world = world_from((orr_world_desc){.rules = rules}, 1);
    draw_up(world, ships / 2);
    orr_error error;
    must(orr_world_step(world, 100, NULL, &error), &error);
    for (int sample = 0; sample < SAMPLES; sample++) {
        const double start = cpu_ns();
        must(orr_world_step(world, ticks, NULL, &error), &error);
        printf("{\"ship_ns\": %f}\n", (cpu_ns() - start) / (double)(ticks * ships));
    }
    const uint64_t left = read_rows(world, ORR_VIEW_WARSHIPS, (orr_rows){0}) +
                          read_rows(world, ORR_VIEW_FLEET, (orr_rows){0}) - 1;
    const int ended = left != ships || !read_rows(world, ORR_VIEW_SHOTS, (orr_rows){0});
    if (ended) (void)fputs("the battle has not lasted\n", stderr);
    orr_world_free(world);
    orr_rules_free(rules);
    return ended ? EXIT_FAILURE : EXIT_SUCCESS;
}
