// Writes the JSON Schema of rules files from the tables.
#ifndef ORRERY_RULES_LOADER_SCHEMA_H
#define ORRERY_RULES_LOADER_SCHEMA_H

#include "base/json.h"
#include "rules/key.h"

// It describes a patch, so any key may be missing or null, and a catalog may have any length.
void schema_write(const Section *root, JsonWriter *json);

#endif
