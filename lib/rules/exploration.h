// The rules of discovery, the chart and keys.
#ifndef ORRERY_RULES_EXPLORATION_H
#define ORRERY_RULES_EXPLORATION_H

#include "rules/content.h"

typedef struct DiscoveryRules {
    bool enabled;
    double range;
} DiscoveryRules;

typedef struct ChartRules {
    double hull_padding;
    double unknown_flight;
} ChartRules;

typedef struct KeyRules {
    bool enabled;
} KeyRules;

extern const struct Section discovery_section, chart_section, keys_section;

#endif
