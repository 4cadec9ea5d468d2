// What a player's own ships are, and what is fitted in them.
#include "world/ship_query.h"
#include "world/topics.h"

#define FITTING(...) COLUMN(orr_fitting, __VA_ARGS__)

static const RowType fitting_row =
    ROW_TYPE(orr_fitting, FITTING(ship, ID, "The ship."),
             FITTING(scanner_range, REAL, "How far it sees, in px."),
             FITTING(model, ITEM, "Its template, unless it is the flagship.",
                     .catalog = ORR_CATALOG_SHIP_TEMPLATES),
             FITTING(slots, U32, "How many modules it can hold."));

static orr_status fill_fittings(const View *view) {
    EACH_SHIP (ship, &view->world->players.items[view->player]) {
        const ShipTemplate *model = template_of(view->world->rules, ship->fitting.model);
        const orr_fitting row = {.ship = ship->id,
                                 .scanner_range = ship->stats.scanner_range,
                                 .model = ship->fitting.model + 1,
                                 .slots = (uint32_t)model->slots};
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

static const RowType module_row = ROW_TYPE(
    orr_fitted_module, COLUMN(orr_fitted_module, slot, U32, "Its place in the ship, from 1."),
    COLUMN(orr_fitted_module, module, ITEM, "The module.", .catalog = ORR_CATALOG_MODULES,
           .required = true));

static orr_status fill_modules(const View *view) {
    const Ship *ship;
    TRY(find_viewed_ship(view, &ship));
    for (uint32_t slot = 0; slot < ship->fitting.count; slot++) {
        const orr_fitted_module row = {slot + 1, ship->fitting.modules[slot] + 1U};
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

const ViewSpec fitting_views[] = {
    {METHOD(
         ORR_VIEW_FITTINGS, "fittings",
         "The template, slots and scanner of each of the player's ships, in the order of `fleet`."),
     .row = &fitting_row, .fill = fill_fittings},
    {METHOD(ORR_VIEW_FITTED_MODULES, "fitted_modules", "The modules in a ship's slots.",
            .parameters = OWN_SHIP),
     .row = &module_row, .fill = fill_modules},
    END_OF_SPECS,
};
