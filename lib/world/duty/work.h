// What a ship on a standing order does at its stops.
#ifndef ORRERY_WORLD_DUTY_WORK_H
#define ORRERY_WORLD_DUTY_WORK_H

#include "world/helm/helm.h"

// Begins the work at the stop that the ship has come to, or ends the order.
void work_begin(const Helm *helm, Duty *duty);
// When its time is up, either begins more or leaves the ship at rest and bound for its other stop.
// Returns whether it is to set out.
bool work_finish(const Helm *helm, Duty *duty);

#endif
