// One walk over a module's state serves saving, loading and hashing, so no field can be forgotten
// in just one of them. Only a reading codec writes to what it is given.
//
// A failed read sticks: later reads give zeros, so a walk needs to check codec_ok only before it
// uses a value as an index or a size.
#ifndef ORRERY_BASE_CODEC_H
#define ORRERY_BASE_CODEC_H

#include "base/error.h"
#include "base/maths.h"

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef enum CodecMode { CODEC_READ, CODEC_WRITE, CODEC_HASH } CodecMode;

enum { CODEC_CHUNK = 8192 };

// It points into itself, so it must not be copied.
typedef struct Codec {
    CodecMode mode;
    orr_status status;
    orr_error *error;
    unsigned char *start, *at, *end; // the window in use: the blob, or `chunk`
    uint64_t passed;                 // the bytes before the window
    uint64_t hash;
    unsigned char chunk[CODEC_CHUNK];
} Codec;

void codec_start_reading(Codec *codec, const void *blob, size_t length, orr_error *error);
// What doesn't fit is counted and dropped, so a capacity of 0 measures.
void codec_start_writing(Codec *codec, void *buffer, size_t capacity);
void codec_start_hashing(Codec *codec);

// The bytes walked so far.
uint64_t codec_length(const Codec *codec);
uint64_t codec_finish_hash(Codec *codec);

static inline bool codec_reading(const Codec *codec) {
    return codec->mode == CODEC_READ;
}

static inline bool codec_ok(const Codec *codec) {
    return codec->status == ORR_OK;
}

// Fails a read with "the save is damaged: <problem>" unless `sound`. Returns codec_ok.
bool codec_require(Codec *codec, bool sound, const char *problem);
// Fails a read for want of memory unless `allocated`. Returns codec_ok.
bool codec_require_memory(Codec *codec, bool allocated);

void codec_bytes(Codec *codec, void *bytes, size_t length);
// An array of integers or floats that are `width` bytes each, little-endian in the blob.
void codec_array(Codec *codec, void *items, size_t count, size_t width);

// One integer or float of a fixed-width type.
#define CODEC(codec, field) codec_number(codec, &(field), sizeof(field))

static inline bool host_is_little_endian(void) {
    const uint16_t one = 1;
    return *(const unsigned char *)&one == 1;
}

static inline void codec_number(Codec *codec, void *number, size_t width) {
    if (!host_is_little_endian() || (size_t)(codec->end - codec->at) < width) {
        codec_array(codec, number, 1, width);
        return;
    }
    if (codec_reading(codec))
        memcpy(number, codec->at, width);
    else
        memcpy(codec->at, number, width);
    codec->at += width;
}

void codec_bool(Codec *codec, bool *flag);
// A double that must be finite.
void codec_real(Codec *codec, double *real);

static inline void codec_vector(Codec *codec, Vec2 *vector) {
    codec_real(codec, &vector->x);
    codec_real(codec, &vector->y);
}

// The length of a list, which reads as 0 and fails if it is past `limit`, or if the blob is too
// short to hold that many items of `least_bytes`. So a small blob can't demand a huge allocation.
void codec_count(Codec *codec, uint32_t *count, uint32_t limit, size_t least_bytes);

// A little-endian word anywhere in a blob, for what is read or written out of turn.
enum { WORD_SIZE = 8 };
uint64_t word_at(const unsigned char *bytes);
void put_word(unsigned char *bytes, uint64_t word);

#endif
