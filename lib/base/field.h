// Describes the members of a public struct, for the API's checks, JSON, bindings and the manual.
#ifndef ORRERY_BASE_FIELD_H
#define ORRERY_BASE_FIELD_H

#include <orrery/base.h>

#include <stdbool.h>
#include <stddef.h>

typedef enum FieldType {
    FIELD_U32,
    FIELD_U64,
    FIELD_I64,
    FIELD_REAL,  // a double
    FIELD_BOOL,  // a uint32_t that is 0 or 1
    FIELD_ID,    // an orr_id
    FIELD_HASH,  // a uint64_t, which JSON shows as hex text
    FIELD_TEXT,  // a char array in a row, or a command's `text` and `length`
    FIELD_ENUM,  // a uint32_t, which JSON shows by its name in `.choices`, or as null
    FIELD_FLAGS, // a uint32_t, which JSON shows as a list of names in `.choices`
    FIELD_ITEM,  // a uint32_t entry of `.catalog` from 1, which JSON shows by key, or 0 as null
    FIELD_JSON,  // a parameter of JSON-RPC alone, which its method reads for itself
    FIELD_PADDING
} FieldType;

typedef struct Choice {
    uint32_t value;
    const char *name;
} Choice;

// A public enum.
typedef struct Choices {
    const char *name;
    const Choice *items; // ends at a NULL name
} Choices;

// clang-format off
#define CHOICES(Enum, ...) {#Enum, (const Choice[]){__VA_ARGS__, {0, NULL}}}
// clang-format on

typedef struct Field {
    const char *name;   // in JSON
    const char *member; // in C
    const char *doc;    // one sentence
    const Choices *choices;
    // A parameter's range, or a text's in bytes. With both at 0, it is all that the type holds, up
    // to MAX_EXACT. An optional parameter may be 0 whatever its range.
    double min, max;
    uint32_t offset, size;
    uint32_t catalog; // an orr_catalog
    FieldType type;
    bool required; // a parameter must be given; an enum or item in a result is never none
} Field;

// clang-format off
// After the type comes the doc, then any of .choices, .catalog, .required, .min and .max.
#define FIELD(Struct, json_name, c_member, TYPE, ...)                                              \
    {.name = (json_name), .member = #c_member, .offset = offsetof(Struct, c_member),               \
     .size = sizeof(((Struct *)0)->c_member), .type = FIELD_##TYPE, .doc = __VA_ARGS__}
// clang-format on

// A list of fields, which ends at a NULL name. A NULL list is empty.
#define FIELDS(...) ((const Field[]){__VA_ARGS__, {0}})
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the variable
#define EACH_FIELD(field, fields) for (const Field *field = (fields); field && field->name; field++)

static inline bool field_has_range(const Field *field) {
    return field->min != 0 || field->max != 0;
}

// The value of a field of any type but real and text. One of type I64 needs casting back.
uint64_t field_whole(const Field *field, const void *record);
void field_set_whole(const Field *field, void *record, uint64_t value);
// The value of a field of any type but text, exact up to MAX_EXACT.
double field_number(const Field *field, const void *record);

// NULL if there is none.
const Field *field_named(const Field *fields, const char *name);
const Field *field_at(const Field *fields, size_t offset);
const Choice *choice_valued(const Choices *choices, uint64_t value);
const Choice *choice_named(const Choices *choices, const char *name);

#endif
