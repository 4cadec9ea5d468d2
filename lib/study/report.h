// Reads a world's views, on the way to a row.
#ifndef ORRERY_STUDY_REPORT_H
#define ORRERY_STUDY_REPORT_H

#include "study/row.h"
#include "world/dispatch/dispatch.h"
#include "world/dispatch/registry.h"

typedef struct Report {
    Row *row;
    const World *world;
    bool flows; // whether it has the columns of ORR_METER_FLOWS
    orr_error *error;
} Report;

static inline const Field *fields_of(uint32_t kind) {
    return view_of_kind(kind)->row->fields;
}

static inline orr_status report_inspect(const Report *report, orr_query query, RowSink rows) {
    return world_view(report->world, NO_INDEX, &query, &rows, report->error);
}

#define INTO(rows, count)                                                                          \
    ((RowSink){.capacity = (count), .data = (void *)(rows), .stride = sizeof *(rows)})
#define INSPECT(report, of_kind, sink) report_inspect(report, (orr_query){.kind = (of_kind)}, sink)
#define SKIPPING(...) ((const char *const[]){__VA_ARGS__, NULL})

#endif
