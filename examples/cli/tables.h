// Reading a world's views and inspections.
#ifndef CLI_TABLES_H
#define CLI_TABLES_H

#include "io/memory.h"

#include <orrery/inspect.h>

// Fills one row. `kind` is an orr_view_kind, for the first player, or an orr_inspection_kind.
void table_row(const orr_world *world, uint32_t kind, orr_id target, void *row, size_t size);
#define TABLE_ROW(world, kind, target, row) table_row(world, kind, target, row, sizeof *(row))

// Replaces the items of `rows`, reusing their memory.
void table_rows(const orr_world *world, uint32_t kind, orr_id target, List *rows, size_t size);
#define TABLE_ROWS(world, kind, rows, Type) table_rows(world, kind, 0, rows, sizeof(Type))

// An orr_content for each entry of an orr_catalog.
List catalog_read(const orr_world *world, uint32_t catalog);

// The entry numbered `item`, or one with empty texts for 0.
const orr_content *catalog_entry(const List *catalog, uint32_t item);

// The columns that the widest of its labels and `other` fills.
int catalog_width(const List *catalog, const char *other);

// One of the world's seeds, by its orr_data_kind, in a new block.
char *seed_read(const orr_world *world, uint32_t kind);

#endif
