#include "works.h"

void keep_researching(Cockpit *cockpit) {
    if (cockpit->career.research) return;
    Sheet nodes;
    READ_SHEET(&nodes, cockpit, orr_research, ORR_VIEW_RESEARCH);
    uint32_t chosen = 0;
    orr_research node;
    for (size_t i = 0; sheet_row(&nodes, i, &node); i++)
        if (node.state == ORR_TASK_AVAILABLE && (!chosen || node.opens_gates)) chosen = node.node;
    if (chosen) cockpit_try(cockpit, ORDER(ORR_START_RESEARCH, .item = chosen));
}

static double squared_range(const Cockpit *cockpit, const orr_object *object) {
    const double east = object->x - cockpit->ship.x, south = object->y - cockpit->ship.y;
    return east * east + south * south;
}

bool hold_is_full(const Cockpit *cockpit) {
    return cockpit->ship.minerals >= cockpit->ship.mineral_hold;
}

bool go_mining(Cockpit *cockpit) {
    if (cockpit->ship.state == ORR_SHIP_MINING) return true;
    if (hold_is_full(cockpit)) return false;
    const orr_object *nearest = NULL;
    EACH_OBJECT (object, cockpit) {
        if (object->kind != ORR_OBJECT_ASTEROIDS) continue;
        if (nearest && squared_range(cockpit, object) >= squared_range(cockpit, nearest)) continue;
        if (cockpit_may(cockpit, ORDER(ORR_MINE, .target = object->id))) nearest = object;
    }
    return nearest && cockpit_give(cockpit, ORDER(ORR_MINE, .target = nearest->id));
}

// Whether nothing but a flight and some mining stands in the way.
static bool is_within_means(const Cockpit *cockpit, const orr_build *build) {
    const uint32_t curable = ORR_LACKS_DOCK | ORR_LACKS_MINERALS;
    return build->state != ORR_TASK_DONE && build->state != ORR_TASK_ACTIVE &&
           !(build->lacks & ~curable) && build->minerals <= cockpit->ship.mineral_hold;
}

// Higher is better, and 0 is of no use. The ship's builds serve in every system to come.
static uint32_t usefulness(const orr_build *build, uint32_t wanted) {
    enum { FOR_SHIP = 1000, FOR_FREE };
    if (wanted) return build->build == wanted;
    if (build->repeatable) return 0;
    if (build->for_ship) return build->minerals ? FOR_SHIP : 0;
    return build->tether_level && !build->minerals ? FOR_FREE : build->tether_level;
}

static uint32_t best_job_at(Cockpit *cockpit, orr_id planet, uint32_t wanted, Job *job) {
    Sheet builds;
    READ_SHEET(&builds, cockpit, orr_build, ORR_VIEW_BUILDS, .target = planet);
    uint32_t best = 0;
    orr_build build = {0};
    for (size_t i = 0; sheet_row(&builds, i, &build); i++) {
        if (usefulness(&build, wanted) <= best || !is_within_means(cockpit, &build)) continue;
        best = usefulness(&build, wanted);
        *job = (Job){planet, build};
    }
    return best;
}

bool find_job(Cockpit *cockpit, uint32_t wanted, Job *job) {
    uint32_t best = 0;
    double best_range = 0;
    EACH_OBJECT (object, cockpit) {
        if (object->kind != ORR_OBJECT_HOME && object->kind != ORR_OBJECT_PLANET) continue;
        Job here;
        const uint32_t use = best_job_at(cockpit, object->id, wanted, &here);
        const double range = squared_range(cockpit, object);
        if (!use || use < best || (use == best && range >= best_range)) continue;
        if (cockpit->ship.docked != object->id &&
            !cockpit_may(cockpit, ORDER(ORR_DOCK, .target = object->id)))
            continue;
        *job = here;
        best = use;
        best_range = range;
    }
    return best > 0;
}

bool start_job(Cockpit *cockpit, const Job *job) {
    if (job->build.missing_minerals) return false;
    if (cockpit->ship.docked != job->planet)
        return cockpit_try(cockpit, ORDER(ORR_DOCK, .target = job->planet));
    return cockpit_try(cockpit, ORDER(ORR_BUILD, .item = job->build.build));
}
