// Finds how a request spelt a number. An id must come back as it was sent, and a double can't hold
// every 64-bit one.
#ifndef ORRERY_RPC_SPELLING_H
#define ORRERY_RPC_SPELLING_H

#include "base/json.h"

// A stretch of JSON text that has been parsed, and so is valid.
typedef struct Spelling {
    const char *at, *end;
} Spelling;

// Moves `text` past the numbers of `tree`, which come next in it. If `wanted` is one of them, its
// spelling goes in `found`.
void spelling_pass(Spelling *text, const cJSON *tree, const cJSON *wanted, Spelling *found);

#endif
