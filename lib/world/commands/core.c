// Commands that name players and let them join.
#include "world/spec/topics.h"
#include "world/turns/players.h"

static orr_status check_name(const World *world, const Order *order) {
    (void)world;
    if (!name_is_printable(order->command->text, (size_t)order->command->length))
        return REFUSE(order->error, ORR_INVALID_ARGUMENT, "a name can't hold control characters");
    return ORR_OK;
}

static orr_status set_name(World *world, const Order *order) {
    char *name = world->players.items[order->player].name;
    memset(name, 0, ORR_NAME_SIZE);
    memcpy(name, order->command->text, (size_t)order->command->length);
    players_tell_of(world, ORR_EVENT_PLAYER_RENAMED, order->player);
    return ORR_OK;
}

static orr_status check_room(const World *world, const Order *order) {
    TRY(players_check_count(world->players.count + 1, world->rules, order->error));
    order->result->id = world->players.count + 1;
    return ORR_OK;
}

static orr_status add_player(World *world, const Order *order) {
    const uint32_t player = world->players.count;
    if (!players_reserve_one_more(world)) return OUT_OF_MEMORY(order->error, "a new player");
    player_join(world);
    players_tell_of(world, ORR_EVENT_PLAYER_JOINED, player);
    return ORR_OK;
}

const CommandSpec core_commands[] = {
    {METHOD(ORR_SET_NAME, "set_name", "Sets the player's display name.",
            .parameters = FIELDS(ARGUMENT("name", text, TEXT, "The name.", .required = true,
                                          .min = 1, .max = ORR_NAME_SIZE - 1))),
     .check = check_name, .run = set_name},
    {METHOD(ORR_ADD_PLAYER, "inspect.add_player", "Lets a player join."),
     .results = FIELDS(RESULT("player", id, U64, "Their number.")), .check = check_room,
     .run = add_player},
    END_OF_SPECS,
};
