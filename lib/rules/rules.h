// A validated, immutable ruleset.
#ifndef ORRERY_RULES_RULES_H
#define ORRERY_RULES_RULES_H

#include "rules/content.h"

#include <orrery/rules.h>

typedef struct orr_rules Rules;

typedef struct ClockRules {
    int32_t ticks_per_second;
    Duration day;
    double catch_up_seconds; // the most real time that one advance makes up for
    int32_t event_ring;      // the events that each player keeps
} ClockRules;

struct orr_rules {
    ClockRules clock;
};

const Rules *rules_share(const Rules *rules);
void rules_release(const Rules *rules);

#endif
