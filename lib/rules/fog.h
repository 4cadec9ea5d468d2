// The rules of scanners and of what a player remembers.
#ifndef ORRERY_RULES_FOG_H
#define ORRERY_RULES_FOG_H

#include "rules/content.h"

// A record reads as each of these until it is that old.
typedef struct RecordAges {
    Duration recent, minutes, hours;
} RecordAges;

typedef struct FogRules {
    bool enabled;
    Duration sweep;
    int32_t max_records;
    double fresh, faded; // a record's strength
    Duration fade;
    RecordAges ages;
    double unwatched;
} FogRules;

extern const struct Section fog_section;

#endif
