// Reading the systems and the area that a query names, and what views of the map share.
#ifndef ORRERY_WORLD_LOOKUP_MAP_H
#define ORRERY_WORLD_LOOKUP_MAP_H

#include "galaxy/area.h"
#include "galaxy/route.h"
#include "world/spec/spec.h"
#include "world/state/ships.h"

// The parameters of a view of one system, or of an area.
#define QUERY_PLACE                                                                                \
    FIELDS(QUERY("system", target, ID, "One system, in place of an area."), QUERY_AREA)

extern const Choices zone_choices, closure_choices, goal_choices, object_kind_choices;
extern const Choices gate_state_choices;
extern const RowType hop_row;

// The columns that orr_star and orr_system both start with.
#define STAR_COLUMNS(Row)                                                                          \
    COLUMN(Row, id, ID, "The system."), COLUMN(Row, x, REAL, "Its distance east on the map."),     \
        COLUMN(Row, y, REAL, "Its distance south."),                                               \
        COLUMN(Row, d, REAL, "How remote it is, from 0 at the home corner to 1."),                 \
        COLUMN(Row, type, ITEM, "Its archetype.", .catalog = ORR_CATALOG_ARCHETYPES,               \
               .required = true),                                                                  \
        COLUMN(Row, zone, ENUM, "Its third of the field.", .choices = &zone_choices,               \
               .required = true)

// A row's place in the space that all systems share.
#define SPACE_COLUMNS(Row)                                                                         \
    COLUMN(Row, space_x, REAL, "Its px east in the space that all systems share."),                \
        COLUMN(Row, space_y, REAL, "Its px south there.")

// The columns that orr_lane and orr_chart_lane both start with.
#define LANE_COLUMNS(Row)                                                                          \
    COLUMN(Row, id, ID, "The lane."), COLUMN(Row, a, ID, "The end with the lower id."),            \
        COLUMN(Row, b, ID, "The other end."), COLUMN(Row, danger, REAL, "From 0 to 1.")

#define GATE_STATE_COLUMN(Row, member, doc)                                                        \
    COLUMN(Row, member, ENUM, doc, .choices = &gate_state_choices, .required = true)
#define LANE_GATE_COLUMNS(Row)                                                                     \
    GATE_STATE_COLUMN(Row, gate_a, "The state of its gate in a."),                                 \
        GATE_STATE_COLUMN(Row, gate_b, "The state of its gate in b.")

// For a player's view, and not the inspector's.
static inline Knowledge view_knowledge(const View *view) {
    return player_knowledge(view->world, view->player);
}

orr_status find_system(const Galaxy *galaxy, orr_id id, uint32_t *system, orr_error *error);

// What QUERY_PLACE asks for.
typedef struct Place {
    uint32_t system; // NO_INDEX for an area
    Box area;        // for a system, the spot where it is
    bool everything;
} Place;

orr_status find_place(const View *view, Place *place);

// Whether the view's player, or the inspector, may be told what a system holds.
bool may_see_contents(const View *view, uint32_t system);

// The parameter of a player's view of what a system holds.
#define QUERY_CONTENTS                                                                             \
    FIELDS(QUERY("system", target, ID, "A known system: the ship's unless given."))

// The system that such a view is of, and a bit for the slot of each object that it may show.
orr_status find_viewed_contents(const View *view, uint32_t *system, uint32_t *known);

// Emits the hops, and releases them.
void emit_route(const View *view, const Route *route);

typedef void (*LaneEmitter)(const View *view, uint32_t lane, const void *context);

// Emits each lane of QUERY_PLACE. It is inline so that `emit` can be.
static inline orr_status emit_lanes(const View *view, LaneEmitter emit, const void *context) {
    const Galaxy *galaxy = view->world->galaxy;
    Place place;
    TRY(find_place(view, &place));
    if (place.everything) {
        for (uint32_t lane = 0; lane < galaxy->lane_count && rows_wanted(view->rows); lane++)
            emit(view, lane, context);
        view->rows->total = galaxy->lane_count;
    } else if (place.system != NO_INDEX) {
        for (uint32_t gate = 0; gate < galaxy_gate_count(galaxy, place.system); gate++)
            emit(view, galaxy_links(galaxy, place.system)[gate].lane, context);
    } else {
        AreaScan scan = lanes_in(galaxy, place.area);
        for (uint32_t lane; next_lane(&scan, &lane);) emit(view, lane, context);
    }
    return ORR_OK;
}

#endif
