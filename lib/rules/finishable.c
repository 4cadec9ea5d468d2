#include "rules/finishable.h"

#include "base/id.h"
#include "rules/rules.h"
#include "rules/scenario/checks.h"

// All that a player can get at one planet, given time.
typedef struct Reach {
    const Rules *rules;
    bool surveyed; // whether its system's NAV points count as discovered
    bool researched[MAX_RESEARCH], built[MAX_BUILDS];
    int32_t tether_level;
    bool opens_gates, has_drive;
    Outfit outfit;
} Reach;

static void gain(Reach *reach, const Effects *effects, uint32_t times) {
    reach->tether_level = MAX(reach->tether_level, effects->tether_level);
    reach->opens_gates |= effects->opens_gates;
    for (uint32_t i = 0; i < effects->capabilities.count; i++)
        reach->has_drive |= effects->capabilities.items[i] == reach->rules->fold.capability;
    outfit_add(&reach->outfit, effects, times);
}

static void research_all(Reach *reach) {
    const ResearchRules *research = &reach->rules->research;
    for (uint32_t i = 0; research->enabled && i < research->nodes.count; i++) {
        const ResearchNode *node = &research->nodes.items[research->order[i]];
        bool possible = reach->surveyed || !node->needs_nav_points;
        for (uint32_t j = 0; j < node->requires.count; j++)
            possible &= reach->researched[node->requires.items[j]];
        reach->researched[research->order[i]] = possible;
        if (possible) gain(reach, &node->effects, 1);
    }
}

static bool is_unlocked(const Reach *reach, const Build *build) {
    return (build->research == NO_INDEX || !reach->rules->research.enabled ||
            reach->researched[build->research]) &&
           build->needs_tether <= reach->tether_level;
}

static int32_t most_minerals(const Reach *reach) {
    return reach->rules->mining.enabled ? outfit_stats(&reach->outfit).mineral_hold : 0;
}

// With no economy nothing is earned, so the starting credits pay for the ship but not every planet.
static bool is_affordable(const Reach *reach, const Build *build) {
    const Rules *rules = reach->rules;
    const int64_t purse = build->scope == BUILD_FOR_SHIP ? rules->ship.credits : 0;
    return build->minerals <= most_minerals(reach) &&
           (rules->economy.enabled || build->credits <= purse);
}

// Returns whether anything new was built.
static bool build_more(Reach *reach) {
    const BuildRules *builds = &reach->rules->builds;
    bool more = false;
    for (uint32_t i = 0; builds->enabled && i < builds->recipes.count; i++) {
        const Build *build = &builds->recipes.items[i];
        const bool fitted = build->built_at_start && build->scope == BUILD_FOR_SHIP;
        const bool possible = is_unlocked(reach, build) && is_affordable(reach, build);
        if (reach->built[i] || !(fitted || possible)) continue;
        more = reach->built[i] = true;
        gain(reach, &build->effects, build->repeatable && possible ? UINT32_MAX : 1);
    }
    return more;
}

static void find_reach(Reach *reach, const Rules *rules, bool surveyed) {
    *reach = (Reach){.rules = rules, .surveyed = surveyed, .outfit = {.floor = rules->ship.stats}};
    reach->has_drive = rules->fold.capability == NO_INDEX;
    research_all(reach);
    while (build_more(reach)) continue;
}

// Names what keeps a build that is needed out of reach.
static orr_status refuse_build(Check *check, const Reach *reach, const Build *build,
                               const char *outcome) {
    const Rules *rules = reach->rules;
    if (!is_unlocked(reach, build))
        return REFUSE_RULE(check, *build,
                           "needs research or a tether that can't be had first, so %s", outcome);
    if (build->minerals <= most_minerals(reach))
        return REFUSE_RULES(check, build->credits, rules->economy.enabled,
                            "can't be earned while economy.enabled is false, so %s", outcome);
    if (!rules->mining.enabled)
        return REFUSE_RULES(check, build->minerals, rules->mining.enabled,
                            "can't be mined while mining.enabled is false, so %s", outcome);
    return REFUSE_RULES(check, build->minerals, rules->ship.stats.mineral_hold,
                        "is more than the %ld that the mineral hold can grow to, so %s",
                        (long)most_minerals(reach), outcome);
}

static bool has_free_tether(const Reach *reach) {
    const Rules *rules = reach->rules;
    for (uint32_t i = 0; i < rules->research.nodes.count; i++)
        if (reach->researched[i] && rules->research.nodes.items[i].effects.tether_level > 0)
            return true;
    for (uint32_t i = 0; i < rules->builds.recipes.count; i++) {
        const Build *build = &rules->builds.recipes.items[i];
        if (reach->built[i] && build->effects.tether_level > 0 && build->needs_tether == 0 &&
            build->minerals == 0 && build->credits == 0 &&
            (build->scope == BUILD_FOR_PLANET || build->repeatable))
            return true;
    }
    return false;
}

// The lowest build that would raise the tether further, or NULL.
static const Build *next_tether(const Reach *reach) {
    const BuildRules *builds = &reach->rules->builds;
    const Build *next = NULL;
    for (uint32_t i = 0; builds->enabled && i < builds->recipes.count; i++) {
        const int32_t level = builds->recipes.items[i].effects.tether_level;
        if (level > reach->tether_level && (!next || level < next->effects.tether_level))
            next = &builds->recipes.items[i];
    }
    return next;
}

// From one planet a tether must reach every other site. Their own tethers then reach the gates.
static orr_status check_tethers(Check *check, const Reach *reach) {
    const Rules *rules = reach->rules;
    const SystemRules *systems = &rules->systems;
    const double across = MAX(systems->spacing.max, systems->home.spacing.max);
    if (tether_radius(&rules->tethers, 1) >= across + 2 * systems->gates.anchor_distance)
        return ORR_OK; // the disc of any one gate holds the whole system
    if (!has_free_tether(reach))
        return REFUSE_RULES(check, rules->tethers.enabled, rules->builds,
                            "needs a tether that is free on any planet, by a build or by research, "
                            "or else the first jump is a dead end");
    if (tether_radius(&rules->tethers, (uint32_t)reach->tether_level) >= across) return ORR_OK;
    const Build *next = next_tether(reach);
    if (next) return refuse_build(check, reach, next, "no tether reaches the next planet");
    return REFUSE_RULES(check, rules->tethers.enabled, rules->builds,
                        "needs a build or research that gives a tether above level %d, to reach "
                        "planets %lld px apart",
                        (int)reach->tether_level, (long long)across);
}

orr_status check_finishable(Check *check) {
    const Rules *rules = check->rules;
    Reach reach;
    find_reach(&reach, rules, !rules->discovery.enabled);
    if (rules->tethers.enabled) TRY(check_tethers(check, &reach));
    find_reach(&reach, rules, true);
    if (rules->keys.enabled && !reach.opens_gates)
        return REFUSE_RULES(check, rules->keys.enabled, rules->research.enabled,
                            "needs research or a build with the effect opens_gates, or else no "
                            "gate ever opens");
    for (uint32_t i = 0; i < rules->objectives.count; i++) {
        const uint32_t build = rules->objectives.items[i].build;
        if (build != NO_INDEX && !reach.built[build] &&
            !rules->builds.recipes.items[build].built_at_start)
            return refuse_build(check, &reach, &rules->builds.recipes.items[build],
                                "the objective that asks for it can't be completed");
    }
    return check_scenario_access(reach.has_drive, check);
}
