#include "io/csv.h"

#include "io/json.h"
#include "io/memory.h"
#include "io/text.h"

#include <stdlib.h>
#include <string.h>

// Consumes an object, and returns its members under keys that start with its own.
static cJSON *with_dotted_keys(cJSON *object) {
    cJSON *members = cJSON_CreateObject();
    while (object->child) {
        char *key = formatted("%s.%s", object->string, object->child->string);
        cJSON_AddItemToObject(members, key, cJSON_DetachItemViaPointer(object, object->child));
        free(key);
    }
    cJSON_Delete(object);
    return members;
}

cJSON *csv_flatten(cJSON *record) {
    cJSON *flat = cJSON_CreateObject();
    while (record->child) {
        cJSON *first = cJSON_DetachItemViaPointer(record, record->child);
        if (cJSON_IsObject(first)) {
            cJSON *members = with_dotted_keys(first);
            json_merge(members, record);
            record = members;
        } else {
            cJSON_AddItemToArray(flat, first);
        }
    }
    cJSON_Delete(record);
    return flat;
}

static void write_text(FILE *stream, const char *text) {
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

void csv_write_header(FILE *stream, const cJSON *columns) {
    for (const cJSON *column = columns->child; column; column = column->next) {
        write_text(stream, column->string);
        fputc(column->next ? ',' : '\n', stream);
    }
}

void csv_write_row(FILE *stream, const cJSON *columns, const cJSON *record) {
    for (const cJSON *column = columns->child; column; column = column->next) {
        const cJSON *cell = cJSON_GetObjectItemCaseSensitive(record, column->string);
        if (cJSON_IsString(cell)) write_text(stream, cell->valuestring);
        if (cJSON_IsRaw(cell)) fputs(cell->valuestring, stream);
        if (cJSON_IsBool(cell)) fputs(cJSON_IsTrue(cell) ? "true" : "false", stream);
        fputc(column->next ? ',' : '\n', stream);
    }
}
