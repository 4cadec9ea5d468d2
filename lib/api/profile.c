// The functions that read, pay and use a profile.
#include "base/sized.h"
#include "world/profiles.h"
#include "world/turns/players.h"

orr_status orr_profile_read(const void *blob, uint64_t length, orr_profile *profile,
                            orr_error *error) {
    Profile opened;
    REQUIRE(profile, error);
    TRY(sized_check(profile, "orr_profile", error));
    TRY(profile_open(&opened, blob, length, error));
    sized_write(profile, &opened.totals, sizeof opened.totals);
    return ORR_OK;
}

// NOLINTNEXTLINE(readability-function-size): five of its parameters are the two blobs
orr_status orr_profile_update(const void *blob, uint64_t length, const orr_world *world,
                              uint32_t player, uint32_t unlock, void *buffer, uint64_t capacity,
                              uint64_t *needed, orr_error *error) {
    Profile opened;
    Settlement settlement;
    uint32_t index;
    REQUIRE(world, error);
    TRY(player_find(world, player, &index, error));
    TRY(profile_open(&opened, blob, length, error));
    TRY(profile_settle_with(&opened, world, index, unlock, &settlement, error));
    TRY(buffer_check(buffer, capacity, profile_length(&settlement.totals), needed, error));
    if (capacity) profile_write(&settlement, buffer);
    return ORR_OK;
}

orr_status orr_profile_apply(const void *blob, uint64_t length, orr_world *world, uint32_t player,
                             orr_error *error) {
    Profile opened;
    uint32_t index;
    REQUIRE(world, error);
    TRY(player_find(world, player, &index, error));
    TRY(profile_open(&opened, blob, length, error));
    return profile_apply(&opened, world, index, error);
}
