#include "flight/condition.h"

static void bank(Condition *condition, const ShipStats *stats, Beat now) {
    condition->shield_damage =
        condition_lack(condition, condition->shield_damage, stats->shield_recharge, now);
    condition->drained = condition_lack(condition, condition->drained, stats->recharge, now);
    condition->since = now.step;
}

void condition_drain(Condition *condition, const ShipStats *stats, Beat now, double energy) {
    bank(condition, stats, now);
    condition->drained = MIN(condition->drained + energy, stats->capacitor);
}

// Returns what the layer couldn't take.
static double absorb(double *taken, double most, double damage) {
    const double left = most - *taken;
    *taken = damage < left ? MIN(*taken + damage, most) : most;
    return MAX(damage - left, 0);
}

double condition_damage(Condition *condition, const ShipStats *stats, Beat now, double damage) {
    bank(condition, stats, now);
    const double unshielded = absorb(&condition->shield_damage, stats->shields, damage);
    absorb(&condition->hull_damage, stats->hull,
           absorb(&condition->armour_damage, stats->armour, unshielded));
    return unshielded;
}

void condition_fit(Condition *condition, const ShipStats *stats) {
    condition->shield_damage = MIN(condition->shield_damage, stats->shields);
    condition->armour_damage = MIN(condition->armour_damage, stats->armour);
    condition->drained = MIN(condition->drained, stats->capacitor);
    if (condition_is_fatal(condition, stats)) condition->hull_damage = stats->hull - 1;
}

void condition_walk(Condition *condition, Codec *codec) {
    codec_real(codec, &condition->hull_damage);
    codec_real(codec, &condition->armour_damage);
    codec_real(codec, &condition->shield_damage);
    codec_real(codec, &condition->drained);
    CODEC(codec, condition->since);
    for (int part = 0; part < SUBSYSTEM_COUNT; part++) {
        codec_real(codec, &condition->strain[part]);
        CODEC(codec, condition->disabled_until[part]);
    }
}

bool condition_is_sound(const Condition *condition, const ShipStats *stats, int64_t step) {
    for (int part = 0; part < SUBSYSTEM_COUNT; part++)
        if (condition->strain[part] < 0 || !is_deadline(condition->disabled_until[part]))
            return false;
    return is_up_to(condition->hull_damage, stats->hull) &&
           is_up_to(condition->armour_damage, stats->armour) &&
           is_up_to(condition->shield_damage, stats->shields) &&
           is_up_to(condition->drained, stats->capacitor) && condition->since >= 0 &&
           condition->since <= step;
}
