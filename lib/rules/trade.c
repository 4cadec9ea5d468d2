#include "rules/trade.h"

#include "rules/key.h"

static const Key trade_keys[] = {
    KEY_INT(TradeRules, minerals_per_ore, 1, 1000000, "The minerals that refine into one ore."),
    KEY_CHANCE(TradeRules, short_below,
               "A port is short of a good that it consumes below this share of the cap."),
    KEY_INT(TradeRules, remembered_ports, 1, 100000,
            "The ports whose prices a player keeps. The oldest prices make way."),
    KEY_INT(TradeRules, searched_systems, 1, 1024,
            "The nearest systems that the best trades are sought in, to buy and again to sell."),
    KEY_REAL(TradeRules, typical_flight, 1, 1e6,
             "The flight in each system, in px, that the times of the best trades assume."),
};

const Section trade_section = SECTION(TradeRules, trade_keys, NULL);

static const Key reputation_keys[] = {
    KEY_SWITCH(ReputationRules, enabled, "Whether players have standings with ports and factions."),
    KEY_INT(ReputationRules, limit, 1, 1000000,
            "Standings run from minus this to plus this, which is the home world's."),
    KEY_INT(ReputationRules, unwelcome_at, -1000000, -1,
            "Docking is refused at this standing or below."),
    KEY_INT(ReputationRules, trade_limit, 0, 1000000,
            "The highest standing that selling a port what it is short of leads to."),
    KEY_DURATION(ReputationRules, recovery, 0.001, 1e6,
                 "The time in which a negative standing recovers a step."),
    KEY_DURATION(ReputationRules, reward_interval, 0.001, 1e6,
                 "The least time between two steps up that selling earns at one port."),
    KEY_REAL(ReputationRules, narrowing, 0, 0.99,
             "The share of the spread that the highest standing takes off."),
};

static orr_status check_reputation(void *section, Check *check) {
    const ReputationRules *rules = section;
    if (rules->trade_limit > rules->limit)
        return REFUSE_RULES(check, rules->trade_limit, rules->limit, "is above reputation.limit");
    return ORR_OK;
}

const Section reputation_section = SECTION(ReputationRules, reputation_keys, check_reputation);
