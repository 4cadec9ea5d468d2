#include "study/row.h"

#include <orrery/study.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

Row row_begin(JsonWriter *text, uint32_t format) {
    const Row row = {.text = text, .flat = format == ORR_FORMAT_CELLS};
    if (!row.flat) json_open(text, '{');
    return row;
}

void row_end(Row *row) {
    if (!row->flat) json_close(row->text, '}');
}

void row_open(Row *row, const char *name) {
    row->groups[row->depth++] = name;
    if (row->flat) return;
    json_key(row->text, name);
    json_open(row->text, '{');
}

void row_close(Row *row) {
    row->depth--;
    row_end(row);
}

static void append_ended(JsonWriter *text, const char *word, char ending) {
    json_append(text, word, strlen(word));
    json_append(text, &ending, 1);
}

void row_cell(Row *row, const char *name, CellType type, const char *value) {
    static const char *const type_names[] = {"integer", "real", "boolean", "text"};
    if (row->flat) {
        for (uint32_t i = 0; i < row->depth; i++) append_ended(row->text, row->groups[i], '.');
        append_ended(row->text, name, '\0');
        append_ended(row->text, type_names[type], '\0');
        append_ended(row->text, value ? value : "", '\0');
        return;
    }
    json_key(row->text, name);
    if (!value)
        json_null(row->text);
    else if (type == CELL_TEXT)
        json_text(row->text, value);
    else
        json_raw(row->text, value, strlen(value));
}

void row_integer(Row *row, const char *name, int64_t value) {
    char digits[JSON_REAL_SIZE];
    (void)snprintf(digits, sizeof digits, "%" PRId64, value);
    row_cell(row, name, CELL_INTEGER, digits);
}

void row_real(Row *row, const char *name, double value) {
    row_cell(row, name, CELL_REAL, json_real_text(value).text);
}

void row_boolean(Row *row, const char *name, bool value) {
    row_cell(row, name, CELL_BOOLEAN, value ? "true" : "false");
}

void row_hash(Row *row, const char *name, uint64_t hash) {
    char digits[JSON_REAL_SIZE];
    (void)snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    row_cell(row, name, CELL_TEXT, digits);
}

static bool is_among(const char *name, const char *const *names) {
    while (*names && strcmp(*names, name) != 0) names++;
    return *names != NULL;
}

void row_numbers(Row *row, const Field *fields, const void *record, const char *const *skipped) {
    EACH_FIELD (field, fields) {
        if (is_among(field->name, skipped)) continue;
        if (field->type == FIELD_REAL)
            row_real(row, field->name, field_number(field, record));
        else if (field->type == FIELD_U32 || field->type == FIELD_U64 || field->type == FIELD_I64)
            row_integer(row, field->name, (int64_t)field_whole(field, record));
    }
}
