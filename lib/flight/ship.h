// The state of one ship, and its holds.
#ifndef ORRERY_FLIGHT_SHIP_H
#define ORRERY_FLIGHT_SHIP_H

#include "base/id.h"
#include "galaxy/bodies.h"

#include <orrery/ship.h>

typedef struct Ship {
    uint8_t state;   // an orr_ship_state
    uint32_t system; // while it crosses a lane, the one that it left
    Vec2 position, velocity;
    uint32_t docked; // a site's slot, or NO_INDEX

    ShipStats stats;
    int32_t cargo[MAX_GOODS];
    int32_t minerals; // leaves out what it is mining, so read it with ship_minerals
} Ship;

static inline orr_id ship_id(uint32_t player) {
    return id_pack(ID_SHIP, player, 0);
}

// The units of all goods together.
int32_t ship_cargo(const Ship *ship);

int32_t ship_minerals(const Ship *ship, int64_t now);
// Adds minerals that fit, or takes some that it holds.
void ship_add_minerals(Ship *ship, int64_t now, int32_t amount);

#endif
