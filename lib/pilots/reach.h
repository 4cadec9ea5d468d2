// Where the ship's tethers let it go.
#ifndef ORRERY_PILOTS_REACH_H
#define ORRERY_PILOTS_REACH_H

#include "cockpit.h"

// Whether tethers join the ship to an object.
bool is_joined(Cockpit *cockpit, const orr_object *object);

// The same, and that a command for it would be accepted. One for an object in a zone apart is
// accepted too, and ends as unreachable.
bool may_fly_to(Cockpit *cockpit, uint32_t command, const orr_object *object);

#endif
