#include "base/codec.h"

#include "base/hash.h"
#include "base/maths.h"

#include <math.h>

static void open_window(Codec *codec, unsigned char *start, size_t length) {
    codec->start = codec->at = start;
    codec->end = start + length;
}

static void begin(Codec *codec, CodecMode mode, unsigned char *bytes, size_t length) {
    codec->mode = mode;
    codec->status = ORR_OK;
    codec->error = NULL;
    codec->passed = codec->hash = 0;
    open_window(codec, length ? bytes : codec->chunk, length);
}

void codec_start_reading(Codec *codec, const void *blob, size_t length, orr_error *error) {
    begin(codec, CODEC_READ, (unsigned char *)blob, length);
    codec->error = error;
}

void codec_start_writing(Codec *codec, void *buffer, size_t capacity) {
    begin(codec, CODEC_WRITE, buffer, capacity);
}

void codec_start_hashing(Codec *codec) {
    begin(codec, CODEC_HASH, codec->chunk, CODEC_CHUNK);
}

uint64_t codec_length(const Codec *codec) {
    return codec->passed + (uint64_t)(codec->at - codec->start);
}

static void next_chunk(Codec *codec) {
    const size_t used = (size_t)(codec->at - codec->start);
    if (codec->mode == CODEC_HASH) codec->hash = hash_bytes(codec->start, used, codec->hash);
    codec->passed += used;
    open_window(codec, codec->chunk, CODEC_CHUNK);
}

uint64_t codec_finish_hash(Codec *codec) {
    next_chunk(codec);
    return codec->hash;
}

static bool is_first_failure(const Codec *codec, bool sound) {
    return !sound && codec_reading(codec) && codec_ok(codec);
}

bool codec_require(Codec *codec, bool sound, const char *problem) {
    if (is_first_failure(codec, sound)) {
        codec->status = REFUSE(codec->error, ORR_BAD_SAVE, "the save is damaged: %s", problem);
        codec->end = codec->at;
    }
    return codec_ok(codec);
}

bool codec_require_memory(Codec *codec, bool allocated) {
    if (is_first_failure(codec, allocated)) {
        codec->status = OUT_OF_MEMORY(codec->error, "the saved world");
        codec->end = codec->at;
    }
    return codec_ok(codec);
}

static void read_bytes(Codec *codec, void *bytes, size_t length) {
    if (codec_require(codec, length <= (size_t)(codec->end - codec->at), "it ends too soon")) {
        memcpy(bytes, codec->at, length);
        codec->at += length;
    } else {
        memset(bytes, 0, length);
    }
}

static void write_bytes(Codec *codec, const unsigned char *bytes, size_t length) {
    while (length > 0) {
        if (codec->at == codec->end) next_chunk(codec);
        const size_t piece = MIN(length, (size_t)(codec->end - codec->at));
        memcpy(codec->at, bytes, piece);
        codec->at += piece;
        bytes += piece;
        length -= piece;
    }
}

void codec_bytes(Codec *codec, void *bytes, size_t length) {
    if (length == 0) return;
    if (codec_reading(codec))
        read_bytes(codec, bytes, length);
    else
        write_bytes(codec, bytes, length);
}

void codec_array(Codec *codec, void *items, size_t count, size_t width) {
    if (host_is_little_endian()) {
        codec_bytes(codec, items, count * width);
        return;
    }
    for (size_t i = 0; i < count; i++)
        for (size_t byte = width; byte-- > 0;)
            codec_bytes(codec, (unsigned char *)items + i * width + byte, 1);
}

void codec_bool(Codec *codec, bool *flag) {
    uint8_t byte = !codec_reading(codec) && *flag;
    CODEC(codec, byte);
    codec_require(codec, byte <= 1, "a flag is neither on nor off");
    if (codec_reading(codec)) *flag = byte == 1;
}

void codec_real(Codec *codec, double *real) {
    CODEC(codec, *real);
    if (!codec_require(codec, isfinite(*real), "a number is not finite")) *real = 0;
}

void codec_count(Codec *codec, uint32_t *count, uint32_t limit, size_t least_bytes) {
    CODEC(codec, *count);
    const bool fits = (uint64_t)*count * least_bytes <= (uint64_t)(codec->end - codec->at);
    if (!codec_require(codec, *count <= limit && fits, "a list is longer than it can be"))
        *count = 0;
}

void put_word(unsigned char *bytes, uint64_t word) {
    for (int i = 0; i < WORD_SIZE; i++) bytes[i] = (unsigned char)(word >> 8 * i);
}

uint64_t word_at(const unsigned char *bytes) {
    uint64_t word = 0;
    for (int i = 0; i < WORD_SIZE; i++) word |= (uint64_t)bytes[i] << 8 * i;
    return word;
}
