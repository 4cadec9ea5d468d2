// The drone's upgrades, and the offers that bring them.
#ifndef ORRERY_RAID_UPGRADES_H
#define ORRERY_RAID_UPGRADES_H

#include "raid/state.h"

static inline bool upgrade_is_locked(const RaidRules *rules, uint64_t unlocked, uint32_t upgrade) {
    return rules->upgrades.items[upgrade].shards > 0 && !(unlocked >> upgrade & 1);
}

// Works out the drone's stats.
void upgrades_fit(Raid *raid, const RaidRules *rules);
// It adds nothing past the most that the drone can have.
void upgrade_add(Raid *raid, const RaidRules *rules, uint32_t upgrade);

// The same room deals the same cards from the same pool. An empty pool makes no offer.
void offer_deal(const Sortie *sortie);
bool offer_has(const Raid *raid, uint32_t upgrade);
int64_t offer_price(const Sortie *sortie, uint32_t upgrade);
void offer_take(const Sortie *sortie, uint32_t upgrade);
void offer_decline(const Sortie *sortie);

// A bit for each upgrade that must be unlocked.
uint64_t lockable_upgrades(const RaidRules *rules);

#endif
