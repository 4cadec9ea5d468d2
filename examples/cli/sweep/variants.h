// The rulesets of a sweep: every combination of the values of --vary, the last changing fastest.
#ifndef CLI_SWEEP_VARIANTS_H
#define CLI_SWEEP_VARIANTS_H

#include "overlays.h"

#include <cjson/cJSON.h>

typedef struct Variants {
    Overlays overlays;
    cJSON *axes; // each varied key, with the array of its values
    uint64_t count;
} Variants;

Variants variants_read(const Options *options);
void variants_free(const Variants *variants);

// The varied keys with the values of one variant.
cJSON *variants_values(const Variants *variants, uint64_t index);

orr_status variants_rules(const Variants *variants, uint64_t index, orr_rules **rules,
                          orr_error *error);

#endif
