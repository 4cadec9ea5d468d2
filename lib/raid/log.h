// The raids that a player has ended, as the outside sees them.
#ifndef ORRERY_RAID_LOG_H
#define ORRERY_RAID_LOG_H

#include "galaxy/galaxy.h"
#include "raid/raid.h"

typedef struct RaidLog {
    const Table *records;
    const Galaxy *galaxy;
    uint32_t player;
} RaidLog;

orr_raid_record raid_log_row(RaidLog book, const RaidRecord *record);

#endif
