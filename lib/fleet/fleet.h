// The ships that a player has besides their flagship.
#ifndef ORRERY_FLEET_FLEET_H
#define ORRERY_FLEET_FLEET_H

#include "base/bracket.h"
#include "base/table.h"
#include "fleet/duty.h"

// The record of a Table. Places run from 1 without a gap: a lost ship keeps its own until a new one
// takes it, under another id.
typedef struct FleetShip {
    uint32_t place;
    Bracket escorts; // the places of all that it has had; not saved
    Ship ship;
    Duty duty;
    Scene scene; // out of date while the ship is on a schedule
} FleetShip;

// A node of a tournament for the next turn: the tick times MAX_SHIPS, plus the place. Ship n's is
// at count + n - 1, and each node from 1 up to those has the earlier of the turns at twice its
// index and the next.
typedef uint64_t FleetDue;

typedef struct Fleet {
    Table ships, dues;
    int64_t due;    // the earliest tick
    uint32_t first; // the place of the ship that has that turn
    bool planning;  // some ship may want a way
} Fleet;

static inline FleetShip *fleet_ship(const Fleet *fleet, uint32_t place) {
    return (FleetShip *)fleet->ships.records + (place - 1);
}

// Room is made for this many turns beyond a tick's, so that a run of ticks can share the work.
enum { SPARE_TURNS = 64 };

// How many records of any kind its ships may add before room is made again.
static inline uint32_t fleet_room(const Fleet *fleet) {
    return fleet->ships.count ? fleet->ships.count + SPARE_TURNS : 0;
}

bool fleet_reserve(Fleet *fleet, const Allocator *allocator, uint32_t ships);
// The id that the next new ship of `player` will have, or 0 if `most` ships leave no room.
orr_id fleet_next_id(const Fleet *fleet, uint32_t player, uint32_t most);
// A zeroed record in that id's place. There must be room.
FleetShip *fleet_add(Fleet *fleet, orr_id id);
// Sets when a ship next has work, or INT64_MAX. After fleet_add, every ship needs this.
void fleet_set_due(Fleet *fleet, uint32_t place, int64_t tick);

#endif
