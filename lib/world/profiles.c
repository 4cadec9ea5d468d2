#include "world/profiles.h"

#include "raid/upgrades.h"
#include "world/journal.h"
#include "world/play/raids.h"

orr_status profile_settle_with(const Profile *profile, const World *world, uint32_t player,
                               uint32_t unlock, Settlement *settlement, orr_error *error) {
    const RaidRules *rules = &world->rules->raids;
    const RaidLog book = raid_log_of(world, player);
    if (unlock > rules->upgrades.count)
        return REFUSE(error, ORR_NOT_FOUND,
                      "the upgrade is number %lu, and the rules have %lu upgrades",
                      (unsigned long)unlock, (unsigned long)rules->upgrades.count);
    return profile_settle(profile, book, unlock ? &rules->upgrades.items[unlock - 1] : NULL,
                          settlement, error);
}

orr_status profile_apply(const Profile *profile, World *world, uint32_t player, orr_error *error) {
    const RaidRules *rules = &world->rules->raids;
    for (uint32_t i = 0; rules->enabled && i < rules->upgrades.count; i++) {
        if (!upgrade_is_locked(rules, raids_of(world, player)->unlocked, i) ||
            !profile_has_unlocked(profile, rules->upgrades.items[i].entry.key))
            continue;
        orr_command command = {.size = sizeof command, .kind = ORR_UNLOCK_UPGRADE, .item = i + 1};
        TRY(journalled_command(world, player, &command, &(orr_result){0}, error));
    }
    return ORR_OK;
}
