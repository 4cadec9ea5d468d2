// Writes a ruleset's structs as JSON that depends on the values alone, not on how they were given.
#ifndef ORRERY_RULES_LOADER_CANONICAL_H
#define ORRERY_RULES_LOADER_CANONICAL_H

#include "base/json.h"
#include "rules/key.h"

typedef enum Coverage {
    EVERY_RULE,
    RULES_IN_EFFECT // without labels, meta, cosmetic keys and the modules that are off
} Coverage;

void canonical_write(const Section *root, const void *values, Coverage coverage, JsonWriter *json);

#endif
