// The host's making of warships.
#include "world/lookup/map.h"
#include "world/lookup/ship.h"
#include "world/presence/theatres.h"
#include "world/spec/topics.h"

static uint32_t spawn_system(const World *world, const Order *order) {
    const orr_id target = order->command->target;
    return target ? id_index(target, ID_SYSTEM) : world->players.items[0].flagship.system;
}

static uint32_t free_host_tag(const Combat *combat, uint32_t system) {
    uint32_t number = combat->host_packs;
    while (combat_find_pack(combat, system, HOST_TABLE * HOST_TAGS + number))
        number = (number + 1) % HOST_TAGS;
    return HOST_TABLE * HOST_TAGS + number;
}

static orr_status check_spawn(const World *world, const Order *order) {
    uint32_t system = spawn_system(world, order);
    if (order->command->target)
        TRY(find_system(world->galaxy, order->command->target, &system, order->error));
    if (!table_find(&world->combat.theatres, system))
        return REFUSE(order->error, ORR_NOBODY_PRESENT,
                      "no player has a ship in system %lu, so no warship can be there",
                      system + 1UL);
    if (world->combat.packs.count == MAX_PACKS)
        return REFUSE(order->error, ORR_LIMIT_EXCEEDED, "a world holds at most %d packs",
                      MAX_PACKS);
    order->result->id =
        id_pack(ID_WARSHIP, system, free_host_tag(&world->combat, system) * MAX_PACK);
    return ORR_OK;
}

static orr_status spawn(World *world, const Order *order) {
    const orr_command *command = order->command;
    Combat *combat = &world->combat;
    if (!combat_reserve_packs(combat, &world->host.allocator, 1))
        return OUT_OF_MEMORY(order->error, "a pack");
    const uint32_t system = spawn_system(world, order);
    Pack *pack = combat_add_pack(combat, system, free_host_tag(combat, system));
    combat->host_packs = (pack->tag + 1) % HOST_TAGS;
    pack->doctrine = command->item - 1;
    pack->key = random_at(world->history_seed.key, order->result->id);
    pack->expires = INT64_MAX;
    pack_form(pack, world->rules, &theatre_wake(world, system)->cover,
              (Vec2){command->x, command->y}, (uint32_t)command->amount);
    return ORR_OK;
}

const CommandSpec combat_host_commands[] = {
    {METHOD(ORR_SPAWN_HOSTILES, "inspect.spawn_hostiles",
            "Puts a pack at a post, which it keeps while a player has a ship in the system.",
            .module = MODULE_COMBAT,
            .parameters =
                FIELDS(ARGUMENT("doctrine", item, ITEM, "Its doctrine.",
                                .catalog = ORR_CATALOG_DOCTRINES, .required = true),
                       PLACE_ARGUMENTS,
                       ARGUMENT("system", target, ID,
                                "The system, or else the first player's flagship's."),
                       ARGUMENT("ships", amount, I64, "How many, or else as the doctrine says.",
                                .min = 1, .max = MAX_PACK))),
     .results = FIELDS(RESULT("leader", id, ID, "The pack's leader.")), .check = check_spawn,
     .run = spawn},
    END_OF_SPECS,
};
