// How a docked trader chooses its next cargo and port. The choice is a pure function of the state.
#ifndef ORRERY_ECONOMY_PLANNER_H
#define ORRERY_ECONOMY_PLANNER_H

#include "economy/state.h"

// One trader at one port.
typedef struct Visit {
    Economy *economy;
    Worker *worker;
    const Moment *now;
    uint32_t news_slot; // where the ring holds the current epoch
    uint32_t slot, system, port;
    Trader *trader;
    Shelf *shelves;
    Survey survey;
    uint64_t key; // of the trip that it is about to file
} Visit;

typedef struct Decision {
    uint32_t prospect, good;
    uint32_t quantity; // 0 to move empty
} Decision;

Decision planner_choose(const Visit *visit);

#endif
