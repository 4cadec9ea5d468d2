// Talking to other ships: hails, tribute, and the trade in market and chart data.
#include "world/lookup/parley.h"
#include "combat/tactics.h"
#include "flight/presence.h"
#include "intel/price_knowledge.h"
#include "progress/visits.h"
#include "world/lookup/combat.h"
#include "world/play/progress.h"
#include "world/presence/sight.h"
#include "world/presence/theatres.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"
#include "world/state/tell.h"

#include <inttypes.h>

// ---- Hails

static orr_status check_hail(const World *world, const Order *order) {
    const Ship *ship;
    Stranger target;
    return find_parties(world, order, &ship, &target);
}

static orr_status hail(World *world, const Order *order) {
    const orr_id id = order->command->target;
    Ship *ship = ordered_ship(world, order);
    Stranger target;
    TRY(find_stranger(world, ship, id, &target, order->error));
    orr_parley reply = {.answer = target.ship ? ORR_ANSWER_SILENCE : ORR_ANSWER_GREETING};
    if (target.pack) reply = parley_with(world, target.pack, ship, id);
    ship->arms.parley = target.pack ? id : 0;
    tell_owner(world, ship,
               (orr_event){.kind = ORR_EVENT_ANSWERED,
                           .item = reply.answer,
                           .target = id,
                           .amount = reply.tribute});
    if (!target.ship) return ORR_OK;
    const bool seen = ship_sees(world, target.ship, ship->id, ship_position(ship, world->tick));
    tell_owner(world, target.ship,
               (orr_event){.kind = ORR_EVENT_HAILED,
                           .item = ORR_ANSWER_GREETING,
                           .target = seen ? ship->id : 0});
    return ORR_OK;
}

static Pack *demanding_pack(const World *world, const Ship *ship) {
    EACH_PACK (pack, &world->combat, ship_whereabouts(ship))
        if (pack_demands_of(world->rules, pack, ship->id)) return pack;
    return NULL;
}

// ---- Tribute

static orr_status check_pay_off(const World *world, const Order *order) {
    const Ship *ship;
    TRY(find_present_ship(world, order, &ship));
    const Pack *pack = demanding_pack(world, ship);
    if (!pack) return REFUSE(order->error, ORR_NO_DEMAND, "nobody is demanding the ship's cargo");
    order->result->amount = pack_tribute(world->rules, pack, ship, NULL);
    if (order->result->amount) return ORR_OK;
    return REFUSE(order->error, ORR_NOT_ENOUGH_CARGO, "the ship has no cargo to pay with");
}

static orr_status pay_off(World *world, const Order *order) {
    Ship *ship = ordered_ship(world, order);
    Pack *pack = demanding_pack(world, ship);
    pack_tribute(world->rules, pack, ship, ship->cargo);
    pack_leave(pack, world->rules, world->tick);
    theatre_wake(world, ship->system);
    tell_owner(world, ship,
               (orr_event){.kind = ORR_EVENT_PAID_OFF,
                           .target = seen_leader(world, pack, ship),
                           .amount = order->result->amount});
    return ORR_OK;
}

// ---- The trade in data

static orr_status check_trade(const World *world, const Order *order) {
    const Ship *ship;
    Dealings dealings;
    TRY(find_ordered_ship(world, order, &ship));
    TRY(open_dealings(world, ship, &dealings, order->error));
    const orr_data_offer offer = data_offer(world, &dealings, order->command->option);
    const int64_t credits = dealings.customer->credits;
    if (!offer.systems)
        return REFUSE(order->error, ORR_NOT_OFFERED, "that deal would cover no system");
    order->result->total = offer.price;
    if (offer.deal == ORR_DEAL_SELL_CHARTS)
        return offer.price <= MAX_EXACT - credits
                   ? ORR_OK
                   : REFUSE(order->error, ORR_CREDITS_FULL,
                            "the player's credits would pass 2^53 - 1");
    if (offer.price <= credits) return ORR_OK;
    order->result->missing = offer.price - credits;
    return REFUSE(order->error, ORR_NOT_ENOUGH_CREDITS, "the data needs %" PRId64 " more credits",
                  order->result->missing);
}

static void learn_markets(World *world, uint32_t player, uint32_t system) {
    const uint32_t *first = world->economy->atlas->ports.first;
    for (uint32_t port = first[system]; port < first[system + 1]; port++)
        note_market_seen(&world->players.items[player].prices, world->economy, port, world->tick);
}

static void learn_chart(World *world, uint32_t player, uint32_t system) {
    const Career career = player_career(world, player);
    reveal_system(&career, system, NO_INDEX);
}

static orr_status trade_data(World *world, const Order *order) {
    const uint32_t deal = order->command->option;
    Ship *ship = ordered_ship(world, order);
    Player *customer = owner_of(world, ship);
    Dealings dealings;
    TRY(open_dealings(world, ship, &dealings, order->error));
    const Earshot *around = &dealings.around;
    Table *systems = &customer->progress.systems;
    if (!table_reserve(systems, &world->host.allocator, systems->count + around->count + 1))
        return OUT_OF_MEMORY(order->error, "a player's chart");
    const bool selling = deal == ORR_DEAL_SELL_CHARTS;
    customer->credits += selling ? order->result->total : -order->result->total;
    if (selling) customer->charts_sold = customer->progress.visited;
    for (uint32_t i = 0; !selling && i < around->count; i++)
        (deal == ORR_DEAL_BUY_MARKETS ? learn_markets : learn_chart)(world, order->player,
                                                                     around->sources[i].system);
    tell_owner(world, ship,
               (orr_event){.kind = ORR_EVENT_DATA_TRADED,
                           .item = deal,
                           .target = ship->arms.parley,
                           .total = order->result->total});
    return ORR_OK;
}

const CommandSpec parley_commands[] = {
    {METHOD(ORR_HAIL, "hail", "Calls another ship. What it answers comes at once, as an event.",
            .module = MODULE_COMBAT,
            .parameters = FIELDS(OTHER_SHIP("A ship in sight."), ACTING_SHIP)),
     .targets = TARGETS_IN_SIGHT, .check = check_hail, .run = hail},
    {METHOD(ORR_PAY_OFF, "pay_off", "Hands over the cargo that a pack demands, which then leaves.",
            .module = MODULE_COMBAT, .parameters = FIELDS(ACTING_SHIP)),
     .results = FIELDS(RESULT("amount", amount, I64, "The cargo handed over.")),
     .check = check_pay_off, .run = pay_off},
    {METHOD(ORR_TRADE_DATA, "trade_data",
            "Makes a deal with the warship that the ship last hailed.", .module = MODULE_COMBAT,
            .parameters = FIELDS(ARGUMENT("deal", option, ENUM, "Which.", .choices = &deal_choices,
                                          .required = true),
                                 ACTING_SHIP)),
     .results = FIELDS(RESULT("total", total, I64, "The credits paid or received.")),
     .check = check_trade, .run = trade_data},
    END_OF_SPECS,
};
