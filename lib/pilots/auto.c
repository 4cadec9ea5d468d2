// Pursues whatever objectives the rules set.
#include "strategies.h"

#include "mender.h"
#include "nearby.h"
#include "raider.h"
#include "voyage.h"

static orr_id nearest_system_for(Cockpit *cockpit, const orr_objective *place) {
    Nearby nearby;
    nearby_start(&nearby, cockpit);
    for (const Stop *stop; (stop = nearby_next(&nearby, cockpit));) {
        orr_system system = {0};
        READ_ROW(cockpit, &system, ORR_VIEW_SYSTEMS, .target = stop->system);
        if ((!place->zone || place->zone == system.zone) &&
            (!place->type || place->type == system.type))
            return stop->system;
    }
    return 0;
}

static bool tethers_come_near(Cockpit *cockpit, const orr_objective *place) {
    orr_tether tethers[MOST_OBJECTS];
    const size_t count = READ_ROWS(cockpit, tethers, ORR_VIEW_TETHERS);
    for (const orr_tether *disc = tethers; disc < tethers + count; disc++) {
        const double east = place->x - disc->x, south = place->y - disc->y;
        const double span = disc->radius + place->within;
        if (east * east + south * south < span * span) return true;
    }
    return count == 0;
}

// Surveying widens the tethers.
static bool reach_spot(Cockpit *cockpit, const orr_objective *place) {
    if (just_happened(cockpit, EVENT(UNREACHABLE)) || !tethers_come_near(cockpit, place))
        return survey(cockpit);
    return cockpit_try(cockpit, ORDER(ORR_FLY_TO, .x = place->x, .y = place->y));
}

// A named system may lie behind locked lanes. Travel stops at the first, where exploring earns its
// key.
static bool reach_place(Cockpit *cockpit, const orr_objective *place) {
    const orr_id system = place->system ? place->system : nearest_system_for(cockpit, place);
    if (system == cockpit->ship.system) return reach_spot(cockpit, place);
    const bool under_way = place->system ? cockpit_try(cockpit, ORDER(ORR_TRAVEL, .target = system))
                                         : system && head_for_system(cockpit, system);
    return under_way || explore(cockpit);
}

static bool pursue(Cockpit *cockpit, const orr_objective *objective) {
    switch (objective->kind) {
    case ORR_OBJECTIVE_CREDITS: return make_money(cockpit);
    case ORR_OBJECTIVE_SYSTEMS: return explore(cockpit);
    case ORR_OBJECTIVE_PLACE: return reach_place(cockpit, objective);
    case ORR_OBJECTIVE_BUILD: return get_built(cockpit, objective->build);
    case ORR_OBJECTIVE_RESEARCH: return cockpit->career.research || explore(cockpit);
    case ORR_OBJECTIVE_GATE: return mend_gates(cockpit, objective);
    case ORR_OBJECTIVE_SWITCH: return throw_switch(cockpit);
    case ORR_OBJECTIVE_RAID: return seek_derelicts(cockpit);
    default: return false;
    }
}

// Credits come last: exploring first opens more markets, and builds may cost some.
static int urgency(const orr_objective *objective) {
    return (objective->optional ? 0 : 2) + (objective->kind != ORR_OBJECTIVE_CREDITS);
}

orr_id victory_lap(Cockpit *cockpit) {
    Sheet objectives;
    READ_SHEET(&objectives, cockpit, orr_objective, ORR_VIEW_OBJECTIVES);
    orr_objective objective;
    for (size_t i = 0; sheet_row(&objectives, i, &objective); i++)
        if (objective.state == ORR_TASK_ACTIVE && objective.kind == ORR_OBJECTIVE_PLACE &&
            objective.system && objective.within == 0 && first_toward(cockpit, objective.system))
            return objective.system;
    return 0;
}

bool pursue_objectives(Cockpit *cockpit) {
    if (cockpit->career.won) return head_for_system(cockpit, victory_lap(cockpit));
    Sheet objectives;
    READ_SHEET(&objectives, cockpit, orr_objective, ORR_VIEW_OBJECTIVES);
    orr_objective objective;
    for (int level = 3; level >= 0; level--)
        for (size_t i = 0; sheet_row(&objectives, i, &objective); i++)
            if (objective.state == ORR_TASK_ACTIVE && urgency(&objective) == level &&
                pursue(cockpit, &objective))
                return true;
    orr_known_price price;
    const bool has_markets = READ_ROW(cockpit, &price, ORR_VIEW_PRICES) > 0;
    return has_markets ? make_money(cockpit) : explore(cockpit);
}
