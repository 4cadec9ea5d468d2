#include "world/spec/record.h"

#include "rules/catalog.h"

static void write_name(JsonWriter *json, const char *name) {
    if (name)
        json_text(json, name);
    else
        json_null(json);
}

static void write_choice(JsonWriter *json, const Choices *choices, uint64_t value) {
    const Choice *choice = choice_valued(choices, value);
    write_name(json, choice ? choice->name : NULL);
}

static void write_flags(JsonWriter *json, const Choices *choices, uint64_t flags) {
    json_open(json, '[');
    for (const Choice *choice = choices->items; choice->name; choice++)
        if (flags & choice->value) json_text(json, choice->name);
    json_close(json, ']');
}

static void write_item(JsonWriter *json, const Rules *rules, uint32_t catalog, uint64_t item) {
    const Entry *entry = catalog_entry(rules, catalog, (uint32_t)item - 1);
    write_name(json, entry ? entry->key : NULL);
}

static void write_integer(JsonWriter *json, const Rules *rules, const Field *field,
                          uint64_t whole) {
    switch (field->type) {
    case FIELD_BOOL: json_bool(json, whole != 0); break;
    case FIELD_HASH: json_hash(json, whole); break;
    case FIELD_ENUM: write_choice(json, field->choices, whole); break;
    case FIELD_FLAGS: write_flags(json, field->choices, whole); break;
    case FIELD_ITEM: write_item(json, rules, field->catalog, whole); break;
    default: json_int(json, (int64_t)whole);
    }
}

static void write_member(JsonWriter *json, const Rules *rules, const Field *field,
                         const void *record) {
    json_key(json, field->name);
    if (field->type == FIELD_TEXT)
        json_text(json, (const char *)record + field->offset);
    else if (field->type == FIELD_REAL)
        json_real(json, field_number(field, record));
    else
        write_integer(json, rules, field, field_whole(field, record));
}

void record_write_members(JsonWriter *json, const Rules *rules, const Field *fields,
                          const void *record) {
    EACH_FIELD (field, fields)
        if (field->type != FIELD_PADDING) write_member(json, rules, field, record);
}

void record_write(JsonWriter *json, const Rules *rules, const Field *fields, const void *record) {
    json_open(json, '{');
    record_write_members(json, rules, fields, record);
    json_close(json, '}');
}

// A negative zero is not left out.
static bool is_left_out(const Field *field, const orr_command *command) {
    static const orr_command blank;
    return !field->required && memcmp((const char *)command + field->offset,
                                      (const char *)&blank + field->offset, field->size) == 0;
}

void record_write_command(JsonWriter *json, const Rules *rules, const CommandSpec *spec,
                          const orr_command *command) {
    json_put_text(json, "method", spec->method.name);
    json_key(json, "params");
    json_open(json, '{');
    EACH_FIELD (field, spec->method.parameters) {
        if (is_left_out(field, command)) continue;
        if (field->type == FIELD_TEXT) {
            json_key(json, field->name);
            json_text_span(json, command->text, (size_t)command->length);
        } else {
            write_member(json, rules, field, command);
        }
    }
    json_close(json, '}');
}
