// Takes a table's rows one at a time, into the caller's array or on to a reader.
#ifndef ORRERY_BASE_ROW_SINK_H
#define ORRERY_BASE_ROW_SINK_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef void (*RowReader)(void *context, const void *row);

typedef struct RowSink {
    uint64_t total;    // the rows so far, kept or not
    uint64_t capacity; // the rows that are kept
    unsigned char *data;
    size_t stride;    // 0 with a reader
    RowReader reader; // takes the rows in place of `data`
    void *context;
} RowSink;

static inline RowSink rows_to_reader(RowReader reader, void *context) {
    return (RowSink){.capacity = UINT64_MAX, .reader = reader, .context = context};
}

// False once rows are only counted. A view can then add to `total` without making them.
static inline bool rows_wanted(const RowSink *rows) {
    return rows->total < rows->capacity;
}

// Hands a row to the reader, or cuts or pads it to the caller's stride.
void rows_convert(const RowSink *rows, const void *row, size_t size);

static inline void rows_add(RowSink *rows, const void *row, size_t size) {
    if (rows_wanted(rows)) {
        if (rows->stride == size)
            memcpy(rows->data + (size_t)rows->total * size, row, size);
        else
            rows_convert(rows, row, size);
    }
    rows->total++;
}

// `row` is a variable of the view's row type.
#define EMIT(rows, row) rows_add(rows, &(row), sizeof(row))

#endif
