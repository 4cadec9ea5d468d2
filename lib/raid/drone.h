// What the boarding drone does.
#ifndef ORRERY_RAID_DRONE_H
#define ORRERY_RAID_DRONE_H

#include "raid/state.h"

// A zero input releases the controls, for which the doors wait.
void drone_set_input(Raid *raid, Vec2 input);

// The caller has made sure that these three are ready.
void drone_dash(const Sortie *sortie);
void drone_use_ability(const Sortie *sortie);
void drone_repair(const Sortie *sortie);

// Steers, fires and moves for one substep. Returns its velocity before it met any wall.
Vec2 drone_act(const Sortie *sortie);

#endif
