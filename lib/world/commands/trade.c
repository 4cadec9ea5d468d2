// Buying, selling and refining at the dock.
#include "world/lookup/ship.h"
#include "world/play/deals.h"
#include "world/spec/topics.h"

#include <inttypes.h>

// Refuses an order that takes more of something than there is. `holder` starts the message.
static orr_status require(const Order *order, int64_t needed, int64_t available, orr_status status,
                          const char *holder, const char *what) {
    if (needed <= available) return ORR_OK;
    order->result->missing = needed - available;
    return REFUSE(order->error, status, "%s %" PRId64 " %s, and that takes %" PRId64 " more",
                  holder, available, what, needed - available);
}

static orr_status require_room(const Order *order, const Ship *ship, int64_t units) {
    return require(order, units, cargo_room(ship), ORR_HOLD_FULL, "the hold has room for", "units");
}

static orr_status find_quay(const World *world, const Order *order, Quay *quay) {
    const Ship *ship;
    TRY(find_ordered_ship(world, order, &ship));
    return quay_find(world, ship, quay, order->error);
}

static const char *good_key(const World *world, uint32_t good) {
    return world->rules->goods.items[good].entry.key;
}

static orr_status check_purchase(const World *world, const Order *order) {
    const Player *player = &world->players.items[order->player];
    const uint32_t good = order->command->item - 1;
    const int64_t units = order->command->amount;
    Quay quay;
    TRY(find_quay(world, order, &quay));
    const int32_t stock = *stock_of(quay.shelves, good);
    TRY(require(order, units, stock / STOCK_UNIT, ORR_OUT_OF_STOCK, "the port has",
                good_key(world, good)));
    order->result->total = deal_priced(&quay, good, true, units).total;
    TRY(require_room(order, ordered_ship(world, order), units));
    return require(order, order->result->total, player->credits, ORR_NOT_ENOUGH_CREDITS,
                   "the player has", "credits");
}

static orr_status check_sale(const World *world, const Order *order) {
    const Player *player = &world->players.items[order->player];
    const uint32_t good = order->command->item - 1;
    const int64_t units = order->command->amount;
    Quay quay;
    TRY(find_quay(world, order, &quay));
    TRY(require(order, units, ordered_ship(world, order)->cargo[good], ORR_NOT_ENOUGH_CARGO,
                "the ship holds", good_key(world, good)));
    order->result->total = deal_priced(&quay, good, false, units).total;
    return require(order, order->result->total, MAX_EXACT - player->credits, ORR_CREDITS_FULL,
                   "below 2^53, the player has room for", "credits");
}

static orr_status exchange(World *world, const Order *order) {
    const orr_command *command = order->command;
    Quay quay;
    TRY(find_quay(world, order, &quay));
    if (!deals_reserve(world, order->player, 1)) return OUT_OF_MEMORY(order->error, "a standing");
    if (!meter_reserve(&world->economy->meter, &world->host.allocator, 1))
        return OUT_OF_MEMORY(order->error, "the log of trades");
    deal_make(
        world, ordered_ship(world, order), &quay,
        (Deal){command->item - 1, command->kind == ORR_BUY, command->amount, order->result->total});
    return ORR_OK;
}

static orr_status check_refining(const World *world, const Order *order) {
    Quay quay;
    TRY(find_quay(world, order, &quay));
    const Ship *ship = ordered_ship(world, order);
    const int64_t ratio = world->rules->trade.minerals_per_ore;
    const int64_t minerals = ship_minerals(ship, world->tick);
    const int64_t all = MAX(refinable_ore(world, ship), 1);
    const int64_t ore = order->command->amount ? order->command->amount : all;
    TRY(require(order, ore * ratio, minerals, ORR_NOT_ENOUGH_MINERALS, "the ship holds",
                "minerals"));
    TRY(require_room(order, ship, ore));
    order->result->amount = ore;
    return ORR_OK;
}

static orr_status refine(World *world, const Order *order) {
    deal_refine(world, ordered_ship(world, order), (int32_t)order->result->amount);
    return ORR_OK;
}

#define LOT                                                                                        \
    FIELDS(                                                                                        \
        ARGUMENT("good", item, ITEM, "The good.", .catalog = ORR_CATALOG_GOODS, .required = true), \
        ARGUMENT("amount", amount, I64, "The units.", .required = true, .min = 1,                  \
                 .max = MAX_SHIP_HOLD),                                                            \
        ACTING_SHIP)
#define TOTAL(doc) FIELDS(RESULT("total", total, I64, doc))

const CommandSpec trade_commands[] = {
    {METHOD(ORR_BUY, "buy", "Buys a good at the dock. Checking it gives the exact total.",
            .module = MODULE_ECONOMY, .parameters = LOT),
     .results = TOTAL("The credits paid."), .check = check_purchase, .run = exchange},
    {METHOD(ORR_SELL, "sell", "Sells a good at the dock. Checking it gives the exact total.",
            .module = MODULE_ECONOMY, .parameters = LOT),
     .results = TOTAL("The credits received."), .check = check_sale, .run = exchange},
    {METHOD(ORR_REFINE, "refine", "Turns minerals into ore, at any port.", .module = MODULE_ECONOMY,
            .parameters =
                FIELDS(ARGUMENT("amount", amount, I64, "The ore to make, or else all that it can.",
                                .min = 1, .max = MAX_SHIP_HOLD),
                       ACTING_SHIP)),
     .results = FIELDS(RESULT("amount", amount, I64, "The ore made.")), .check = check_refining,
     .run = refine},
    END_OF_SPECS,
};
