#include "world/commands/flight.h"

#include "world/commands/duty.h"
#include "world/helm/errands.h"
#include "world/lookup/map.h"
#include "world/lookup/ship.h"
#include "world/play/progress.h"
#include "world/play/raids.h"
#include "world/play/trade.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"

// ---- Checks

static orr_status check_ship(const World *world, const Order *order) {
    const Ship *ship;
    TRY(find_ordered_ship(world, order, &ship));
    TRY(raid_check_aboard(world, ship, order->error));
    return ship_check_mobile(ship, world->tick, order->error);
}

orr_status check_target(const World *world, const Order *order, uint32_t kinds,
                        const char *wanted) {
    TRY(check_ship(world, order));
    const orr_id id = order->command->target;
    Body body;
    TRY(progress_find_body(world, order->player, id, &body, order->error));
    if (id_index(id, ID_OBJECT) != ordered_ship(world, order)->system)
        return REFUSE(order->error, ORR_OTHER_SYSTEM, "%llu is in another system than the ship",
                      (unsigned long long)id);
    return check_body_kind(&body, id, kinds, wanted, order->error);
}

orr_status check_in_reach(const World *world, const Order *order, uint32_t slot) {
    const Ship *ship = ordered_ship(world, order);
    Scene spare;
    const Scene *scene = scene_of(world, ship, &spare);
    const Body *body = scene_body(scene, slot);
    const Vec2 place = body_place(world->galaxy, ship->system, body, world->tick);
    const double rim = body->radius + world->rules->ship.radius;
    const double gap = scene_excess_from(scene, ship_position(ship, world->tick), place) - rim;
    if (gap <= 0) return ORR_OK;
    order->result->missing = (int64_t)ceil(gap);
    if (scene_excess(scene, place) > rim)
        return REFUSE(order->error, ORR_OUTSIDE_TETHERS, "the object is %lld px beyond the tethers",
                      (long long)order->result->missing);
    return REFUSE(order->error, ORR_UNREACHABLE,
                  "the %s is in a tether that isn't joined to the ship's zone, %lld px away",
                  body->kind == ORR_OBJECT_GATE ? "gate" : "object",
                  (long long)order->result->missing);
}

static orr_status check_approach(const World *world, const Order *order) {
    TRY(check_target(world, order, UINT32_MAX, "an object"));
    return check_in_reach(world, order, target_slot(order));
}

static orr_status check_dock(const World *world, const Order *order) {
    TRY(check_target(world, order, DOCKS | 1U << ORR_OBJECT_DERELICT,
                     "a planet or a station, nor a derelict"));
    if (target_slot(order) == DERELICT_SLOT && !is_flagship(ordered_ship(world, order)))
        return REFUSE(order->error, ORR_WRONG_TARGET,
                      "only the flagship has a drone to board with");
    TRY(check_in_reach(world, order, target_slot(order)));
    return trade_check_dock(world, order->player, ordered_ship(world, order)->system,
                            target_slot(order), order->result, order->error);
}

static orr_status check_undock(const World *world, const Order *order) {
    TRY(check_ship(world, order));
    if (ordered_ship(world, order)->docked != NO_INDEX) return ORR_OK;
    return REFUSE(order->error, ORR_NOT_DOCKED, "the ship is not docked");
}

static orr_status check_mine(const World *world, const Order *order) {
    TRY(check_target(world, order, 1 << ORR_OBJECT_ASTEROIDS, "an asteroid cluster"));
    TRY(check_in_reach(world, order, target_slot(order)));
    const Ship *ship = ordered_ship(world, order);
    if (ship_minerals(ship, world->tick) < ship->stats.mineral_hold) return ORR_OK;
    order->result->missing = 1;
    return REFUSE(order->error, ORR_HOLD_FULL, "the mineral hold is full");
}

static orr_status check_departure(const World *world, const Order *order, uint32_t gate) {
    const Ship *ship = ordered_ship(world, order);
    if (ship->state == ORR_SHIP_MINING)
        return REFUSE(order->error, ORR_BUSY_MINING, "a mining ship can't jump; brake stops it");
    TRY(errand_check_gate(world, ship, gate, order->error));
    return check_in_reach(world, order, gate);
}

static orr_status check_jump(const World *world, const Order *order) {
    TRY(check_target(world, order, 1 << ORR_OBJECT_GATE, "a gate"));
    return check_departure(world, order, target_slot(order));
}

static orr_status check_travel(const World *world, const Order *order) {
    TRY(check_ship(world, order));
    if (!is_flagship(ordered_ship(world, order))) return duty_check(world, order);
    uint32_t system, gate;
    TRY(find_system(world->galaxy, order->command->target, &system, order->error));
    TRY(progress_first_gate(world, order->player, system, order->command->option, &gate,
                            order->error));
    return check_departure(world, order, FIRST_GATE_SLOT + gate);
}

// ---- Orders

Helm take_helm(World *world, const Order *order) {
    const Helm helm = helm_of(world, ordered_ship(world, order));
    helm_end_travel(&helm, ORR_CANCELLED);
    return helm;
}

static orr_status fly_to(World *world, const Order *order) {
    const Helm helm = take_helm(world, order);
    helm.ship->course.goal = (Vec2){order->command->x, order->command->y};
    errand_begin(&helm, ERRAND_REST, NO_INDEX);
    return ORR_OK;
}

static orr_status send(World *world, const Order *order, Errand errand) {
    const Helm helm = take_helm(world, order);
    const Ship *ship = helm.ship;
    const uint32_t target = target_slot(order);
    const bool doing = errand == ERRAND_DOCK ? ship->docked == target
                                             : errand == ERRAND_MINE && ship->target == target &&
                                                   ship->state == ORR_SHIP_MINING;
    if (!doing) errand_begin(&helm, errand, target);
    return ORR_OK;
}

static orr_status approach(World *world, const Order *order) {
    return send(world, order, ERRAND_REST);
}

static orr_status dock(World *world, const Order *order) {
    if (target_slot(order) == DERELICT_SLOT &&
        !raids_make_room(raids_of(world, order->player), &world->host.allocator))
        return OUT_OF_MEMORY(order->error, "a raid");
    return send(world, order, ERRAND_DOCK);
}

static orr_status mine(World *world, const Order *order) {
    return send(world, order, ERRAND_MINE);
}

static orr_status jump(World *world, const Order *order) {
    return send(world, order, ERRAND_JUMP);
}

static orr_status steer(World *world, const Order *order) {
    const Helm helm = take_helm(world, order);
    const orr_command *command = order->command;
    helm_stand_down(&helm);
    helm.ship->state = ORR_SHIP_STEERED;
    helm.ship->nose = maths_direction(command->x);
    helm.ship->controls = (Controls){command->value, command->option != 0};
    helm.ship->gateway.released |= command->value == 0;
    return ORR_OK;
}

static orr_status brake(World *world, const Order *order) {
    const Helm helm = take_helm(world, order);
    if (helm.ship->state == ORR_SHIP_DOCKED) return ORR_OK;
    helm_stand_down(&helm);
    helm.ship->state = ORR_SHIP_BRAKING;
    helm.ship->errand = ERRAND_REST;
    helm.ship->gateway.released = true;
    return ORR_OK;
}

static orr_status undock(World *world, const Order *order) {
    const Helm helm = take_helm(world, order);
    helm_stand_down(&helm);
    return ORR_OK;
}

// The ship turns toward its first gate as the command settles.
static orr_status travel(World *world, const Order *order) {
    if (!is_flagship(ordered_ship(world, order))) return duty_give(world, order);
    TRY(progress_set_destination(world, order->player, id_index(order->command->target, ID_SYSTEM),
                                 order->command->option, order->error));
    const Helm helm = helm_of(world, ordered_ship(world, order));
    helm_stand_down(&helm);
    helm.ship->travelling = true;
    return ORR_OK;
}

#define SHIP_AND(doc) FIELDS(ARGUMENT("target", target, ID, doc, .required = true), ACTING_SHIP)

const CommandSpec flight_commands[] = {
    {METHOD(ORR_FLY_TO, "fly_to",
            "Flies to a point and stops. One outside the tethers becomes the nearest inside.",
            .parameters = FIELDS(PLACE_ARGUMENTS, ACTING_SHIP)),
     .check = check_ship, .run = fly_to},
    {METHOD(ORR_APPROACH, "approach", "Flies to the rim of an object and stops.",
            .parameters = SHIP_AND("A discovered object.")),
     .targets = TARGETS_DISCOVERED, .check = check_approach, .run = approach},
    {METHOD(ORR_STEER, "steer", "Flies by hand, until the next order.",
            .parameters = FIELDS(
                ARGUMENT("heading", x, REAL, "Radians from east to south.", .required = true,
                         .min = -1e6, .max = 1e6),
                ARGUMENT("throttle", value, REAL, "The share of full thrust. At 0 the ship coasts.",
                         .required = true, .max = 1),
                ARGUMENT("boost", option, BOOL, "Whether to go up to the boost speed."),
                ACTING_SHIP)),
     .check = check_ship, .run = steer},
    {METHOD(ORR_BRAKE, "brake", "Comes to rest, and stops mining. A docked ship stays docked.",
            .parameters = FIELDS(ACTING_SHIP)),
     .check = check_ship, .run = brake},
    {METHOD(ORR_DOCK, "dock",
            "Flies to a planet, station or derelict, and docks. A derelict is then raided, once.",
            .parameters = SHIP_AND("A discovered planet, station or derelict.")),
     .targets = TARGETS_DISCOVERED, .check = check_dock, .run = dock},
    {METHOD(ORR_UNDOCK, "undock", "Leaves the dock, and rests beside it.",
            .parameters = FIELDS(ACTING_SHIP)),
     .check = check_undock, .run = undock},
    {METHOD(ORR_MINE, "mine", "Flies to a cluster, and mines until the hold is full.",
            .module = MODULE_MINING, .parameters = SHIP_AND("A discovered asteroid cluster.")),
     .targets = TARGETS_DISCOVERED, .check = check_mine, .run = mine},
    {METHOD(ORR_JUMP, "jump", "Flies into a gate, and crosses its lane.",
            .parameters = SHIP_AND("A discovered gate.")),
     .targets = TARGETS_DISCOVERED, .check = check_jump, .run = jump},
    {METHOD(ORR_TRAVEL, "travel", "Sets a destination, and flies the route to it unattended.",
            .parameters = FIELDS(ARGUMENT("target", target, ID, "The system.", .required = true),
                                 ARGUMENT("goal", option, ENUM, "What the route makes least.",
                                          .choices = &goal_choices),
                                 ACTING_SHIP)),
     .targets = TARGETS_SYSTEMS, .check = check_travel, .run = travel},
    END_OF_SPECS,
};
