// What the better scanners show of one ship, or last showed.
#include "world/lookup/sightings.h"
#include "world/presence/sight.h"
#include "world/spec/topics.h"
#include "world/views/rows.h"

// A ship that doesn't exist gets the same refusal as one that hasn't been seen.
static orr_status find_glimpse(const View *view, Glimpse *glimpse) {
    const World *world = view->world;
    const orr_id id = view->query->target;
    Sight sight;
    sight_open(&sight, world, view->player);
    if (sight_glimpse(&sight, id, glimpse)) return ORR_OK;
    orr_sighting seen;
    TRY(find_sighting(view, id, &seen));
    if (seen.trader) {
        sight_trader(&sight, &seen, glimpse);
        return ORR_OK;
    }
    const Glimpse *last = last_glimpse(&world->players.items[view->player].recollection, id);
    if (!last)
        return REFUSE(view->error, ORR_NOT_FOUND, "%llu is not a ship in sight or on record",
                      (unsigned long long)id);
    *glimpse = *last;
    return ORR_OK;
}

static orr_status check_shown(const View *view, const Glimpse *glimpse, uint32_t tier) {
    if (glimpse->shown & tier) return ORR_OK;
    return REFUSE(view->error, ORR_NOT_SCANNED, "no %s scanner has read the ship %llu",
                  tier == ORR_SCAN_HOLD ? "cargo" : "battle", (unsigned long long)glimpse->id);
}

static orr_status fill_cargo(const View *view) {
    Glimpse glimpse;
    TRY(find_glimpse(view, &glimpse));
    TRY(check_shown(view, &glimpse, ORR_SCAN_HOLD));
    emit_cargo(view, glimpse.cargo);
    return ORR_OK;
}

static orr_status fill_modules(const View *view) {
    Glimpse glimpse;
    TRY(find_glimpse(view, &glimpse));
    TRY(check_shown(view, &glimpse, ORR_SCAN_BATTLE));
    emit_modules(view, glimpse.modules, glimpse.module_count);
    return ORR_OK;
}

#define SCANNED_SHIP                                                                               \
    FIELDS(QUERY("ship", target, ID, "A ship of `in_sight` or `last_known`.", .required = true))

const ViewSpec scan_views[] = {
    {METHOD(ORR_VIEW_SCANNED_CARGO, "scanned_cargo", "The goods that a cargo scanner shows.",
            .parameters = SCANNED_SHIP),
     .row = &cargo_row, .fill = fill_cargo},
    {METHOD(ORR_VIEW_SCANNED_MODULES, "scanned_modules", "The modules that a battle scanner shows.",
            .parameters = SCANNED_SHIP),
     .row = &module_row, .fill = fill_modules},
    END_OF_SPECS,
};
