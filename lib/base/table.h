// A growing array of records, in the order of the uint32_t key that each starts with. It suits what
// a player knows of a few among millions of systems, and saves to the same bytes however it was
// made.
#ifndef ORRERY_BASE_TABLE_H
#define ORRERY_BASE_TABLE_H

#include "base/codec.h"
#include "base/memory.h"

typedef struct Table {
    void *records;
    uint32_t count, capacity;
    uint32_t record_size; // set this in an otherwise zeroed table
    // Where a key was last put, by its low bits, once the table is large enough to need that. A
    // wrong guess only costs a search.
    uint16_t *guesses;
} Table;

// The rare half of table_reserve.
bool table_grow(Table *table, const Allocator *allocator, uint64_t count);

// Makes room for `count` records in all, so that adding and copying can't fail.
static inline bool table_reserve(Table *table, const Allocator *allocator, uint64_t count) {
    return count <= table->capacity || table_grow(table, allocator, count);
}

void table_free(Table *table, const Allocator *allocator);
void table_copy(Table *table, const Table *source);

// The number of records with a lower key.
uint32_t table_place(const Table *table, uint32_t key);
// NULL if there is none.
void *table_find(const Table *table, uint32_t key);
// The record with that key, added zeroed if need be, which moves the later ones. There must be
// room.
void *table_put(Table *table, uint32_t key);
void table_remove(Table *table, uint32_t key);
// The same two by index, for a table that is kept in an order of its own.
void *table_insert(Table *table, uint32_t index);
void table_cut(Table *table, uint32_t index);
// Keeps that many records, which the caller has moved to the front.
void table_shorten(Table *table, uint32_t count);

static inline void *table_at(const Table *table, uint32_t index) {
    return (unsigned char *)table->records + (size_t)index * table->record_size;
}

// NOLINTBEGIN(bugprone-macro-parentheses): it declares the variable
#define EACH_RECORD(Type, record, table)                                                           \
    for (Type *record = (table)->records;                                                          \
         record && record < (Type *)(table)->records + (table)->count; record++)
// NOLINTEND(bugprone-macro-parentheses)

// Walks the count and the keys, which must be below `key_limit`. The caller walks the rest of each
// record afterwards; a reading codec leaves that zeroed.
void table_walk_keys(Table *table, const Allocator *allocator, uint32_t key_limit, Codec *codec);

#endif
