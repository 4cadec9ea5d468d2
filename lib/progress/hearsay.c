#include "progress/hearsay.h"

#include "economy/earshot.h"

LaneState last_heard(Knowledge known, uint32_t lane) {
    const HeardLane *heard = table_find(&known.progress->heard, lane);
    return heard ? heard->state : lane_as_generated(known.galaxy, lane);
}

bool hearsay_fits_log(const Progress *progress, const LaneLog *lanes) {
    uint32_t matched = 0;
    for (uint32_t i = 0; i < lanes->count && matched < progress->heard.count; i++) {
        const HeardLane *heard = table_at(&progress->heard, matched);
        matched += heard->lane == lanes->changes[i].lane;
    }
    return matched == progress->heard.count;
}

static void tell_of_gates(const Career *career, uint32_t lane, GateStates before, GateStates now) {
    const Lane *ends = &career->galaxy->lanes[lane];
    for (uint32_t side = 0; side < 2; side++)
        if (gate_state_on(before, side) != gate_state_on(now, side))
            career_tell(career, (orr_event){.kind = ORR_EVENT_GATE_NEWS,
                                            .target = lane_id(lane),
                                            .item = gate_state_on(now, side),
                                            .system = system_id(side ? ends->b : ends->a)});
}

// Old news from afar never replaces newer. Returns whether the lane's danger or closures changed.
static bool hear(const Career *career, const LaneChange *change) {
    const LaneState before = last_heard(knowledge_of(career), change->lane);
    HeardLane *heard = table_put(&career->progress->heard, change->lane);
    if (change->tick < heard->tick) return false;
    heard->state = change->state;
    heard->tick = change->tick;
    tell_of_gates(career, change->lane, before.gates, heard->state.gates);
    if (before.danger == heard->state.danger && before.closures == heard->state.closures)
        return false;
    career_tell(career, (orr_event){.kind = ORR_EVENT_LANE_NEWS,
                                    .target = lane_id(change->lane),
                                    .item = heard->state.closures,
                                    .value = danger_of(heard->state.danger)});
    return true;
}

// News moves a lane in each delay, so what is in earshot can change only a whole number of delays
// after some lane did.
static int64_t next_news(const LaneLog *lanes, int64_t now, int64_t delay, int64_t reach) {
    int64_t next = NEVER_DUE;
    for (uint32_t i = 0; delay > 0 && i < lanes->count; i++) {
        const int64_t changed = lanes->changes[i].tick, hops = (now - changed) / delay + 1;
        if (hops <= reach) next = MIN(next, changed + hops * delay);
    }
    return next;
}

bool hear_news(const Career *career, const LaneLog *lanes, uint32_t system) {
    const Galaxy *galaxy = career->galaxy;
    career->progress->next_news = NEVER_DUE;
    if (system == NO_INDEX || lanes->count == 0) return false;
    const uint32_t reach = galaxy->rules->economy.enabled ? (uint32_t)galaxy->rules->news.reach : 0;
    const int64_t delay = galaxy->rules->news.delay.ticks;
    career->progress->next_news = next_news(lanes, career->now, delay, reach);
    Earshot earshot;
    earshot_find(&earshot, galaxy, lanes, system, career->now, reach);
    bool changed = false;
    // Going from the newest change back, only the latest to have arrived is told of.
    for (uint32_t i = lanes->count; i-- > 0;) {
        const LaneChange *change = &lanes->changes[i];
        const uint32_t from_a = earshot_hops(&earshot, galaxy->lanes[change->lane].a);
        const uint32_t from_b = earshot_hops(&earshot, galaxy->lanes[change->lane].b);
        const uint32_t hops = MIN(from_a, from_b);
        if (hops <= reach && change->tick + hops * delay <= career->now)
            changed |= hear(career, change);
    }
    return changed;
}

bool see_lanes(const Career *career, const LaneLog *lanes, uint32_t system) {
    if (system == NO_INDEX || lanes->count == 0) return false;
    const Link *links = galaxy_links(career->galaxy, system);
    bool changed = false;
    for (uint32_t gate = 0; gate < galaxy_gate_count(career->galaxy, system); gate++) {
        const LaneChange *change = lane_change_at(lanes, links[gate].lane, career->now);
        if (change) changed |= hear(career, change);
    }
    return changed;
}
