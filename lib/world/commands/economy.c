// The host's interventions in markets and traders.
#include "world/lookup/economy.h"
#include "economy/changes.h"
#include "world/play/clouds.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"

// NO_INDEX if the command names none.
static uint32_t target_port(const World *world, const Order *order) {
    return port_of_id(&world->economy->atlas->ports, order->command->target);
}

static orr_status check_port(const World *world, const Order *order) {
    uint32_t port;
    return find_port(world->economy, order->command->target, &port, order->error);
}

static orr_status check_stock(const World *world, const Order *order) {
    TRY(check_port(world, order));
    const int32_t cap = world->economy->atlas->tariff.curve.cap / STOCK_UNIT;
    if (order->command->amount > cap)
        return REFUSE(order->error, ORR_LIMIT_EXCEEDED, "a port holds at most %d of a good",
                      (int)cap);
    return ORR_OK;
}

static orr_status set_stock(World *world, const Order *order) {
    economy_set_stock(world->economy, target_port(world, order), order->command->item - 1,
                      (int32_t)order->command->amount, world->tick);
    return ORR_OK;
}

static orr_status set_role(World *world, const Order *order) {
    economy_set_role(world->economy, target_port(world, order), order->command->item - 1,
                     (Role)order->command->option, world->tick);
    return ORR_OK;
}

static orr_status check_new_traders(const World *world, const Order *order) {
    if (order->command->target) TRY(check_port(world, order));
    if (economy_trader_count(world->economy) + order->command->amount > MAX_TRADERS)
        return REFUSE(order->error, ORR_LIMIT_EXCEEDED, "a world holds at most %d traders",
                      MAX_TRADERS);
    order->result->id = economy_next_trader_id(world->economy);
    return ORR_OK;
}

static orr_status add_traders(World *world, const Order *order) {
    const orr_command *command = order->command;
    if (!economy_add_traders(world->economy, (uint32_t)command->amount,
                             command->item ? command->item - 1 : 0, target_port(world, order),
                             world->tick))
        return OUT_OF_MEMORY(order->error, "new traders");
    return ORR_OK;
}

static orr_status check_trader(const World *world, const Order *order) {
    uint32_t slot;
    return find_trader(world->economy, order->command->target, &slot, order->error);
}

static orr_status remove_trader(World *world, const Order *order) {
    Economy *economy = world->economy;
    const uint32_t slot = trader_of_id(&economy->traders, order->command->target);
    economy_remove_trader(economy, slot, world->tick);
    clouds_note_removal(world, slot);
    return ORR_OK;
}

static orr_status read_seed(const Order *order, Seed *seed) {
    char text[MAX_SEED_LENGTH + 1] = {0};
    memcpy(text, order->command->text, (size_t)order->command->length);
    return seed_parse(seed, text, "history seed", order->error);
}

static orr_status check_resample(const World *world, const Order *order) {
    Seed seed;
    (void)world;
    return read_seed(order, &seed);
}

static orr_status resample(World *world, const Order *order) {
    Seed seed;
    TRY(read_seed(order, &seed));
    if (!clouds_resample(world, concerned_player(order) - 1, seed.key))
        return OUT_OF_MEMORY(order->error, "resampling");
    seed_copy(&world->history_seed, &seed);
    return ORR_OK;
}

#define PORT_AND_GOOD                                                                              \
    ARGUMENT("port", target, ID, "The port.", .required = true),                                   \
        ARGUMENT("good", item, ITEM, "The good.", .catalog = ORR_CATALOG_GOODS, .required = true)

const CommandSpec economy_commands[] = {
    {METHOD(ORR_SET_STOCK, "inspect.set_stock", "Sets a port's stock of a good.",
            .module = MODULE_ECONOMY,
            .parameters = FIELDS(PORT_AND_GOOD, ARGUMENT("stock", amount, I64, "The units.",
                                                         .required = true, .max = MAX_STOCK_CAP))),
     .check = check_stock, .run = set_stock},
    {METHOD(ORR_SET_ROLE, "inspect.set_role", "Changes what a port does with a good.",
            .module = MODULE_ECONOMY,
            .parameters =
                FIELDS(PORT_AND_GOOD, ARGUMENT("role", option, ENUM, "Its new role.",
                                               .choices = &role_choices, .required = true))),
     .check = check_port, .run = set_role},
    {METHOD(ORR_ADD_TRADERS, "inspect.add_traders", "Adds traders. The stock cap stays as it is.",
            .module = MODULE_ECONOMY,
            .parameters =
                FIELDS(ARGUMENT("count", amount, I64, "How many.", .required = true, .min = 1,
                                .max = MAX_TRADERS),
                       ARGUMENT("group", item, ITEM, "Their group, or else the first.",
                                .catalog = ORR_CATALOG_TRADER_GROUPS),
                       ARGUMENT("port", target, ID, "Where they start, or else anywhere."))),
     .results = FIELDS(RESULT("trader", id, ID, "The first of them.")), .check = check_new_traders,
     .run = add_traders},
    {METHOD(ORR_REMOVE_TRADER, "inspect.remove_trader",
            "Takes a trader and its cargo out of the world. Nobody replaces it.",
            .module = MODULE_ECONOMY,
            .parameters = FIELDS(ARGUMENT("trader", target, ID, "The trader.", .required = true))),
     .check = check_trader, .run = remove_trader},
    {METHOD(ORR_RESAMPLE, "inspect.resample",
            "Redraws all that is still to happen, and leaves one player's views as they are.",
            .parameters =
                FIELDS(WHOM, ARGUMENT("history_seed", text, TEXT, "The new history seed.",
                                      .required = true, .min = 1, .max = MAX_SEED_LENGTH))),
     .check = check_resample, .run = resample},
    END_OF_SPECS,
};
