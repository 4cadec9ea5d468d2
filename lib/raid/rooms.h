// Entering and clearing rooms: doors, lockers and the airlock.
#ifndef ORRERY_RAID_ROOMS_H
#define ORRERY_RAID_ROOMS_H

#include "raid/state.h"

// A bit for each key in a locker that has been opened.
uint32_t raid_keys(const Raid *raid);
// An orr_raid_phase.
uint32_t raid_phase(const Raid *raid);

static inline Vec2 door_place(const RaidRules *rules, uint32_t side) {
    return vec_scale(side_outward(side), rules->floor.room_radius);
}

// An orr_door_state, for a side that has a door.
uint32_t door_state(const Raid *raid, uint32_t room, uint32_t side);

// The orr_thing_kind of what stands at the centre of the drone's room, or 0.
uint32_t room_fixture(const Raid *raid);

// Ends the fight if the last enemy has gone.
void room_review(const Sortie *sortie);
// Follows a move of the drone, which was heading along `velocity`.
void room_follow_drone(const Sortie *sortie, Vec2 velocity);

#endif
