// Whether a player can get to every system of a scenario, past its dead gates.
#include "rules/scenario/checks.h"

#include <orrery/gates.h>

#include <math.h>
#include <string.h>

typedef struct Flood {
    bool reached[MAX_AUTHORED_SYSTEMS];
    uint16_t queue[MAX_AUTHORED_SYSTEMS];
    uint32_t count;
} Flood;

static void flood_to(Flood *flood, uint32_t system) {
    if (!flood->reached[system]) flood->queue[flood->count++] = (uint16_t)system;
    flood->reached[system] = true;
}

// A ship can repair only the gate on its own side, and has no ore without an economy.
static bool can_cross(const Rules *rules, int32_t near, int32_t far) {
    return far == ORR_GATE_STATE_OPERATIONAL &&
           (near != ORR_GATE_STATE_BROKEN || rules->economy.enabled);
}

static void flood_lanes(Flood *flood, const Rules *rules, uint32_t from) {
    for (uint32_t i = 0; i < rules->scenario.lanes.count; i++) {
        const AuthoredLane *lane = &rules->scenario.lanes.items[i];
        if (lane->a == from && can_cross(rules, lane->gate_a, lane->gate_b))
            flood_to(flood, lane->b);
        if (lane->b == from && can_cross(rules, lane->gate_b, lane->gate_a))
            flood_to(flood, lane->a);
    }
}

static void flood_folds(Flood *flood, const Rules *rules, uint32_t from) {
    const Point start = star_of(&rules->scenario, from);
    for (uint32_t to = 0; to < rules->scenario.systems.count; to++)
        if (sqrt(point_distance_squared(start, star_of(&rules->scenario, to))) <= rules->fold.range)
            flood_to(flood, to);
}

static bool schedule_sets_gates(const Schedule *schedule) {
    for (uint32_t i = 0; i < schedule->count; i++) {
        const Scheduled *entry = &schedule->items[i];
        if (entry->enabled && strcmp(entry->method, "inspect.set_gate_state") == 0) return true;
    }
    return false;
}

static const char *why_no_fold(const Rules *rules, bool has_drive) {
    if (!rules->fold.enabled) return "fold.enabled is false";
    return has_drive ? "it is beyond fold.range" : "no research or build gives the fold drive";
}

orr_status check_scenario_access(bool has_drive, Check *check) {
    const Rules *rules = check->rules;
    const Scenario *scenario = &rules->scenario;
    const bool void_is_open = rules->space.enabled && !rules->tethers.enabled;
    if (!scenario->enabled || !rules->gates.enabled || void_is_open ||
        schedule_sets_gates(&rules->schedule))
        return ORR_OK;
    Flood flood = {0};
    flood_to(&flood, scenario_home(scenario));
    for (uint32_t next = 0; next < flood.count; next++) {
        flood_lanes(&flood, rules, flood.queue[next]);
        if (rules->fold.enabled && has_drive) flood_folds(&flood, rules, flood.queue[next]);
    }
    for (uint32_t system = 0; system < scenario->systems.count; system++)
        if (!flood.reached[system])
            return REFUSE_RULES(check, scenario->systems.items[system], rules->fold,
                                "is cut off by dead gates that can't be repaired from home's "
                                "side, and %s",
                                why_no_fold(rules, has_drive));
    return ORR_OK;
}
