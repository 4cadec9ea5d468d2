#include "base/maths.h"
#include "rules/key.h"
#include "rules/rules.h"

static const Key group_keys[] = {
    KEY_REAL(TraderGroup, share, 0, 1e6, "How many traders are in it, in proportion.",
             .fallback = "1"),
    KEY_INT(TraderGroup, hold, 1, MAX_HOLD, "The units that a ship carries.", .fallback = "40"),
    KEY_REAL(TraderGroup, caution, 0, 1000, "A route seems longer by this times its summed danger.",
             .fallback = "1"),
    KEY_CHANCE(TraderGroup, noise, "The most that a port's appeal is cut by at random.",
               .fallback = "0.5"),
    KEY_INT(TraderGroup, range, 0, MAX_RANGE, "The lanes within which it plans.", .fallback = "3"),
    KEY_DURATION(TraderGroup, news_lag, 0, 86400, "How much later than others it hears news.",
                 .fallback = "0"),
    KEY_BOOL(TraderGroup, reads_board, "Whether it allows for cargo that others have just sent.",
             .fallback = "true"),
};

static orr_status check_group(void *section, Check *check) {
    const TraderGroup *group = section;
    if (group->range > check->rules->news.reach)
        return REFUSE_RULES(check, group->range, check->rules->news.reach,
                            "is %d lanes, which is farther than news.reach", (int)group->range);
    return ORR_OK;
}

static const Section group_section = SECTION(TraderGroup, group_keys, check_group);

static const Key traders_keys[] = {
    KEY_INT(TraderRules, count, 0, MAX_TRADERS, "The number of traders."),
    KEY_INT64(TraderRules, credits, 0, MAX_EXACT, "What a new trader holds."),
    KEY_REAL(TraderRules, upkeep, 0, 1e7, "What a trader pays in a day."),
    KEY_INT64(TraderRules, bankrupt_below, 0, MAX_EXACT,
              "A trader that holds less after selling is replaced."),
    KEY_INT64(TraderRules, dividend_above, 0, MAX_EXACT, "What a trader keeps whole."),
    KEY_CHANCE(TraderRules, dividend_share, "The share of the rest that it pays out at each dock."),
    KEY_DURATION(TraderRules, dock_time, 0.001, 86400, "The time spent at a port."),
    KEY_DURATION(TraderRules, lane_time, 0.001, 86400, "The time spent in a lane."),
    KEY_REAL(TraderRules, speed, 1, 1e9, "The speed between ports and gates, in px a second."),
    KEY_INT(TraderRules, min_leg_steps, 2, MAX_LEG_STEPS,
            "The fewest steps that a leg is planned to take."),
    KEY_REAL(TraderRules, jitter, 0, 0.5,
             "The chance that a leg ends a step early, and the chance that it ends a step late."),
    KEY_DURATION(TraderRules, board_memory, 0, 86400,
                 "How long a departure stays on its system's board."),
    KEY_CATALOG(TraderRules, groups, group_section, "Kinds of trader.", .fewest = 1,
                .most = MAX_GROUPS),
};

static orr_status check_traders(void *section, Check *check) {
    const TraderRules *traders = section;
    TRY(check_whole_steps(check, &traders->dock_time));
    TRY(check_whole_steps(check, &traders->lane_time));
    TRY(check_whole_steps(check, &traders->board_memory));
    if (traders->credits < traders->bankrupt_below)
        return REFUSE_RULES(check, traders->credits, traders->bankrupt_below,
                            "is less than bankrupt_below, so every new trader would be bankrupt");
    for (uint32_t group = 0; group < traders->groups.count; group++)
        if (traders->groups.items[group].share > 0) return ORR_OK;
    return REFUSE_RULE(check, traders->groups, "must give at least one group a share");
}

const Section traders_section = SECTION(TraderRules, traders_keys, check_traders);

static const Key hazards_keys[] = {
    KEY_SWITCH(HazardRules, enabled, "Whether lanes hold any hazard."),
    KEY_CHANCE(HazardRules, destroyed, "The chance of being destroyed."),
    KEY_CHANCE(HazardRules, cargo_lost, "The chance of losing the cargo."),
    KEY_CHANCE(HazardRules, delayed, "The chance of a delay."),
    KEY_DURATION(HazardRules, delay, 0, 86400, "How long a delay lasts."),
};

static orr_status check_hazards(void *section, Check *check) {
    const HazardRules *hazards = section;
    if (hazards->destroyed + hazards->cargo_lost + hazards->delayed > 1 + 1e-12)
        return REFUSE_RULE(check, *hazards, "has chances that add up to more than 1");
    return hazards->enabled ? check_whole_steps(check, &hazards->delay) : ORR_OK;
}

const Section hazards_section = SECTION(HazardRules, hazards_keys, check_hazards);

static const Key clouds_keys[] = {
    KEY_SWITCH(CloudRules, enabled, "Whether players follow the traders that they have seen."),
    KEY_DURATION(CloudRules, linger, 0, 86400,
                 "How long a cloud lasts once any news of its trip's end would have come."),
    KEY_INT(CloudRules, max_followed, 1, 100000,
            "The most traders that all players together follow at once."),
};

const Section clouds_section = SECTION(CloudRules, clouds_keys, NULL);
