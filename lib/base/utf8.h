// Checking text, which neither the C library nor cJSON does.
#ifndef ORRERY_BASE_UTF8_H
#define ORRERY_BASE_UTF8_H

#include <stddef.h>

// The length of the longest start of `text` that is well-formed UTF-8.
size_t utf8_valid_length(const char *text, size_t length);

typedef struct TextSpan {
    const char *start;
    size_t length;
} TextSpan;

// Without the ASCII white space at both ends.
TextSpan text_trimmed(const char *text, size_t length);

#endif
