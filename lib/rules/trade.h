// The rules of a player's trade, and of their reputation.
#ifndef ORRERY_RULES_TRADE_H
#define ORRERY_RULES_TRADE_H

#include "rules/content.h"

typedef struct TradeRules {
    int32_t minerals_per_ore;
    double short_below;
    int32_t remembered_ports, searched_systems;
    double typical_flight;
} TradeRules;

typedef struct ReputationRules {
    bool enabled;
    int32_t limit, unwelcome_at, trade_limit;
    Duration recovery, reward_interval;
    double narrowing;
} ReputationRules;

extern const struct Section trade_section, reputation_section;

#endif
