#include "progress/gains.h"

#include "progress/discovery.h"

void gain_effects(const Career *career, const Effects *effects, uint32_t system, uint32_t site) {
    Progress *progress = career->progress;
    SystemRecord *record = table_find(&progress->systems, system);
    Grants *grants = record ? &record->grants : &progress->grants;
    uint8_t *level = record && site != NO_INDEX ? &record->tethers[site] : &grants->tether_level;
    *level = (uint8_t)MAX(*level, effects->tether_level);
    grants->keys |= effects->opens_gates;
    for (uint32_t i = 0; i < effects->capabilities.count; i++)
        progress->capabilities |= 1ULL << effects->capabilities.items[i];
    *career->refit = true;
}

static bool has_keys_of(Knowledge known, uint32_t system) {
    const SystemRecord *record = record_of(known, system);
    return record && record->grants.keys;
}

static bool earned_singly(Knowledge known, uint32_t lane) {
    const Lane *ends = &known.galaxy->lanes[lane];
    return has_keys_of(known, ends->a) || has_keys_of(known, ends->b);
}

bool holds_key(Knowledge known, uint32_t lane) {
    return !known.galaxy->rules->keys.enabled || known.progress->grants.keys ||
           earned_singly(known, lane);
}

uint32_t tether_level(Knowledge known, uint32_t system, uint32_t site) {
    if (!knows_slot(known, system, site)) return 0;
    const SystemRecord *record = record_of(known, system);
    const uint32_t everywhere = known.progress->grants.tether_level;
    const uint32_t here = record ? MAX(record->tethers[site], record->grants.tether_level) : 0;
    return MAX(everywhere, here);
}

// A key that was earned for every gate at once waits for its gate to be discovered, since its disc
// would give the gate away.
Clearance clearance_in(Knowledge known, uint32_t system) {
    const Rules *rules = known.galaxy->rules;
    Layout layout;
    system_layout(known.galaxy, system, &layout);
    const SystemRecord *record = record_of(known, system);
    Clearance clearance = {.anchors = record ? record->anchors : 0};
    for (uint32_t site = 0; site < layout.planet_count; site++) {
        const uint32_t level = tether_level(known, system, site);
        clearance.tethers[site] = (uint8_t)MIN(level, (uint32_t)rules->tethers.levels);
    }
    for (uint32_t gate = 0; gate < layout.gate_count; gate++) {
        const uint32_t lane = galaxy_links(known.galaxy, system)[gate].lane;
        const bool held = knows_slot(known, system, FIRST_GATE_SLOT + gate)
                              ? holds_key(known, lane)
                              : rules->keys.enabled && earned_singly(known, lane);
        clearance.keys |= (uint8_t)(held << gate);
    }
    return clearance;
}

Outfit outfit_of(Knowledge known) {
    const Rules *rules = known.galaxy->rules;
    Outfit outfit = {.floor = rules->ship.stats};
    for (uint32_t i = 0; i < rules->research.nodes.count; i++)
        outfit_add(&outfit, &rules->research.nodes.items[i].effects, known.progress->researched[i]);
    for (uint32_t i = 0; i < rules->builds.recipes.count; i++)
        outfit_add(&outfit, &rules->builds.recipes.items[i].effects, known.progress->built[i]);
    return outfit;
}

void anchor_tether(const Career *career, uint32_t system, uint32_t gate) {
    SystemRecord *record = table_put(&career->progress->systems, system);
    record->anchors |= (uint8_t)(1U << gate);
    *career->refit = true;
}
