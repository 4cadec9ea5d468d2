#include "rules/loader/dump.h"

#include "base/suggestion.h"
#include "rules/loader/document.h"

#include <string.h>

static orr_status tree_of(const Rules *rules, const Allocator *allocator, cJSON **tree,
                          orr_error *error) {
    JsonWriter json = {.allocator = *allocator};
    rules_write_json(rules, &json);
    const orr_status status = json.failed
                                  ? OUT_OF_MEMORY(error, "the dump")
                                  : json_parse(json.text, json.length, allocator, tree, error);
    json_writer_release(&json);
    return status;
}

// Cuts `path` up as it goes.
static orr_status descend(const cJSON **value, char *path, const char *whole_path,
                          orr_error *error) {
    for (char *key = path, *dot; key; key = dot ? dot + 1 : NULL) {
        dot = strchr(key, '.');
        if (dot) *dot = '\0';
        const cJSON *parent = *value;
        *value = cJSON_GetObjectItemCaseSensitive(parent, key);
        if (*value) continue;
        Suggestion suggestion = {.given = key};
        for (const cJSON *other = parent->child; other && other->string; other = other->next)
            suggestion_offer(&suggestion, other->string);
        return REFUSE(error, ORR_NOT_FOUND, "%.120s: the rules have no \"%.64s\" there; %s",
                      whole_path, key, suggestion_text(&suggestion));
    }
    return ORR_OK;
}

static orr_status write_part(const cJSON *value, const char *path, JsonWriter *writer,
                             orr_error *error) {
    Arena arena = {.allocator = writer->allocator};
    char *copy = arena_copy(&arena, path, strlen(path));
    const orr_status status =
        copy ? descend(&value, copy, path, error) : OUT_OF_MEMORY(error, "the dump");
    arena_release(&arena);
    if (status == ORR_OK) json_tree(writer, value);
    return status;
}

static void write_whole(const cJSON *tree, JsonWriter *writer, bool pretty) {
    json_rewind(writer, (JsonMark){0});
    writer->pretty = pretty;
    json_open(writer, '{');
    json_key(writer, REPLACE_KEY);
    json_bool(writer, true);
    json_members(writer, tree);
    json_close(writer, '}');
}

orr_status dump_write(const Rules *rules, const char *path, JsonWriter *writer, orr_error *error) {
    cJSON *tree;
    TRY(tree_of(rules, &writer->allocator, &tree, error));
    orr_status status = ORR_OK;
    if (path && *path) {
        status = write_part(tree, path, writer, error);
    } else {
        write_whole(tree, writer, true);
        if (writer->length >= JSON_MAX_BYTES)
            write_whole(tree, writer, false); // so that it reads back
    }
    cJSON_Delete(tree);
    return status == ORR_OK && writer->failed ? OUT_OF_MEMORY(error, "the dump") : status;
}

static bool lies_under(const char *path, const char *key) {
    return strcspn(path, ".") == strlen(key) && strncmp(path, key, strlen(key)) == 0;
}

orr_status dump_write_public(const Rules *rules, const char *path, JsonWriter *writer,
                             orr_error *error) {
    // They tell what is still to be discovered, and what is still to happen.
    static const char *const secrets[] = {"scenario", "schedule"};
    if (path && *path) {
        for (size_t i = 0; i < COUNT_OF(secrets); i++)
            if (lies_under(path, secrets[i]))
                return REFUSE(error, ORR_FORBIDDEN, "only the host may read the %s", secrets[i]);
        return dump_write(rules, path, writer, error);
    }
    cJSON *tree;
    TRY(tree_of(rules, &writer->allocator, &tree, error));
    for (size_t i = 0; i < COUNT_OF(secrets); i++)
        cJSON_DeleteItemFromObjectCaseSensitive(tree, secrets[i]);
    json_tree(writer, tree);
    cJSON_Delete(tree);
    return writer->failed ? OUT_OF_MEMORY(error, "the dump") : ORR_OK;
}
