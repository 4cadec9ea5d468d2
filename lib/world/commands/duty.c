#include "world/commands/duty.h"

#include "world/duty/passage.h"
#include "world/lookup/map.h"
#include "world/lookup/ship.h"
#include "world/play/progress.h"
#include "world/play/trade.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"

static Stop stop_at(orr_id id) {
    const uint32_t system = id_index(id, ID_OBJECT);
    if (system != NO_INDEX) return (Stop){.system = system, .slot = id_detail(id)};
    return (Stop){.system = id_index(id, ID_SYSTEM), .slot = NO_INDEX};
}

// ---- Checks

static orr_status check_object(const World *world, const Order *order, orr_id id, uint32_t kinds,
                               const char *wanted) {
    Body body;
    TRY(progress_find_body(world, order->player, id, &body, order->error));
    return check_body_kind(&body, id, kinds, wanted, order->error);
}

static orr_status check_dock(const World *world, const Order *order, orr_id id) {
    TRY(check_object(world, order, id, DOCKS, "a planet or a station"));
    return trade_check_dock(world, order->player, id_index(id, ID_OBJECT), id_detail(id),
                            order->result, order->error);
}

static orr_status check_port(const World *world, const Order *order, orr_id id) {
    TRY(check_dock(world, order, id));
    if (world->economy && port_of_id(&world->economy->atlas->ports, id) != NO_INDEX) return ORR_OK;
    return REFUSE(order->error, ORR_NO_MARKET, "%llu has no market", (unsigned long long)id);
}

static orr_status check_leader(const World *world, const Order *order) {
    const Ship *leader;
    TRY(find_ship(world, order->player, order->command->target, &leader, order->error));
    TRY(ship_check_intact(leader, order->error));
    for (int links = 0; leader && links < MAX_SHIPS; links++) {
        if (leader == ordered_ship(world, order))
            return REFUSE(order->error, ORR_WRONG_TARGET,
                          "a ship can't escort itself, or a ship that follows it");
        const Duty *duty = duty_of(world, leader);
        leader = duty && duty->kind ? ship_with_id(world, duty->leader) : NULL;
    }
    return ORR_OK;
}

static orr_status check_haul(const World *world, const Order *order) {
    const orr_command *command = order->command;
    TRY(check_port(world, order, command->target));
    TRY(check_port(world, order, command->destination));
    if (command->target != command->destination) return ORR_OK;
    return REFUSE(order->error, ORR_WRONG_TARGET, "a haul needs two different ports");
}

static orr_status check_place(const World *world, const Order *order) {
    const orr_command *command = order->command;
    if (command->kind == ORR_KEEP_WATCH && stop_at(command->target).slot != NO_INDEX)
        return check_object(world, order, command->target, UINT32_MAX, "an object");
    uint32_t system;
    TRY(find_system(world->galaxy, command->target, &system, order->error));
    if (command->kind == ORR_KEEP_WATCH) return ORR_OK;
    return ship_check_elsewhere(ordered_ship(world, order), system, order->error);
}

// The state of a gate that may be far away is left for the ship to find.
static orr_status check_repair(const World *world, const Order *order) {
    const orr_command *command = order->command;
    TRY(check_object(world, order, command->target, 1 << ORR_OBJECT_GATE, "a gate"));
    return command->destination ? check_port(world, order, command->destination) : ORR_OK;
}

static orr_status check_terms(const World *world, const Order *order) {
    const orr_command *command = order->command;
    switch (command->kind) {
    case ORR_ESCORT: return check_leader(world, order);
    case ORR_HAUL: return check_haul(world, order);
    case ORR_REPAIR_GATE: return check_repair(world, order);
    case ORR_MINE_AND_DELIVER:
        TRY(check_object(world, order, command->target, 1 << ORR_OBJECT_ASTEROIDS,
                         "an asteroid cluster"));
        return check_dock(world, order, command->destination);
    default: return check_place(world, order);
    }
}

// From the ship to the target, and on to the destination.
static orr_status check_ways(const World *world, const Order *order, const Ship *ship) {
    const orr_command *command = order->command;
    const Terrain terrain = terrain_for(world, ship);
    const Stop first = stop_at(command->target), second = stop_at(command->destination);
    FleetWay way;
    TRY(way_plan(&way, &terrain, (Locus){ship->system, ship_position(ship, world->tick)}, &first,
                 command->option, &world->host.allocator, order->error));
    if (!way.complete || !stop_exists(&second)) return ORR_OK;
    return way_plan(&way, &terrain, way_place(&way, world->galaxy, way.count), &second,
                    command->option, &world->host.allocator, order->error);
}

orr_status duty_check(const World *world, const Order *order) {
    const Ship *ship;
    TRY(find_ordered_ship(world, order, &ship));
    if (is_flagship(ship))
        return REFUSE(order->error, ORR_WRONG_TARGET, "the flagship takes no standing orders");
    TRY(ship_check_mobile(ship, world->tick, order->error));
    TRY(check_terms(world, order));
    return order->command->kind == ORR_ESCORT ? ORR_OK : check_ways(world, order, ship);
}

// ---- Orders

static uint32_t free_station(const World *world, const Ship *leader) {
    bool taken[MAX_SHIPS] = {0};
    EACH_SHIP (ship, owner_of(world, leader)) {
        const Duty *duty = duty_of(world, ship);
        if (duty && duty->kind && duty->leader == leader->id) taken[duty->station] = true;
    }
    uint32_t station = 0;
    while (taken[station]) station++;
    return station;
}

static void assign_to_leader(World *world, const Order *order, const Ship *ship) {
    Duty *duty = duty_of(world, ship);
    const Ship *leader = named_ship(world, order->player, order->command->target);
    duty->station = free_station(world, leader);
    duty->leader = leader->id;
    duty->stops[SOURCE] = stop_at(system_id(leader->system)); // until the command settles
    if (!is_flagship(leader))
        bracket_add(&fleet_ship(&owner_of(world, leader)->fleet, ship_place(leader))->escorts,
                    ship_place(ship));
}

static uint8_t kind_of(const orr_command *command) {
    return command->kind == ORR_TRAVEL ? ORR_ORDER_TRAVEL
                                       : (uint8_t)(command->kind - ORR_ESCORT + ORR_ORDER_ESCORT);
}

orr_status duty_give(World *world, const Order *order) {
    const orr_command *command = order->command;
    const Helm helm = helm_of(world, ordered_ship(world, order));
    Duty *duty = duty_of(world, helm.ship);
    helm_end_travel(&helm, ORR_CANCELLED);
    memset(duty, 0, sizeof *duty);
    // A ship goes to a gate first, to see what it needs, but that is where it unloads.
    duty->bound_for = command->kind == ORR_REPAIR_GATE ? SINK : SOURCE;
    duty->stops[duty->bound_for] = stop_at(command->target);
    duty->stops[!duty->bound_for] = stop_at(command->destination);
    duty->goal = command->option;
    duty->good = command->item ? command->item - 1 : 0;
    duty->max_price = command->value;
    if (command->kind == ORR_ESCORT) assign_to_leader(world, order, helm.ship);
    passage_start(&helm, duty);
    duty->kind = kind_of(command);
    return ORR_OK;
}

#define FLEET_SHIP ARGUMENT("ship", ship, ID, "One of the player's fleet ships.", .required = true)
#define TARGET(name, doc) ARGUMENT(name, target, ID, doc, .required = true)
#define DESTINATION(doc) ARGUMENT("destination", destination, ID, doc, .required = true)
#define MAX_PRICE                                                                                  \
    ARGUMENT("max_price", value, REAL, "The most to pay for a unit, on average over a load.",      \
             .max = 1e15)
#define GOAL ARGUMENT("goal", option, ENUM, "What its routes make least.", .choices = &goal_choices)
#define STANDING .targets = TARGETS_DISCOVERED, .check = duty_check, .run = duty_give

const CommandSpec duty_commands[] = {
    {METHOD(ORR_ESCORT, "escort", "Has a ship keep station on another, wherever that goes.",
            .module = MODULE_FLEETS,
            .parameters =
                FIELDS(FLEET_SHIP, ARGUMENT("leader", target, ID,
                                            "One of the player's ships, or else their flagship."))),
     .targets = TARGETS_FLEET, .check = duty_check, .run = duty_give},
    {METHOD(ORR_MINE_AND_DELIVER, "mine_and_deliver",
            "Has a ship fill its hold and deliver it, over and over. The flagship takes what it "
            "can if it is docked there, and a port buys the rest as ore.",
            .module = MODULE_MINING,
            .parameters = FIELDS(FLEET_SHIP, TARGET("cluster", "A discovered asteroid cluster."),
                                 DESTINATION("A discovered planet or station."), GOAL)),
     STANDING},
    {METHOD(ORR_HAUL, "haul",
            "Has a ship buy a good at one port and sell it at another, over and over.",
            .module = MODULE_ECONOMY,
            .parameters = FIELDS(FLEET_SHIP, TARGET("source", "The port to buy at."),
                                 DESTINATION("The port to sell at."),
                                 ARGUMENT("good", item, ITEM, "The good.",
                                          .catalog = ORR_CATALOG_GOODS, .required = true),
                                 MAX_PRICE, GOAL)),
     STANDING},
    {METHOD(ORR_KEEP_WATCH, "keep_watch", "Has a ship go to a place and stay there.",
            .module = MODULE_FLEETS,
            .parameters =
                FIELDS(FLEET_SHIP, TARGET("target", "A system, or a discovered object."), GOAL)),
     STANDING},
    {METHOD(ORR_REPAIR_GATE, "repair_gate",
            "Has a ship go to a gate, deliver the ore that it needs, and wake it.",
            .module = MODULE_GATES,
            .parameters = FIELDS(FLEET_SHIP, TARGET("gate", "A discovered gate."),
                                 ARGUMENT("supplier", destination, ID,
                                          "The port to buy ore at, when the ship has none left."),
                                 MAX_PRICE, GOAL)),
     STANDING},
    END_OF_SPECS,
};
