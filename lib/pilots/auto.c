// Pursues whatever objectives the rules set.
#include "strategies.h"

#include "voyage.h"
#include "works.h"

static bool reach_place(Cockpit *cockpit, const orr_objective *objective) {
    if (objective->system == cockpit->ship.system) return survey(cockpit);
    const orr_command *travel = ORDER(ORR_TRAVEL, .target = objective->system);
    return (objective->system && cockpit_try(cockpit, travel)) || explore(cockpit);
}

// Where the build can't be had, tethers, a larger hold or another system's planets may bring it.
static bool get_built(Cockpit *cockpit, uint32_t build) {
    if (cockpit->career.build || cockpit->ship.state == ORR_SHIP_MINING) return true;
    Job job;
    if (!find_job(cockpit, build, &job) && !find_job(cockpit, 0, &job))
        return cockpit->career.research != 0;
    return start_job(cockpit, &job) || go_mining(cockpit) || survey(cockpit);
}

static bool pursue(Cockpit *cockpit, const orr_objective *objective) {
    switch (objective->kind) {
    case ORR_OBJECTIVE_CREDITS: return make_money(cockpit);
    case ORR_OBJECTIVE_SYSTEMS: return explore(cockpit);
    case ORR_OBJECTIVE_PLACE: return reach_place(cockpit, objective);
    case ORR_OBJECTIVE_BUILD: return get_built(cockpit, objective->build);
    case ORR_OBJECTIVE_RESEARCH: return cockpit->career.research || explore(cockpit);
    default: return false;
    }
}

// Credits come last: exploring first opens more markets, and builds may cost some.
static int urgency(const orr_objective *objective) {
    return (objective->optional ? 0 : 2) + (objective->kind != ORR_OBJECTIVE_CREDITS);
}

bool pursue_objectives(Cockpit *cockpit) {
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
