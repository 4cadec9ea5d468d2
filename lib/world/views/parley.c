// Views of what warships say and offer.
#include "world/lookup/parley.h"
#include "combat/tactics.h"
#include "flight/presence.h"
#include "world/lookup/ship.h"
#include "world/presence/sight.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"

static const RowType parley_row = ROW_TYPE(
    orr_parley, COLUMN(orr_parley, warship, ID, "The warship, or 0 if it is out of sight."),
    COLUMN(orr_parley, tribute, I64, "The units of cargo that it demands, or 0."),
    COLUMN(orr_parley, answer, ENUM, "Its answer.", .choices = &answer_choices, .required = true),
    PADDING(orr_parley, reserved), COLUMN(orr_parley, words, TEXT, "What it says."));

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

static const RowType offer_row = ROW_TYPE(
    orr_data_offer,
    COLUMN(orr_data_offer, deal, ENUM, "The deal.", .choices = &deal_choices, .required = true),
    COLUMN(orr_data_offer, systems, U32, "How many systems it covers."),
    COLUMN(orr_data_offer, price, I64, "The credits that it costs, or that it pays."));

static orr_status fill_offers(const View *view) {
    const Ship *ship;
    Dealings dealings;
    TRY(find_viewed_ship(view, &ship));
    if (open_dealings(view->world, ship, &dealings, NULL) != ORR_OK) return ORR_OK;
    for (uint32_t deal = ORR_DEAL_BUY_MARKETS; deal <= ORR_DEAL_SELL_CHARTS; deal++) {
        const orr_data_offer row = data_offer(view->world, &dealings, deal);
        if (row.systems) EMIT(view->rows, row);
    }
    return ORR_OK;
}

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
