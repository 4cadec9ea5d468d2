// The rules of goods, markets and news.
#ifndef ORRERY_RULES_ECONOMY_H
#define ORRERY_RULES_ECONOMY_H

#include "rules/content.h"

#include <orrery/base.h>

enum {
    MAX_GOODS = 64,
    MAX_STOCK_CAP = 250000, // so that a stock and its fraction fit in 30 bits
    MAX_STEPS = 1000,       // in any one duration
    MAX_NEWS_REACH = 24,
    MAX_NEWS_EPOCHS = 4096 // how many of a port's bulletins may be on their way at once
};

typedef struct EconomyRules {
    bool enabled;
    Duration step;
    uint32_t ore;
} EconomyRules;

typedef struct Good {
    Entry entry;
    double price;
    Weights sources;
    double station_lean, far_lean;
} Good;

typedef LIST_OF(Good) Goods;

// What a port does with a good.
typedef enum Role { ROLE_NEUTRAL, ROLE_PRODUCER, ROLE_CONSUMER, ROLE_COUNT } Role;

typedef struct RoleRules {
    int32_t share;
    double target, days, daily_rate;
} RoleRules;

typedef enum Restocking { RESTOCK_BY_RELAXING, RESTOCK_AT_FIXED_RATES } Restocking;

typedef struct MarketRules {
    RoleRules producer, consumer, neutral;
    RoleRules roles[ROLE_COUNT]; // the same three
    int32_t restocking;
    double cap_per_trader;
    int32_t min_cap;
    double spread;
    int32_t ledger_length;
} MarketRules;

typedef struct NewsRules {
    Duration epoch, delay;
    int32_t reach;
} NewsRules;

extern const struct Section economy_section, good_section, markets_section, news_section;

struct Check;
struct orr_rules;

// Refuses a time that isn't a whole number of the economy's steps, up to MAX_STEPS.
orr_status check_whole_steps(struct Check *check, const Duration *duration);

// The age of the oldest news that anybody reads.
int64_t oldest_news_ticks(const struct orr_rules *rules);

#endif
