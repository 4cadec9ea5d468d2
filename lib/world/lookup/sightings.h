// The traders that are truly in a system.
#ifndef ORRERY_WORLD_LOOKUP_SIGHTINGS_H
#define ORRERY_WORLD_LOOKUP_SIGHTINGS_H

#include "economy/course.h"
#include "world/spec/spec.h"

#include <orrery/clouds.h>

typedef void (*SightingReader)(const View *view, const orr_sighting *sighting, void *context);

// Hands them over in the order of their slots. It can only run out of memory.
orr_status each_sighting(const View *view, uint32_t system, SightingReader read, void *context);
// The trader with that id if the view's player sees it, and otherwise a zeroed row.
orr_status find_sighting(const View *view, orr_id trader, orr_sighting *sighting);

// Where the trader in a slot is, seen or not. It can only run out of memory.
orr_status find_whereabouts(const View *view, uint32_t slot, Whereabouts *at);

#endif
