// The pilots' names.
#ifndef ORRERY_CREW_KINDS_H
#define ORRERY_CREW_KINDS_H

#include "base/field.h"

extern const Choices pilot_choices;

#endif
