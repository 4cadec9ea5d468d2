// The powers of the galaxy, and how firmly they hold it.
#ifndef ORRERY_RULES_FACTIONS_H
#define ORRERY_RULES_FACTIONS_H

#include "rules/content.h"

enum { MAX_FACTIONS = 64 };

typedef struct Faction {
    Entry entry;
    uint32_t color;
} Faction;

typedef LIST_OF(Faction) Factions;

typedef struct TerritoryRules {
    int32_t capital_candidates;
    double near_strength, far_strength;
    double border_width;
    double rival_share;
} TerritoryRules;

extern const struct Section faction_section, territory_section;

#endif
