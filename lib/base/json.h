// Strict JSON in and exact JSON out, the same in every locale.
#ifndef ORRERY_BASE_JSON_H
#define ORRERY_BASE_JSON_H

#include "base/error.h"
#include "base/memory.h"

#include <cJSON.h>

enum { JSON_MAX_BYTES = 16 << 20, JSON_MAX_DEPTH = 64, JSON_REAL_SIZE = 32 };

// Parses text that needs no NUL and may start with a BOM, on any thread. The tree has finite
// numbers, valid UTF-8 and no duplicate keys but comments; free it with cJSON_Delete. Malformed
// text gives ORR_INVALID_ARGUMENT and a message such as "line 3, column 5: ...".
orr_status json_parse(const char *text, size_t length, const Allocator *allocator, cJSON **tree,
                      orr_error *error);

static inline bool json_is_comment(const char *key) {
    return key[0] == '_';
}

// The way from the top of a tree, which has no parent, down to a value.
typedef struct JsonPath {
    const struct JsonPath *parent;
    const char *key; // NULL in an array
    uint32_t index;
} JsonPath;

typedef struct PathText {
    char text[160];
} PathText;

// Such as "goods.ore.tags[2]", cut short if need be.
PathText json_path_text(const JsonPath *path);

// Builds JSON text, and places the commas. Start with (JsonWriter){.allocator = ...}. A failed
// allocation sticks, so `failed` needs checking only at the end.
typedef struct JsonWriter {
    Allocator allocator;
    bool pretty; // with line breaks and indents
    bool failed;
    char *text; // ends in a NUL, once anything is written
    uint32_t length, capacity;
    uint32_t depth;
    bool after_value, after_key;
} JsonWriter;

void json_writer_release(JsonWriter *writer);

// Makes room ahead, so that the next `bytes` of text can't fail.
void json_reserve(JsonWriter *writer, size_t bytes);

// Where a writer stood, so that what follows can be taken back.
typedef struct JsonMark {
    uint32_t length, depth;
    bool after_value, after_key;
} JsonMark;

JsonMark json_mark(const JsonWriter *writer);
// Also forgets a failure. A zeroed mark empties the writer and keeps its memory.
void json_rewind(JsonWriter *writer, JsonMark mark);

// `bracket` is '{' or '[', and then '}' or ']'.
void json_open(JsonWriter *writer, char bracket);
void json_close(JsonWriter *writer, char bracket);
void json_key(JsonWriter *writer, const char *key);

void json_null(JsonWriter *writer);
void json_bool(JsonWriter *writer, bool value);
void json_int(JsonWriter *writer, int64_t value);
// The fewest digits that read back as the same bits, or null if it isn't finite.
void json_real(JsonWriter *writer, double value);
void json_text(JsonWriter *writer, const char *text);
// Text that holds no NUL, and need not end in one.
void json_text_span(JsonWriter *writer, const char *text, size_t length);
// As 16 hex digits, since a JSON number doesn't hold 64 bits.
void json_hash(JsonWriter *writer, uint64_t hash);
void json_tree(JsonWriter *writer, const cJSON *tree);
// What is between the brackets of an object or array.
void json_members(JsonWriter *writer, const cJSON *tree);
// A value that is JSON already.
void json_raw(JsonWriter *writer, const char *json, size_t length);

// More of the value that json_raw began.
void json_append(JsonWriter *writer, const char *bytes, size_t length);
// Ends a line, after a value at the top. Another can follow.
void json_end_line(JsonWriter *writer);

// A key and its value.
void json_put_text(JsonWriter *writer, const char *key, const char *text);
void json_put_bool(JsonWriter *writer, const char *key, bool value);
void json_put_int(JsonWriter *writer, const char *key, int64_t value);
void json_put_real(JsonWriter *writer, const char *key, double value);

// A finite number as json_real writes it. For messages: "%s", json_real_text(x).text
typedef struct RealText {
    char text[JSON_REAL_SIZE];
} RealText;

RealText json_real_text(double value);

#endif
