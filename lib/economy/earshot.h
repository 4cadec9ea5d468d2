// The systems whose news reaches one system, and how many lanes it crosses on the way.
#ifndef ORRERY_ECONOMY_EARSHOT_H
#define ORRERY_ECONOMY_EARSHOT_H

#include "galaxy/lane_log.h"

enum { MAX_EARSHOT = 1024, OUT_OF_EARSHOT = UINT8_MAX };

typedef struct Source {
    uint32_t system, hops;
} Source;

typedef struct Earshot {
    uint32_t count;
    uint32_t mask;                   // one less than the places of `index` that are in use
    bool blocked;                    // whether a lane closed to news was met
    Source sources[MAX_EARSHOT];     // nearest first
    uint16_t index[2 * MAX_EARSHOT]; // a hash table of places in `sources`, counted from 1
} Earshot;

// Finds what a reader in `system` hears at `tick`, from up to `reach` lanes away.
void earshot_find(Earshot *earshot, const Galaxy *galaxy, const LaneLog *lanes, uint32_t system,
                  int64_t tick, uint32_t reach);
// The same, but it may leave out whatever is no nearer than the system `wanted`.
void earshot_seek(Earshot *earshot, const Galaxy *galaxy, const LaneLog *lanes, uint32_t system,
                  int64_t tick, uint32_t reach, uint32_t wanted);

// The lanes that news from `system` crosses, or OUT_OF_EARSHOT.
uint32_t earshot_hops(const Earshot *earshot, uint32_t system);

// A lane's state as the reader has heard of it by `tick`, from whichever end is nearer.
LaneState earshot_lane(const Earshot *earshot, const Galaxy *galaxy, const LaneLog *lanes,
                       uint32_t lane, int64_t tick);

#endif
