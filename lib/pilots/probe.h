// Following a scan's bearings, as far as the tethers allow.
#ifndef ORRERY_PILOTS_PROBE_H
#define ORRERY_PILOTS_PROBE_H

#include "cockpit.h"

// Whether a flight has just run to its end, which a probe that finds something does not.
bool probe_has_failed(const Cockpit *cockpit);

// Flies along one bearing. Returns false if nothing is left to find.
bool probe(Cockpit *cockpit);

#endif
