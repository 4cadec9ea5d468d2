// Interventions that a ruleset makes at set times. The world checks their methods and parameters.
#ifndef ORRERY_RULES_SCHEDULE_H
#define ORRERY_RULES_SCHEDULE_H

#include "rules/content.h"

enum { MAX_SCHEDULED = 1024 };

typedef struct Scheduled {
    Entry entry;
    bool enabled;
    Duration at;
    Text method;
    Text params; // a JSON object
} Scheduled;

typedef LIST_OF(Scheduled) Schedule;

extern const struct Section scheduled_section;

#endif
