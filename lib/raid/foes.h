// A room's enemies. One behaviour flies them all, and a kind is data for it.
#ifndef ORRERY_RAID_FOES_H
#define ORRERY_RAID_FOES_H

#include "raid/state.h"

// There must be room for it.
void foe_add(const Sortie *sortie, uint32_t kind, Vec2 position);
// Fills the room that the drone has just entered, on the far side from it.
void foes_muster(const Sortie *sortie);
// Runs one substep of each: its fire, its steering, its gun and its touch.
void foes_act(const Sortie *sortie);

uint32_t foes_alive(const Raid *raid);

#endif
