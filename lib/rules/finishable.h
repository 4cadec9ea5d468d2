// Refuses rules under which a player could be stranded, or couldn't win.
#ifndef ORRERY_RULES_FINISHABLE_H
#define ORRERY_RULES_FINISHABLE_H

#include "rules/key.h"

orr_status check_finishable(Check *check);

#endif
