#include "rules/loader/overlay.h"

#include "base/maths.h"
#include "base/utf8.h"
#include "rules/loader/unpack.h"

#include <string.h>

enum { LONGEST_NAME = 120 };

// Of a long name the end is kept, which tells files apart and leaves room for the reason.
static Layer *add_layer(Document *document, const char *name) {
    const size_t length = strlen(name), kept = MIN(length, (size_t)LONGEST_NAME);
    char *copy = arena_copy(&document->arena, name + length - kept, kept);
    Layer *layer = copy ? arena_take(&document->arena, 1, sizeof *layer) : NULL;
    if (!layer) return NULL;
    if (kept < length) memset(copy, '.', 3);
    *layer = (Layer){.name = copy, .order = document->layer_count++};
    return layer;
}

orr_status overlay_json(Document *document, const char *name, const char *text, size_t length) {
    const Layer *layer = add_layer(document, name);
    return layer ? document_patch_text(document, &document->root, text, length, layer)
                 : OUT_OF_MEMORY(document->error, "the rules");
}

orr_status overlay_packed(Document *document, const char *name, const char *bytes, size_t length) {
    const Layer *layer = add_layer(document, name);
    return layer ? unpack_document(document, layer, bytes, length)
                 : OUT_OF_MEMORY(document->error, "the rules");
}

static char *trimmed(char *text) {
    static const char space[] = " \t\r\n";
    size_t length = strlen(text);
    while (length > 0 && strchr(space, text[length - 1])) text[--length] = '\0';
    return text + strspn(text, space);
}

static orr_status write_value(Document *document, const Layer *layer, JsonWriter *patch) {
    const char *value = layer->bare_text;
    orr_error cause;
    cJSON *tree;
    const orr_status status = json_parse(value, strlen(value), &patch->allocator, &tree, &cause);
    if (status == ORR_OK)
        json_tree(patch, tree);
    else if (status != ORR_INVALID_ARGUMENT)
        return REFUSE(document->error, status, "%s: %s", layer->name, cause.message);
    else if (strncmp(value, "{\"", 2) == 0 || strncmp(value, "[\"", 2) == 0) // surely meant as JSON
        return REFUSE(document->error, ORR_BAD_RULES, "%s: in the value, %s", layer->name,
                      cause.message);
    else
        json_text(patch, value);
    cJSON_Delete(tree);
    return ORR_OK;
}

// Turns a.b and a value into {"a": {"b": value}}.
static orr_status write_patch(Document *document, const Layer *layer, char *path,
                              JsonWriter *patch) {
    for (char *key = path, *dot; key; key = dot ? dot + 1 : NULL) {
        dot = strchr(key, '.');
        if (dot) *dot = '\0';
        if (*key == '\0')
            return REFUSE(document->error, ORR_BAD_RULES, "%s: a key in the path is empty",
                          layer->name);
        if (patch->depth == JSON_MAX_DEPTH)
            return REFUSE(document->error, ORR_LIMIT_EXCEEDED,
                          "%s: the path is past the limit of 64 levels", layer->name);
        json_open(patch, '{');
        json_key(patch, key);
    }
    TRY(write_value(document, layer, patch));
    while (patch->depth > 0) json_close(patch, '}');
    return patch->failed ? OUT_OF_MEMORY(document->error, "a setting") : ORR_OK;
}

orr_status overlay_setting(Document *document, const char *name, const char *text, size_t length) {
    orr_error *error = document->error;
    Layer *layer = add_layer(document, name);
    if (!layer) return OUT_OF_MEMORY(error, "a setting");
    if (length > JSON_MAX_BYTES)
        return REFUSE(error, ORR_LIMIT_EXCEEDED, "%s: it is past the limit of 16 MiB", layer->name);
    if (!is_utf8(text, length) || memchr(text, '\0', length))
        return REFUSE(error, ORR_BAD_RULES, "%s: this is not UTF-8 text", layer->name);
    char *path = arena_copy(&document->arena, text, length);
    if (!path) return OUT_OF_MEMORY(error, "a setting");
    char *equals = strchr(path, '=');
    if (!equals)
        return REFUSE(error, ORR_BAD_RULES, "%s: \"%.80s\" has no value; write key.path=value",
                      layer->name, path);
    *equals = '\0';
    layer->bare_text = trimmed(equals + 1);
    JsonWriter patch = {.allocator = document->arena.allocator};
    orr_status status = write_patch(document, layer, trimmed(path), &patch);
    if (status == ORR_OK)
        status = document_patch_text(document, &document->root, patch.text, patch.length, layer);
    json_writer_release(&patch);
    return status;
}
