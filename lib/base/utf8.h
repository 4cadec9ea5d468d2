// Checking text, which neither the C library nor cJSON does, and trimming and copying it.
#ifndef ORRERY_BASE_UTF8_H
#define ORRERY_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>

// The length of the longest start of `text` that is well-formed UTF-8.
size_t utf8_valid_length(const char *text, size_t length);
bool is_utf8(const char *text, size_t length);

typedef struct TextSpan {
    const char *start;
    size_t length;
} TextSpan;

// Without the ASCII white space at both ends.
TextSpan text_trimmed(const char *text, size_t length);

// Copies what fits of a text into an array, and ends it with a NUL.
#define COPY_TEXT(array, text) text_copy(array, sizeof(array), text)
void text_copy(char *target, size_t size, const char *text);

#endif
