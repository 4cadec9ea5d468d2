// How brightly a player's map shows each system and lane.
#include "world/lookup/map.h"
#include "world/presence/sight.h"
#include "world/spec/topics.h"
#include "world/views/rows.h"

#include <orrery/fog.h>

static double brightness(const View *view, bool watched) {
    return watched ? 1 : view->world->rules->fog.unwatched;
}

static const RowType system_light_row =
    ROW_TYPE(orr_system_light, COLUMN(orr_system_light, system, ID, "The system."),
             COLUMN(orr_system_light, brightness, REAL, "1 if it is watched, and otherwise less."),
             COLUMN(orr_system_light, ships, U32, "How many of the player's ships are in it."),
             PADDING(orr_system_light, reserved));

static orr_status fill_system_lights(const View *view) {
    Place place;
    TRY(find_place(view, &place));
    Garrison room[MAX_SHIPS];
    const Table garrisons = find_garrisons(view->world, view->player, room);
    AreaScan scan = systems_in(view->world->galaxy, place.area);
    for (uint32_t system; next_system(&scan, &system);) {
        const Garrison *garrison = table_find(&garrisons, system);
        const orr_system_light row = {.system = system_id(system),
                                      .brightness = brightness(view, garrison != NULL),
                                      .ships = garrison ? garrison->ships : 0};
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

static const RowType lane_light_row =
    ROW_TYPE(orr_lane_light, COLUMN(orr_lane_light, lane, ID, "The lane."),
             COLUMN(orr_lane_light, brightness, REAL, "That of its brighter end."));

static void emit_lane_light(const View *view, uint32_t index, const void *garrisons) {
    const Lane *lane = &view->world->galaxy->lanes[index];
    const bool watched = table_find(garrisons, lane->a) || table_find(garrisons, lane->b);
    const orr_lane_light row = {lane_id(index), brightness(view, watched)};
    EMIT(view->rows, row);
}

static orr_status fill_lane_lights(const View *view) {
    Garrison room[MAX_SHIPS];
    const Table garrisons = find_garrisons(view->world, view->player, room);
    return emit_lanes(view, emit_lane_light, &garrisons);
}

const ViewSpec light_views[] = {
    {METHOD(ORR_VIEW_SYSTEM_LIGHTS, "system_lights",
            "Where the player is present, and how brightly to draw each system. The rows are in "
            "the order of `stars`.",
            .module = MODULE_FOG, .parameters = QUERY_PLACE),
     .row = &system_light_row, .fill = fill_system_lights},
    {METHOD(ORR_VIEW_LANE_LIGHTS, "lane_lights",
            "How brightly to draw each lane. The rows are in the order of `lanes`.",
            .module = MODULE_FOG, .parameters = QUERY_PLACE),
     .row = &lane_light_row, .fill = fill_lane_lights},
    END_OF_SPECS,
};
