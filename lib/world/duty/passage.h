// Taking a ship on a standing order from stop to stop, by events and not by ticks.
#ifndef ORRERY_WORLD_DUTY_PASSAGE_H
#define ORRERY_WORLD_DUTY_PASSAGE_H

#include "world/helm/helm.h"

Terrain terrain_for(const World *world, const Ship *ship);

// Puts a ship that is in a system on a schedule, at rest, to set out in the next tick.
void passage_start(const Helm *helm, Duty *duty);
// Comes before the tick in which a ship sets out. False for want of memory.
bool passage_plan(const World *world, const Ship *ship, Duty *duty);
// The ship's stage or stretch has ended.
void passage_run(const Helm *helm, Duty *duty);
// Follows a change to the lanes, or to what the owner knows or holds.
void passage_review(const Helm *helm, Duty *duty);

#endif
