// Writes named, typed cells in either orr_format.
#ifndef ORRERY_STUDY_ROW_H
#define ORRERY_STUDY_ROW_H

#include "base/field.h"
#include "base/json.h"

typedef enum CellType { CELL_INTEGER, CELL_REAL, CELL_BOOLEAN, CELL_TEXT } CellType;

enum { MAX_ROW_DEPTH = 2 };

typedef struct Row {
    JsonWriter *text;
    bool flat; // ORR_FORMAT_CELLS
    uint32_t depth;
    const char *groups[MAX_ROW_DEPTH];
} Row;

Row row_begin(JsonWriter *text, uint32_t format);
void row_end(Row *row);

// The cells up to row_close are a group. `name` must last until then.
void row_open(Row *row, const char *name);
void row_close(Row *row);

// `value` is spelled already, or is NULL for none.
void row_cell(Row *row, const char *name, CellType type, const char *value);
void row_integer(Row *row, const char *name, int64_t value);
void row_real(Row *row, const char *name, double value);
void row_boolean(Row *row, const char *name, bool value);
void row_hash(Row *row, const char *name, uint64_t hash);
// The numbers among `fields`, but for those that `skipped` lists. It ends with NULL.
void row_numbers(Row *row, const Field *fields, const void *record, const char *const *skipped);

#endif
