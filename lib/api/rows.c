#include "api/rows.h"

#include "base/maths.h"
#include "base/sized.h"

#include <inttypes.h>

orr_status open_rows(const orr_rows *rows, RowSink *sink, orr_error *error) {
    REQUIRE(rows, error);
    if (rows->capacity) REQUIRE(rows->data, error);
    if (rows->capacity && (rows->stride == 0 || rows->stride > MAX_STRUCT_SIZE))
        return REFUSE(error, ORR_INVALID_ARGUMENT,
                      "rows->stride is %" PRIu64 "; set it to the sizeof of one row", rows->stride);
    *sink =
        (RowSink){.capacity = rows->capacity, .data = rows->data, .stride = (size_t)rows->stride};
    return ORR_OK;
}

void close_rows(orr_rows *rows, const RowSink *sink) {
    rows->total = sink->total;
    rows->count = MIN(sink->total, sink->capacity);
}
