// Checks the fields of a query, a command or an event against their descriptions.
#ifndef ORRERY_WORLD_SPEC_PARAMETERS_H
#define ORRERY_WORLD_SPEC_PARAMETERS_H

#include "base/field.h"
#include "rules/rules.h"

// Checks all but texts, whose length is not in the field.
orr_status parameters_check(const Field *parameters, const void *record, const Rules *rules,
                            orr_error *error);
orr_status parameter_check_text(const Field *parameter, const char *text, uint64_t length,
                                orr_error *error);
// Refuses a number that is outside a parameter's range, or isn't finite.
orr_status parameter_check_range(const Field *parameter, double number, orr_error *error);

// The first of `members` that isn't zero although no parameter uses it, or NULL.
const Field *stray_field(const Field *members, const Field *parameters, const void *record);

#endif
