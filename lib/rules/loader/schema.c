#include "rules/loader/schema.h"

#include "rules/loader/document.h"
#include "rules/loader/table.h"

#include <string.h>

static void put_json(JsonWriter *json, const char *key, const char *value) {
    json_key(json, key);
    json_raw(json, value, strlen(value));
}

static void open_object(JsonWriter *json, const char *key) {
    json_key(json, key);
    json_open(json, '{');
}

static void put_type(JsonWriter *json, const char *type, bool nullable) {
    json_key(json, "type");
    const bool pretty = json->pretty;
    json->pretty = false;
    if (nullable) json_open(json, '[');
    json_text(json, type);
    if (nullable) {
        json_text(json, "null");
        json_close(json, ']');
    }
    json->pretty = pretty;
}

static void put_number(JsonWriter *json, const Key *key, bool nullable) {
    put_type(json, key->type == TYPE_INT || key->type == TYPE_INT64 ? "integer" : "number",
             nullable);
    json_put_real(json, "minimum", key->low);
    json_put_real(json, "maximum", key->high);
}

static void put_choices(JsonWriter *json, const Key *key, bool nullable) {
    json_key(json, "enum");
    json_open(json, '[');
    for (const char *const *choice = key->choices; *choice; choice++) json_text(json, *choice);
    if (nullable) json_null(json);
    json_close(json, ']');
}

// What every object allows beside its own members.
static void put_object(JsonWriter *json, bool nullable) {
    put_type(json, "object", nullable);
    put_json(json, "patternProperties",
             "{\"^_\": {}, \"^\\\\" REPLACE_KEY "$\": {\"type\": \"boolean\"}}");
}

static void put_weight(JsonWriter *json, const Key *key, const char *name) {
    open_object(json, name);
    put_number(json, key, true);
    json_close(json, '}');
}

static void put_weights(JsonWriter *json, const Key *key, bool nullable) {
    put_object(json, nullable);
    if (key->catalog) {
        put_weight(json, key, "additionalProperties");
        return;
    }
    open_object(json, "properties");
    for (const char *const *choice = key->choices; *choice; choice++)
        put_weight(json, key, *choice);
    json_close(json, '}');
    put_json(json, "additionalProperties", "false");
}

static void put_key(JsonWriter *json, const Key *key);

typedef enum Role { ROLE_ROOT, ROLE_SECTION, ROLE_ENTRY } Role;

static void put_section(JsonWriter *json, const Section *section, Role role, bool nullable) {
    put_object(json, nullable);
    open_object(json, "properties");
    if (role == ROLE_ROOT) put_json(json, "$schema", "{\"type\": \"string\"}");
    if (role == ROLE_ENTRY) {
        put_key(json, &label_key);
        open_object(json, META_KEY);
        json_put_text(json, "description",
                      "The host's own data, which the engine only hands back.");
        put_type(json, "object", true);
        json_close(json, '}');
    }
    for (uint32_t i = 0; i < section->key_count; i++) put_key(json, &section->keys[i]);
    json_close(json, '}');
    put_json(json, "additionalProperties", "false");
}

static void put_item(JsonWriter *json, const Key *key, bool nullable) {
    switch (key->type) {
    case TYPE_BOOL:
    case TYPE_SWITCH: put_type(json, "boolean", nullable); break;
    case TYPE_TEXT:
        put_type(json, "string", nullable);
        if (key->low > 0)
            json_put_real(json, "minLength", 1); // JSON Schema counts characters, not bytes
        json_put_real(json, "maxLength", key->high);
        break;
    case TYPE_COLOUR:
        put_type(json, "string", nullable);
        json_put_text(json, "pattern", "^#[0-9a-fA-F]{6}$");
        break;
    case TYPE_CHOICE: put_choices(json, key, nullable); break;
    case TYPE_REFERENCE: put_type(json, "string", nullable); break;
    case TYPE_WEIGHTS: put_weights(json, key, nullable); break;
    case TYPE_OBJECT: put_type(json, "object", nullable); break;
    case TYPE_SECTION: put_section(json, key->section, ROLE_SECTION, nullable); break;
    case TYPE_CATALOG:
        put_object(json, nullable);
        open_object(json, "additionalProperties");
        put_section(json, key->section, ROLE_ENTRY, true);
        json_close(json, '}');
        break;
    default: put_number(json, key, nullable);
    }
}

static void put_list(JsonWriter *json, const Key *key) {
    put_type(json, "array", true);
    if (key->fewest) json_put_real(json, "minItems", key->fewest);
    if (key->most) json_put_real(json, "maxItems", key->most);
    open_object(json, "items");
    put_item(json, key, false);
    json_close(json, '}');
}

static void put_key(JsonWriter *json, const Key *key) {
    open_object(json, key->name);
    json_put_text(json, "description", key->doc);
    if (key->fallback) put_json(json, "default", key->fallback);
    if (key->is_list)
        put_list(json, key);
    else
        put_item(json, key, true);
    json_close(json, '}');
}

void schema_write(const Section *root, JsonWriter *json) {
    json_open(json, '{');
    json_put_text(json, "$schema", "http://json-schema.org/draft-07/schema#");
    json_put_text(json, "title", "Orrery rules");
    json_put_text(json, "description", "A JSON merge patch over a preset. A null removes a key.");
    put_section(json, root, ROLE_ROOT, false);
    json_close(json, '}');
}
