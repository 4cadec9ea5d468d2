// Writing RFC 4180 rows that a spreadsheet won't take for formulas.
//
// Text that starts with one of = + - @ ' or holds unprintable bytes gets an apostrophe in front.
// Only in such a cell, a backslash is doubled and each unprintable byte becomes \xNN.
#ifndef CLI_IO_CSV_H
#define CLI_IO_CSV_H

#include <cjson/cJSON.h>
#include <stdio.h>

void csv_write_text(FILE *stream, const char *text);
// The same, in a new block.
char *csv_text(const char *text);

// An array of the cells of a line, with their quotes and escapes left in.
cJSON *csv_split(const char *line);

// These take rows in the form of ORR_FORMAT_CELLS, and don't end the line.
void csv_write_header(FILE *stream, const char *columns);
// The values of `cells` under the names of `columns`. What it lacks is left empty.
void csv_write_cells(FILE *stream, const char *columns, const char *cells);

#endif
