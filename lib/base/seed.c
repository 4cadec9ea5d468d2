#include "base/seed.h"

#include "base/hash.h"
#include "base/utf8.h"

orr_status seed_parse(Seed *seed, const char *text, const char *name, orr_error *error) {
    if (!text) return REFUSE(error, ORR_INVALID_ARGUMENT, "the %s is missing", name);
    const TextSpan trimmed = text_trimmed(text, strlen(text));
    const size_t length = trimmed.length;
    text = trimmed.start;
    if (length == 0) return REFUSE(error, ORR_INVALID_ARGUMENT, "the %s is empty", name);
    if (length > MAX_SEED_LENGTH)
        return REFUSE(error, ORR_LIMIT_EXCEEDED, "the %s is longer than %d bytes", name,
                      MAX_SEED_LENGTH);
    const size_t valid = utf8_valid_length(text, length);
    if (valid < length)
        return REFUSE(error, ORR_INVALID_ARGUMENT, "the %s is not UTF-8, from byte %u", name,
                      (unsigned)valid + 1);
    seed->key = hash_bytes(text, length, 0);
    seed->length = (uint32_t)length;
    memcpy(seed->text, text, length);
    seed->text[length] = '\0';
    return ORR_OK;
}

void seed_copy(Seed *seed, const Seed *source) {
    memcpy(seed, source, offsetof(Seed, text) + source->length + 1);
}

void seed_walk(Seed *seed, Codec *codec) {
    Seed saved = {0};
    Seed *walked = codec_reading(codec) ? &saved : seed;
    codec_count(codec, &walked->length, MAX_SEED_LENGTH, 1);
    codec_bytes(codec, walked->text, walked->length);
    if (codec_reading(codec))
        codec_require(codec,
                      seed_parse(seed, saved.text, "seed", NULL) == ORR_OK &&
                          seed->length == saved.length,
                      "a seed is not trimmed UTF-8 text");
}
