// Buying, selling and refining at the dock.
#include "world/ship_query.h"
#include "world/topics.h"
#include "world/trade_play.h"
#include "world/trade_quay.h"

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
    order->result->total = tariff_cost(quay.tariff, good, stock, units, quay.spread);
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
    order->result->total =
        tariff_proceeds(quay.tariff, good, *stock_of(quay.shelves, good), units, quay.spread);
    return require(order, order->result->total, MAX_EXACT - player->credits, ORR_CREDITS_FULL,
                   "below 2^53, the player has room for", "credits");
}

static void tell(World *world, const Order *order, orr_event event) {
    const Ship *ship = ordered_ship(world, order);
    event.tick = (uint64_t)world->tick;
    event.ship = ship->id;
    event.target = object_id(ship->system, ship->docked);
    event_tell(&world->events, order->player, &event);
}

// Only what a port consumes can raise a standing, so only that is kept account of.
static void settle_reputation(World *world, const Order *order, Quay *quay) {
    Standings *standings = &world->players.items[order->player].standings;
    const uint32_t good = order->command->item - 1;
    const uint32_t market = quay->port * quay->tariff->goods + good;
    if (*role_of(quay->shelves, good) != ROLE_CONSUMER) return;
    if (order->command->kind == ORR_BUY)
        standings_note_purchase(standings, market, order->command->amount);
    else if (standings_note_sale(standings, market, order->command->amount) &&
             quay_is_short_of(quay, good) &&
             standings_reward(standings, world->galaxy, quay->party, world->tick))
        trade_tell_standing(world, order->player, quay->party);
}

static void meter_exchange(World *world, const Order *order, uint32_t port, int32_t stock) {
    const orr_command *command = order->command;
    meter_note_deal(&world->economy->meter, world->economy->atlas, port,
                    (orr_deal){.tick = (uint64_t)world->tick,
                               .ship = ordered_ship(world, order)->id,
                               .player = order->player + 1,
                               .side = command->kind == ORR_BUY ? ORR_SIDE_BUY : ORR_SIDE_SELL,
                               .good = command->item,
                               .quantity = command->amount,
                               .total = order->result->total,
                               .stock = (double)stock / STOCK_UNIT});
}

static orr_status exchange(World *world, const Order *order) {
    Player *player = &world->players.items[order->player];
    const orr_command *command = order->command;
    const bool buying = command->kind == ORR_BUY, reputed = world->rules->reputation.enabled;
    const int64_t delivered = buying ? -command->amount : command->amount;
    Quay quay;
    TRY(find_quay(world, order, &quay));
    if (reputed && !standings_reserve(&player->standings, &world->host.allocator))
        return OUT_OF_MEMORY(order->error, "a standing");
    if (!meter_reserve(&world->economy->meter, &world->host.allocator, 1))
        return OUT_OF_MEMORY(order->error, "the log of trades");

    const Moment now = moment_at(&world->economy->atlas->timetable, world->tick);
    Shelf *shelves = news_open_market(&world->economy->news, quay.port, &now);
    stock_add(stock_of(shelves, command->item - 1), quay.tariff, delivered);
    ordered_ship(world, order)->cargo[command->item - 1] -= (int32_t)delivered;
    player->credits += buying ? -order->result->total : order->result->total;
    tell(world, order,
         (orr_event){.kind = buying ? ORR_EVENT_BOUGHT : ORR_EVENT_SOLD,
                     .item = command->item,
                     .amount = command->amount,
                     .value = (double)order->result->total});
    meter_exchange(world, order, quay.port, *stock_of(shelves, command->item - 1));
    if (reputed) settle_reputation(world, order, &quay);
    return ORR_OK;
}

static orr_status check_refining(const World *world, const Order *order) {
    Quay quay;
    TRY(find_quay(world, order, &quay));
    const Ship *ship = ordered_ship(world, order);
    const int64_t ratio = world->rules->trade.minerals_per_ore;
    const int64_t minerals = ship_minerals(ship, world->tick);
    const int64_t all = MAX(MIN(minerals / ratio, cargo_room(ship)), 1);
    const int64_t ore = order->command->amount ? order->command->amount : all;
    TRY(require(order, ore * ratio, minerals, ORR_NOT_ENOUGH_MINERALS, "the ship holds",
                "minerals"));
    TRY(require_room(order, ship, ore));
    order->result->total = ore;
    return ORR_OK;
}

static orr_status refine(World *world, const Order *order) {
    Ship *ship = ordered_ship(world, order);
    const uint32_t good = world->rules->economy.ore;
    const int32_t ore = (int32_t)order->result->total;
    ship_add_minerals(ship, world->tick, -ore * world->rules->trade.minerals_per_ore);
    ship->cargo[good] += ore;
    tell(world, order, (orr_event){.kind = ORR_EVENT_REFINED, .item = good + 1, .amount = ore});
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
     .results = TOTAL("The ore made."), .check = check_refining, .run = refine},
    END_OF_SPECS,
};
