#include "base/field.h"

#include <string.h>

uint64_t field_whole(const Field *field, const void *record) {
    const void *place = (const unsigned char *)record + field->offset;
    return field->size == sizeof(uint32_t) ? *(const uint32_t *)place : *(const uint64_t *)place;
}

void field_set_whole(const Field *field, void *record, uint64_t value) {
    void *place = (unsigned char *)record + field->offset;
    if (field->size == sizeof(uint32_t))
        *(uint32_t *)place = (uint32_t)value;
    else
        *(uint64_t *)place = value;
}

double field_number(const Field *field, const void *record) {
    if (field->type == FIELD_REAL) {
        double real;
        memcpy(&real, (const unsigned char *)record + field->offset, sizeof real);
        return real;
    }
    const uint64_t whole = field_whole(field, record);
    return field->type == FIELD_I64 ? (double)(int64_t)whole : (double)whole;
}

const Field *field_named(const Field *fields, const char *name) {
    EACH_FIELD (field, fields)
        if (strcmp(field->name, name) == 0) return field;
    return NULL;
}

const Field *field_at(const Field *fields, size_t offset) {
    EACH_FIELD (field, fields)
        if (field->offset == offset) return field;
    return NULL;
}

const Choice *choice_valued(const Choices *choices, uint64_t value) {
    for (const Choice *choice = choices->items; choice->name; choice++)
        if (choice->value == value) return choice;
    return NULL;
}

const Choice *choice_named(const Choices *choices, const char *name) {
    for (const Choice *choice = choices->items; choice->name; choice++)
        if (strcmp(choice->name, name) == 0) return choice;
    return NULL;
}
