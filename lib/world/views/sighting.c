// Where traders really are: where a player has ships, and for the host anywhere.
#include "flight/presence.h"
#include "world/lookup/economy.h"
#include "world/lookup/map.h"
#include "world/lookup/sightings.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"
#include "world/state/ships.h"
#include "world/views/cloud_reader.h"

// The columns that orr_trader_place and orr_sighting both start with.
#define PLACE_COLUMNS(Row)                                                                         \
    COLUMN(Row, trader, ID, "The trader."),                                                        \
        COLUMN(Row, from, ID, "The port or gate that it is flying from, or is at."),               \
        COLUMN(Row, to, ID, "The one that it is flying to, or is at."),                            \
        COLUMN(Row, progress, REAL, "How far along that it is, from 0 up to 1."),                  \
        COLUMN(Row, trip, U32, "The trips that it has finished."),                                 \
        COLUMN(Row, state, ENUM, "What it is doing.", .choices = &trader_state_choices,            \
               .required = true)

static const RowType sighting_row =
    ROW_TYPE(orr_sighting, PLACE_COLUMNS(orr_sighting),
             COLUMN(orr_sighting, x, REAL, "Its distance east of the system's centre."),
             COLUMN(orr_sighting, y, REAL, "Its distance south."),
             COLUMN(orr_sighting, vx, REAL, "Its speed east, in px a second."),
             COLUMN(orr_sighting, vy, REAL, "Its speed south."),
             COLUMN(orr_sighting, group, ITEM, "Its group.", .catalog = ORR_CATALOG_TRADER_GROUPS,
                    .required = true),
             COLUMN(orr_sighting, faction, ITEM, "Its faction.", .catalog = ORR_CATALOG_FACTIONS),
             COLUMN(orr_sighting, name, TEXT, "The ship's display name."),
             COLUMN(orr_sighting, pilot, TEXT, "Its pilot's."));

static void emit_sighting(const View *view, const orr_sighting *sighting, void *context) {
    (void)context;
    EMIT(view->rows, *sighting);
}

static orr_status fill_sightings(const View *view) {
    const World *world = view->world;
    uint32_t system = ship_whereabouts(&world->players.items[view->player].flagship);
    TRY(find_viewed_system(view, &system));
    if (!is_present(world, view->player, system)) return ORR_OK;
    return each_sighting(view, system, emit_sighting, NULL);
}

static const RowType place_row = ROW_TYPE(orr_trader_place, PLACE_COLUMNS(orr_trader_place));

static const Trip *later_of(const Trip *known, const Trip *trip, orr_id trader) {
    if (trip->generation != id_detail(trader)) return known;
    return known && known->number > trip->number ? known : trip;
}

// The last trip that is on record of a trader that is gone, or NULL.
static const Trip *last_trip_of(const World *world, orr_id trader) {
    const Economy *economy = world->economy;
    const uint32_t slot = id_index(trader, ID_TRADER);
    const uint32_t page = slot < economy->traders.slots ? economy->traders.items[slot].page : 0;
    const Trip *last = NULL;
    for (uint32_t place = 0; page && place < economy->logbook.pages[page - 1].count; place++)
        last = later_of(last, logbook_trip(&economy->logbook, page - 1, place), trader);
    for (uint32_t player = 0; page && player < world->players.count; player++) {
        const Track *track = table_find(&world->players.items[player].lookout.tracks, slot);
        if (track) last = later_of(last, &track->trip, trader);
    }
    return last;
}

static orr_trader_place place_after(const Economy *economy, const Trip *trip, orr_id trader) {
    if (!has_docked_in(trip, 0, NEVER))
        return (orr_trader_place){
            .trader = trader, .trip = trip->number, .state = ORR_TRADER_DESTROYED};
    const orr_id port = port_id(&economy->atlas->ports, trip->plan.destination);
    return (orr_trader_place){trader, port, port, 0, trip->number + 1, ORR_TRADER_MOVED_ON};
}

static orr_status find_place_of(const View *view, orr_id trader, orr_trader_place *row) {
    const World *world = view->world;
    const Trip *last = trader_of_id(&world->economy->traders, trader) == NO_INDEX
                           ? last_trip_of(world, trader)
                           : NULL;
    if (last) {
        *row = place_after(world->economy, last, trader);
        return ORR_OK;
    }
    uint32_t slot;
    TRY(find_trader(world->economy, trader, &slot, view->error));
    Whereabouts at;
    TRY(find_whereabouts(view, slot, &at));
    *row = (orr_trader_place){trader,
                              at.stage.from,
                              at.stage.to,
                              at.progress,
                              world->economy->traders.items[slot].trip,
                              at.stage.state};
    return ORR_OK;
}

static orr_status fill_place(const View *view) {
    orr_trader_place row;
    TRY(find_place_of(view, view->query->target, &row));
    EMIT(view->rows, row);
    return ORR_OK;
}

const ViewSpec sighting_views[] = {
    {METHOD(ORR_VIEW_TRADERS, "traders", "The traders in a system where the player has a ship.",
            .module = MODULE_ECONOMY,
            .parameters =
                FIELDS(QUERY("system", target, ID, "The system, or else the flagship's."))),
     .row = &sighting_row, .fill = fill_sightings},
    {METHOD(ORR_INSPECT_TRADER, "inspect.trader",
            "Where a trader is. One that is gone answers for as long as a player has its cloud.",
            .module = MODULE_ECONOMY,
            .parameters = FIELDS(QUERY_TRADER("The trader.", .required = true))),
     .row = &place_row, .fill = fill_place, .single = true},
    END_OF_SPECS,
};
