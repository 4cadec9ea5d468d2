#include "rpc/record.h"

#include "world/catalog.h"

#include <inttypes.h>
#include <stdio.h>

static void write_name(JsonWriter *json, const char *name) {
    if (name)
        json_text(json, name);
    else
        json_null(json);
}

static void write_hash(JsonWriter *json, uint64_t hash) {
    char hex[2 * sizeof hash + 1];
    (void)snprintf(hex, sizeof hex, "%016" PRIx64, hash);
    json_text(json, hex);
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

static void write_item(const Call *call, uint32_t catalog, uint64_t item) {
    const Entry *entry = catalog_entry(call->world->rules, catalog, (uint32_t)item - 1);
    write_name(call->json, entry ? entry->key : NULL);
}

static void write_integer(const Call *call, const Field *field, uint64_t whole) {
    switch (field->type) {
    case FIELD_BOOL: json_bool(call->json, whole != 0); break;
    case FIELD_HASH: write_hash(call->json, whole); break;
    case FIELD_ENUM: write_choice(call->json, field->choices, whole); break;
    case FIELD_FLAGS: write_flags(call->json, field->choices, whole); break;
    case FIELD_ITEM: write_item(call, field->catalog, whole); break;
    default: json_int(call->json, (int64_t)whole);
    }
}

void record_write_members(const Call *call, const Field *fields, const void *record) {
    EACH_FIELD (field, fields) {
        if (field->type == FIELD_PADDING) continue;
        json_key(call->json, field->name);
        if (field->type == FIELD_TEXT)
            json_text(call->json, (const char *)record + field->offset);
        else if (field->type == FIELD_REAL)
            json_real(call->json, field_number(field, record));
        else
            write_integer(call, field, field_whole(field, record));
    }
}

void record_write(const Call *call, const Field *fields, const void *record) {
    json_open(call->json, '{');
    record_write_members(call, fields, record);
    json_close(call->json, '}');
}
