#include "sweep/resume.h"

#include "io/csv.h"
#include "io/text.h"
#include "sweep/folders.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct Reader {
    const Study *study;
    const char *path;
    uint64_t line;   // the number of the one being read
    cJSON *names;    // the CSV's header, or NULL for JSON lines
    cJSON *expected; // the fields of the latest run that was started
    Bench bench;
} Reader;

#define REFUSE(reader, format, ...)                                                                \
    fail("cannot resume '%s': " format ". It is unchanged", (reader)->path, __VA_ARGS__)

// A line as an object, or NULL if it is no row. A CSV's cells are all text, as they are written.
static cJSON *fields_of(const Reader *reader, const char *line) {
    if (!reader->names) return cJSON_ParseWithOpts(line, NULL, true);
    cJSON *cells = csv_split(line), *fields = NULL;
    if (cJSON_GetArraySize(cells) == cJSON_GetArraySize(reader->names)) {
        fields = cJSON_CreateObject();
        for (const cJSON *name = reader->names->child; name; name = name->next)
            cJSON_AddItemToObject(fields, name->valuestring, cJSON_DetachItemFromArray(cells, 0));
    }
    cJSON_Delete(cells);
    return fields;
}

static const cJSON *field(const cJSON *fields, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(fields, name);
}

static bool is_blank(const cJSON *value) {
    return !value || cJSON_IsNull(value) || (cJSON_IsString(value) && !*value->valuestring);
}

static const char *shown(const cJSON *value) {
    if (is_blank(value)) return "nothing";
    return cJSON_IsString(value) ? value->valuestring : cJSON_PrintUnformatted(value);
}

static void require_same(const Reader *reader, const char *name, const cJSON *found,
                         const cJSON *expected) {
    if (is_blank(found) ? is_blank(expected) : cJSON_Compare(found, expected, true)) return;
    REFUSE(reader, "it is from a different sweep. Line %s has %.200s for %s, not %.200s",
           GROUPED(reader->line), shown(found), name, shown(expected));
}

static void compare(const Reader *reader, const cJSON *fields, const char *name) {
    require_same(reader, name, field(fields, name), field(reader->expected, name));
}

// What all the runs of a variant share.
static void compare_settings(const Reader *reader, const cJSON *fields) {
    compare(reader, fields, "engine_version");
    for (const cJSON *axis = reader->study->variants.axes->child; axis; axis = axis->next)
        compare(reader, fields, axis->string);
    compare(reader, fields, "rules_hash");
    compare(reader, fields, "tick_limit");
    if (is_blank(field(fields, "players")) || is_blank(field(reader->expected, "players"))) return;
    compare(reader, fields, "players");
    compare(reader, fields, "pilot.name");
    require_same(reader, "pilot.name", field(field(fields, "pilot"), "name"),
                 field(field(reader->expected, "pilot"), "name"));
    const char *const groups[] = {"traffic", "timing"}; // a CSV's show in its header
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        if (!field(fields, groups[i]) != !field(reader->expected, groups[i]))
            compare(reader, fields, groups[i]);
}

static void compare_seed(const Reader *reader, const cJSON *fields, uint64_t number) {
    const Study *study = reader->study;
    char *seed = study_seed(study, number), *cell = csv_text(seed);
    char *history = formatted("%" PRIu32, study_history(study, number));
    cJSON *seed_value = cJSON_CreateString(reader->names ? cell : seed);
    cJSON *history_value = reader->names ? cJSON_CreateString(history) : cJSON_Parse(history);
    require_same(reader, "seed", field(fields, "seed"), seed_value);
    require_same(reader, "history", field(fields, "history"), history_value);
    cJSON_Delete(seed_value);
    cJSON_Delete(history_value);
    free(seed);
    free(cell);
    free(history);
}

// Making a world for each row would be slow, so one is made for the first of each variant. Returns
// whether the row's run failed.
static bool check_row(Reader *reader, const char *line, uint64_t number) {
    const Study *study = reader->study;
    cJSON *fields = fields_of(reader, line);
    if (!field(fields, "error"))
        REFUSE(reader, "line %s is damaged, or is not a row in this format", GROUPED(reader->line));
    if (number == study->runs)
        REFUSE(reader, "it has more rows than the %s of this sweep", GROUPED(study->runs));
    compare_seed(reader, fields, number);
    if (number % (study->runs / study->variants.count) == 0) {
        char *preview = study_preview(study, number, &reader->bench);
        cJSON_Delete(reader->expected);
        reader->expected = fields_of(reader, preview);
        free(preview);
        compare(reader, fields, "history_seed");
    }
    compare_settings(reader, fields);
    const bool failed = !is_blank(field(fields, "error"));
    const char *missing = failed ? NULL : folders_find_missing(study->options, number);
    if (missing)
        REFUSE(reader, "line %s is a run without its file '%s'", GROUPED(reader->line), missing);
    cJSON_Delete(fields);
    return failed;
}

static void check_header(const Reader *reader, const char *line) {
    if (strcmp(line, reader->study->header) == 0) return;
    if (strncmp(line, "\xef\xbb\xbf", 3) == 0 || strchr(line, '\r'))
        REFUSE(reader, "%s", "another program has saved it, with a BOM or other line endings");
    cJSON *names = csv_split(line);
    const cJSON *found = names->child, *expected = reader->names->child;
    int column = 1;
    for (; found && cJSON_Compare(found, expected, true); column++) {
        found = found->next;
        expected = expected->next;
    }
    REFUSE(reader, "it is from a different sweep, if any. Column %d is %.200s, not %.200s", column,
           shown(found), shown(expected));
}

// With no whole line to go by, only the start of what this sweep writes first may be dropped.
static void check_fragment(const Reader *reader, const char *text, size_t length) {
    const char *start = reader->names ? reader->study->header : "{\"seed\":";
    if (!reader->names && length > strlen(start)) length = strlen(start);
    if (strlen(text) < length || strncmp(text, start, length) != 0)
        REFUSE(reader, "%s", "it is not the start of this sweep's output");
}

Kept resume(const Study *study, const Output *file) {
    Reader reader = {.study = study,
                     .path = output_growing_path(file),
                     .names = study->columns ? csv_split(study->header) : NULL};
    Kept kept = {0};
    char *line = NULL;
    size_t room = 0;
    off_t whole = 0;
    ssize_t length;
    for (; (length = getline(&line, &room, file->stream)) > 0 && line[length - 1] == '\n';
         whole += length) {
        if (++reader.line == 1 && reader.names)
            check_header(&reader, line);
        else
            kept.failed += check_row(&reader, line, kept.rows++);
    }
    if (length > 0 && whole == 0) check_fragment(&reader, line, (size_t)length);
    if (!feof(file->stream) || fseeko(file->stream, whole, SEEK_SET) != 0 ||
        ftruncate(fileno(file->stream), whole) != 0)
        REFUSE(&reader, "%s", strerror(errno));
    kept.header = whole > 0;
    free(line);
    cJSON_Delete(reader.names);
    cJSON_Delete(reader.expected);
    bench_free(&reader.bench);
    return kept;
}
