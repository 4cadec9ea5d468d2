// Finding the system, the lane, the area or the kind of object that a command or a query names.
#ifndef ORRERY_WORLD_LOOKUP_MAP_H
#define ORRERY_WORLD_LOOKUP_MAP_H

#include "galaxy/area.h"
#include "galaxy/bodies.h"
#include "galaxy/route.h"
#include "world/spec/spec.h"
#include "world/state/ships.h"

// The parameters of a view of one system, or of an area.
#define QUERY_PLACE                                                                                \
    FIELDS(QUERY("system", target, ID, "One system, in place of an area."), QUERY_AREA)

// For a player's view, and not the inspector's.
static inline Knowledge view_knowledge(const View *view) {
    return player_knowledge(view->world, view->player);
}

orr_status find_system(const Galaxy *galaxy, orr_id id, uint32_t *system, orr_error *error);
orr_status find_lane(const Galaxy *galaxy, orr_id id, uint32_t *lane, orr_error *error);
// Leaves `system` as it is if the query has no target.
orr_status find_viewed_system(const View *view, uint32_t *system);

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

// Refuses the body with that id unless `kinds` has the bit of its orr_object_kind.
orr_status check_body_kind(const Body *body, orr_id id, uint32_t kinds, const char *wanted,
                           orr_error *error);

#endif
