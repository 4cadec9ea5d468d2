// Firing beams and cannon, flying shots, and what a hit does.
#ifndef ORRERY_COMBAT_SHOTS_H
#define ORRERY_COMBAT_SHOTS_H

#include "combat/fray.h"

// A beam has done its damage already, and is kept for one step so that it can be drawn.
typedef struct Shot {
    uint32_t place; // the caller's own
    uint32_t side;
    orr_id shooter;
    Vec2 position;
    Vec2 way;    // a cannon shot's velocity, or a beam's whole length
    double life; // in seconds
    double damage, restraint;
    uint8_t aim;
    bool beam;
} Shot;

// Fires each weapon that is loaded, fed and in range of the guns' target, which must be exposed.
// Returns how many shots that made.
uint32_t fighter_fire(const Fray *fray, const Fighter *fighter, Fighter *target,
                      Shot shots[MAX_SLOTS]);
// Moves a shot through the step. Returns whether it flies on.
bool shot_fly(const Fray *fray, Shot *shot);

// The damage that a ship's weapons deal in a second, while it has the energy.
double fitting_firepower(const orr_rules *rules, const Fitting *fitting);

void shot_walk(Shot *shot, Codec *codec);

#endif
