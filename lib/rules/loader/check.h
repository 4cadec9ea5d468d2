// The third pass: runs the sections' own checks, and traces what they refuse back to a file.
#ifndef ORRERY_RULES_LOADER_CHECK_H
#define ORRERY_RULES_LOADER_CHECK_H

#include "rules/loader/reading.h"

orr_status checks_queue(Reading *reading, const Section *section, void *values);
orr_status checks_run(Reading *reading, const struct orr_rules *rules);

#endif
