#include "base/json.h"
#include "base/json_tokens.h"
#include "base/thread.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FEW_KEYS = 32 };
// Text up to this long makes a tree of a few MB at worst.
enum { SHORT_TEXT = 1 << 16 };

static orr_status refuse_at(const char *text, JsonFault fault, orr_error *error) {
    unsigned line = 1, column = 1;
    for (size_t i = 0; i < fault.at; i++) {
        line += text[i] == '\n';
        column = text[i] == '\n' ? 1 : column + ((text[i] & 0xc0) != 0x80);
    }
    return REFUSE(error, fault.status, "line %u, column %u: %s", line, column, fault.problem);
}

static size_t spell_path(const JsonPath *path, PathText *spelt) {
    if (!path->parent) return 0;
    const size_t at = spell_path(path->parent, spelt), room = sizeof spelt->text - at;
    const int length = path->key
                           ? snprintf(spelt->text + at, room, at ? ".%.70s" : "%.70s", path->key)
                           : snprintf(spelt->text + at, room, "[%u]", (unsigned)path->index);
    return at + ((size_t)length < room ? (size_t)length : room - 1);
}

PathText json_path_text(const JsonPath *path) {
    PathText spelt = {"the top level"};
    spell_path(path, &spelt);
    return spelt;
}

static int compare_keys(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// Sorting keeps an object of a million keys quick.
static orr_status refuse_duplicates(const cJSON *object, const JsonPath *path,
                                    const Allocator *allocator, orr_error *error) {
    const size_t size = (size_t)cJSON_GetArraySize(object);
    const char *few[FEW_KEYS];
    const char **keys =
        size <= FEW_KEYS ? few : (const char **)memory_take(allocator, size, sizeof *keys);
    if (!keys) return OUT_OF_MEMORY(error, "the keys of a JSON object");
    size_t count = 0;
    for (const cJSON *member = object->child; member; member = member->next)
        if (!json_is_comment(member->string)) keys[count++] = member->string;
    qsort((void *)keys, count, sizeof *keys, compare_keys);
    const char *twice = NULL;
    for (size_t i = 1; i < count && !twice; i++)
        if (strcmp(keys[i - 1], keys[i]) == 0) twice = keys[i];
    if (keys != few) memory_release(allocator, (void *)keys);
    if (!twice) return ORR_OK;
    return REFUSE(error, ORR_INVALID_ARGUMENT, "%s: duplicate key; keep one of the two",
                  json_path_text(&(JsonPath){path, twice, 0}).text);
}

static orr_status check_tree(const cJSON *tree, const JsonPath *path, const Allocator *allocator,
                             orr_error *error) {
    if (!isfinite(tree->valuedouble))
        return REFUSE(error, ORR_INVALID_ARGUMENT, "%s: the number is too large",
                      json_path_text(path).text);
    if (tree->child && tree->child->string) TRY(refuse_duplicates(tree, path, allocator, error));
    JsonPath inner = {.parent = path};
    for (const cJSON *child = tree->child; child; child = child->next, inner.index++) {
        inner.key = child->string;
        TRY(check_tree(child, &inner, allocator, error));
    }
    return ORR_OK;
}

static JsonFault parse_tokens(const char *text, size_t length, cJSON **tree) {
    const char *end = text;
    parser_lock();
    *tree = cJSON_ParseWithLengthOpts(text, length, &end, false);
    parser_unlock();
    size_t at = (size_t)(end - text);
    if (!*tree && *end == '\\')
        return (JsonFault){ORR_INVALID_ARGUMENT, at, "this escape is half of a surrogate pair"};
    if (!*tree)
        return (JsonFault){ORR_INVALID_ARGUMENT, at,
                           "a comma, colon, bracket, key or value is missing or out of place"};
    while (at < length && (unsigned char)text[at] <= ' ') at++;
    return (JsonFault){at < length ? ORR_INVALID_ARGUMENT : ORR_OK, at,
                       "there is more after the end of the JSON value"};
}

// cJSON bypasses the host's allocator, and its tree can take 40 times the text. So that a cap on
// memory holds here too, the host is first asked for as much, and given it straight back.
static bool host_can_spare_tree(const char *text, size_t length, const Allocator *allocator) {
    if (!allocator->allocate || length <= SHORT_TEXT) return true;
    uint64_t values = 1;
    for (size_t i = 0; i < length; i++)
        values += text[i] == ',' || text[i] == '[' || text[i] == '{';
    void *room = memory_take(allocator, values * sizeof(cJSON) + length, 1);
    memory_release(allocator, room);
    return room != NULL;
}

orr_status json_parse(const char *text, size_t length, const Allocator *allocator, cJSON **tree,
                      orr_error *error) {
    *tree = NULL;
    if (length > JSON_MAX_BYTES)
        return REFUSE(error, ORR_LIMIT_EXCEEDED, "the JSON is past the limit of 16 MiB");
    if (length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0) {
        text += 3;
        length -= 3;
    }
    JsonFault fault = json_check_tokens(text, length);
    if (fault.status == ORR_OK && !host_can_spare_tree(text, length, allocator))
        return OUT_OF_MEMORY(error, "the JSON");
    if (fault.status == ORR_OK) fault = parse_tokens(text, length, tree);
    const orr_status status = fault.status == ORR_OK
                                  ? check_tree(*tree, &(JsonPath){0}, allocator, error)
                                  : refuse_at(text, fault, error);
    if (status == ORR_OK) return ORR_OK;
    cJSON_Delete(*tree);
    *tree = NULL;
    return status;
}
