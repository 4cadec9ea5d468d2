// What the host can do to a raid.
#include "raid/foes.h"
#include "raid/motion.h"
#include "raid/upgrades.h"
#include "world/lookup/raid.h"
#include "world/lookup/ship.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"

static Sortie ordered_sortie(const World *world, const Order *order) {
    return sortie_of(world, ship_owner(ordered_ship(world, order)));
}

static Vec2 ordered_place(const Order *order) {
    return (Vec2){order->command->x, order->command->y};
}

static orr_status check_raider(const World *world, const Order *order) {
    const Ship *ship;
    TRY(find_ordered_ship(world, order, &ship));
    return check_raiding(world, ship_owner(ship), order->error);
}

static orr_status check_clear(const World *world, const Order *order, double radius) {
    TRY(check_raider(world, order));
    const Sortie sortie = ordered_sortie(world, order);
    if (room_allows(&sortie, ordered_place(order), radius)) return ORR_OK;
    return REFUSE(order->error, ORR_UNREACHABLE, "the place is in a pillar, or outside the room");
}

static orr_status check_place(const World *world, const Order *order) {
    return check_clear(world, order, world->rules->raids.drone.radius);
}

static orr_status place(World *world, const Order *order) {
    Hulk *body = &ordered_sortie(world, order).raid->drone.body;
    body->position = ordered_place(order);
    body->velocity = (Vec2){0, 0};
    return ORR_OK;
}

static orr_status check_spawn(const World *world, const Order *order) {
    const Enemy *enemy = &world->rules->raids.enemies.items[order->command->item - 1];
    TRY(check_clear(world, order, enemy->radius));
    const uint32_t count = ordered_sortie(world, order).raid->live.foe_count;
    if (count == MAX_FOES)
        return REFUSE(order->error, ORR_LIMIT_EXCEEDED, "a fight has at most %d enemies", MAX_FOES);
    order->result->id = count + 1;
    return ORR_OK;
}

static orr_status spawn(World *world, const Order *order) {
    const Sortie sortie = ordered_sortie(world, order);
    foe_add(&sortie, order->command->item - 1, ordered_place(order));
    return ORR_OK;
}

static orr_status give(World *world, const Order *order) {
    upgrade_add(ordered_sortie(world, order).raid, &world->rules->raids, order->command->item - 1);
    return ORR_OK;
}

#define IN_ROOM(name, doc)                                                                         \
    ARGUMENT(#name, name, REAL, doc, .required = true, .min = -5e3, .max = 5e3)
#define ROOM_PLACE IN_ROOM(x, "The px east of the room's centre."), IN_ROOM(y, "The px south.")

const CommandSpec raid_host_commands[] = {
    {METHOD(ORR_PLACE_DRONE, "inspect.place_drone", "Puts a drone at rest elsewhere in its room.",
            .module = MODULE_RAIDS, .parameters = FIELDS(ROOM_PLACE, ANY_SHIP)),
     .check = check_place, .run = place},
    {METHOD(ORR_SPAWN_ENEMY, "inspect.spawn_enemy", "Adds an enemy to a drone's room.",
            .module = MODULE_RAIDS,
            .parameters =
                FIELDS(ARGUMENT("enemy", item, ITEM, "Its kind.", AN_ENEMY, .required = true),
                       ROOM_PLACE, ANY_SHIP)),
     .results = FIELDS(RESULT("number", id, U64, "Its number in the room.")), .check = check_spawn,
     .run = spawn},
    {METHOD(ORR_GIVE_UPGRADE, "inspect.give_upgrade",
            "Gives a drone an upgrade, locked or not, unless it has all that it can.",
            .module = MODULE_RAIDS,
            .parameters =
                FIELDS(ARGUMENT("upgrade", item, ITEM, "The upgrade.", AN_UPGRADE), ANY_SHIP)),
     .check = check_raider, .run = give},
    END_OF_SPECS,
};
