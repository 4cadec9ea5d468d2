#include "world/spec/json_arguments.h"

#include "base/suggestion.h"
#include "rules/catalog.h"
#include "world/spec/parameters.h"

#include <math.h>

typedef struct Reader {
    const Rules *rules;
    orr_error *error;
} Reader;

static orr_status refuse_type(const Reader *reader, const Field *field, const char *wanted) {
    return REFUSE(reader->error, ORR_INVALID_ARGUMENT, "%s must be %s", field->name, wanted);
}

static orr_status read_whole(const Reader *reader, const Field *field, const cJSON *value,
                             uint64_t *whole) {
    if (!cJSON_IsNumber(value) || floor(value->valuedouble) != value->valuedouble)
        return refuse_type(reader, field, "a whole number");
    TRY(parameter_check_range(field, value->valuedouble, reader->error));
    *whole = (uint64_t)(int64_t)value->valuedouble;
    return ORR_OK;
}

static orr_status read_choice(const Reader *reader, const Field *field, const cJSON *value,
                              uint64_t *whole) {
    const char *name = cJSON_IsString(value) ? value->valuestring : "";
    const Choice *choice = choice_named(field->choices, name);
    if (choice) {
        *whole |= choice->value;
        return ORR_OK;
    }
    Suggestion suggestion = {.given = name};
    for (choice = field->choices->items; choice->name; choice++)
        suggestion_offer(&suggestion, choice->name);
    return REFUSE(reader->error, ORR_INVALID_ARGUMENT, "%s must be the name of an %s; %s",
                  field->name, field->choices->name, suggestion_text(&suggestion));
}

static orr_status read_flags(const Reader *reader, const Field *field, const cJSON *value,
                             uint64_t *whole) {
    if (!cJSON_IsArray(value)) return refuse_type(reader, field, "a list of names");
    for (const cJSON *flag = value->child; flag; flag = flag->next)
        TRY(read_choice(reader, field, flag, whole));
    return ORR_OK;
}

static orr_status read_item(const Reader *reader, const Field *field, const cJSON *value,
                            uint64_t *whole) {
    if (!cJSON_IsString(value)) return refuse_type(reader, field, "a key in the rules, as text");
    const uint32_t index = catalog_find(reader->rules, field->catalog, value->valuestring);
    if (index == NO_INDEX)
        return REFUSE(reader->error, ORR_NOT_FOUND, "the rules' %s have no \"%.64s\"",
                      catalog_name(field->catalog), value->valuestring);
    *whole = index + 1;
    return ORR_OK;
}

// Reads any value that C holds as an integer.
static orr_status read_integer(const Reader *reader, const Field *field, const cJSON *value,
                               uint64_t *whole) {
    switch (field->type) {
    case FIELD_ENUM: return read_choice(reader, field, value, whole);
    case FIELD_FLAGS: return read_flags(reader, field, value, whole);
    case FIELD_ITEM: return read_item(reader, field, value, whole);
    case FIELD_BOOL:
        *whole = cJSON_IsTrue(value) != 0;
        return cJSON_IsBool(value) ? ORR_OK : refuse_type(reader, field, "true or false");
    default: return read_whole(reader, field, value, whole);
    }
}

orr_status json_argument_read(const Rules *rules, const Field *field, const cJSON *value,
                              void *record, orr_error *error) {
    const Reader *reader = &(Reader){rules, error};
    void *place = (unsigned char *)record + field->offset;
    uint64_t whole = 0;
    switch (field->type) {
    case FIELD_JSON: *(const void **)place = value; return ORR_OK;
    case FIELD_TEXT:
        *(const char **)place = value->valuestring;
        return cJSON_IsString(value) ? ORR_OK : refuse_type(reader, field, "text");
    case FIELD_REAL:
        *(double *)place = value->valuedouble;
        return cJSON_IsNumber(value) ? ORR_OK : refuse_type(reader, field, "a number");
    default:
        TRY(read_integer(reader, field, value, &whole));
        field_set_whole(field, record, whole);
        return ORR_OK;
    }
}

orr_status json_argument_refuse(const Method *method, const char *name, const char *also,
                                orr_error *error) {
    Suggestion suggestion = {.given = name};
    EACH_FIELD (field, method->parameters) suggestion_offer(&suggestion, field->name);
    if (also) suggestion_offer(&suggestion, also);
    return REFUSE(error, ORR_INVALID_ARGUMENT, "%s has no parameter \"%.64s\"; %s", method->name,
                  name, suggestion_text(&suggestion));
}

orr_status json_arguments_require(const Method *method, const cJSON *params, orr_error *error) {
    EACH_FIELD (field, method->parameters)
        if (field->required &&
            !json_is_given(cJSON_GetObjectItemCaseSensitive(params, field->name)))
            return REFUSE(error, ORR_INVALID_ARGUMENT, "%s needs the parameter \"%s\"",
                          method->name, field->name);
    return ORR_OK;
}
