// The spawn tables. Whether a pack is at a site follows from the site and the period alone.
#ifndef ORRERY_COMBAT_MUSTER_H
#define ORRERY_COMBAT_MUSTER_H

#include "combat/combat.h"
#include "flight/fold_log.h"
#include "galaxy/lane_log.h"

// One system at one tick.
typedef struct Muster {
    const Galaxy *galaxy;
    const LaneLog *lanes;
    const FoldLog *folds;
    const Allocator *allocator;
    uint64_t history_key;
    uint32_t system;
    uint32_t repairs; // a bit for each gate that is under repair
    int64_t now;
} Muster;

// Whether any table applies to a system.
bool muster_concerns(const Galaxy *galaxy, uint32_t system);
// The first tick of the system's next period. Each system's begin at a time of their own.
int64_t muster_next_period(const Galaxy *galaxy, uint32_t system, int64_t now);

// Adds to the combat's `rolls` those of the period that come up and have no pack. It changes no
// state, so it can come before a tick. False for want of memory.
bool muster_roll(Combat *combat, const Muster *muster);
// Adds a roll's pack, without the ships that it has lost. There must be room.
void muster_pack(Combat *combat, const Galaxy *galaxy, const Roll *roll, const Layout *layout,
                 const Cover *cover, int64_t now);

#endif
