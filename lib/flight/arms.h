// What a ship's weapons are doing, and what it remembers of a fight.
#ifndef ORRERY_FLIGHT_ARMS_H
#define ORRERY_FLIGHT_ARMS_H

#include "base/codec.h"
#include "base/maths.h"
#include "rules/fitting.h"

#include <orrery/combat.h>

// Zeroed ones are loaded, and hold their fire.
typedef struct Guns {
    orr_id target;
    uint8_t aim;                  // an orr_aim
    int64_t loaded_at[MAX_SLOTS]; // a step
} Guns;

// Those of a player's ship.
typedef struct Arms {
    Guns guns;
    bool defending; // it chose that target by itself
    bool holding_fire;
    int64_t aggressive_until;
    orr_id parley; // the warship that it last hailed
} Arms;

static inline void arms_aim(Arms *arms, orr_id target, uint32_t aim, bool defending) {
    arms->guns.target = target;
    arms->guns.aim = (uint8_t)aim;
    arms->defending = defending;
}

// No warship or shot gets farther than this from its system's centre along an axis.
#define FARTHEST 2e9

// Neither part may be larger than `most`.
void vector_walk(Vec2 *vector, double most, Codec *codec);
void guns_walk(Guns *guns, Codec *codec);
void arms_walk(Arms *arms, Codec *codec);

#endif
