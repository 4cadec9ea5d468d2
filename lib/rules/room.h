// Proves that a ruleset leaves room for everything in a system, so that placing can't fail.
#ifndef ORRERY_RULES_ROOM_H
#define ORRERY_RULES_ROOM_H

#include "rules/key.h"

// The check of a SystemRules. It also fills in the polygons.
orr_status check_room(void *section, Check *check);

#endif
