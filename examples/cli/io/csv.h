// Writing JSON records as RFC 4180 rows that a spreadsheet won't take for formulas.
//
// Text that starts with one of = + - @ ' or holds unprintable bytes gets an apostrophe in front.
// Only in such a cell, a backslash is doubled and each unprintable byte becomes \xNN.
#ifndef CLI_IO_CSV_H
#define CLI_IO_CSV_H

#include <cjson/cJSON.h>
#include <stdio.h>

// Consumes a record, and returns one with no nesting: {"a": {"b": 1}} gives {"a.b": 1}.
cJSON *csv_flatten(cJSON *record);

// The keys of the flat record `columns`.
void csv_write_header(FILE *stream, const cJSON *columns);

// A flat record's text and raw values, under those keys. What it lacks is left empty.
void csv_write_row(FILE *stream, const cJSON *columns, const cJSON *record);

#endif
