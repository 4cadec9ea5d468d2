// What is the same in every save format: a header, tagged sections and a checksum.
#ifndef ORRERY_WORLD_ENVELOPE_H
#define ORRERY_WORLD_ENVELOPE_H

#include "base/codec.h"

enum { SAVE_VERSION = 1, TAG_SIZE = 4 };

// What doesn't fit is only counted.
typedef struct Packer {
    unsigned char *buffer;
    uint64_t capacity, length;
} Packer;

Packer envelope_start(void *buffer, uint64_t capacity);
// Starts `codec` on a section's contents.
void envelope_open_section(const Packer *packer, Codec *codec);
void envelope_close_section(Packer *packer, const char *tag, const Codec *codec);
// Returns the size of the whole blob.
uint64_t envelope_finish(Packer *packer);

typedef struct Span {
    const unsigned char *bytes;
    size_t length;
} Span;

// Checks everything about a blob but what is in its sections, and gives those.
orr_status envelope_unpack(const void *blob, uint64_t length, Span *sections, orr_error *error);
// Takes the first of `sections` if it has this tag.
bool envelope_take_section(Span *sections, const char *tag, Span *contents);

#endif
