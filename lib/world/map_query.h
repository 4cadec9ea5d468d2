// Reading the systems and the area that a query names.
#ifndef ORRERY_WORLD_MAP_QUERY_H
#define ORRERY_WORLD_MAP_QUERY_H

#include "galaxy/area.h"
#include "world/spec.h"

// The parameters of a view of one system, or of an area.
#define QUERY_PLACE                                                                                \
    FIELDS(QUERY("target", target, ID, "One system, in place of an area."), QUERY_AREA)

extern const Choices zone_choices, closure_choices;

// The columns that orr_star and orr_system both start with.
#define STAR_COLUMNS(Row)                                                                          \
    COLUMN(Row, id, ID, "The system."), COLUMN(Row, x, REAL, "Its distance east on the map."),     \
        COLUMN(Row, y, REAL, "Its distance south."),                                               \
        COLUMN(Row, d, REAL, "How remote it is, from 0 at the home corner to 1."),                 \
        COLUMN(Row, type, ITEM, "Its archetype.", .catalog = ORR_CATALOG_ARCHETYPES),              \
        COLUMN(Row, zone, ENUM, "Its third of the field.", .choices = &zone_choices)

orr_status find_system(const Galaxy *galaxy, orr_id id, uint32_t *system, orr_error *error);

// What QUERY_PLACE asks for.
typedef struct Place {
    uint32_t system; // NO_INDEX for an area
    Box area;        // for a system, the spot where it is
    bool everything;
} Place;

orr_status find_place(const View *view, Place *place);

#endif
