#include "io/text.h"

#include <inttypes.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static const struct {
    const char *byte_prefix;
    const char *specials;
    const char *replacements[4];
} syntaxes[] = {
    [SYNTAX_PLAIN] = {"\\x", "", {NULL}},
    [SYNTAX_XML] = {"\\x", "&<>\"", {"&amp;", "&lt;", "&gt;", "&quot;"}},
    [SYNTAX_DOT] = {"\\\\x", "&\\\"", {"&amp;", "\\\\", "\\\""}},
    [SYNTAX_CSV] = {"\\x", "\\\"", {"\\\\", "\"\""}},
};

void text_setup(void) {
    setlocale(LC_CTYPE, "C.UTF-8");
}

bool text_is_utf8(const char *text) {
    return mbstowcs(NULL, text, 0) != (size_t)-1;
}

// The bytes in the first character of `text`, or 0 if it is unprintable or malformed.
static size_t printable_length(const char *text, wchar_t *character) {
    *character = (unsigned char)*text;
    size_t length = 1;
    if (*character >= 0x80) length = mbrtowc(character, text, strnlen(text, 4), &(mbstate_t){0});
    if (length > 4) return 0;

    const wchar_t code = *character;
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    const bool outside_xml = code == 0xfffe || code == 0xffff || code > 0x10ffff;
    return control || reorders || outside_xml ? 0 : length;
}

bool text_is_printable(const char *text) {
    wchar_t character;
    for (size_t length = 1; *text && length; text += length)
        length = printable_length(text, &character);
    return !*text;
}

void text_write(FILE *stream, const char *text, Syntax syntax) {
    while (*text) {
        wchar_t character;
        const size_t length = printable_length(text, &character);
        const char *special = strchr(syntaxes[syntax].specials, *text);
        if (special)
            fputs(syntaxes[syntax].replacements[special - syntaxes[syntax].specials], stream);
        else if (length)
            fwrite(text, 1, length, stream);
        else
            fprintf(stream, "%s%02x", syntaxes[syntax].byte_prefix, (unsigned char)*text);
        text += length ? length : 1;
    }
}

int text_width(const char *text) {
    int width = 0;
    while (*text) {
        wchar_t character;
        const size_t length = printable_length(text, &character);
        width += length ? abs(wcwidth(character)) : (int)strlen("\\xNN");
        text += length ? length : 1;
    }
    return width;
}

void text_write_padded(FILE *stream, const char *text, int width) {
    text_write(stream, text, SYNTAX_PLAIN);
    const int padding = width - text_width(text);
    if (padding > 0) fprintf(stream, "%*s", padding, "");
}

char *text_trim(char *text) {
    static const char spaces[] = " \t\n\v\f\r";
    text += strspn(text, spaces);
    size_t length = strlen(text);
    while (length > 0 && strchr(spaces, text[length - 1])) length--;
    text[length] = '\0';
    return text;
}

bool text_ends_with(const char *text, const char *ending) {
    const size_t length = strlen(text), ending_length = strlen(ending);
    return length >= ending_length && strcmp(text + length - ending_length, ending) == 0;
}

Figure figure_grouped(int64_t number) {
    char digits[24];
    const int length = snprintf(digits, sizeof digits, "%" PRId64, number);
    Figure figure = {{0}};
    char *next = figure.text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && digits[i - 1] != '-' && (length - i) % 3 == 0) *next++ = ',';
        *next++ = digits[i];
    }
    return figure;
}
