#include "world/spec/parameters.h"

#include "base/json.h"
#include "base/maths.h"
#include "base/utf8.h"
#include "rules/catalog.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

typedef struct Range {
    double min, max;
} Range;

static Range range_of(const Field *field) {
    if (field_has_range(field)) return (Range){field->min, field->max};
    switch (field->type) {
    case FIELD_REAL: return (Range){-DBL_MAX, DBL_MAX};
    case FIELD_I64: return (Range){-(double)MAX_EXACT, (double)MAX_EXACT};
    case FIELD_BOOL: return (Range){0, 1};
    case FIELD_U32: return (Range){0, UINT32_MAX};
    default: return (Range){0, (double)MAX_EXACT};
    }
}

static orr_status refuse_absent(const Field *field, orr_error *error) {
    return REFUSE(error, ORR_INVALID_ARGUMENT, "%s is required, in the field `%s`", field->name,
                  field->member);
}

orr_status parameter_check_range(const Field *parameter, double number, orr_error *error) {
    if (!isfinite(number))
        return REFUSE(error, ORR_INVALID_ARGUMENT, "%s must be finite", parameter->name);
    const Range range = range_of(parameter);
    if ((number >= range.min && number <= range.max) || (number == 0 && !parameter->required))
        return ORR_OK;
    return REFUSE(error, ORR_INVALID_ARGUMENT, "%s must be from %s to %s, not %s", parameter->name,
                  json_real_text(range.min).text, json_real_text(range.max).text,
                  json_real_text(number).text);
}

static orr_status check_choice(const Field *field, uint64_t value, orr_error *error) {
    if (choice_valued(field->choices, value)) return ORR_OK;
    if (value == 0) return field->required ? refuse_absent(field, error) : ORR_OK;
    return REFUSE(error, ORR_INVALID_ARGUMENT, "%s must be an %s, not %" PRIu64, field->name,
                  field->choices->name, value);
}

static orr_status check_flags(const Field *field, uint64_t flags, orr_error *error) {
    for (const Choice *choice = field->choices->items; choice->name; choice++)
        flags &= ~(uint64_t)choice->value;
    if (flags == 0) return ORR_OK;
    return REFUSE(error, ORR_INVALID_ARGUMENT, "%s has flags that are no %s: 0x%" PRIx64,
                  field->name, field->choices->name, flags);
}

static orr_status check_item(const Field *field, uint64_t item, const Rules *rules,
                             orr_error *error) {
    const uint32_t count = catalog_count(rules, field->catalog);
    if (item <= count) return ORR_OK;
    return REFUSE(error, ORR_NOT_FOUND,
                  "%s is number %" PRIu64 ", and the rules have %" PRIu32 " %s", field->name, item,
                  count, catalog_name(field->catalog));
}

static orr_status check_parameter(const Field *field, const void *record, const Rules *rules,
                                  orr_error *error) {
    if (field->type == FIELD_TEXT || field->type == FIELD_JSON) return ORR_OK;
    const double number = field_number(field, record);
    if ((field->type == FIELD_ID || field->type == FIELD_ITEM) && field->required && number == 0)
        return refuse_absent(field, error);
    switch (field->type) {
    case FIELD_ENUM: return check_choice(field, field_whole(field, record), error);
    case FIELD_FLAGS: return check_flags(field, field_whole(field, record), error);
    case FIELD_ITEM: return check_item(field, field_whole(field, record), rules, error);
    default: return parameter_check_range(field, number, error);
    }
}

orr_status parameters_check(const Field *parameters, const void *record, const Rules *rules,
                            orr_error *error) {
    EACH_FIELD (field, parameters) TRY(check_parameter(field, record, rules, error));
    return ORR_OK;
}

orr_status parameter_check_text(const Field *parameter, const char *text, uint64_t length,
                                orr_error *error) {
    if (!text) return parameter->required || length ? refuse_absent(parameter, error) : ORR_OK;
    const Range range = range_of(parameter);
    if ((double)length < range.min || (double)length > range.max)
        return REFUSE(error, ORR_INVALID_ARGUMENT, "%s must be %s to %s bytes long, not %" PRIu64,
                      parameter->name, json_real_text(range.min).text,
                      json_real_text(range.max).text, length);
    if (!is_utf8(text, (size_t)length) || memchr(text, 0, (size_t)length))
        return REFUSE(error, ORR_INVALID_ARGUMENT, "%s must be UTF-8 text", parameter->name);
    return ORR_OK;
}

const Field *stray_field(const Field *members, const Field *parameters, const void *record) {
    EACH_FIELD (member, members)
        if (field_number(member, record) != 0 && !field_at(parameters, member->offset))
            return member;
    return NULL;
}
