#include "flight/arms.h"

#include "flight/condition.h"

#include <math.h>

void vector_walk(Vec2 *vector, double most, Codec *codec) {
    codec_vector(codec, vector);
    codec_require(codec, fabs(vector->x) <= most && fabs(vector->y) <= most,
                  "a ship's place or speed is out of range");
}

void guns_walk(Guns *guns, Codec *codec) {
    CODEC(codec, guns->target);
    CODEC(codec, guns->aim);
    codec_array(codec, guns->loaded_at, MAX_SLOTS, sizeof *guns->loaded_at);
    bool sound = guns->aim <= ORR_AIM_WEAPONS;
    for (uint32_t slot = 0; slot < MAX_SLOTS; slot++) sound &= is_deadline(guns->loaded_at[slot]);
    codec_require(codec, sound, "a ship's weapons are impossible");
}

void arms_walk(Arms *arms, Codec *codec) {
    guns_walk(&arms->guns, codec);
    codec_bool(codec, &arms->defending);
    codec_bool(codec, &arms->holding_fire);
    CODEC(codec, arms->aggressive_until);
    CODEC(codec, arms->parley);
    codec_require(codec, is_deadline(arms->aggressive_until),
                  "a ship's part in a fight is impossible");
}
