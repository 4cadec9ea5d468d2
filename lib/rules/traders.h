// The rules of traders, and of the hazards that they share with players.
#ifndef ORRERY_RULES_TRADERS_H
#define ORRERY_RULES_TRADERS_H

#include "rules/content.h"

enum {
    MAX_TRADERS = 10000000,
    MAX_GROUPS = 32,
    MAX_HOLD = 30000,
    MAX_RANGE = 12,
    MAX_LEG_STEPS = 250
};

typedef struct TraderGroup {
    Entry entry;
    double share;
    int32_t hold;
    double caution, noise;
    int32_t range;
    Duration news_lag;
    bool reads_board;
} TraderGroup;

typedef struct TraderRules {
    int32_t count;
    int64_t credits, bankrupt_below, dividend_above;
    double upkeep, dividend_share;
    Duration dock_time, lane_time, board_memory;
    double speed, jitter;
    int32_t min_leg_steps;
    LIST_OF(TraderGroup) groups;
} TraderRules;

// The chances on a lane of danger 1.
typedef struct HazardRules {
    bool enabled;
    double destroyed, cargo_lost, delayed;
    Duration delay;
} HazardRules;

typedef struct CloudRules {
    bool enabled;
    Duration linger;
    int32_t max_followed;
} CloudRules;

extern const struct Section traders_section, hazards_section, clouds_section;

#endif
