#include "fleet/duty.h"

#include "base/status.h"
#include "flight/walk.h"

void duty_forget_ways(Duty *duty) {
    for (int i = 0; i < STOP_COUNT; i++) {
        duty->ways[i].planned &= duty->stage == STAGE_UNDER_WAY && i == duty->bound_for;
        duty->ways[i].stale = true;
        duty->stops[i].at_point &= duty->stops[i].slot == NO_INDEX;
    }
}

static void walk_stop(Stop *stop, const Galaxy *galaxy, Codec *codec) {
    CODEC(codec, stop->system);
    CODEC(codec, stop->slot);
    codec_bool(codec, &stop->at_point);
    if (stop->at_point) coordinates_walk(&stop->point, codec);
    codec_require(codec, stop->system < galaxy->system_count || !stop_exists(stop),
                  "a standing order's stop is impossible");
}

static bool progress_is_sound(const Duty *duty) {
    return duty->kind <= ORR_ORDER_TRAVEL && duty->stage <= STAGE_FLOWN &&
           duty->bound_for < STOP_COUNT && duty->until >= 0 &&
           choice_valued(&status_choices, duty->obstacle);
}

static bool terms_are_sound(const Duty *duty, const Rules *rules) {
    return duty->goal <= ORR_ROUTE_SAFEST && duty->max_price >= 0 && duty->pace >= 0 &&
           duty->ore_missing >= 0 && duty->station < MAX_SHIPS &&
           (duty->kind == ORR_ORDER_HAUL ? duty->good < rules->goods.count : duty->good == 0);
}

void duty_walk(Duty *duty, const Galaxy *galaxy, Codec *codec) {
    CODEC(codec, duty->kind);
    if (!duty->kind) return;
    CODEC(codec, duty->stage);
    CODEC(codec, duty->bound_for);
    CODEC(codec, duty->next);
    CODEC(codec, duty->until);
    CODEC(codec, duty->obstacle);
    CODEC(codec, duty->goal);
    CODEC(codec, duty->good);
    codec_real(codec, &duty->max_price);
    CODEC(codec, duty->ore_missing);
    CODEC(codec, duty->leader);
    codec_real(codec, &duty->pace);
    CODEC(codec, duty->station);
    codec_require(codec, progress_is_sound(duty) && terms_are_sound(duty, galaxy->rules),
                  "a standing order is impossible");
    for (int i = 0; i < STOP_COUNT; i++) {
        walk_stop(&duty->stops[i], galaxy, codec);
        way_walk(&duty->ways[i], galaxy, codec);
    }
}
