// The ships that a player has besides their flagship.
#ifndef ORRERY_FLEET_FLEET_H
#define ORRERY_FLEET_FLEET_H

#include "base/table.h"
#include "flight/scene.h"

// The record of a Table. Places run from 1 without a gap: a lost ship keeps its own until a new one
// takes it, under another id.
typedef struct FleetShip {
    uint32_t place;
    Ship ship;
    Scene scene; // out of date while the ship is on a schedule
} FleetShip;

// When a fleet ship next has work. They are kept apart, so that finding the first is cheap.
typedef struct FleetDue {
    uint32_t place;
    int64_t tick;
} FleetDue;

typedef struct Fleet {
    Table ships, dues;
    int64_t due; // the earliest
} Fleet;

static inline FleetShip *fleet_ship(const Fleet *fleet, uint32_t place) {
    return (FleetShip *)fleet->ships.records + (place - 1);
}

static inline int64_t *fleet_due(const Fleet *fleet, uint32_t place) {
    return &((FleetDue *)fleet->dues.records)[place - 1].tick;
}

bool fleet_reserve(Fleet *fleet, const Allocator *allocator, uint32_t ships);
// The id that the next new ship of `player` will have, or 0 if `most` ships leave no room.
orr_id fleet_next_id(const Fleet *fleet, uint32_t player, uint32_t most);
// A zeroed record in that id's place. There must be room.
FleetShip *fleet_add(Fleet *fleet, orr_id id);
// Follows a change to the dues.
void fleet_find_first_due(Fleet *fleet);

#endif
