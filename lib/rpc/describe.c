#include "rpc/describe.h"

#include "base/status.h"
#include "rules/catalog.h"
#include "world/dispatch/dispatch.h"
#include "world/dispatch/registry.h"
#include "world/spec/events.h"

enum { MAX_ENUMS = 256 };

typedef struct Description {
    JsonWriter *json;
    const Choices *enums[MAX_ENUMS]; // those that fields have named so far
    uint32_t enum_count;
} Description;

static const char *const type_names[] = {
    [FIELD_U32] = "u32",         [FIELD_U64] = "u64",   [FIELD_I64] = "i64",
    [FIELD_REAL] = "real",       [FIELD_BOOL] = "bool", [FIELD_ID] = "id",
    [FIELD_HASH] = "hash",       [FIELD_TEXT] = "text", [FIELD_ENUM] = "enum",
    [FIELD_FLAGS] = "flags",     [FIELD_ITEM] = "item", [FIELD_JSON] = "json",
    [FIELD_PADDING] = "padding",
};

static void open_list(JsonWriter *json, const char *key) {
    json_key(json, key);
    json_open(json, '[');
}

static void open_named(JsonWriter *json, const char *name) {
    json_open(json, '{');
    json_put_text(json, "name", name);
}

static void note_enum(Description *description, const Choices *choices) {
    for (uint32_t i = 0; i < description->enum_count; i++)
        if (strcmp(description->enums[i]->name, choices->name) == 0) return;
    if (description->enum_count < MAX_ENUMS)
        description->enums[description->enum_count++] = choices;
}

static void describe_field(Description *description, const Field *field, bool in_c) {
    JsonWriter *json = description->json;
    open_named(json, field->name);
    json_put_text(json, "type", type_names[field->type]);
    json_put_text(json, "doc", field->doc);
    if (field->required) json_put_bool(json, "required", true);
    if (field_has_range(field)) {
        json_put_real(json, "min", field->min);
        json_put_real(json, "max", field->max);
    }
    if (field->catalog) json_put_text(json, "catalog", catalog_name(field->catalog));
    if (field->choices) {
        json_put_text(json, "enum", field->choices->name);
        note_enum(description, field->choices);
    }
    if (in_c) {
        json_put_text(json, "member", field->member);
        json_put_real(json, "offset", field->offset);
        json_put_real(json, "size", field->size);
    }
    json_close(json, '}');
}

static void describe_fields(Description *description, const char *key, const Field *fields,
                            bool in_c) {
    open_list(description->json, key);
    EACH_FIELD (field, fields) describe_field(description, field, in_c);
    json_close(description->json, ']');
}

// Leaves the method's object open. A method that is `in_c` has a kind, and structs behind it.
static void open_method(Description *description, const char *type, const Method *method,
                        const Field *results, bool in_c) {
    JsonWriter *json = description->json;
    open_named(json, method->name);
    json_put_text(json, "type", type);
    json_put_text(json, "doc", method->doc);
    json_put_bool(json, "host", is_for_host(method));
    if (in_c) json_put_real(json, "kind", method->kind);
    if (method->module)
        json_put_text(json, "module", choice_valued(&module_choices, method->module)->name);
    describe_fields(description, "parameters", method->parameters, in_c);
    describe_fields(description, "fields", results, in_c);
}

static void describe_methods(Description *description, const Builtin *builtins) {
    JsonWriter *json = description->json;
    open_list(json, "methods");
    for (const Builtin *builtin = builtins; builtin->answer; builtin++) {
        open_method(description, "call", &builtin->method, builtin->results, false);
        json_close(json, '}');
    }
    EACH_VIEW (spec) {
        open_method(description, "view", &spec->method, spec->row->fields, true);
        json_put_bool(json, "list", !spec->single);
        if (spec->nested) {
            json_put_text(json, "nested", spec->nested);
            json_put_real(json, "outer_fields", spec->outer_fields);
        }
        json_put_text(json, "row", spec->row->name);
        json_put_real(json, "row_size", (double)spec->row->size);
        json_close(json, '}');
    }
    EACH_COMMAND (spec) {
        open_method(description, "command", &spec->method, spec->results, true);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void describe_events(Description *description) {
    JsonWriter *json = description->json;
    open_list(json, "events");
    EACH_EVENT (spec) {
        open_named(json, spec->name);
        json_put_text(json, "doc", spec->doc);
        json_put_real(json, "kind", spec->kind);
        describe_fields(description, "fields", spec->details, true);
        json_close(json, '}');
    }
    json_close(json, ']');
    describe_fields(description, "event_row", event_row.fields, true);
}

static void describe_enum(JsonWriter *json, const Choices *choices) {
    open_named(json, choices->name);
    json_key(json, "values");
    json_open(json, '{');
    for (const Choice *choice = choices->items; choice->name; choice++)
        json_put_real(json, choice->name, choice->value);
    json_close(json, '}');
    json_close(json, '}');
}

void describe_api(JsonWriter *json, const Builtin *builtins) {
    Description description = {.json = json, .enums = {&status_choices}, .enum_count = 1};
    json_open(json, '{');
    describe_methods(&description, builtins);
    describe_events(&description);
    open_list(json, "enums");
    for (uint32_t i = 0; i < description.enum_count; i++) describe_enum(json, description.enums[i]);
    json_close(json, ']');
    json_close(json, '}');
}
