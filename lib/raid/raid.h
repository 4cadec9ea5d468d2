// A raid from its start to its record.
#ifndef ORRERY_RAID_RAID_H
#define ORRERY_RAID_RAID_H

#include "base/table.h"
#include "raid/state.h"

// What is kept of a raid that has ended.
typedef struct RaidRecord {
    uint32_t system;
    uint8_t outcome, achievements;
    uint8_t rooms, fragments, keys;
    uint32_t kills;
    int64_t ticks, credits;
} RaidRecord;

// One player's raids.
typedef struct Raids {
    Table under_way;   // one Raid, or none
    Table records;     // by system
    uint64_t unlocked; // a bit for each upgrade
} Raids;

// NULL if there is none.
static inline Raid *raid_under_way(const Raids *raids) {
    return raids->under_way.count ? raids->under_way.records : NULL;
}

// Sets up a raid that is zeroed but for its system and its start.
void raid_begin(Raid *raid, const RaidRules *rules, uint64_t floor_key);

// Whether nothing in it will change before a command does, so that its ticks can be skipped.
bool raid_is_still(const Raid *raid);
// Runs the substeps that end at the sortie's time, or as many of them as it lasts for.
void raid_run_tick(const Sortie *sortie);

// The drone, its enemies, and all shots and fields.
uint32_t raid_entities(const Raid *raid);
// The raid's counters as they stand.
RaidRecord raid_record(const Raid *raid, int64_t tick);

#endif
