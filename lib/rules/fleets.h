// The rules of the ships that players buy, and of their standing orders.
#ifndef ORRERY_RULES_FLEETS_H
#define ORRERY_RULES_FLEETS_H

#include "rules/content.h"

enum { MAX_SHIPS = 256 }; // of one player, with their flagship

typedef struct FleetRules {
    bool enabled;
    int32_t max_ships;
    double resale;
    Duration turnaround;
    double spacing;
} FleetRules;

extern const struct Section fleets_section;

#endif
