// The rules of dead gates, and of their repair.
#ifndef ORRERY_RULES_REPAIR_H
#define ORRERY_RULES_REPAIR_H

#include "rules/content.h"

typedef struct RepairRules {
    bool enabled;
    double dormant_share, broken_share, both_ends;
    int32_t ore;
    Duration unloading, handshake;
} RepairRules;

extern const struct Section repair_section;

// By orr_gate_state, and ending in NULL.
extern const char *const gate_state_names[];

#endif
