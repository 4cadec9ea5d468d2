#include "raid/upgrades.h"

#include "base/id.h"
#include "base/random.h"

enum { MOST_PER_SHOT = 16 }; // bounces, pierces, or pairs of forks

#define TOP_SPEED 5000.0

static void add_stats(DroneStats *sum, const DroneStats *gain) {
    sum->hull += gain->hull;
    sum->shields += gain->shields;
    sum->speed = MIN(sum->speed + gain->speed, TOP_SPEED);
    sum->damage += gain->damage;
    sum->fire_rate += gain->fire_rate;
    sum->shockwave += gain->shockwave;
    sum->leech += gain->leech;
    sum->burn += gain->burn;
    sum->viral += gain->viral;
    sum->heat += gain->heat;
    sum->field += gain->field;
    sum->bounce = MIN(sum->bounce + gain->bounce, MOST_PER_SHOT);
    sum->fork = MIN(sum->fork + gain->fork, MOST_PER_SHOT);
    sum->pierce = MIN(sum->pierce + gain->pierce, MOST_PER_SHOT);
    sum->amplifier |= gain->amplifier;
}

void upgrades_fit(Raid *raid, const RaidRules *rules) {
    raid->stats = rules->drone.stats;
    for (uint32_t upgrade = 0; upgrade < rules->upgrades.count; upgrade++)
        for (uint32_t i = 0; i < raid->upgrades[upgrade]; i++)
            add_stats(&raid->stats, &rules->upgrades.items[upgrade].stats);
    raid->layers = (ShipStats){.hull = raid->stats.hull,
                               .shields = raid->stats.shields,
                               .shield_recharge = rules->drone.shield_recharge};
}

void upgrade_add(Raid *raid, const RaidRules *rules, uint32_t upgrade) {
    if (raid->upgrades[upgrade] < rules->upgrades.items[upgrade].most) raid->upgrades[upgrade]++;
    upgrades_fit(raid, rules);
}

static bool is_in_pool(const Sortie *sortie, uint32_t index) {
    const Upgrade *upgrade = &sortie->rules->upgrades.items[index];
    const uint8_t *held = sortie->raid->upgrades;
    return !upgrade_is_locked(sortie->rules, sortie->unlocked, index) &&
           held[index] < upgrade->most && (upgrade->needs == NO_INDEX || held[upgrade->needs]);
}

void offer_deal(const Sortie *sortie) {
    Raid *raid = sortie->raid;
    uint8_t pool[MAX_UPGRADES];
    uint32_t left = 0;
    for (uint32_t upgrade = 0; upgrade < sortie->rules->upgrades.count; upgrade++)
        if (is_in_pool(sortie, upgrade)) pool[left++] = (uint8_t)upgrade;
    Random random = random_stream(sortie->luck, PURPOSE('c', 'a', 'r', 'd'), raid->room);
    raid->card_count = 0;
    while (left > 0 && raid->card_count < (uint32_t)sortie->rules->floor.cards) {
        const uint32_t drawn = random_below(&random, left);
        raid->cards[raid->card_count++] = pool[drawn];
        pool[drawn] = pool[--left];
    }
    if (raid->card_count)
        sortie_tell(sortie, (orr_event){.kind = ORR_EVENT_OFFER_MADE, .amount = raid->card_count});
}

bool offer_has(const Raid *raid, uint32_t upgrade) {
    return memchr(raid->cards, (int)upgrade, raid->card_count) != NULL;
}

int64_t offer_price(const Sortie *sortie, uint32_t upgrade) {
    const bool charged = raid_room(sortie->raid)->kind == ORR_ROOM_MARKET;
    return charged ? sortie->rules->upgrades.items[upgrade].price : 0;
}

void offer_take(const Sortie *sortie, uint32_t upgrade) {
    Raid *raid = sortie->raid;
    const int64_t price = offer_price(sortie, upgrade);
    raid->credits -= price;
    raid->card_count = 0;
    raid->spent |= 1U << raid->room;
    upgrade_add(raid, sortie->rules, upgrade);
    sortie_tell(sortie,
                (orr_event){.kind = ORR_EVENT_UPGRADE_TAKEN, .item = upgrade + 1, .total = price});
}

void offer_decline(const Sortie *sortie) {
    sortie->raid->card_count = 0;
    sortie_tell(sortie, (orr_event){.kind = ORR_EVENT_OFFER_DECLINED});
}

uint64_t lockable_upgrades(const RaidRules *rules) {
    uint64_t lockable = 0;
    for (uint32_t i = 0; i < rules->upgrades.count; i++)
        lockable |= (uint64_t)(rules->upgrades.items[i].shards > 0) << i;
    return lockable;
}
