// What a research node or a build gives.
#ifndef ORRERY_RULES_EFFECTS_H
#define ORRERY_RULES_EFFECTS_H

#include "rules/ship.h"

#include <orrery/progress.h>

enum { MAX_CAPABILITIES = 64 };

typedef struct Capability {
    Entry entry;
    Text description;
} Capability;

typedef LIST_OF(Capability) Capabilities;

typedef struct Effects {
    int32_t tether_level;
    bool opens_gates;
    IndexList capabilities;
    ShipStats stats, bonuses;
} Effects;

#define KEY_DESCRIPTION(S)                                                                         \
    KEY_TEXT(S, description, 0, ORR_DESCRIPTION_SIZE - 1, "What players are told about it.",       \
             .fallback = "\"\"", .cosmetic = true)

extern const struct Section effects_section, capability_section;

// Stats while effects are being gathered. Their order makes no difference but for rounding.
typedef struct Outfit {
    ShipStats floor;   // starts as the rules' ship
    ShipStats bonuses; // starts at 0
} Outfit;

void outfit_add(Outfit *outfit, const Effects *effects, uint32_t times);
ShipStats outfit_stats(const Outfit *outfit);

#endif
