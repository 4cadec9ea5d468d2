#include "raid/wakes.h"

#include "raid/blows.h"

static void drop_oldest(Melee *live) {
    memmove(live->wakes, live->wakes + 1, --live->wake_count * sizeof *live->wakes);
}

void wake_leave(const Sortie *sortie) {
    Raid *raid = sortie->raid;
    if (raid->stats.field == 0) return;
    if (raid->live.wake_count == MAX_WAKES) drop_oldest(&raid->live);
    raid->live.wakes[raid->live.wake_count++] =
        (Wake){raid->drone.body.position, sortie->now.step, raid->stats.amplifier != 0};
}

// They are counted from its birth, so that rounding to substeps doesn't add up.
static int64_t pulses_by(const Sortie *sortie, const Wake *wake, int64_t step) {
    const WakeRules *rules = &sortie->rules->field;
    const double period = (wake->amplified ? rules->amplified_pulse : rules->pulse).seconds;
    return (int64_t)(((double)(step - wake->born) + 0.5) * sortie_seconds(sortie) / period);
}

static void pulse(const Sortie *sortie, const Wake *wake) {
    const double radius = wake_radius(&sortie->rules->field, wake);
    sortie_tell_at(sortie, wake->position,
                   (orr_event){.kind = ORR_EVENT_FIELD_PULSED, .value = radius});
    EACH_FOE (foe, sortie->raid)
        if (vec_nearer(foe->body.position, wake->position, radius + enemy_of(sortie, foe)->radius))
            foe_hit(sortie, foe, sortie->raid->stats.field, (Vec2){0, 0});
}

void wakes_pulse(const Sortie *sortie) {
    Melee *live = &sortie->raid->live;
    const int64_t now = sortie->now.step;
    for (const Wake *wake = live->wakes; wake < live->wakes + live->wake_count; wake++)
        if (pulses_by(sortie, wake, now) > pulses_by(sortie, wake, now - 1)) pulse(sortie, wake);
    while (live->wake_count &&
           now - live->wakes[0].born >= beat_steps(sortie->now, sortie->rules->field.life))
        drop_oldest(live);
}
