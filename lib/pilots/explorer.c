// Visits every system, the nearest first, and earns the keys to the lanes between.
#include "strategies.h"

#include "nearby.h"
#include "voyage.h"
#include "works.h"

static bool read_visit(Cockpit *cockpit, orr_id system, orr_visit *visit) {
    return READ_ROW(cockpit, visit, ORR_VIEW_VISITS, .target = system) > 0;
}

// Gives a system that is unvisited, or that holds the key to one: `system` or a neighbour, or 0.
static orr_id unknown_by(Cockpit *cockpit, orr_id system) {
    orr_chart_lane lanes[MOST_GATES];
    const size_t count = READ_ROWS(cockpit, lanes, ORR_VIEW_CHART, .target = system);
    const orr_chart_lane *safest = NULL;
    for (const orr_chart_lane *lane = lanes; lane < lanes + count; lane++) {
        orr_visit visit;
        if (lane->state != ORR_LANE_FRONTIER || lane->closures & ORR_CLOSED_TO_SHIPS ||
            read_visit(cockpit, far_end(lane, system), &visit))
            continue;
        if (!lane->key) return system;
        if (!safest || lane->danger < safest->danger) safest = lane;
    }
    return safest ? far_end(safest, system) : 0;
}

static orr_id nearest_unknown(Cockpit *cockpit) {
    Nearby nearby;
    nearby_start(&nearby, cockpit);
    for (const Stop *stop; (stop = nearby_next(&nearby, cockpit));) {
        const orr_id unknown = unknown_by(cockpit, stop->system);
        if (unknown) return unknown;
    }
    return 0;
}

// For when all that is near has been seen, in a large galaxy.
static orr_id any_unknown(Cockpit *cockpit) {
    orr_galaxy galaxy = {0};
    READ_ROW(cockpit, &galaxy, ORR_VIEW_GALAXY);
    if (cockpit->career.systems_visited == galaxy.systems) return 0;
    for (orr_id system = 1; system <= galaxy.systems; system++) {
        orr_visit visit;
        const orr_id unknown =
            read_visit(cockpit, system, &visit) ? unknown_by(cockpit, system) : 0;
        if (unknown && first_toward(cockpit, unknown)) return unknown;
    }
    return 0;
}

// Once the NAV points are found, the keys take only time, in which the hold can be filled.
static bool earn_keys(Cockpit *cockpit) {
    orr_visit visit;
    if (read_visit(cockpit, cockpit->ship.system, &visit) && visit.nav_missing)
        return survey(cockpit);
    return go_mining(cockpit) || cockpit->career.research;
}

bool explore(Cockpit *cockpit) {
    orr_id goal = nearest_unknown(cockpit);
    if (!goal) goal = any_unknown(cockpit);
    if (!goal) return false;
    return goal == cockpit->ship.system ? earn_keys(cockpit) : head_for_system(cockpit, goal);
}
