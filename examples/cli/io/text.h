// Writing text of any origin so that it stays text.
#ifndef CLI_IO_TEXT_H
#define CLI_IO_TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum Syntax { SYNTAX_PLAIN, SYNTAX_XML, SYNTAX_DOT, SYNTAX_CSV } Syntax;

// Makes the C library read text as UTF-8, whatever the user's locale.
void text_setup(void);

bool text_is_utf8(const char *text);

// Whether it is UTF-8 with no character that steers a terminal or reorders a line.
bool text_is_printable(const char *text);

// Escapes what is special inside a quoted string of `syntax`, and unprintable bytes as \xNN.
void text_write(FILE *stream, const char *text, Syntax syntax);

// The terminal columns that text_write() fills.
int text_width(const char *text);

// Writes plain text, then spaces up to `width` columns.
void text_write_padded(FILE *stream, const char *text, int width);

// Cuts ASCII white space off both ends, in place.
char *text_trim(char *text);

bool text_ends_with(const char *text, const char *ending);

// Short text that is returned by value, and so lasts to the end of the caller's statement.
typedef struct Figure {
    char text[32];
} Figure;

// With a comma between thousands.
Figure figure_grouped(int64_t number);
#define GROUPED(number) (figure_grouped((int64_t)(number)).text)

#endif
