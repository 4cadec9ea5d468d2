// Lays resolved rules out for people to read and edit.
#ifndef ORRERY_RULES_LOADER_DUMP_H
#define ORRERY_RULES_LOADER_DUMP_H

#include "base/json.h"
#include "rules/rules.h"

// Writes the value at a path, or for NULL or "" all of it, as an overlay that replaces
// whatever is under it.
orr_status dump_write(const Rules *rules, const char *path, JsonWriter *writer, orr_error *error);

// The same for a player, who gets neither the scenario nor the schedule. All of it is no overlay.
orr_status dump_write_public(const Rules *rules, const char *path, JsonWriter *writer,
                             orr_error *error);

#endif
