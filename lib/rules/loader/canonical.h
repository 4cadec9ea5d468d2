// Packs a ruleset's structs into bytes that depend on the values alone, not on how they were given.
#ifndef ORRERY_RULES_LOADER_CANONICAL_H
#define ORRERY_RULES_LOADER_CANONICAL_H

#include "rules/key.h"
#include "rules/loader/packed.h"

// Each leaves out more than the one before.
typedef enum Coverage {
    EVERY_RULE,
    // Without what stands as it did before the engine had it, so that a later release's new keys
    // change no hash.
    RULES_THAT_COUNT,
    RULES_IN_EFFECT // without labels, meta, cosmetic keys and the modules that are off
} Coverage;

// Replaces what `packing` holds.
void canonical_pack(const Section *root, const void *values, Coverage coverage, Packing *packing);

#endif
