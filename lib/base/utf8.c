#include "base/utf8.h"

#include <stdint.h>
#include <string.h>

// The bytes in the character at `text`, or 0 if it is malformed.
static size_t character_length(const unsigned char *text, size_t left) {
    static const uint32_t least_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    if (text[0] < 0x80) return 1;
    const size_t length = text[0] >= 0xf0 ? 4 : text[0] >= 0xe0 ? 3 : 2;
    if (text[0] < 0xc0 || text[0] > 0xf4 || length > left) return 0;
    uint32_t code = text[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xc0) != 0x80) return 0;
        code = code << 6 | (text[i] & 0x3fU);
    }
    const int surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < least_of_length[length] || code > 0x10ffff || surrogate ? 0 : length;
}

size_t utf8_valid_length(const char *text, size_t length) {
    size_t at = 0;
    while (at < length) {
        const size_t step = character_length((const unsigned char *)text + at, length - at);
        if (step == 0) break;
        at += step;
    }
    return at;
}

// Not isspace, which follows the locale.
static int is_space(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

TextSpan text_trimmed(const char *text, size_t length) {
    for (; length > 0 && is_space(*text); length--) text++;
    while (length > 0 && is_space(text[length - 1])) length--;
    return (TextSpan){text, length};
}

bool is_utf8(const char *text, size_t length) {
    return utf8_valid_length(text, length) == length;
}

void text_copy(char *target, size_t size, const char *text) {
    const size_t length = strlen(text), kept = length < size ? length : size - 1;
    memcpy(target, text, kept);
    target[kept] = '\0';
}
