// Changes to lines of JSON that leave them JSON more often than libFuzzer's own do.
#ifndef ORRERY_TESTS_FUZZ_TEXT_H
#define ORRERY_TESTS_FUZZ_TEXT_H

#include "base/random.h"

#include <stddef.h>

typedef struct Lines {
    uint8_t *bytes;
    size_t size, room;
} Lines;

// Puts `piece` in place of `old` bytes, if there is room.
void text_replace(Lines *text, size_t at, size_t old, const void *piece, size_t length);
// Changes a number, drops or repeats a line, or leaves it to libFuzzer.
void text_mutate(Lines *text, Random *random);

#endif
