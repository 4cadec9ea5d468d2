// Assembling a gate by trial and test.
#ifndef ORRERY_PILOTS_FITTER_H
#define ORRERY_PILOTS_FITTER_H

#include "cockpit.h"

// Reworks what the last test faulted, and tests again. False if the ship can't test the gate.
bool refit_and_test(Cockpit *cockpit, orr_id gate);

#endif
