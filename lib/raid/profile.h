// The profile's blob, whose format is in docs/rules/raids.md. It is read in place.
#ifndef ORRERY_RAID_PROFILE_H
#define ORRERY_RAID_PROFILE_H

#include "raid/log.h"

#include <orrery/profile.h>

// It borrows the blob.
typedef struct Profile {
    orr_profile totals;
    const char *unlocks;       // the upgrades' keys, of ORR_NAME_SIZE bytes each
    const unsigned char *paid; // a word for each raid won or lost
} Profile;

// NULL opens a new one.
orr_status profile_open(Profile *profile, const void *blob, uint64_t length, orr_error *error);

static inline const char *profile_unlock(const Profile *profile, uint64_t index) {
    return profile->unlocks + (size_t)index * ORR_NAME_SIZE;
}

bool profile_has_unlocked(const Profile *profile, const char *key);

// A profile as it is to be.
typedef struct Settlement {
    const Profile *before;
    RaidLog book;
    const Upgrade *unlock; // NULL for none
    orr_profile totals;
} Settlement;

// Pays the raids that are unpaid, and then buys `unlock`, which may be NULL.
orr_status profile_settle(const Profile *profile, RaidLog book, const Upgrade *unlock,
                          Settlement *settlement, orr_error *error);
uint64_t profile_length(const orr_profile *totals);
// `blob` has room for the length of the settlement's totals.
void profile_write(const Settlement *settlement, unsigned char *blob);

#endif
