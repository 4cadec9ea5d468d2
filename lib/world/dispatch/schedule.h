// Turns the entries of the rules' schedule into interventions, and carries them out.
#ifndef ORRERY_WORLD_DISPATCH_SCHEDULE_H
#define ORRERY_WORLD_DISPATCH_SCHEDULE_H

#include "world/state/world.h"

// Each refuses, with ORR_BAD_RULES and the entry's name, what can be known to be wrong by then.
orr_status schedule_check_rules(const Rules *rules, orr_error *error);
orr_status schedule_check_world(const World *world, orr_error *error);

// Does what the agenda has for this tick. If memory runs out, the rest stays due.
bool agenda_run(World *world);

#endif
