// What a player has heard of changes to lanes. News spreads as the economy's does. With no economy
// nothing carries it, and a ship learns only of the lanes of the system that it is in.
#ifndef ORRERY_PROGRESS_HEARSAY_H
#define ORRERY_PROGRESS_HEARSAY_H

#include "progress/state.h"

LaneState last_heard(Knowledge known, uint32_t lane);

// Makes room to hear of a log with that many changes.
static inline bool hearsay_reserve(Progress *progress, const Allocator *allocator,
                                   uint32_t changes) {
    return table_reserve(&progress->heard, allocator, changes);
}

// Whether each lane that was heard of is in the log, which that room relies on.
bool hearsay_fits_log(const Progress *progress, const LaneLog *lanes);

// Takes in the news that has reached a system, or none for NO_INDEX, and works out when more can
// come. Returns whether any lane's state changed.
bool hear_news(const Career *career, const LaneLog *lanes, uint32_t system);
// Takes in only how a system's own lanes stand, as a ship there sees them. It returns the same.
bool see_lanes(const Career *career, const LaneLog *lanes, uint32_t system);

#endif
