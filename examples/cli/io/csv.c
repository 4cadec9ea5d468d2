#include "io/csv.h"

#include "io/memory.h"
#include "io/text.h"

#include <stdlib.h>
#include <string.h>

void csv_write_text(FILE *stream, const char *text) {
    if (strspn(text, "=+-@'") > 0 || !text_is_printable(text)) {
        fputs("\"'", stream);
        text_write(stream, text, SYNTAX_CSV);
        fputc('"', stream);
    } else if (strpbrk(text, ",;\"")) { // some locales' spreadsheets split at semicolons
        fputc('"', stream);
        for (; *text; text++) {
            if (*text == '"') fputc('"', stream);
            fputc(*text, stream);
        }
        fputc('"', stream);
    } else {
        fputs(text, stream);
    }
}

char *csv_text(const char *text) {
    Draft draft;
    csv_write_text(draft_open(&draft), text);
    return draft_close(&draft);
}

cJSON *csv_split(const char *line) {
    cJSON *cells = cJSON_CreateArray();
    char *copy = formatted("%s", line), *start = copy;
    copy[strcspn(copy, "\n")] = '\0';
    bool quoted = false;
    for (char *at = copy; *at; at++) {
        quoted ^= *at == '"';
        if (quoted || *at != ',') continue;
        *at = '\0';
        cJSON_AddItemToArray(cells, cJSON_CreateString(start));
        start = at + 1;
    }
    cJSON_AddItemToArray(cells, cJSON_CreateString(start));
    free(copy);
    return cells;
}

static const char *after(const char *text) {
    return text + strlen(text) + 1;
}

static const char *next_cell(const char *cell) {
    return after(after(after(cell)));
}

static const char *cell_named(const char *cells, const char *name) {
    while (*cells && strcmp(cells, name) != 0) cells = next_cell(cells);
    return *cells ? cells : NULL;
}

void csv_write_header(FILE *stream, const char *columns) {
    for (const char *column = columns; *column; column = next_cell(column)) {
        if (column != columns) fputc(',', stream);
        csv_write_text(stream, column);
    }
}

void csv_write_cells(FILE *stream, const char *columns, const char *cells) {
    const char *expected = cells; // nearly every row has just these columns, in this order
    for (const char *column = columns; *column; column = next_cell(column)) {
        if (column != columns) fputc(',', stream);
        const char *cell = strcmp(expected, column) == 0 ? expected : cell_named(cells, column);
        if (!cell) continue;
        if (strcmp(after(cell), "text") == 0)
            csv_write_text(stream, after(after(cell)));
        else
            fputs(after(after(cell)), stream);
        expected = next_cell(cell);
    }
}
