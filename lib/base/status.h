// The name of every status.
#ifndef ORRERY_BASE_STATUS_H
#define ORRERY_BASE_STATUS_H

#include "base/field.h"

extern const Choices status_choices;

#endif
