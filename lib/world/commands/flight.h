// The orders that a player gives a ship, and the checks that other such orders share.
#ifndef ORRERY_WORLD_COMMANDS_FLIGHT_H
#define ORRERY_WORLD_COMMANDS_FLIGHT_H

#include "world/helm/helm.h"
#include "world/lookup/ship.h"

static inline uint32_t target_slot(const Order *order) {
    return id_detail(order->command->target);
}

// The ship must be in the system of its target. `kinds` has a bit for each orr_object_kind that
// will do.
orr_status check_target(const World *world, const Order *order, uint32_t kinds, const char *wanted);
orr_status check_in_reach(const World *world, const Order *order, uint32_t slot);
// Ends whatever the ship was doing unattended.
Helm take_helm(World *world, const Order *order);

#endif
