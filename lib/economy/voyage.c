#include "economy/voyage.h"

static Step steps_by(const Atlas *atlas, const TradeRoute *route, const Legs *first_legs,
                     uint32_t destination) {
    const uint32_t stop = port_stop(&atlas->ports, route->system, destination);
    if (route->lanes == 0) return atlas->timetable.dock + first_legs->to[stop];
    return atlas->timetable.dock + first_legs->to[FIRST_GATE_STOP + route->first_gate] +
           route->steps + legs_from_gate(&atlas->ports, route->system, route->entry_gate)->to[stop];
}

// A route's odds fall with the fourth power of its time, which caution stretches by its danger.
static void weigh_branches(BranchTree *tree, double caution) {
    double total = 0;
    for (uint32_t i = 0; i < tree->count; i++) {
        Branch *branch = &tree->branches[i];
        const double cost = branch->steps * (DANGER_SCALE + caution * branch->route->danger);
        branch->probability = 1 / ((cost * cost) * (cost * cost));
        total += branch->probability;
    }
    tree->chance = 0;
    for (uint32_t i = 0; i < tree->count; i++) {
        tree->branches[i].probability /= total;
        tree->chance += tree->branches[i].probability * tree->branches[i].route->chance;
    }
}

static void widen_window(BranchTree *tree, const Atlas *atlas, const Branch *branch) {
    const uint32_t lanes = branch->route->lanes;
    const Step jitter = atlas->rules->traders.jitter > 0 ? lanes + 1 : 0;
    const Step delays = atlas->odds.delayed > 0 ? lanes * atlas->timetable.delay : 0;
    tree->earliest = MIN(tree->earliest, branch->steps - jitter);
    tree->latest = MAX(tree->latest, branch->steps + jitter + delays);
}

void branch_tree_grow(BranchTree *tree, const Atlas *atlas, const Survey *survey, uint32_t origin,
                      uint32_t prospect, double caution) {
    const Legs *first_legs = legs_from_port(&atlas->ports, survey->routes->system, origin);
    const uint32_t destination = prospect_port(survey, prospect);
    uint32_t next = survey->prospects[prospect / BATCH].route[prospect % BATCH];
    tree->count = tree->latest = 0;
    tree->earliest = NEVER;
    do {
        const TradeRoute *route = &survey->routes[next];
        Branch *branch = &tree->branches[tree->count++];
        *branch = (Branch){route, steps_by(atlas, route, first_legs, destination), 1};
        widen_window(tree, atlas, branch);
        next = route->alternative;
    } while (next);
    tree->chance = tree->branches->route->chance;
    if (tree->count > 1) weigh_branches(tree, caution);
}

// One draw decides two things, each by 32 of its bits.
static double upper_luck(uint64_t bits) {
    return (double)(uint32_t)(bits >> 32) * 0x1p-32;
}

static uint32_t leg_jitter(uint64_t bits, double chance) {
    const double luck = (double)(uint32_t)bits * 0x1p-32;
    return (uint32_t)(luck >= chance) + (luck >= 1 - chance);
}

static uint8_t pick_branch(const BranchTree *tree, double luck) {
    uint8_t branch = 0;
    for (; branch + 1U < tree->count; branch++) {
        luck -= tree->branches[branch].probability;
        if (luck < 0) break;
    }
    return branch;
}

Step fate_draw(Fate *fate, const Atlas *atlas, const Survey *survey, const BranchTree *tree,
               uint64_t key) {
    const double jitter = atlas->rules->traders.jitter;
    const uint64_t start = random_at(key, DRAW_ROUTE);
    const uint8_t branch = pick_branch(tree, upper_luck(start));
    const uint32_t first_jitter = leg_jitter(start, jitter);
    Step steps = tree->branches[branch].steps + first_jitter - 1;
    Fate drawn = {.branch = branch};
    // A route is linked from its last lane back, so a wreck undoes what was drawn before it.
    for (const TradeRoute *route = tree->branches[branch].route; route->lanes;
         route = &survey->routes[route->shorter]) {
        const uint32_t lane = route->lanes - 1U;
        const uint64_t bits = random_at(key, DRAW_FIRST_LANE + lane);
        const Hazard hazard = hazard_met(&atlas->odds, route->last_danger, upper_luck(bits));
        fate_add_leg(&drawn, lane + 1, leg_jitter(bits, jitter));
        steps += leg_jitter(bits, jitter) - 1;
        if (hazard == HAZARD_DESTROYED) drawn = (Fate){.branch = branch};
        fate_add_lane(&drawn, lane, route->last_danger, hazard);
    }
    fate_add_leg(&drawn, 0, first_jitter);
    *fate = drawn;
    if (drawn.destroyed) return tree->latest;
    return steps + count_bits(drawn.delayed) * atlas->timetable.delay;
}
