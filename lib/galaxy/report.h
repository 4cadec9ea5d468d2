// Gathers all that is known of a system, and of its objects, into the public rows.
#ifndef ORRERY_GALAXY_REPORT_H
#define ORRERY_GALAXY_REPORT_H

#include "galaxy/bodies.h"

void report_system(const Galaxy *galaxy, uint32_t system, orr_system *row);

// Fills in one row for each body, and returns their number.
uint32_t report_objects(const Galaxy *galaxy, uint32_t system, int64_t now,
                        orr_object rows[MAX_BODIES]);

#endif
