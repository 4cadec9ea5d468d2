// The working state of a shortest-path search, in memory that grows only as far as it explores.
#ifndef ORRERY_GALAXY_SEARCH_H
#define ORRERY_GALAXY_SEARCH_H

#include "base/memory.h"

// A way to reach a place. `tie_break` orders those of equal cost.
typedef struct Approach {
    double cost, tie_break;
    uint32_t place;
    uint32_t previous; // the settled approach that it extends
    uint32_t link;     // the step from there
} Approach;

// Starts with its allocator alone.
typedef struct Search {
    const Allocator *allocator;
    Approach *waiting; // a binary heap
    uint32_t waiting_count, waiting_capacity;
    Approach *settled; // the best to each place, cheapest first
    uint32_t settled_count, settled_capacity;
    uint32_t *places; // a hash set of the settled places, each plus 1
    uint32_t place_slots;
} Search;

// Does nothing if the place is settled. False if memory runs out.
bool search_offer(Search *search, Approach approach);
// Moves the cheapest approach to a new place onto the end of `settled`. It gives ORR_NO_ROUTE when
// there is none, or ORR_OUT_OF_MEMORY.
orr_status search_settle(Search *search);
void search_free(Search *search);

#endif
