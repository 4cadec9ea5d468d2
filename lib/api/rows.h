// Writing into the caller's orr_rows.
#ifndef ORRERY_API_ROWS_H
#define ORRERY_API_ROWS_H

#include "base/row_sink.h"

#include <orrery/view.h>

orr_status open_rows(const orr_rows *rows, RowSink *sink, orr_error *error);
void close_rows(orr_rows *rows, const RowSink *sink);

#endif
