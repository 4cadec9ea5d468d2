// Saving, loading and hashing raids.
#ifndef ORRERY_RAID_WALK_H
#define ORRERY_RAID_WALK_H

#include "raid/raid.h"

enum { ALL_ACHIEVEMENTS = 2 * ORR_ACHIEVED_UNTOUCHED - 1 };

// All but its system and its start. To load, it must have been begun with those.
void raid_walk(const Sortie *sortie, Codec *codec);
// All but its system.
void raid_record_walk(RaidRecord *record, int64_t now, Codec *codec);

#endif
