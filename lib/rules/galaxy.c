#include "rules/galaxy.h"

#include "rules/key.h"
#include "rules/rules.h"

static const Key danger_keys[] = {
    KEY_CHANCE(DangerRules, near_mean, "The mean danger of lanes where d is 0."),
    KEY_CHANCE(DangerRules, far_mean, "The mean danger of lanes where d is 1."),
};

static const Section danger_section = SECTION(DangerRules, danger_keys, NULL);

static const Key crossing_keys[] = {
    KEY_REAL(CrossingRules, typical_seconds, 0.01, 3600,
             "The time to cross a lane of the typical length."),
    KEY_REAL(CrossingRules, typical_length, 1, 10,
             "That length, in units of the least distance between two stars."),
    KEY_REAL(CrossingRules, min_seconds, 0.01, 3600, "The shortest that a crossing takes."),
    KEY_REAL(CrossingRules, max_seconds, 0.01, 3600, "The longest that a crossing takes."),
};

static orr_status check_crossing(void *section, Check *check) {
    const CrossingRules *rules = section;
    if (rules->min_seconds > rules->max_seconds)
        return REFUSE_RULES(check, rules->min_seconds, rules->max_seconds,
                            "is more than max_seconds");
    return ORR_OK;
}

static const Section crossing_section = SECTION(CrossingRules, crossing_keys, check_crossing);

static const char *const home_places[] = {"south_east", "south_west", "north_east", "north_west",
                                          "centre",     "random",     NULL};

static const Key galaxy_keys[] = {
    KEY_INT(GalaxyRules, systems, 2, MAX_SYSTEMS,
            "The number of star systems. A scenario sets it to the number that it lists."),
    KEY_CHOICE(GalaxyRules, home, home_places, "The place on the map that home is nearest to."),
    KEY_REAL(GalaxyRules, loop_lanes, 0, 3,
             "The lanes a system that are added to the spanning tree, as far as they fit."),
    KEY_INT(GalaxyRules, gate_cap, 1, MAX_GATES,
            "The most gates in one system: at least 3, unless there are fewer than 4 systems."),
    KEY_REAL(GalaxyRules, barren_share, 0, 0.2,
             "The share of systems that are dead ends with no planet or station."),
    KEY_SECTION(GalaxyRules, danger, danger_section, "How dangerous lanes are."),
    KEY_SECTION(GalaxyRules, crossing, crossing_section,
                "The time in a lane, which grows with the fourth root of its length."),
    KEY_REAL(GalaxyRules, route_speed, 1, 1e9,
             "The px a second that routes assume between gates, unless given another speed."),
};

static orr_status check_galaxy(void *section, Check *check) {
    GalaxyRules *rules = section;
    if (check->rules->scenario.enabled) {
        rules->systems = (int32_t)check->rules->scenario.systems.count;
        return ORR_OK;
    }
    const int needed = rules->systems > 3 ? 3 : (int)rules->systems - 1;
    if (rules->gate_cap < needed)
        return REFUSE_RULES(check, rules->gate_cap, rules->systems,
                            "must be at least %d for %d systems, or lanes can't branch to join "
                            "every star and leave enough dead ends",
                            needed, (int)rules->systems);
    return ORR_OK;
}

const Section galaxy_section = SECTION(GalaxyRules, galaxy_keys, check_galaxy);
