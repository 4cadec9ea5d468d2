// Getting places, and opening up a system when its tethers or its unknowns are in the way. A
// function that returns true has set the ship to something, or left it to finish something.
#ifndef ORRERY_PILOTS_VOYAGE_H
#define ORRERY_PILOTS_VOYAGE_H

#include "cockpit.h"

// Takes the next step toward having all of the ship's system discovered and in reach.
bool survey(Cockpit *cockpit);

// Takes the next step toward having a build.
bool get_built(Cockpit *cockpit, uint32_t build);

// Gives an order that flies to an object, if there is a way there.
bool set_off(Cockpit *cockpit, uint32_t command, const orr_object *object);
// Sets off for a system, which may be far away.
bool head_for_system(Cockpit *cockpit, orr_id system);
bool head_for_port(Cockpit *cockpit, orr_id port, orr_id system);

#endif
