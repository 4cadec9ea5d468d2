// Following a scan's bearings, as far as the tethers allow.
#ifndef ORRERY_PILOTS_PROBE_H
#define ORRERY_PILOTS_PROBE_H

#include "cockpit.h"

// Whether the ship rests at the edge of its tethers, as it does after a probe that found nothing.
bool probe_has_failed(Cockpit *cockpit);

// Flies along one bearing. Returns false if nothing is left to find.
bool probe(Cockpit *cockpit);

#endif
