// The state of the second pass, which turns a shaped document into the structs of a ruleset.
#ifndef ORRERY_RULES_LOADER_READING_H
#define ORRERY_RULES_LOADER_READING_H

#include "rules/loader/document.h"

typedef struct Reading {
    Document *document;
    Arena *arena;                    // the ruleset's
    const int32_t *ticks_per_second; // which is read before any duration
    struct PendingCheck *checks, **last_check;
} Reading;

#endif
