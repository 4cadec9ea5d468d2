// Reading the systems, nodes and planets that views and commands of progress name.
#ifndef ORRERY_WORLD_LOOKUP_PROGRESS_H
#define ORRERY_WORLD_LOOKUP_PROGRESS_H

#include "base/utf8.h"
#include "progress/builds.h"
#include "world/spec/choices.h"
#include "world/spec/spec.h"

#define A_NODE .catalog = ORR_CATALOG_RESEARCH
#define A_BUILD .catalog = ORR_CATALOG_BUILDS
#define AN_OBJECTIVE .catalog = ORR_CATALOG_OBJECTIVES

#define ARGUMENT_NODE                                                                              \
    ARGUMENT("node", item, ITEM, "The node.", A_NODE, .required = true),                           \
        ARGUMENT("system", target, ID,                                                             \
                 "For a node that is made per system, a visited one: the ship's unless given.")

#define STATE_COLUMN(Row)                                                                          \
    COLUMN(Row, state, ENUM, "Where it stands.", .choices = &task_state_choices, .required = true)
#define WORDS_COLUMNS(Row)                                                                         \
    COLUMN(Row, label, TEXT, "Its display name."),                                                 \
        COLUMN(Row, description, TEXT, "What it is about.")
#define PUT_WORDS(row, source)                                                                     \
    (COPY_TEXT((row).label, (source)->entry.label),                                                \
     COPY_TEXT((row).description, (source)->description))

// The system of an id that has been checked, or for 0 the flagship's.
uint32_t system_or_own(const World *world, uint32_t player, orr_id id);
// The same for any id, which must be of a system that the player has been in.
orr_status find_visited(const World *world, uint32_t player, orr_id id, uint32_t *system,
                        orr_error *error);
// Reads ARGUMENT_NODE, and refuses a node that the player knows.
orr_status find_unknown_node(const World *world, uint32_t player, const Order *order,
                             uint32_t *system);

Yard yard_at_dock(const World *world, const Ship *ship);

#endif
