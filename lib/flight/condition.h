// What a ship has suffered and spent. Shields and the capacitor recover in closed form.
#ifndef ORRERY_FLIGHT_CONDITION_H
#define ORRERY_FLIGHT_CONDITION_H

#include "base/codec.h"
#include "base/maths.h"
#include "rules/ship.h"

// A time, counted in steps. In space a step is a tick.
typedef struct Beat {
    int64_t step;
    int32_t steps_per_second;
} Beat;

// The length of a step.
static inline double beat_seconds(Beat beat) {
    return 1.0 / beat.steps_per_second;
}

// A time above 0 lasts at least one step.
static inline int64_t beat_steps(Beat beat, Duration duration) {
    const int64_t steps = (int64_t)(duration.seconds * beat.steps_per_second + 0.5);
    return MAX(steps, duration.seconds > 0);
}

// Whether a saved step is one that a clock and a duration can add up to.
static inline bool is_deadline(int64_t step) {
    return step >= 0 && step <= 2 * MAX_EXACT;
}

// What a shot can be aimed at, to disable it.
typedef enum Subsystem { SUBSYSTEM_ENGINES, SUBSYSTEM_WEAPONS, SUBSYSTEM_COUNT } Subsystem;

// For an orr_aim other than the hull.
static inline Subsystem subsystem_at(uint32_t aim) {
    return (Subsystem)(aim - 1);
}

// A zeroed one is whole.
typedef struct Condition {
    double hull_damage, armour_damage;
    double shield_damage, drained; // as they were at the step `since`
    int64_t since;
    double strain[SUBSYSTEM_COUNT];          // the damage that each has taken since it last failed
    int64_t disabled_until[SUBSYSTEM_COUNT]; // the first step at which each works again
} Condition;

static inline double condition_lack(const Condition *condition, double lack, double recovery,
                                    Beat now) {
    if (lack == 0) return 0;
    lack -= recovery * (double)(now.step - condition->since) / now.steps_per_second;
    return MAX(lack, 0);
}

static inline double condition_shields(const Condition *condition, const ShipStats *stats,
                                       Beat now) {
    return stats->shields -
           condition_lack(condition, condition->shield_damage, stats->shield_recharge, now);
}

static inline double condition_capacitor(const Condition *condition, const ShipStats *stats,
                                         Beat now) {
    return stats->capacitor - condition_lack(condition, condition->drained, stats->recharge, now);
}

static inline bool condition_works(const Condition *condition, Subsystem subsystem, int64_t step) {
    return step >= condition->disabled_until[subsystem];
}

// Takes energy from the capacitor, down to nothing.
void condition_drain(Condition *condition, const ShipStats *stats, Beat now, double energy);
// Damages shields, then armour, then hull. Returns what got past the shields.
double condition_damage(Condition *condition, const ShipStats *stats, Beat now, double damage);
static inline void condition_mend(Condition *condition) {
    condition->hull_damage = condition->armour_damage = 0;
    memset(condition->strain, 0, sizeof condition->strain);
}

// Follows a fall in the stats, as when a module is taken out. It never destroys the ship.
void condition_fit(Condition *condition, const ShipStats *stats);

static inline bool condition_is_fatal(const Condition *condition, const ShipStats *stats) {
    return condition->hull_damage >= stats->hull;
}

void condition_walk(Condition *condition, Codec *codec);
bool condition_is_sound(const Condition *condition, const ShipStats *stats, int64_t step);

#endif
