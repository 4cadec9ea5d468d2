// Whether a ship is anywhere that it can see or act from.
#ifndef ORRERY_FLIGHT_PRESENCE_H
#define ORRERY_FLIGHT_PRESENCE_H

#include "base/error.h"
#include "flight/ship.h"

// The system that it is in, or NO_INDEX if it is in a lane or destroyed.
static inline uint32_t ship_whereabouts(const Ship *ship) {
    const bool away = ship->state == ORR_SHIP_CROSSING || ship->state == ORR_SHIP_DESTROYED;
    return away ? NO_INDEX : ship->system;
}

static inline orr_status ship_check_intact(const Ship *ship, orr_error *error) {
    if (ship->state != ORR_SHIP_DESTROYED) return ORR_OK;
    return REFUSE(error, ORR_SHIP_LOST, "the ship is destroyed, until the host respawns it");
}

static inline orr_status ship_check_present(const Ship *ship, orr_error *error) {
    if (fold_is_locked(&ship->fold))
        return REFUSE(error, ORR_FOLDING, "the controls are locked until the fold is over");
    if (ship->state != ORR_SHIP_CROSSING) return ship_check_intact(ship, error);
    return REFUSE(error, ORR_IN_LANE, "the ship is crossing a lane, and must arrive first");
}

// The same, for an order that takes its engines.
static inline orr_status ship_check_mobile(const Ship *ship, int64_t now, orr_error *error) {
    TRY(ship_check_present(ship, error));
    if (condition_works(&ship->condition, SUBSYSTEM_ENGINES, now)) return ORR_OK;
    return REFUSE(error, ORR_ENGINES_DISABLED, "the ship's engines are disabled until tick %lld",
                  (long long)ship->condition.disabled_until[SUBSYSTEM_ENGINES]);
}

// Refuses to send a ship to the system that it is in.
static inline orr_status ship_check_elsewhere(const Ship *ship, uint32_t system, orr_error *error) {
    if (ship->system != system) return ORR_OK;
    return REFUSE(error, ORR_ALREADY_THERE, "the ship is in system %lu already", system + 1UL);
}

#endif
