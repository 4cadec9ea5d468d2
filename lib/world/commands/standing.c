// The host's interventions in standings.
#include "world/lookup/economy.h"
#include "world/play/trade.h"
#include "world/spec/topics.h"

// Whose standing a command changes, and with whom.
typedef struct Relation {
    uint32_t player;
    Party party;
} Relation;

static orr_status find_relation(const World *world, const Order *order, Relation *relation) {
    const orr_command *command = order->command;
    relation->player = concerned_player(order) - 1;
    if (!command->target == !command->item)
        return REFUSE(order->error, ORR_INVALID_ARGUMENT, "give either a port or a faction");
    relation->party = command->item - 1;
    if (command->item) return ORR_OK;
    return find_party(world->galaxy, command->target, &relation->party, order->error);
}

static orr_status check_standing(const World *world, const Order *order) {
    Relation relation;
    TRY(find_relation(world, order, &relation));
    int64_t value = order->command->amount;
    if (order->command->kind == ORR_CHANGE_STANDING)
        value += standing_with(&world->players.items[relation.player].standings, world->galaxy,
                               relation.party, world->tick)
                     .value;
    order->result->amount = standing_allowed(world->galaxy, relation.party, value);
    return ORR_OK;
}

static orr_status set_standing(World *world, const Order *order) {
    Relation relation;
    TRY(find_relation(world, order, &relation));
    Standings *standings = &world->players.items[relation.player].standings;
    if (!standings_reserve(standings, &world->host.allocator, 1))
        return OUT_OF_MEMORY(order->error, "a standing");
    standings_set(standings, world->galaxy, relation.party, (int32_t)order->result->amount,
                  world->tick);
    trade_tell_standing(world, relation.player, relation.party);
    return ORR_OK;
}

#define RELATION                                                                                   \
    WHOM, ARGUMENT("port", target, ID, "The port."),                                               \
        ARGUMENT("faction", item, ITEM, "The faction, in place of a port.",                        \
                 .catalog = ORR_CATALOG_FACTIONS)
#define NEW_STANDING FIELDS(RESULT("standing", amount, I64, "What it has become."))

const CommandSpec standing_commands[] = {
    {METHOD(ORR_SET_STANDING, "inspect.set_standing",
            "Sets a player's standing, clamped. The home world's never changes.",
            .module = MODULE_REPUTATION,
            .parameters = FIELDS(RELATION, ARGUMENT("standing", amount, I64, "The new standing.",
                                                    .required = true))),
     .results = NEW_STANDING, .check = check_standing, .run = set_standing},
    {METHOD(ORR_CHANGE_STANDING, "inspect.change_standing",
            "Adds to a player's standing, clamped. A port's starts from its owner's.",
            .module = MODULE_REPUTATION,
            .parameters =
                FIELDS(RELATION, ARGUMENT("change", amount, I64,
                                          "The steps up, or down if negative.", .required = true))),
     .results = NEW_STANDING, .check = check_standing, .run = set_standing},
    END_OF_SPECS,
};
