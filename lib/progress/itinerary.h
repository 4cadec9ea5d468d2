// Routes by what a player knows, and the one to their destination.
#ifndef ORRERY_PROGRESS_ITINERARY_H
#define ORRERY_PROGRESS_ITINERARY_H

#include "galaxy/route.h"
#include "progress/state.h"

// Reads lanes as last heard of, and gates only where discovered. `known` must outlive it.
LaneReader chart_reader(const Knowledge *known);

// Keeps to lanes that `travel` can fly, if any lead there. The caller releases the route's hops.
orr_status itinerary_find(Knowledge known, uint32_t from, uint32_t to, uint32_t goal,
                          const Allocator *allocator, Route *route, orr_error *error);
// Changes nothing if it fails.
orr_status itinerary_plot(const Career *career, uint32_t from, uint32_t to, uint32_t goal,
                          const Allocator *allocator, orr_error *error);
// Does nothing without a destination.
void itinerary_clear(const Career *career);

// Catches up with a ship that is now in `system`, or has heard news there: it goes on, ends or
// goes stale.
void itinerary_follow(const Career *career, uint32_t system);
// Plots a stale one again from there, or clears it if no route is left. False for want of memory.
bool itinerary_mend(const Career *career, uint32_t system, const Allocator *allocator);

// The lane of the jump that comes after `jumps` more, or NO_INDEX.
uint32_t itinerary_lane(const Itinerary *itinerary, uint32_t jumps);
// The jumps that are left, timed by what the player knows now. False if memory runs out.
bool itinerary_route(Knowledge known, const Allocator *allocator, Route *route);

#endif
