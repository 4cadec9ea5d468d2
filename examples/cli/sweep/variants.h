// The rulesets of a sweep: every combination of the values of --vary, the last changing fastest.
#ifndef CLI_SWEEP_VARIANTS_H
#define CLI_SWEEP_VARIANTS_H

#include "overlays.h"

#include <cjson/cJSON.h>

typedef struct Variants {
    Overlays overlays;
    cJSON *axes; // each varied key, with the array of its settings
    uint64_t count;
} Variants;

Variants variants_read(const Options *options);
void variants_free(const Variants *variants);

// A new list of the KEY=VALUE texts of one variant, which last as long as `variants`.
List variants_settings(const Variants *variants, uint64_t index);

#endif
