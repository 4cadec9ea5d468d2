#include "base/maths.h"
#include "rules/key.h"
#include "rules/rules.h"

orr_status check_whole_steps(Check *check, const Duration *duration) {
    const Duration *step = &check->rules->economy.step;
    if (!check->rules->economy.enabled) return ORR_OK;
    if (duration->ticks % step->ticks != 0 || duration->ticks / step->ticks > MAX_STEPS)
        return REFUSE_RULES(check, *duration, *step,
                            "is %lld ticks, but must be a whole number of economy.step (%lld "
                            "ticks), and at most %d of them",
                            (long long)duration->ticks, (long long)step->ticks, MAX_STEPS);
    return ORR_OK;
}

static const Key good_keys[] = {
    KEY_REAL(Good, price, 0.01, 1e6, "The base price: that of a unit when the stock is half full."),
    KEY_WEIGHTS(Good, sources, "planet_classes", -10, 10,
                "Each planet class's lean: 1 all but ensures producing it, and -1 consuming it.",
                .fallback = "{}"),
    KEY_REAL(Good, station_lean, -10, 10, "The lean of deep-space stations.", .fallback = "0"),
    KEY_REAL(Good, far_lean, -10, 10, "The lean added in the far zone, and taken off in the near.",
             .fallback = "0"),
};

const Section good_section = SECTION(Good, good_keys, NULL);

static const Key economy_keys[] = {
    KEY_SWITCH(EconomyRules, enabled, "Whether there are markets, news and traders."),
    KEY_DURATION(EconomyRules, step, 0.001, 3600, "The lattice that traders' times lie on."),
    KEY_REFERENCE(EconomyRules, ore, "goods", "The good that serves as ore."),
};

static orr_status check_economy(void *section, Check *check) {
    const EconomyRules *economy = section;
    if (economy->enabled && economy->step.ticks > check->rules->clock.day.ticks)
        return REFUSE_RULES(check, economy->step, check->rules->clock.day,
                            "is longer than clock.day");
    return ORR_OK;
}

const Section economy_section = SECTION(EconomyRules, economy_keys, check_economy);

static const Key role_keys[] = {
    KEY_INT(RoleRules, share, 0, 1000, "How many of a port's goods have this role, in proportion."),
    KEY_CHANCE(RoleRules, target,
               "The share of the cap that a stock starts at and relaxes toward."),
    KEY_REAL(RoleRules, days, 0.001, 1e6, "The time constant of that relaxing, in days."),
    KEY_REAL(RoleRules, daily_rate, -1000, 1000,
             "With fixed rates, the share of the cap that a stock gains in a day."),
};

static const Section role_section = SECTION(RoleRules, role_keys, NULL);

static const char *const restocking_names[] = {"relax", "fixed", NULL};

static const Key markets_keys[] = {
    KEY_SECTION(MarketRules, producer, role_section, "A good that a port produces."),
    KEY_SECTION(MarketRules, consumer, role_section, "A good that a port consumes."),
    KEY_SECTION(MarketRules, neutral, role_section, "Any other good."),
    KEY_CHOICE(MarketRules, restocking, restocking_names,
               "Whether stocks relax toward their targets or move at fixed rates."),
    KEY_REAL(MarketRules, cap_per_trader, 0, 1e6,
             "A stock's cap over the traders per port. Far below 900, many deliveries lose money."),
    KEY_INT(MarketRules, min_cap, 2, MAX_STOCK_CAP, "The floor of the cap."),
    KEY_REAL(MarketRules, spread, 0.0001, 0.5, "The share that a port adds or takes off a price."),
    KEY_INT(MarketRules, ledger_length, 1, 255, "The arrivals that a port's ledger keeps."),
};

static orr_status check_markets(void *section, Check *check) {
    MarketRules *markets = section;
    if (markets->producer.share + markets->consumer.share + markets->neutral.share == 0)
        return REFUSE_RULE(check, *markets, "must give at least one role a share");
    markets->roles[ROLE_PRODUCER] = markets->producer;
    markets->roles[ROLE_CONSUMER] = markets->consumer;
    markets->roles[ROLE_NEUTRAL] = markets->neutral;
    return ORR_OK;
}

const Section markets_section = SECTION(MarketRules, markets_keys, check_markets);

static const Key news_keys[] = {
    KEY_DURATION(NewsRules, epoch, 0.001, 86400, "The time between a port's bulletins."),
    KEY_DURATION(NewsRules, delay, 0, 86400, "The time that news takes to cross a lane."),
    KEY_INT(NewsRules, reach, 0, MAX_NEWS_REACH, "The most lanes that news crosses."),
};

int64_t oldest_news_ticks(const Rules *rules) {
    int64_t oldest = rules->news.reach * rules->news.delay.ticks;
    int64_t longest_lag = 0;
    for (uint32_t group = 0; group < rules->traders.groups.count; group++)
        longest_lag = MAX(longest_lag, rules->traders.groups.items[group].news_lag.ticks);
    return oldest + longest_lag;
}

static orr_status check_news(void *section, Check *check) {
    const NewsRules *news = section;
    TRY(check_whole_steps(check, &news->epoch));
    if (oldest_news_ticks(check->rules) / news->epoch.ticks > MAX_NEWS_EPOCHS)
        return REFUSE_RULES(check, news->delay, news->epoch,
                            "times news.reach, plus the longest news_lag, is over %d epochs",
                            MAX_NEWS_EPOCHS);
    return ORR_OK;
}

const Section news_section = SECTION(NewsRules, news_keys, check_news);
