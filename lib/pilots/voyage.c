#include "voyage.h"

#include "nearby.h"
#include "probe.h"
#include "works.h"

// Probing is cheap beside mining, so a pilot mines only after one failed probe in this many.
enum { PATIENCE = 3 };

static bool is_worth_probing(Cockpit *cockpit) {
    orr_visit visit = {0};
    READ_ROW(cockpit, &visit, ORR_VIEW_VISITS, .target = cockpit->ship.system);
    return visit.nav_missing > 0 &&
           (!probe_has_failed(cockpit) || cockpit_roll(cockpit, PATIENCE) > 0);
}

bool survey(Cockpit *cockpit) {
    if (cockpit->career.build || cockpit->ship.state == ORR_SHIP_MINING) return true;
    Job job;
    const bool has_job = find_job(cockpit, 0, &job);
    if (has_job && start_job(cockpit, &job)) return true;
    if (is_worth_probing(cockpit) && probe(cockpit)) return true;
    const bool needs_minerals = has_job || cockpit->career.research;
    return (needs_minerals && go_mining(cockpit)) || probe(cockpit);
}

// Where the build can't be had, tethers, a larger hold or another system's planets may bring it.
bool get_built(Cockpit *cockpit, uint32_t build) {
    if (cockpit->career.build || cockpit->ship.state == ORR_SHIP_MINING) return true;
    Job job;
    if (!find_job(cockpit, build, &job) && !find_job(cockpit, 0, &job))
        return cockpit->career.research != 0;
    return start_job(cockpit, &job) || go_mining(cockpit) || survey(cockpit);
}

// A solid in a neck between two tethers can bar the way too, which shows only on trying.
bool set_off(Cockpit *cockpit, uint32_t command, const orr_object *object) {
    return !just_happened(cockpit, EVENT(UNREACHABLE)) &&
           cockpit_try(cockpit, ORDER(command, .target = object->id));
}

// After a fold, the way on can lead through a gate that is in reach but still needs its key.
static bool could_jump(Cockpit *cockpit, const orr_object *gate) {
    orr_chart_lane lanes[MOST_GATES];
    const size_t count = READ_ROWS(cockpit, lanes, ORR_VIEW_CHART, .target = gate->system);
    for (const orr_chart_lane *lane = lanes; lane < lanes + count; lane++)
        if (lane->id == gate->lane && !lane->open) return false;
    return cockpit_may(cockpit, ORDER(ORR_APPROACH, .target = gate->id));
}

static bool jump_to(Cockpit *cockpit, orr_id neighbour) {
    EACH_OBJECT (gate, cockpit) {
        if (gate->to != neighbour) continue;
        // Mining blocks a jump, but is worth stopping only for a gate that can be used.
        if (cockpit->ship.state == ORR_SHIP_MINING && could_jump(cockpit, gate))
            cockpit_try(cockpit, ORDER(ORR_BRAKE));
        if (set_off(cockpit, ORR_JUMP, gate)) return true;
    }
    return survey(cockpit);
}

bool head_for_system(Cockpit *cockpit, orr_id system) {
    const orr_id first = first_toward(cockpit, system);
    return first && jump_to(cockpit, first);
}

bool head_for_port(Cockpit *cockpit, orr_id port, orr_id system) {
    if (system != cockpit->ship.system) return head_for_system(cockpit, system);
    EACH_OBJECT (object, cockpit)
        if (object->id == port && set_off(cockpit, ORR_DOCK, object)) return true;
    return survey(cockpit);
}
