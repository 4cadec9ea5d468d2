// A player's views of the last-known prices, and of the trades that those support.
#include "intel/best_trades.h"
#include "progress/gains.h"
#include "progress/hearsay.h"
#include "progress/itinerary.h"
#include "world/lookup/map.h"
#include "world/play/progress.h"
#include "world/play/trade.h"
#include "world/spec/topics.h"

enum { USUAL_TRADES = 16, MAX_TRADES = 1024 };

#define A_GOOD .catalog = ORR_CATALOG_GOODS

static const Player *viewer(const View *view) {
    return &view->world->players.items[view->player];
}

// One query of what a player knows.
typedef struct Inquiry {
    const View *view;
    const Ports *ports;
    uint32_t first_good, end_good;
    PortChoice target;
    Place place;
    PriceKnowledge knowledge;
} Inquiry;

// A port that the player has no prices for is refused as if it didn't exist.
static orr_status find_choice(const Inquiry *inquiry, orr_id id, PortChoice *choice) {
    const View *view = inquiry->view;
    *choice = (PortChoice){NO_INDEX, port_of_id(inquiry->ports, id)};
    if (id == 0) return ORR_OK;
    if (id_index(id, ID_SYSTEM) != NO_INDEX)
        return find_system(view->world->galaxy, id, &choice->system, view->error);
    PriceReport report;
    if (choice->port == NO_INDEX || !knowledge_report(&inquiry->knowledge, choice->port, &report))
        return REFUSE(view->error, ORR_NOT_FOUND, "%llu is not a port whose prices are known",
                      (unsigned long long)id);
    choice->system = inquiry->ports->items[choice->port].system;
    return ORR_OK;
}

static orr_status open_inquiry(Inquiry *inquiry, const View *view, uint32_t only_system) {
    const World *world = view->world;
    const uint32_t good = view->query->item;
    inquiry->view = view;
    inquiry->ports = &world->economy->atlas->ports;
    inquiry->first_good = good ? good - 1 : 0;
    inquiry->end_good = good ? good : world->rules->goods.count;
    knowledge_gather(&inquiry->knowledge, world->economy, &viewer(view)->prices,
                     trade_vantage(world, view->player), world->tick, only_system);
    return find_choice(inquiry, view->query->target, &inquiry->target);
}

static bool is_discovered(const Inquiry *inquiry, uint32_t port) {
    const Port *place = &inquiry->ports->items[port];
    return progress_knows(inquiry->view->world, inquiry->view->player, place->system, place->site);
}

static const Choices source_choices =
    CHOICES(orr_price_source, {ORR_PRICE_HEARD, "heard"}, {ORR_PRICE_SEEN, "seen"});

#define PRICE_COLUMN(...) COLUMN(orr_known_price, __VA_ARGS__)

static const RowType price_row = ROW_TYPE(
    orr_known_price, PRICE_COLUMN(port, ID, "The port."),
    PRICE_COLUMN(system, ID, "The system it is in."),
    PRICE_COLUMN(tick, U64, "When the price was published or seen."),
    PRICE_COLUMN(age, U64, "The ticks since then."),
    PRICE_COLUMN(price, REAL, "The price, without the spread."),
    PRICE_COLUMN(impact, REAL, "What its logarithm falls by for each unit that is sold there."),
    PRICE_COLUMN(good, ITEM, "The good.", A_GOOD, .required = true),
    PRICE_COLUMN(source, ENUM, "How the player came to know it.", .choices = &source_choices,
                 .required = true),
    PRICE_COLUMN(discovered, BOOL, "Whether they know where the port is, and so can dock there."),
    PADDING(orr_known_price, reserved));

static void emit_report(const Inquiry *inquiry, uint32_t port, const PriceReport *report) {
    const World *world = inquiry->view->world;
    orr_known_price row = {.port = port_id(inquiry->ports, port),
                           .system = system_id(inquiry->ports->items[port].system),
                           .tick = (uint64_t)report->tick,
                           .age = (uint64_t)(world->tick - report->tick),
                           .impact = world->economy->atlas->tariff.slope * STOCK_UNIT,
                           .source = report->source,
                           .discovered = is_discovered(inquiry, port)};
    for (uint32_t good = inquiry->first_good; good < inquiry->end_good; good++) {
        row.good = good + 1;
        row.price = world->rules->goods.items[good].price * report_price(report, good);
        EMIT(inquiry->view->rows, row);
    }
}

static void emit_system(void *context, uint32_t system) {
    const Inquiry *inquiry = context;
    if (!box_holds(inquiry->place.area, inquiry->view->world->galaxy->stars[system])) return;
    const uint32_t *first = inquiry->ports->first;
    PriceReport report;
    for (uint32_t port = first[system]; port < first[system + 1]; port++)
        if (choice_allows(inquiry->target, port) &&
            knowledge_report(&inquiry->knowledge, port, &report))
            emit_report(inquiry, port, &report);
}

static orr_status fill_prices(const View *view) {
    Inquiry inquiry;
    TRY(open_inquiry(&inquiry, view, id_index(view->query->target, ID_SYSTEM)));
    orr_query by_system = *view->query;
    by_system.target = system_id(inquiry.target.system);
    TRY(find_place(&(View){.world = view->world, .query = &by_system, .error = view->error},
                   &inquiry.place));
    if (by_system.target)
        emit_system(&inquiry, inquiry.target.system);
    else
        knowledge_each_system(&inquiry.knowledge, emit_system, &inquiry);
    return ORR_OK;
}

#define TRADE_COLUMN(...) COLUMN(orr_trade, __VA_ARGS__)

static const RowType trade_row = ROW_TYPE(
    orr_trade, TRADE_COLUMN(from, ID, "The port to buy at."),
    TRADE_COLUMN(from_system, ID, "The system it is in."),
    TRADE_COLUMN(to, ID, "The port to sell at."),
    TRADE_COLUMN(to_system, ID, "The system it is in."),
    TRADE_COLUMN(good, ITEM, "The good.", A_GOOD, .required = true),
    TRADE_COLUMN(discovered, BOOL, "Whether the player has discovered both ports."),
    TRADE_COLUMN(amount, I64, "The units that pay best, within the free hold and the credits."),
    TRADE_COLUMN(cost, I64, "What they should cost."),
    TRADE_COLUMN(proceeds, I64, "What they should fetch."),
    TRADE_COLUMN(jumps, U32, "The lanes from `from` to `to`."),
    TRADE_COLUMN(approach_jumps, U32, "The lanes from the ship to `from`."),
    TRADE_COLUMN(seconds, REAL, "The estimated time from `from` to `to`."),
    TRADE_COLUMN(approach_seconds, REAL, "The estimated time from the ship to `from`."),
    TRADE_COLUMN(danger, REAL, "The sum of the dangers from `from` to `to`, as last heard."),
    TRADE_COLUMN(rate, REAL, "The profit after expected losses of cargo, over both times."),
    TRADE_COLUMN(from_age, U64, "The age of the price at `from`, in ticks."),
    TRADE_COLUMN(to_age, U64, "The age of the price at `to`."));

static const Choices filter_choices = CHOICES(
    orr_trade_filter, {ORR_TRADES_DISCOVERED, "discovered"}, {ORR_TRADES_UNLOCKED, "unlocked"});

// Who owns a port is learnt by discovering it, so until then the owner's standing isn't counted.
static Terms terms_at(const void *context, uint32_t port) {
    const Inquiry *inquiry = context;
    const World *world = inquiry->view->world;
    const Port *place = &inquiry->ports->items[port];
    const bool discovered = is_discovered(inquiry, port);
    const Standing standing = (discovered ? standing_with : standing_on_record)(
        &viewer(inquiry->view)->standings, world->galaxy, port_party(place->system, place->site),
        world->tick);
    const bool hidden = !discovered && inquiry->view->query->option & ORR_TRADES_DISCOVERED;
    const bool welcome =
        !standing_shortfall(world->rules, standing) || port == inquiry->knowledge.vantage.port;
    return (Terms){standing_spread(world->rules, standing), discovered, welcome && !hidden};
}

static LaneState read_unlocked(const void *context, uint32_t lane) {
    const Knowledge *known = context;
    if (holds_key(*known, lane)) return last_heard(*known, lane);
    return (LaneState){.closures = ORR_CLOSED_TO_SHIPS};
}

static orr_status fill_trades(const View *view) {
    const Allocator *allocator = &view->world->host.allocator;
    const Ship *ship = &viewer(view)->flagship;
    Inquiry inquiry;
    TRY(open_inquiry(&inquiry, view, NO_INDEX));
    const Knowledge known = player_knowledge(view->world, view->player);
    TradeQuery query = {.knowledge = &inquiry.knowledge,
                        .system = ship->system,
                        .to = inquiry.target,
                        .first_good = inquiry.first_good,
                        .end_good = inquiry.end_good,
                        .room = cargo_room(ship),
                        .credits = viewer(view)->credits,
                        .speed = ship->stats.boost_speed,
                        .lanes = chart_reader(&known),
                        .terms = terms_at,
                        .context = &inquiry};
    if (view->query->option & ORR_TRADES_UNLOCKED) query.lanes.read = read_unlocked;
    TRY(find_choice(&inquiry, view->query->origin, &query.from));
    BestTrades best = {.most = view->query->amount ? (uint32_t)view->query->amount : USUAL_TRADES};
    best.items = memory_take(allocator, best.most, sizeof *best.items);
    const bool found = best.items && best_trades_find(&best, &query, allocator);
    for (uint32_t i = 0; found && i < best.count; i++) EMIT(view->rows, best.items[i]);
    memory_release(allocator, best.items);
    return found ? ORR_OK : OUT_OF_MEMORY(view->error, "the best trades");
}

#define ANY_GOOD QUERY("good", item, ITEM, "One good, or else all.", A_GOOD)

const ViewSpec price_views[] = {
    {METHOD(ORR_VIEW_PRICES, "prices", "The freshest price heard or seen at each port.",
            .module = MODULE_ECONOMY,
            .parameters =
                FIELDS(QUERY("target", target, ID, "One port or system, in place of an area."),
                       ANY_GOOD, QUERY_AREA)),
     .row = &price_row, .fill = fill_prices},
    {METHOD(
         ORR_VIEW_TRADES, "trades",
         "The cargoes that pay best by the last-known prices, best first.",
         .module = MODULE_ECONOMY,
         .parameters = FIELDS(
             QUERY("origin", origin, ID,
                   "The port or system to buy at, or else any near the ship."),
             QUERY("target", target, ID, "The port or system to sell at, or else any near that."),
             ANY_GOOD, QUERY("only", option, FLAGS, "What to keep to.", .choices = &filter_choices),
             QUERY("count", amount, I64, "The most rows, or else 16.", .min = 1,
                   .max = MAX_TRADES))),
     .row = &trade_row, .fill = fill_trades},
    END_OF_SPECS,
};
