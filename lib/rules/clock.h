// The rules of time.
#ifndef ORRERY_RULES_CLOCK_H
#define ORRERY_RULES_CLOCK_H

#include "rules/content.h"

typedef struct ClockRules {
    int32_t ticks_per_second;
    Duration day;
    double catch_up_seconds;
    int32_t event_ring;
} ClockRules;

extern const struct Section clock_section;

#endif
