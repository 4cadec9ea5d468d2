/** @file
 * A raider's profile: the shards and unlocks that last from one world to the next.
 *
 * It is a blob that the host keeps. In every call here, a NULL `blob` is a new profile, and one
 * that is damaged is refused with #ORR_BAD_PROFILE.
 */
#ifndef ORRERY_PROFILE_H
#define ORRERY_PROFILE_H

#include <orrery/raid.h>
#include <orrery/world.h>

/** What a profile holds. */
typedef struct orr_profile {
    uint32_t size;         /**< In: `sizeof(orr_profile)`. */
    uint32_t achievements; /**< Any of #orr_achievement. */
    uint32_t won;          /**< The raids that the drone got out of. */
    uint32_t lost;         /**< The other raids. */
    double fastest;        /**< The seconds of the fastest extraction, or 0. */
    int64_t shards;        /**< The shards left to spend. */
    uint64_t unlocks;      /**< The number of upgrades that it has unlocked. */
} orr_profile;

/** Reads a profile's totals. */
ORR_API orr_status orr_profile_read(const void *blob, uint64_t length, orr_profile *profile,
                                    orr_error *error);

/** Writes the next blob of a profile, after paying it for raids and then spending its shards.
 * @param blob The profile.
 * @param length The bytes in `blob`.
 * @param world The world.
 * @param player It is paid for each raid that they have ended and that it has not been paid for.
 * @param unlock The entry of #ORR_CATALOG_UPGRADES to spend shards on, or 0 for none.
 * @param buffer Where the next blob goes. It must not overlap `blob`.
 * @param capacity The bytes in `buffer`, or 0 to ask for `needed` alone.
 * @param needed Gets the size of the next blob.
 * @param error Optional. */
ORR_API orr_status orr_profile_update(const void *blob, uint64_t length, const orr_world *world,
                                      uint32_t player, uint32_t unlock, void *buffer,
                                      uint64_t capacity, uint64_t *needed, orr_error *error);

/** Gives #ORR_UNLOCK_UPGRADE for each of a profile's unlocks that the world's rules have and that
 * `player` lacks. Those given before memory ran out stand. */
ORR_API orr_status orr_profile_apply(const void *blob, uint64_t length, orr_world *world,
                                     uint32_t player, orr_error *error);

#endif
