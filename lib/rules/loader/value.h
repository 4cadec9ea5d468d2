// Reads one value that has no keys of its own: its type, its range, and any name that it gives.
#ifndef ORRERY_RULES_LOADER_VALUE_H
#define ORRERY_RULES_LOADER_VALUE_H

#include "rules/loader/reading.h"

// Takes any type but a section or a catalog, and one item of a list.
orr_status read_value(Reading *reading, const Key *key, Node *node, void *target);
// Keeps any JSON object as text.
orr_status read_object(Reading *reading, const Node *node, Text *target);

#endif
