// Giving standing orders. A fleet ship's `travel` is one too.
#ifndef ORRERY_WORLD_COMMANDS_DUTY_H
#define ORRERY_WORLD_COMMANDS_DUTY_H

#include "world/spec/spec.h"

orr_status duty_check(const World *world, const Order *order);
orr_status duty_give(World *world, const Order *order);

#endif
