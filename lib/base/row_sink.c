#include "base/row_sink.h"

#include "base/sized.h"

void rows_convert(const RowSink *rows, const void *row, size_t size) {
    if (rows->reader)
        rows->reader(rows->context, row);
    else
        copy_padded(rows->data + (size_t)rows->total * rows->stride, rows->stride, row, size);
}
