// Talking to other ships: hails, tribute, and the trade in market and chart data.
#include "combat/tactics.h"
#include "flight/presence.h"
#include "progress/discovery.h"
#include "world/combat_choices.h"
#include "world/combat_query.h"
#include "world/flight_play.h"
#include "world/progress_play.h"
#include "world/sight.h"
#include "world/theatres.h"
#include "world/topics.h"
#include "world/trade_play.h"

#include <inttypes.h>
#include <stdio.h>

static void tell(World *world, Ship *ship, orr_event event) {
    const Helm helm = helm_of(world, ship);
    helm_tell(&helm, event);
}

// ---- Hails

static orr_parley parley_with(const World *world, const Pack *pack, const Ship *ship, orr_id id) {
    orr_parley row = {.warship = id, .answer = pack_answer(world->rules, pack, ship)};
    if (row.answer == ORR_ANSWER_DEMAND) row.tribute = pack_tribute(world->rules, pack, ship, NULL);
    if (row.answer != ORR_ANSWER_SILENCE)
        (void)snprintf(row.words, sizeof row.words, "%s", pack_doctrine(world->rules, pack)->words);
    return row;
}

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
    tell(world, ship,
         (orr_event){.kind = ORR_EVENT_ANSWERED,
                     .item = reply.answer,
                     .target = id,
                     .amount = reply.tribute});
    if (!target.ship) return ORR_OK;
    const bool seen = ship_sees(world, target.ship, ship->id, ship_position(ship, world->tick));
    tell(world, target.ship,
         (orr_event){
             .kind = ORR_EVENT_HAILED, .item = ORR_ANSWER_GREETING, .target = seen ? ship->id : 0});
    return ORR_OK;
}

static Pack *demanding_pack(const World *world, const Ship *ship) {
    EACH_PACK (pack, &world->combat, ship_whereabouts(ship))
        if (pack_demands_of(world->rules, pack, ship->id)) return pack;
    return NULL;
}

// NULL unless the warship that the ship last hailed is in its system, and in sight.
static const Pack *hailed_pack(const World *world, const Ship *ship) {
    const orr_id id = ship->arms.parley;
    const Pack *pack = combat_pack_of(&world->combat, id);
    if (!pack || pack->system != ship_whereabouts(ship)) return NULL;
    return ship_sees(world, ship, id, pack->ships[warship_member(id)].position) ? pack : NULL;
}

static orr_id seen_leader(const World *world, const Pack *pack, const Ship *ship) {
    const uint32_t first = pack_first(pack);
    const orr_id id = warship_id(pack, first);
    return ship_sees(world, ship, id, pack->ships[first].position) ? id : 0;
}

static orr_status fill_parley(const View *view) {
    const World *world = view->world;
    const Ship *ship;
    TRY(find_viewed_ship(view, &ship));
    const Pack *hailed = hailed_pack(world, ship);
    EACH_PACK (pack, &world->combat, ship_whereabouts(ship)) {
        if (pack != hailed && !pack_demands_of(world->rules, pack, ship->id)) continue;
        const orr_parley row = parley_with(
            world, pack, ship, pack == hailed ? ship->arms.parley : seen_leader(world, pack, ship));
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

// ---- Tribute

static orr_status check_pay_off(const World *world, const Order *order) {
    const Ship *ship;
    TRY(find_ordered_ship(world, order, &ship));
    TRY(ship_check_present(ship, order->error));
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
    tell(world, ship,
         (orr_event){.kind = ORR_EVENT_PAID_OFF,
                     .target = seen_leader(world, pack, ship),
                     .amount = order->result->amount});
    return ORR_OK;
}

// ---- The trade in data

typedef struct Dealings {
    const DataTradeRules *terms;
    const Player *customer;
    Earshot around;
} Dealings;

static orr_status open_dealings(const World *world, const Ship *ship, Dealings *dealings,
                                orr_error *error) {
    const Pack *pack = hailed_pack(world, ship);
    if (!pack || pack_answer(world->rules, pack, ship) != ORR_ANSWER_OFFER)
        return REFUSE(error, ORR_NOT_OFFERED,
                      "no warship that the ship has hailed is offering a trade");
    dealings->terms = &pack_doctrine(world->rules, pack)->trade;
    dealings->customer = owner_of(world, ship);
    earshot_find(&dealings->around, world->galaxy, &(LaneLog){0}, ship->system, world->tick,
                 (uint32_t)dealings->terms->reach);
    return ORR_OK;
}

static orr_data_offer offer_of(const World *world, const Dealings *dealings, uint32_t deal) {
    const DataTradeRules *terms = dealings->terms;
    const Player *customer = dealings->customer;
    uint32_t systems = dealings->around.count;
    int64_t each = terms->markets;
    if (deal == ORR_DEAL_SELL_CHARTS) {
        systems = customer->progress.visited - customer->charts_sold;
        each = terms->pays;
    } else if (deal == ORR_DEAL_BUY_CHARTS) {
        systems = world->rules->discovery.enabled ? systems : 0;
        each = terms->charts;
    } else if (!world->economy) {
        systems = 0;
    }
    return (orr_data_offer){deal, systems, systems * each};
}

static orr_status fill_offers(const View *view) {
    const Ship *ship;
    Dealings dealings;
    TRY(find_viewed_ship(view, &ship));
    if (open_dealings(view->world, ship, &dealings, NULL) != ORR_OK) return ORR_OK;
    for (uint32_t deal = ORR_DEAL_BUY_MARKETS; deal <= ORR_DEAL_SELL_CHARTS; deal++) {
        const orr_data_offer row = offer_of(view->world, &dealings, deal);
        if (row.systems) EMIT(view->rows, row);
    }
    return ORR_OK;
}

static orr_status check_trade(const World *world, const Order *order) {
    const Ship *ship;
    Dealings dealings;
    TRY(find_ordered_ship(world, order, &ship));
    TRY(open_dealings(world, ship, &dealings, order->error));
    const orr_data_offer offer = offer_of(world, &dealings, order->command->option);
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
    table_put(&career.progress->systems, system);
    Bodies bodies;
    find_bodies(world->galaxy, system, &bodies);
    for (const Body *body = bodies.items; body < bodies.items + bodies.count; body++)
        discover(&career, system, body);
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
    tell(world, ship,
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

static const RowType parley_row = ROW_TYPE(
    orr_parley, COLUMN(orr_parley, warship, ID, "The warship, or 0 if it is out of sight."),
    COLUMN(orr_parley, tribute, I64, "The units of cargo that it demands, or 0."),
    COLUMN(orr_parley, answer, ENUM, "Its answer.", .choices = &answer_choices, .required = true),
    PADDING(orr_parley, reserved), COLUMN(orr_parley, words, TEXT, "What it says."));

static const RowType offer_row = ROW_TYPE(
    orr_data_offer,
    COLUMN(orr_data_offer, deal, ENUM, "The deal.", .choices = &deal_choices, .required = true),
    COLUMN(orr_data_offer, systems, U32, "How many systems it covers."),
    COLUMN(orr_data_offer, price, I64, "The credits that it costs, or that it pays."));

const ViewSpec parley_views[] = {
    {METHOD(
         ORR_VIEW_PARLEY, "parley",
         "What is said to a ship: by each pack that demands its cargo, and by the warship that it "
         "last hailed.",
         .module = MODULE_COMBAT, .parameters = OWN_SHIP),
     .row = &parley_row, .fill = fill_parley},
    {METHOD(ORR_VIEW_DATA_OFFERS, "data_offers",
            "The deals of the warship that a ship last hailed.", .module = MODULE_COMBAT,
            .parameters = OWN_SHIP),
     .row = &offer_row, .fill = fill_offers},
    END_OF_SPECS,
};
