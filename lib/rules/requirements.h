// Catalogs whose entries require one another.
#ifndef ORRERY_RULES_REQUIREMENTS_H
#define ORRERY_RULES_REQUIREMENTS_H

#include "rules/key.h"

enum { MAX_PREREQUISITES = 256 };

// One entry of such a catalog, of up to MAX_PREREQUISITES.
typedef struct Prerequisite {
    const char *key;
    const IndexList *requires;
} Prerequisite;

// Refuses a cycle, and spells it out. Otherwise `order` lists each entry after those it requires.
orr_status order_requirements(Check *check, const Prerequisite *entries, uint32_t count,
                              uint32_t *order);

#endif
