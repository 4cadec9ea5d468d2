#include "world/play/deals.h"

#include "world/play/trade.h"
#include "world/state/meters.h"
#include "world/state/ships.h"
#include "world/state/tell.h"

Deal deal_priced(Quay *quay, uint32_t good, bool buying, int64_t units) {
    const int32_t stock = *stock_of(quay->shelves, good);
    return (Deal){good, buying, units,
                  buying ? tariff_cost(quay->tariff, good, stock, units, quay->spread)
                         : tariff_proceeds(quay->tariff, good, stock, units, quay->spread)};
}

bool deals_reserve(World *world, uint32_t player, uint32_t count) {
    return !world->rules->reputation.enabled ||
           standings_reserve(&world->players.items[player].standings, &world->host.allocator,
                             count);
}

static void tell(World *world, const Ship *ship, orr_event event) {
    event.target = object_id(ship->system, ship->docked);
    tell_owner(world, ship, event);
}

// Only what a port consumes can raise a standing, so only that is kept account of.
static void settle_reputation(World *world, uint32_t player, Quay *quay, Deal deal) {
    Standings *standings = &world->players.items[player].standings;
    const uint32_t market = quay->port * quay->tariff->goods + deal.good;
    if (*role_of(quay->shelves, deal.good) != ROLE_CONSUMER) return;
    if (deal.buying)
        standings_note_purchase(standings, market, deal.units);
    else if (standings_note_sale(standings, market, deal.units) &&
             quay_is_short_of(quay, deal.good) &&
             standings_reward(standings, world->galaxy, quay->party, world->tick))
        trade_tell_standing(world, player, quay->party);
}

static void meter_deal(World *world, const Ship *ship, uint32_t port, Deal deal, int32_t stock) {
    meter_note_deal(&world->economy->meter, world->economy->atlas, port,
                    (orr_trade_record){.tick = (uint64_t)world->tick,
                                       .ship = ship->id,
                                       .player = ship_owner(ship) + 1,
                                       .side = deal.buying ? ORR_SIDE_BUY : ORR_SIDE_SELL,
                                       .good = deal.good + 1,
                                       .amount = deal.units,
                                       .total = deal.total,
                                       .stock = (double)stock / STOCK_UNIT});
}

void deal_make(World *world, Ship *ship, Quay *quay, Deal deal) {
    const int64_t delivered = deal.buying ? -deal.units : deal.units;
    const Moment now = moment_at(&world->economy->atlas->timetable, world->tick);
    Shelf *shelves = news_open_market(&world->economy->news, quay->port, &now);
    stock_add(stock_of(shelves, deal.good), quay->tariff, delivered);
    ship->cargo[deal.good] -= (int32_t)delivered;
    owner_of(world, ship)->credits += deal.buying ? -deal.total : deal.total;
    tell(world, ship,
         (orr_event){.kind = deal.buying ? ORR_EVENT_BOUGHT : ORR_EVENT_SOLD,
                     .item = deal.good + 1,
                     .amount = deal.units,
                     .total = deal.total});
    if (is_metering(world, ORR_METER_TRADES | ORR_METER_FLOWS))
        meter_deal(world, ship, quay->port, deal, *stock_of(shelves, deal.good));
    if (world->rules->reputation.enabled) settle_reputation(world, ship_owner(ship), quay, deal);
}

int64_t refinable_ore(const World *world, const Ship *ship) {
    const int64_t ore = ship_minerals(ship, world->tick) / world->rules->trade.minerals_per_ore;
    return MIN(ore, cargo_room(ship));
}

void deal_refine(World *world, Ship *ship, int32_t ore) {
    const uint32_t good = world->rules->economy.ore;
    ship_add_minerals(ship, world->tick, -ore * world->rules->trade.minerals_per_ore);
    ship->cargo[good] += ore;
    tell(world, ship, (orr_event){.kind = ORR_EVENT_REFINED, .item = good + 1, .amount = ore});
}
