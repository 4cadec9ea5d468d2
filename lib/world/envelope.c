#include "world/envelope.h"

#include "base/hash.h"

#include <inttypes.h>

// As in PNG, it shows up a transfer that changed line ends or dropped the eighth bit.
static const unsigned char magic[8] = {0x89, 'O', 'R', 'R', '\r', '\n', 0x1a, '\n'};

enum {
    NAME_SIZE = 4, // the part of the magic that survives a change of line ends
    VERSION_AT = sizeof magic,
    LENGTH_AT = VERSION_AT + WORD_SIZE,
    HEADER_SIZE = LENGTH_AT + WORD_SIZE,
    SECTION_HEADER_SIZE = TAG_SIZE + WORD_SIZE
};

Packer envelope_start(void *buffer, uint64_t capacity) {
    return (Packer){.buffer = buffer, .capacity = capacity, .length = HEADER_SIZE};
}

void envelope_open_section(const Packer *packer, Codec *codec) {
    const uint64_t start = packer->length + SECTION_HEADER_SIZE;
    if (start < packer->capacity)
        codec_start_writing(codec, packer->buffer + start, (size_t)(packer->capacity - start));
    else
        codec_start_writing(codec, NULL, 0);
}

void envelope_close_section(Packer *packer, const char *tag, const Codec *codec) {
    if (packer->length + SECTION_HEADER_SIZE <= packer->capacity) {
        memcpy(packer->buffer + packer->length, tag, TAG_SIZE);
        put_word(packer->buffer + packer->length + TAG_SIZE, codec_length(codec));
    }
    packer->length += SECTION_HEADER_SIZE + codec_length(codec);
}

uint64_t envelope_finish(Packer *packer) {
    const uint64_t whole = packer->length + WORD_SIZE;
    if (whole > packer->capacity) return whole;
    memcpy(packer->buffer, magic, sizeof magic);
    put_word(packer->buffer + VERSION_AT, SAVE_VERSION);
    put_word(packer->buffer + LENGTH_AT, whole);
    put_word(packer->buffer + packer->length,
             hash_bytes(packer->buffer, (size_t)packer->length, 0));
    return whole;
}

static orr_status check_header(const unsigned char *bytes, uint64_t length, orr_error *error) {
    if (length == 0) return REFUSE(error, ORR_BAD_SAVE, "the save is empty");
    if (length < NAME_SIZE || memcmp(bytes, magic, NAME_SIZE) != 0)
        return REFUSE(error, ORR_BAD_SAVE, "this is not an Orrery save");
    if (length < HEADER_SIZE + WORD_SIZE)
        return REFUSE(error, ORR_BAD_SAVE, "the save is cut short, at %" PRIu64 " bytes", length);
    if (memcmp(bytes, magic, sizeof magic) != 0)
        return REFUSE(error, ORR_BAD_SAVE,
                      "the save is damaged: it seems to have been copied as text");
    const uint64_t stated = word_at(bytes + LENGTH_AT);
    if (length != stated)
        return REFUSE(error, ORR_BAD_SAVE,
                      "the save is %s: it has %" PRIu64 " bytes, and should have %" PRIu64,
                      length < stated ? "cut short" : "too long", length, stated);
    return ORR_OK;
}

// Takes the first of `sections`, unless it runs past their end.
static bool take_next(Span *sections, Span *contents) {
    if (sections->length < SECTION_HEADER_SIZE) return false;
    const size_t room = sections->length - SECTION_HEADER_SIZE;
    const uint64_t length = word_at(sections->bytes + TAG_SIZE);
    if (length > room) return false;
    *contents = (Span){sections->bytes + SECTION_HEADER_SIZE, (size_t)length};
    *sections = (Span){contents->bytes + length, room - (size_t)length};
    return true;
}

static bool are_whole(Span sections) {
    Span contents;
    while (sections.length > 0)
        if (!take_next(&sections, &contents)) return false;
    return true;
}

orr_status envelope_unpack(const void *blob, uint64_t length, Span *sections, orr_error *error) {
    const unsigned char *bytes = blob;
    TRY(check_header(bytes, length, error));
    const size_t checked = (size_t)length - WORD_SIZE;
    if (hash_bytes(bytes, checked, 0) != word_at(bytes + checked))
        return REFUSE(error, ORR_BAD_SAVE, "the save is damaged: its checksum is wrong");
    const uint64_t version = word_at(bytes + VERSION_AT);
    if (version > SAVE_VERSION)
        return REFUSE(error, ORR_UNSUPPORTED,
                      "save format %" PRIu64 " needs a later release; this one reads up to %d",
                      version, SAVE_VERSION);
    *sections = (Span){bytes + HEADER_SIZE, checked - HEADER_SIZE};
    if (version == 0 || !are_whole(*sections))
        return REFUSE(error, ORR_BAD_SAVE, "the save is damaged: its sections don't add up");
    return ORR_OK;
}

bool envelope_take_section(Span *sections, const char *tag, Span *contents) {
    return sections->length > 0 && memcmp(sections->bytes, tag, TAG_SIZE) == 0 &&
           take_next(sections, contents);
}
