// The rows and columns that more than one topic shows.
#ifndef ORRERY_WORLD_VIEWS_ROWS_H
#define ORRERY_WORLD_VIEWS_ROWS_H

#include "world/lookup/map.h"
#include "world/spec/choices.h"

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

extern const RowType point_row, cargo_row, module_row, hop_row;

void emit_point(const View *view, Vec2 point);
void emit_cargo(const View *view, const int32_t cargo[MAX_GOODS]);
void emit_modules(const View *view, const uint8_t *modules, uint32_t count);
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
