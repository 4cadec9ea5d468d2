// Reaches a ruleset's named content by its orr_catalog.
#ifndef ORRERY_RULES_CATALOG_H
#define ORRERY_RULES_CATALOG_H

#include "base/field.h"
#include "rules/rules.h"

extern const Choices catalog_choices;

const char *catalog_name(uint32_t catalog);
uint32_t catalog_count(const Rules *rules, uint32_t catalog);
// NULL past the last.
const Entry *catalog_entry(const Rules *rules, uint32_t catalog, uint32_t index);
// The index of the entry with that key, or NO_INDEX.
uint32_t catalog_find(const Rules *rules, uint32_t catalog, const char *key);

#endif
