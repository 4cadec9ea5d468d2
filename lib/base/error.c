#include "base/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void make_printable(char *text) {
    const size_t length = strlen(text);
    for (size_t at = 0; at < length; at++) {
        at += utf8_valid_length(text + at, length - at);
        if (at < length) text[at] = '?';
    }
    for (size_t at = 0; at < length; at++)
        if ((unsigned char)text[at] < ' ') text[at] = ' ';
}

void error_write(orr_error *error, orr_status status, const char *format, ...) {
    if (!error) return;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    make_printable(error->message);
    error->status = status;
}
