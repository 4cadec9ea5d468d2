#include "base/table.h"

void table_free(Table *table, const Allocator *allocator) {
    memory_release(allocator, table->records);
    *table = (Table){.record_size = table->record_size};
}

static size_t bytes_of(const Table *table, uint32_t count) {
    return (size_t)count * table->record_size;
}

void table_copy(Table *table, const Table *source) {
    table->count = source->count;
    if (table->count) memcpy(table->records, source->records, bytes_of(table, table->count));
}

static uint32_t *key_at(const Table *table, uint32_t index) {
    return table_at(table, index);
}

uint32_t table_place(const Table *table, uint32_t key) {
    // Keys are often all there from 0 up, as the ports of a small galaxy are.
    if (key < table->count && *key_at(table, key) == key) return key;
    if (!table->count) return 0;
    uint32_t low = 0;
    // It halves the span whatever the keys are, which leaves no branch to mispredict.
    for (uint32_t span = table->count; span > 1; span -= span / 2)
        low = *key_at(table, low + span / 2) < key ? low + span / 2 : low;
    return low + (*key_at(table, low) < key);
}

static bool holds_at(const Table *table, uint32_t place, uint32_t key) {
    return place < table->count && *key_at(table, place) == key;
}

void *table_find(const Table *table, uint32_t key) {
    const uint32_t place = table_place(table, key);
    return holds_at(table, place, key) ? table_at(table, place) : NULL;
}

void *table_insert(Table *table, uint32_t index) {
    void *record = table_at(table, index);
    memmove(table_at(table, index + 1), record, bytes_of(table, table->count++ - index));
    memset(record, 0, table->record_size);
    return record;
}

void table_cut(Table *table, uint32_t index) {
    memmove(table_at(table, index), table_at(table, index + 1),
            bytes_of(table, --table->count - index));
}

void *table_put(Table *table, uint32_t key) {
    const uint32_t place = table_place(table, key);
    if (!holds_at(table, place, key)) *(uint32_t *)table_insert(table, place) = key;
    return table_at(table, place);
}

void table_remove(Table *table, uint32_t key) {
    const uint32_t place = table_place(table, key);
    if (holds_at(table, place, key)) table_cut(table, place);
}

void table_walk_keys(Table *table, const Allocator *allocator, uint32_t key_limit, Codec *codec) {
    uint32_t count = table->count;
    codec_count(codec, &count, key_limit, sizeof(uint32_t));
    if (codec_reading(codec)) {
        if (!codec_require_memory(codec, table_reserve(table, allocator, count))) return;
        table->count = count;
        if (count) memset(table->records, 0, bytes_of(table, count));
    }
    for (uint32_t index = 0; index < count; index++) {
        uint32_t *key = key_at(table, index);
        CODEC(codec, *key);
        codec_require(codec, *key < key_limit && (index == 0 || *key > *key_at(table, index - 1)),
                      "a table's keys are out of range or out of order");
    }
    if (!codec_ok(codec)) table->count = 0;
}
