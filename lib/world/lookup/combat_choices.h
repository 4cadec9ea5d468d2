// The names of combat's enums, which its commands, views and events share.
#ifndef ORRERY_WORLD_LOOKUP_COMBAT_CHOICES_H
#define ORRERY_WORLD_LOOKUP_COMBAT_CHOICES_H

#include "base/field.h"

extern const Choices aim_choices, answer_choices, deal_choices, scanner_choices;

#endif
