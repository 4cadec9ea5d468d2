// Where traders really are: in a player's own system, and for the host anywhere.
#include "base/sort.h"
#include "economy/watching.h"
#include "flight/presence.h"
#include "world/cloud_reader.h"
#include "world/economy_ids.h"
#include "world/topics.h"

#include <orrery/clouds.h>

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

static Whereabouts locate(const World *world, Surveyor *surveyor, uint32_t slot) {
    const Trader *trader = &world->economy->traders.items[slot];
    const Instant now = instant_at(&world->economy->atlas->timetable, world->tick);
    Courses courses;
    if (!courses_recall(&courses, world->economy, surveyor, &trader->plan))
        return (Whereabouts){.stage.state = ORR_TRADER_LOST_TRACK, .system = NO_INDEX};
    return whereabouts_of(&courses, &trader->fate, &now);
}

static Vec2 position_of(const Layout *layout, orr_id object) {
    const uint32_t slot = id_detail(object);
    return slot < FIRST_GATE_SLOT ? layout->sites[slot].position
                                  : layout->gates[slot - FIRST_GATE_SLOT].position;
}

static void emit_sighting(const View *view, const Layout *layout, uint32_t slot,
                          const Whereabouts *at) {
    const Economy *economy = view->world->economy;
    const Trader *trader = &economy->traders.items[slot];
    const Vec2 from = position_of(layout, at->stage.from), to = position_of(layout, at->stage.to);
    const double seconds = (double)tick_of_step(&economy->atlas->timetable, at->stint.steps) /
                           view->world->rules->clock.ticks_per_second;
    orr_sighting row = {.trader = trader_id(&economy->traders, slot),
                        .from = at->stage.from,
                        .to = at->stage.to,
                        .progress = at->progress,
                        .trip = trader->trip,
                        .state = at->stage.state,
                        .x = from.x + (to.x - from.x) * at->progress,
                        .y = from.y + (to.y - from.y) * at->progress,
                        .vx = (to.x - from.x) / seconds,
                        .vy = (to.y - from.y) / seconds,
                        .group = trader->plan.group + 1U};
    row.faction = name_trader(economy, row.trader, row.name, row.pilot);
    EMIT(view->rows, row);
}

static orr_status emit_sightings(const View *view, Surveyor *surveyor, uint32_t system) {
    const Economy *economy = view->world->economy;
    const uint32_t count = traders_near(economy, &surveyor->earshot, system, NULL);
    uint64_t *slots = memory_take(&view->world->host.allocator, count, sizeof *slots);
    if (!slots) return OUT_OF_MEMORY(view->error, "the traders in range");
    traders_near(economy, &surveyor->earshot, system, slots);
    sort_ascending(slots, count);
    Layout layout;
    system_layout(view->world->galaxy, system, &layout);
    for (uint32_t i = 0; i < count; i++) {
        const Whereabouts at = locate(view->world, surveyor, (uint32_t)slots[i]);
        if (at.system == system) emit_sighting(view, &layout, (uint32_t)slots[i], &at);
    }
    memory_release(&view->world->host.allocator, slots);
    return ORR_OK;
}

static orr_status fill_sightings(const View *view) {
    const World *world = view->world;
    const uint32_t system = ship_whereabouts(&world->players.items[view->player].flagship);
    if (system == NO_INDEX) return ORR_OK;
    Surveyor *surveyor = surveyor_take(world->economy, &world->host.allocator);
    if (!surveyor) return OUT_OF_MEMORY(view->error, "reading plans");
    const orr_status status = emit_sightings(view, surveyor, system);
    memory_release(&world->host.allocator, surveyor);
    return status;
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
    Surveyor *surveyor = surveyor_take(world->economy, &world->host.allocator);
    if (!surveyor) return OUT_OF_MEMORY(view->error, "reading a plan");
    const Whereabouts at = locate(world, surveyor, slot);
    memory_release(&world->host.allocator, surveyor);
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
    {METHOD(ORR_VIEW_TRADERS, "traders", "The traders in the ship's system.",
            .module = MODULE_ECONOMY),
     .row = &sighting_row, .fill = fill_sightings},
    {METHOD(ORR_INSPECT_TRADER, "inspect.trader",
            "Where a trader is. One that is gone answers for as long as a player has its cloud.",
            .module = MODULE_ECONOMY,
            .parameters = FIELDS(QUERY_TRADER("The trader.", .required = true))),
     .row = &place_row, .fill = fill_place, .single = true},
    END_OF_SPECS,
};
