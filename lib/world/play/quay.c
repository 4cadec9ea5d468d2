#include "world/play/quay.h"

#include "world/play/trade.h"
#include "world/state/ships.h"

orr_status quay_find(const World *world, const Ship *ship, Quay *quay, orr_error *error) {
    const Player *owner = owner_of(world, ship);
    if (ship->state == ORR_SHIP_DESTROYED)
        return REFUSE(error, ORR_SHIP_LOST, "the ship has been destroyed");
    if (!world->economy)
        return REFUSE(error, ORR_MODULE_OFF, "ports need the economy, which the rules switch off");
    if (ship->docked == NO_INDEX)
        return REFUSE(error, ORR_NOT_DOCKED, "the ship must be docked at a port");
    quay->port = docked_port(world, ship);
    if (quay->port == NO_INDEX)
        return REFUSE(error, ORR_NO_MARKET, "the ship is docked at a place that has no market");
    quay->tariff = &world->economy->atlas->tariff;
    quay->party = port_party(ship->system, ship->docked);
    quay->spread = standing_spread(
        world->rules, standing_with(&owner->standings, world->galaxy, quay->party, world->tick));
    market_read(&world->economy->markets, quay->port, world->tick, quay->shelves);
    return ORR_OK;
}

bool quay_is_short_of(Quay *quay, uint32_t good) {
    const Tariff *tariff = quay->tariff;
    return *role_of(quay->shelves, good) == ROLE_CONSUMER &&
           *stock_of(quay->shelves, good) < tariff->rules->trade.short_below * tariff->curve.cap;
}
