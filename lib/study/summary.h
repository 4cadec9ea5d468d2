// What a world has come to, as the cells of a row.
#ifndef ORRERY_STUDY_SUMMARY_H
#define ORRERY_STUDY_SUMMARY_H

#include "crew/crew.h"
#include "study/report.h"

// Everything but the seeds and the origin.
orr_status summary_results(const Report *report, const Crew *crew);

// What the results can be traced to. `rules` is NULL if they were refused.
void summary_origin(Row *row, const Rules *rules);

// The seeds, the results and the origin, as one row in an orr_format. With no crew, the
// results are the measures alone.
orr_status summary_write(JsonWriter *text, uint32_t format, const World *world, const Crew *crew,
                         orr_error *error);

// Whether a name without dots is one that a row can have.
bool summary_has_column(const char *name);

#endif
