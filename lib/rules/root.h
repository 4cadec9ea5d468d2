// The table of a ruleset's top-level keys.
#ifndef ORRERY_RULES_ROOT_H
#define ORRERY_RULES_ROOT_H

#include "rules/key.h"

extern const Section root_section;

#endif
