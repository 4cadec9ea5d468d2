// The second pass: fills the structs that the tables describe, and queues their checks.
#ifndef ORRERY_RULES_LOADER_READ_H
#define ORRERY_RULES_LOADER_READ_H

#include "rules/loader/reading.h"

orr_status read_document(Reading *reading, const Section *root, void *values);

#endif
