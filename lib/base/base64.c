#include "base/base64.h"

#include <string.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_write(JsonWriter *writer, const unsigned char *bytes, size_t length) {
    json_raw(writer, "\"", 1);
    for (size_t at = 0; at < length; at += 3) {
        const size_t left = length - at;
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; i++) bits = bits << 8 | (i < left ? bytes[at + i] : 0);
        char group[4] = {'=', '=', '=', '='};
        for (size_t i = 0; i < 4 && i <= left; i++) group[i] = digits[bits >> (18 - 6 * i) & 63];
        json_append(writer, group, sizeof group);
    }
    json_append(writer, "\"", 1);
}

size_t base64_read(const char *text, unsigned char *bytes) {
    const size_t used = strspn(text, digits), padding = strspn(text + used, "=");
    if (text[used + padding] || padding > 2 || (used + padding) % 4) return SIZE_MAX;
    size_t length = 0;
    uint32_t bits = 0;
    for (size_t i = 0; i < used; i++) {
        bits = bits << 6 | (uint32_t)(strchr(digits, text[i]) - digits);
        if (i % 4) bytes[length++] = (unsigned char)(bits >> (6 - 2 * (i % 4)));
    }
    return length;
}
