// The secrets by which players come back. The world's host data holds a digest of each, in the
// players' order, so they are saved with it and a copy of the save gives nobody a seat.
#ifndef RELAY_TOKENS_H
#define RELAY_TOKENS_H

#include <orrery/orrery.h>

typedef struct Secret {
    char text[33];
} Secret;

// 128 random bits, in hex.
Secret secret_make(void);

uint32_t tokens_count(const orr_world *world);
// Makes the token of the first player who has none.
Secret tokens_add(orr_world *world);
// The player whose token it is, or 0.
uint32_t tokens_find(const orr_world *world, const char *token);

#endif
