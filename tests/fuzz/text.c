#include "fuzz/text.h"

#include "fuzz/harness.h"

#include <ctype.h>

enum { LONGEST_LINE = 512 };

void text_replace(Lines *text, size_t at, size_t old, const void *piece, size_t length) {
    if (text->size - old + length > text->room) return;
    memmove(text->bytes + at + length, text->bytes + at + old, text->size - at - old);
    memcpy(text->bytes + at, piece, length);
    text->size = text->size - old + length;
}

static void change_number(Lines *text, size_t at, Random *random) {
    static const char *const numbers[] = {
        "0",      "1",          "2",          "3",
        "-1",     "0.5",        "64",         "256",
        "1e-9",   "1e3",        "65536",      "1e6",
        "1e9",    "2147483647", "4294967295", "9007199254740991",
        "-1e9",   "null",       "1e308",      "-1e308",
        "5e-324", "-0.0",       "\"\"",       "-9007199254740991"};
    while (at < text->size && !isdigit(text->bytes[at])) at++;
    size_t end = at;
    while (at > 0 && (isdigit(text->bytes[at - 1]) || text->bytes[at - 1] == '.')) at--;
    while (end < text->size && (isdigit(text->bytes[end]) || text->bytes[end] == '.')) end++;
    const char *number = numbers[random_below(random, COUNT_OF(numbers))];
    text_replace(text, at, end - at, number, strlen(number));
}

static size_t line_start(const Lines *text, size_t at) {
    while (at > 0 && text->bytes[at - 1] != '\n') at--;
    return at;
}

static size_t line_length(const Lines *text, size_t start) {
    const uint8_t *feed = memchr(text->bytes + start, '\n', text->size - start);
    return feed ? (size_t)(feed + 1 - text->bytes) - start : text->size - start;
}

static size_t any_place(const Lines *text, Random *random) {
    return random_below(random, (uint32_t)text->size + 1);
}

void text_mutate(Lines *text, Random *random) {
    const size_t at = any_place(text, random), start = line_start(text, at);
    const size_t length = line_length(text, start);
    uint8_t line[LONGEST_LINE];
    const size_t kept = MIN(length, sizeof line);
    memcpy(line, text->bytes + start, kept);
    switch (random_below(random, 8)) {
    case 0: text_replace(text, start, length, "", 0); break;
    case 1: text_replace(text, line_start(text, any_place(text, random)), 0, line, kept); break;
    case 2:
    case 3: text->size = LLVMFuzzerMutate(text->bytes, text->size, text->room); break;
    default: change_number(text, at, random);
    }
}
