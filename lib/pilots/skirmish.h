// How the raider fights in a room.
#ifndef ORRERY_PILOTS_SKIRMISH_H
#define ORRERY_PILOTS_SKIRMISH_H

#include "cockpit.h"

// The most that a room can hold.
enum { MOST_THINGS = 160 };

typedef struct Boarding {
    orr_raid drone;
    orr_thing things[MOST_THINGS];
    size_t count;
} Boarding;

// NOLINTBEGIN(bugprone-macro-parentheses): it declares the variable
#define EACH_THING(thing, of_kind, boarding)                                                       \
    for (const orr_thing *thing = (boarding)->things;                                              \
         thing < (boarding)->things + (boarding)->count; thing++)                                  \
        if (thing->kind == (of_kind))
// NOLINTEND(bugprone-macro-parentheses)

// Whether a pillar comes within `margin` of the line from the drone to a place.
bool is_screened(const Boarding *boarding, double x, double y, double margin);

void skirmish(Cockpit *cockpit, const Boarding *boarding);

#endif
