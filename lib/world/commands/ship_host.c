// The host's interventions in ships and in what they carry.
#include "world/helm/helm.h"
#include "world/lookup/map.h"
#include "world/lookup/ship.h"
#include "world/play/progress.h"
#include "world/spec/topics.h"

static Helm ordered_helm(World *world, const Order *order) {
    return helm_of(world, ordered_ship(world, order));
}

static orr_status check_place(const World *world, const Order *order) {
    const orr_command *command = order->command;
    const Ship *ship;
    uint32_t system;
    TRY(find_intact_ship(world, order, &ship));
    if (command->target) TRY(find_system(world->galaxy, command->target, &system, order->error));
    if (vec_nearer((Vec2){command->x, command->y}, (Vec2){0, 0}, world->rules->flight.edge))
        return ORR_OK;
    return REFUSE(order->error, ORR_LIMIT_EXCEEDED, "the place is beyond flight.edge");
}

static orr_status place(World *world, const Order *order) {
    const Helm helm = ordered_helm(world, order);
    const orr_command *command = order->command;
    helm_leave(&helm);
    helm_end_travel(&helm, ORR_CANCELLED);
    helm_enter(&helm, command->target ? id_index(command->target, ID_SYSTEM) : helm.ship->system,
               (Vec2){command->x, command->y}, NO_INDEX);
    return ORR_OK;
}

static orr_status check_damage(const World *world, const Order *order) {
    const Ship *ship;
    return find_intact_ship(world, order, &ship);
}

static orr_status damage(World *world, const Order *order) {
    const Helm helm = ordered_helm(world, order);
    helm_tell(&helm, (orr_event){.kind = ORR_EVENT_DAMAGED, .value = order->command->value});
    if (ship_take_damage(helm.ship, world->tick, order->command->value)) helm_destroy(&helm);
    return ORR_OK;
}

static orr_status check_respawn(const World *world, const Order *order) {
    const Ship *ship;
    TRY(find_ordered_ship(world, order, &ship));
    if (!is_flagship(ship))
        return REFUSE(order->error, ORR_WRONG_TARGET, "only a flagship can be respawned");
    if (ship->state == ORR_SHIP_DESTROYED) return ORR_OK;
    return REFUSE(order->error, ORR_SHIP_INTACT, "the ship has not been destroyed");
}

static orr_status respawn(World *world, const Order *order) {
    const Helm helm = ordered_helm(world, order);
    helm_launch(&helm);
    progress_on_respawn(world, helm.player);
    helm_tell(&helm, (orr_event){.kind = ORR_EVENT_RESPAWNED});
    helm_enter(&helm, helm.ship->system, helm.ship->position, NO_INDEX);
    return ORR_OK;
}

// Something that the host can give or take.
typedef struct Store {
    const char *unit;
    int64_t held, room;
    orr_status too_little, too_much;
} Store;

static orr_status check_gift(const Order *order, Store store) {
    const int64_t amount = order->command->amount;
    if (amount >= -store.held && amount <= store.room) return ORR_OK;
    order->result->missing = amount < 0 ? -amount - store.held : amount - store.room;
    if (amount < 0)
        return REFUSE(order->error, store.too_little, "there are only %lld %s to take",
                      (long long)store.held, store.unit);
    return REFUSE(order->error, store.too_much, "there is room for only %lld more %s",
                  (long long)store.room, store.unit);
}

static orr_status check_credits(const World *world, const Order *order) {
    const Ship *ship;
    TRY(find_ordered_ship(world, order, &ship));
    const Player *owner = owner_of(world, ship);
    return check_gift(order, (Store){"credits", owner->credits, MAX_EXACT - owner->credits,
                                     ORR_NOT_ENOUGH_CREDITS, ORR_CREDITS_FULL});
}

static orr_status give_credits(World *world, const Order *order) {
    world->players.items[ordered_helm(world, order).player].credits += order->command->amount;
    return ORR_OK;
}

static orr_status check_cargo(const World *world, const Order *order) {
    const Ship *ship;
    TRY(find_intact_ship(world, order, &ship));
    return check_gift(order, (Store){"units", ship->cargo[order->command->item - 1],
                                     ship->stats.cargo_hold - ship_cargo(ship),
                                     ORR_NOT_ENOUGH_CARGO, ORR_HOLD_FULL});
}

static orr_status give_cargo(World *world, const Order *order) {
    Ship *ship = ordered_helm(world, order).ship;
    ship->cargo[order->command->item - 1] += (int32_t)order->command->amount;
    return ORR_OK;
}

static orr_status check_minerals(const World *world, const Order *order) {
    const Ship *ship;
    TRY(find_intact_ship(world, order, &ship));
    const int32_t held = ship_minerals(ship, world->tick);
    return check_gift(order, (Store){"minerals", held, ship->stats.mineral_hold - held,
                                     ORR_NOT_ENOUGH_MINERALS, ORR_HOLD_FULL});
}

static orr_status give_minerals(World *world, const Order *order) {
    ship_add_minerals(ordered_helm(world, order).ship, world->tick,
                      (int32_t)order->command->amount);
    return ORR_OK;
}

#define AMOUNT                                                                                     \
    ARGUMENT("amount", amount, I64, "How much to give, or if negative to take.", .required = true)

const CommandSpec ship_host_commands[] = {
    {METHOD(ORR_PLACE_SHIP, "inspect.place_ship",
            "Puts a ship at rest, clear of any solid. Outside its tethers it gains one of level 1.",
            .parameters =
                FIELDS(PLACE_ARGUMENTS,
                       ARGUMENT("system", target, ID, "The system, or else its own."), ANY_SHIP)),
     .check = check_place, .run = place},
    {METHOD(ORR_DAMAGE_SHIP, "inspect.damage_ship",
            "Damages a ship's shields, then its armour, then its hull.",
            .parameters =
                FIELDS(ARGUMENT("damage", value, REAL, "How much.", .required = true, .max = 1e15),
                       ANY_SHIP)),
     .check = check_damage, .run = damage},
    {METHOD(ORR_RESPAWN_SHIP, "inspect.respawn_ship",
            "Replaces a destroyed ship with an empty one, beside the home world.",
            .parameters = FIELDS(ANY_SHIP)),
     .check = check_respawn, .run = respawn},
    {METHOD(ORR_GIVE_CREDITS, "inspect.give_credits",
            "Gives a ship's owner credits, or takes them.", .parameters = FIELDS(AMOUNT, ANY_SHIP)),
     .check = check_credits, .run = give_credits},
    {METHOD(ORR_GIVE_CARGO, "inspect.give_cargo", "Gives a ship cargo, or takes it.",
            .module = MODULE_ECONOMY,
            .parameters = FIELDS(ARGUMENT("good", item, ITEM, "The good.",
                                          .catalog = ORR_CATALOG_GOODS, .required = true),
                                 AMOUNT, ANY_SHIP)),
     .check = check_cargo, .run = give_cargo},
    {METHOD(ORR_GIVE_MINERALS, "inspect.give_minerals", "Gives a ship minerals, or takes them.",
            .parameters = FIELDS(AMOUNT, ANY_SHIP)),
     .check = check_minerals, .run = give_minerals},
    END_OF_SPECS,
};
