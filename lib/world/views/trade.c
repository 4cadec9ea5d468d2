// The true prices at a player's dock.
#include "intel/best_trades.h"
#include "world/lookup/ship.h"
#include "world/play/quay.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"

static const RowType offer_row = ROW_TYPE(
    orr_offer,
    COLUMN(orr_offer, good, ITEM, "The good.", .catalog = ORR_CATALOG_GOODS, .required = true),
    COLUMN(orr_offer, role, ENUM, "What the port does with it.", .choices = &role_choices),
    COLUMN(orr_offer, stock, I64, "The whole units on sale."),
    COLUMN(orr_offer, buy_price, REAL, "What the ship pays a unit, at this stock."),
    COLUMN(orr_offer, sell_price, REAL, "What it is paid."),
    COLUMN(orr_offer, held, I64, "The units in the ship's hold."),
    COLUMN(orr_offer, most, I64, "The most that the stock, the hold and the credits let it buy."),
    COLUMN(orr_offer, wanted, BOOL, "Whether the port is short of it."),
    PADDING(orr_offer, reserved));

static orr_status fill_market(const View *view) {
    const Player *player = &view->world->players.items[view->player];
    const Ship *ship;
    TRY(find_viewed_ship(view, &ship));
    const int64_t room = cargo_room(ship);
    Quay quay;
    TRY(quay_find(view->world, ship, &quay, view->error));
    for (uint32_t good = 0; good < quay.tariff->goods; good++) {
        const int32_t stock = *stock_of(quay.shelves, good);
        const double price =
            view->world->rules->goods.items[good].price * tariff_relative_price(quay.tariff, stock);
        const orr_offer row = {
            .good = good + 1,
            .role = *role_of(quay.shelves, good),
            .stock = stock / STOCK_UNIT,
            .buy_price = price * (1 + quay.spread),
            .sell_price = price * (1 - quay.spread),
            .held = ship->cargo[good],
            .most = affordable_units(quay.tariff, good, stock, quay.spread, room, player->credits),
            .wanted = quay_is_short_of(&quay, good)};
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

const ViewSpec trade_views[] = {
    {METHOD(ORR_VIEW_MARKET, "market", "The true prices at the port where a ship is docked.",
            .module = MODULE_ECONOMY, .parameters = OWN_SHIP),
     .row = &offer_row, .fill = fill_market},
    END_OF_SPECS,
};
