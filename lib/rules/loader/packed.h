// The form in which a ruleset is kept, saved and hashed: the tree of its JSON, with nothing to
// parse. It is part of the save format, so it never changes. docs/saves/format.md lays it out.
#ifndef ORRERY_RULES_LOADER_PACKED_H
#define ORRERY_RULES_LOADER_PACKED_H

#include "base/json.h"

#include <string.h>

// The first byte of a value. Texts, keys and JSON end in a NUL.
typedef enum Mark {
    MARK_FALSE = 'f',
    MARK_TRUE = 't',
    MARK_NUMBER = '#', // then a little-endian double
    MARK_TEXT = '"',
    MARK_ARRAY = '[',  // then values, up to MARK_END
    MARK_OBJECT = '(', // then keys, each with its value, up to MARK_END
    MARK_JSON = '{',   // the first byte of an object that is left as JSON, such as `meta`
    MARK_END = 0
} Mark;

// Start with (Packing){.allocator = ...}. A failed allocation sticks.
typedef struct Packing {
    Allocator allocator;
    bool failed;
    char *bytes;
    uint32_t length, capacity;
} Packing;

bool packing_grow(Packing *packing, size_t more);

static inline void pack_bytes(Packing *packing, const void *bytes, size_t length) {
    if (length > packing->capacity - packing->length && !packing_grow(packing, length)) return;
    memcpy(packing->bytes + packing->length, bytes, length);
    packing->length += (uint32_t)length;
}

static inline void pack_mark(Packing *packing, Mark mark) {
    pack_bytes(packing, &(char){(char)mark}, 1);
}

// A key, the rest of a text, or JSON.
static inline void pack_string(Packing *packing, const char *string) {
    pack_bytes(packing, string, strlen(string) + 1);
}

void pack_number(Packing *packing, double number);
double packed_number(const char *bytes);

// Writes a value that is known to be sound, and returns where it ends.
const char *packed_write_json(const char *value, JsonWriter *json);

#endif
