// The phases of a fold, for any ship. Where it leads is the business of whoever flies it.
#ifndef ORRERY_FLIGHT_FOLD_H
#define ORRERY_FLIGHT_FOLD_H

#include "base/codec.h"
#include "rules/space.h"

#include <orrery/ship.h>

// The ship changes place as FOLD_EMERGING begins.
typedef enum FoldPhase { FOLD_NONE, FOLD_CHARGING, FOLD_FALLING, FOLD_EMERGING } FoldPhase;

// A zeroed one is not under way.
typedef struct Fold {
    uint8_t phase;
    int64_t until; // the tick at which the phase ends
} Fold;

// Moves on to the next phase, and gives it. From FOLD_NONE that starts a fold, for which the caller
// drains the rules' energy.
FoldPhase fold_advance(Fold *fold, const FoldRules *rules, int64_t now);

// The tick at which to advance it, or INT64_MAX.
static inline int64_t fold_due(const Fold *fold) {
    return fold->phase == FOLD_NONE ? INT64_MAX : fold->until;
}

// Whether the ship is at rest with its controls locked, where no shot can hit it.
static inline bool fold_is_locked(const Fold *fold) {
    return fold->phase >= FOLD_FALLING;
}

// These two are for a fold that is under way. Progress is through its phase, from 0 to 1.
double fold_progress(const Fold *fold, const FoldRules *rules, int64_t now);
static inline enum orr_ship_state fold_ship_state(const Fold *fold) {
    return (enum orr_ship_state)(ORR_SHIP_FOLD_CHARGING + fold->phase - FOLD_CHARGING);
}

void fold_walk(Fold *fold, Codec *codec);
bool fold_is_sound(const Fold *fold, const FoldRules *rules, int64_t now);

#endif
