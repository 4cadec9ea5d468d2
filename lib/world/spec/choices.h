// The names of the enums that more than one topic's views, commands or events use.
#ifndef ORRERY_WORLD_SPEC_CHOICES_H
#define ORRERY_WORLD_SPEC_CHOICES_H

#include "base/field.h"

extern const Choices emote_choices;
extern const Choices zone_choices, closure_choices, gate_state_choices, goal_choices;
extern const Choices object_kind_choices, task_state_choices;
extern const Choices role_choices, trader_state_choices;
extern const Choices aim_choices, answer_choices, deal_choices, scanner_choices;
extern const Choices room_kind_choices, outcome_choices, achievement_choices, mark_choices;

// The attributes of a field that names an entry of a raid's catalogs.
#define AN_UPGRADE .catalog = ORR_CATALOG_UPGRADES, .required = true
#define AN_ENEMY .catalog = ORR_CATALOG_ENEMIES

#endif
