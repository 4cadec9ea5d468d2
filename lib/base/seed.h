// The text that a galaxy or a history grows from.
#ifndef ORRERY_BASE_SEED_H
#define ORRERY_BASE_SEED_H

#include "base/codec.h"

enum { MAX_SEED_LENGTH = 1024 };

typedef struct Seed {
    uint64_t key; // the hash of the text
    uint32_t length;
    char text[MAX_SEED_LENGTH + 1];
} Seed;

// Trims and checks `text`. Messages call it `name`.
orr_status seed_parse(Seed *seed, const char *text, const char *name, orr_error *error);
void seed_copy(Seed *seed, const Seed *source);
void seed_walk(Seed *seed, Codec *codec);

#endif
