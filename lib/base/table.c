#include "base/table.h"

enum { GUESSES = 512, FEWEST_GUESSED = 16 };

static uint32_t *key_at(const Table *table, uint32_t index) {
    return table_at(table, index);
}

// For the records from `first` on, which have moved. Too many would only crowd each other out.
static void renew_guesses(Table *table, uint32_t first) {
    if (!table->guesses || table->count > GUESSES) return;
    for (uint32_t index = first; index < table->count; index++)
        table->guesses[*key_at(table, index) % GUESSES] = (uint16_t)index;
}

bool table_grow(Table *table, const Allocator *allocator, uint64_t count) {
    if (!table->guesses && count >= FEWEST_GUESSED) {
        table->guesses = memory_take_zeroed(allocator, GUESSES, sizeof *table->guesses);
        if (!table->guesses) return false;
        renew_guesses(table, 0);
    }
    return memory_reserve(allocator, &table->records, &table->capacity, count, table->record_size);
}

void table_free(Table *table, const Allocator *allocator) {
    memory_release(allocator, table->records);
    memory_release(allocator, table->guesses);
    *table = (Table){.record_size = table->record_size};
}

static size_t bytes_of(const Table *table, uint32_t count) {
    return (size_t)count * table->record_size;
}

void table_copy(Table *table, const Table *source) {
    table->count = source->count;
    if (table->count) memcpy(table->records, source->records, bytes_of(table, table->count));
    if (table->guesses && source->guesses)
        memcpy(table->guesses, source->guesses, GUESSES * sizeof *table->guesses);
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

static uint32_t guess_for(const Table *table, uint32_t key) {
    return table->guesses ? table->guesses[key % GUESSES] : 0;
}

void *table_find(const Table *table, uint32_t key) {
    uint32_t place = guess_for(table, key);
    if (holds_at(table, place, key)) return table_at(table, place);
    place = table_place(table, key);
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

void table_shorten(Table *table, uint32_t count) {
    table->count = count;
    renew_guesses(table, 0);
}

static uint32_t find_or_add(Table *table, uint32_t key) {
    const uint32_t place = table_place(table, key);
    if (holds_at(table, place, key)) return place;
    *(uint32_t *)table_insert(table, place) = key;
    renew_guesses(table, place);
    return place;
}

void *table_put(Table *table, uint32_t key) {
    const uint32_t guess = guess_for(table, key);
    return table_at(table, holds_at(table, guess, key) ? guess : find_or_add(table, key));
}

void table_remove(Table *table, uint32_t key) {
    const uint32_t place = table_place(table, key);
    if (!holds_at(table, place, key)) return;
    table_cut(table, place);
    renew_guesses(table, place);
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
    if (codec_reading(codec)) renew_guesses(table, 0);
}
