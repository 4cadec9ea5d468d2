// An escort makes for its station beside where its leader is bound, on a schedule. When that can't
// be told ahead, because the leader is flown by hand, it is steered each tick.
#ifndef ORRERY_WORLD_DUTY_ESCORT_H
#define ORRERY_WORLD_DUTY_ESCORT_H

#include "world/helm/helm.h"

// Follows any change in what the leader is doing. It ends the order if the leader is lost.
void escort_review(const Helm *helm, Duty *duty);
// The same after its own turn on a schedule, when its leader has most likely kept to its way.
void escort_follow(const Helm *helm, Duty *duty);
// A tick of an escort that is steered.
void escort_fly(const Helm *helm, Duty *duty);

#endif
