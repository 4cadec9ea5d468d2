// Repairing gates. A function that returns true has set the ship to something, or left it to wait.
#ifndef ORRERY_PILOTS_MENDER_H
#define ORRERY_PILOTS_MENDER_H

#include "cockpit.h"

// Takes the next step for an objective of the kind `gate`.
bool mend_gates(Cockpit *cockpit, const orr_objective *objective);
// Takes the next step toward throwing the master switch.
bool throw_switch(Cockpit *cockpit);

#endif
