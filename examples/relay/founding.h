// Making the world of a folder that has none.
#ifndef RELAY_FOUNDING_H
#define RELAY_FOUNDING_H

#include "settings.h"

#include <orrery/orrery.h>

// None of its players has a token yet.
orr_world *found_world(const Settings *settings);

#endif
