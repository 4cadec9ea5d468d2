#include "progress/objectives.h"

#include "geometry/vec.h"
#include "progress/hearsay.h"

int64_t objective_goal(const Rules *rules, const Objective *objective) {
    if (objective->kind != OBJECTIVE_SYSTEMS && objective->kind != OBJECTIVE_RESEARCH)
        return objective->goal;
    return objective->all ? rules->galaxy.systems : MIN(objective->goal, rules->galaxy.systems);
}

static bool is_at(const Galaxy *galaxy, const ObjectivePlace *place, const Ship *ship) {
    const uint32_t system = ship_whereabouts(ship);
    return system != NO_INDEX && (!place->system || system_id(system) == (orr_id)place->system) &&
           (!place->zone || (int32_t)zone_at_depth(galaxy_depth(galaxy, system)) == place->zone) &&
           (place->type == NO_INDEX || galaxy->archetypes[system] == place->type) &&
           (place->within == 0 ||
            vec_nearer(ship->position, (Vec2){place->x, place->y}, place->within));
}

uint32_t objective_lane(const Galaxy *galaxy, const Objective *objective) {
    if (objective->lane == NO_INDEX) return NO_INDEX;
    const AuthoredLane *listed = &galaxy->rules->scenario.lanes.items[objective->lane];
    const Link *link = galaxy_links(galaxy, listed->a);
    while (link->to != listed->b) link++;
    return link->lane;
}

// The master switch's throw is word of all its gates, so that everybody wins together.
static int64_t gates_reached(Knowledge known, const Objective *objective) {
    const uint32_t lane = objective_lane(known.galaxy, objective);
    if (lane == NO_INDEX) return known.progress->gates_woken;
    return last_heard(known, lane).gates == 0 ||
           (known.progress->saw_throw && known.galaxy->lanes[lane].gates);
}

int64_t objective_reached(Knowledge known, const Objective *objective, const Ship *ship,
                          int64_t credits) {
    switch (objective->kind) {
    case OBJECTIVE_CREDITS: return credits;
    case OBJECTIVE_SYSTEMS: return known.progress->visited;
    case OBJECTIVE_PLACE: return is_at(known.galaxy, &objective->place, ship);
    case OBJECTIVE_RESEARCH: return known.progress->researched[objective->research];
    case OBJECTIVE_BUILD: return known.progress->built[objective->build];
    case OBJECTIVE_GATE: return gates_reached(known, objective);
    case OBJECTIVE_SWITCH: return known.progress->saw_throw;
    case OBJECTIVE_RAID: return known.progress->extractions;
    default: return 0;
    }
}

uint32_t objective_waits_for(const Progress *progress, const Objective *objective) {
    const IndexList *needed = &objective->requires;
    for (uint32_t i = 0; i < needed->count; i++)
        if (!objective_is_done(progress, needed->items[i])) return needed->items[i];
    return NO_INDEX;
}

void objective_complete(const Career *career, uint32_t objective) {
    Progress *progress = career->progress;
    const Objectives *objectives = &career->galaxy->rules->objectives;
    progress->objectives |= 1ULL << objective;
    career_tell(career, (orr_event){.kind = ORR_EVENT_OBJECTIVE_DONE, .item = objective + 1});
    if (objectives->items[objective].optional) return;
    for (uint32_t i = 0; i < objectives->count; i++)
        if (!objectives->items[i].optional && !objective_is_done(progress, i)) return;
    progress->won = true;
    progress->won_tick = career->now;
    career_tell(career, (orr_event){.kind = ORR_EVENT_WON});
}

// The first that is ready to complete, or NO_INDEX.
static uint32_t first_met(Knowledge known, const Ship *ship, int64_t credits) {
    const Rules *rules = known.galaxy->rules;
    for (uint32_t i = 0; i < rules->objectives.count; i++) {
        const Objective *objective = &rules->objectives.items[i];
        if (!objective_is_done(known.progress, i) &&
            objective_reached(known, objective, ship, credits) >=
                objective_goal(rules, objective) &&
            objective_waits_for(known.progress, objective) == NO_INDEX)
            return i;
    }
    return NO_INDEX;
}

void objectives_review(const Career *career, const Ship *ship, int64_t credits) {
    if (career->progress->lost) return;
    for (uint32_t met; (met = first_met(knowledge_of(career), ship, credits)) != NO_INDEX;)
        objective_complete(career, met);
}
