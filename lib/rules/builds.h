// The rules of builds.
#ifndef ORRERY_RULES_BUILDS_H
#define ORRERY_RULES_BUILDS_H

#include "rules/effects.h"

enum { MAX_BUILDS = 64 };

typedef enum BuildScope { BUILD_FOR_PLANET, BUILD_FOR_SHIP } BuildScope;

typedef struct Build {
    Entry entry;
    Text description;
    int32_t scope; // a BuildScope
    uint32_t research;
    int32_t needs_tether;
    int32_t minerals;
    int64_t credits;
    Duration duration;
    bool repeatable, built_at_start;
    Effects effects;
} Build;

typedef struct BuildRules {
    bool enabled;
    LIST_OF(Build) recipes;
} BuildRules;

extern const struct Section builds_section;

#endif
