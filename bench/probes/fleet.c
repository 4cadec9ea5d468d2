// A tick of a world whose player has a fleet on standing orders, each ship starting in a system of
// its own; and a tick of the same world with no fleet and the flagship steered. The options say how
// many ships `watch`, `mine`, `haul` to the next system, and `escort` one of the others.
#include "probe.h"

#include <orrery/orrery.h>

#include <stdio.h>
#include <stdlib.h>

enum { SAMPLES = 7, SPELLS = 20, LEGS = 10, LEG_TICKS = 1000, MOST_OBJECTS = 32, MOST_SHIPS = 256 };

typedef struct Sites {
    orr_id port, cluster, neighbour;
} Sites;

static Sites sites_in(const orr_world *world, orr_id system) {
    orr_object objects[MOST_OBJECTS];
    orr_rows rows = ORR_ROWS(objects);
    orr_error error;
    const orr_query query = {.size = sizeof query, .kind = ORR_INSPECT_OBJECTS, .target = system};
    must(orr_world_inspect(world, &query, &rows, &error), &error);
    Sites sites = {0};
    for (const orr_object *object = objects; object < objects + rows.count; object++) {
        if (object->port) sites.port = object->id;
        if (object->kind == ORR_OBJECT_ASTEROIDS) sites.cluster = object->id;
        if (object->to) sites.neighbour = object->to;
    }
    return sites;
}

static orr_id give_ship(orr_world *world, const char *model, orr_id system) {
    orr_error error;
    orr_result made = {.size = sizeof made};
    const orr_command give = {.size = sizeof give,
                              .kind = ORR_GIVE_SHIP,
                              .item = item_named(world, ORR_CATALOG_SHIP_TEMPLATES, model)};
    must(orr_world_intervene(world, &give, &made, &error), &error);
    const orr_command place = {
        .size = sizeof place, .kind = ORR_PLACE_SHIP, .ship = made.id, .target = system};
    must(orr_world_intervene(world, &place, NULL, &error), &error);
    return made.id;
}

static void command(orr_world *world, orr_command order) {
    orr_error error;
    order.size = sizeof order;
    must(orr_world_command(world, 1, &order, NULL, &error), &error);
}

static void raise_fleet(orr_world *world, char **arguments) {
    const uint64_t watchers = option(arguments, "watch", 0), miners = option(arguments, "mine", 0);
    const uint64_t leaders = watchers + miners + option(arguments, "haul", 0);
    orr_id ships[MOST_SHIPS], system = 0;
    for (uint64_t i = 0; i < leaders && i < MOST_SHIPS; i++) {
        const Sites here = sites_in(world, ++system);
        orr_command order = {.kind = ORR_HAUL,
                             .target = here.port,
                             .item = 1,
                             .destination = sites_in(world, here.neighbour).port};
        if (i < watchers + miners)
            order = (orr_command){
                .kind = ORR_MINE_AND_DELIVER, .target = here.cluster, .destination = here.port};
        if (i < watchers) order = (orr_command){.kind = ORR_KEEP_WATCH, .target = here.port};
        const char *model = i < watchers ? "scout" : i < watchers + miners ? "miner" : "hauler";
        ships[i] = order.ship = give_ship(world, model, system);
        command(world, order);
    }
    const uint64_t escorts = option(arguments, "escort", 0);
    for (uint64_t i = 0; i < escorts && leaders && leaders <= MOST_SHIPS; i++)
        command(world, (orr_command){.kind = ORR_ESCORT,
                                     .ship = give_ship(world, "corvette", ++system),
                                     .target = ships[i * leaders / escorts]});
}

static uint64_t count_orders(const orr_world *world) {
    orr_error error;
    orr_rows rows = {.stride = sizeof(orr_standing_order)};
    const orr_query query = {.size = sizeof query, .kind = ORR_VIEW_STANDING_ORDERS};
    must(orr_world_view(world, 1, &query, &rows, &error), &error);
    return rows.total;
}

// A steered ship turns back after each leg.
static double spell_ns(orr_world *world, int steered) {
    orr_error error;
    const double start = cpu_ns();
    for (int leg = 0; leg < LEGS; leg++) {
        if (steered)
            command(world,
                    (orr_command){.kind = ORR_STEER, .x = leg % 2 ? 1.57 : -1.57, .value = 0.1});
        must(orr_world_step(world, LEG_TICKS, NULL, &error), &error);
    }
    return cpu_ns() - start;
}

// The worlds take short turns, so that a change in the machine's speed falls on both.
static void take_sample(orr_world *fleet, orr_world *alone) {
    const double ticks = SPELLS * LEGS * LEG_TICKS;
    double fleet_ns = 0, flown_ns = 0;
    for (int spell = 0; spell < SPELLS; spell++) {
        fleet_ns += spell_ns(fleet, 0);
        flown_ns += spell_ns(alone, 1);
    }
    printf("{\"fleet_ns\": %f, \"flown_ns\": %f}\n", fleet_ns / ticks, flown_ns / ticks);
}

int main(int count, char **arguments) {
    (void)count;
    orr_rules *rules = rules_from(arguments);
    orr_world *fleet = world_from((orr_world_desc){.rules = rules}, 1);
    orr_world *alone = world_from((orr_world_desc){.rules = rules}, 1);
    raise_fleet(fleet, arguments);
    const uint64_t orders = count_orders(fleet);
    for (int spell = 0; spell < SPELLS; spell++) spell_ns(fleet, 0); // to plan the ways
    for (int sample = 0; sample < SAMPLES; sample++) take_sample(fleet, alone);
    const int lapsed = count_orders(fleet) != orders;
    if (lapsed) (void)fputs("some ships have given up their orders\n", stderr);
    orr_world_free(alone);
    orr_world_free(fleet);
    orr_rules_free(rules);
    return lapsed ? EXIT_FAILURE : EXIT_SUCCESS;
}
