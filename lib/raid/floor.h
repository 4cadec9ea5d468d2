// The rooms of a derelict, which follow from its key alone.
#ifndef ORRERY_RAID_FLOOR_H
#define ORRERY_RAID_FLOOR_H

#include "geometry/disc.h"
#include "rules/raids.h"

#include <orrery/raid.h>

enum { SIDES = 4, NO_ROOM = 0xff, MAX_PILLARS = 4 };

// A side is one less than its orr_wall.
typedef struct Room {
    int16_t column, row;
    uint8_t kind;         // an orr_room_kind
    uint8_t depth;        // the doors between it and the start, before any loop is added
    uint8_t tier;         // the locks between them
    uint8_t key;          // the one in its locker, from 1
    uint8_t doors[SIDES]; // the room beyond, or NO_ROOM
    uint8_t locks[SIDES]; // the key that each needs, or 0
} Room;

// The start is first.
typedef struct Floor {
    uint64_t key;
    uint32_t count;
    Room rooms[MAX_ROOMS];
} Floor;

void floor_generate(Floor *plan, const FloorRules *rules, uint64_t key);

// They keep clear of the lines between the doors, and of the outer third. Returns their number.
uint32_t floor_pillars(const Floor *plan, const FloorRules *rules, uint32_t room,
                       Disc pillars[MAX_PILLARS]);

static inline uint32_t side_opposite(uint32_t side) {
    return (side + SIDES / 2) % SIDES;
}

static inline Vec2 side_outward(uint32_t side) {
    static const Vec2 outward[SIDES] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return outward[side];
}

#endif
