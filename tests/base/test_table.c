// A table finds what a plain array of flags says it holds, whatever it guesses first.
#include "base/random.h"
#include "base/table.h"
#include "support/check.h"

enum { KEYS = 2048, CHANGES = 4000 };

typedef struct Record {
    uint32_t key, value;
} Record;

static const Allocator allocator;

// `values` has 0 for each key that the table lacks.
static void assert_holds(const Table *table, const uint32_t values[KEYS]) {
    uint32_t place = 0;
    for (uint32_t key = 0; key < KEYS; key++) {
        const Record *record = table_find(table, key);
        assert_int_equal(table_place(table, key), place);
        assert_ptr_equal(record, values[key] ? table_at(table, place++) : NULL);
        if (record) assert_int_equal(record->value, values[key]);
    }
    assert_int_equal(table->count, place);
}

// Cutting by index leaves the later guesses wrong.
static void change(Table *table, uint32_t values[KEYS], uint32_t key, Random *random) {
    if (random_chance(random, 0.6)) {
        assert_true(table_reserve(table, &allocator, table->count + 1));
        ((Record *)table_put(table, key))->value++;
        values[key]++;
        return;
    }
    if (values[key] && random_chance(random, 0.5))
        table_cut(table, table_place(table, key));
    else
        table_remove(table, key);
    values[key] = 0;
}

// The strides give more records than guesses, few records, and keys that share their low bits.
TEST(a_table_and_its_copy_hold_what_was_put_and_not_removed) {
    for (uint32_t stride = 1; stride <= 256; stride *= 4) {
        Table table = {.record_size = sizeof(Record)}, copy = table;
        uint32_t values[KEYS] = {0};
        Random random = {stride};
        for (int i = 1; i <= CHANGES; i++) {
            change(&table, values, stride * random_below(&random, KEYS / stride), &random);
            if (i % 200) continue;
            assert_holds(&table, values);
            assert_true(table_reserve(&copy, &allocator, table.count));
            table_copy(&copy, &table);
            assert_holds(&copy, values);
        }
        table_free(&copy, &allocator);
        table_free(&table, &allocator);
    }
}

TEST(a_shortened_table_no_longer_finds_what_lies_past_its_end) {
    Table table = {.record_size = sizeof(Record)};
    uint32_t values[KEYS] = {0};
    assert_true(table_reserve(&table, &allocator, 100));
    for (uint32_t i = 0; i < 100; i++) ((Record *)table_put(&table, 3 * i))->value = 1;
    for (size_t i = 0; i < 40; i++) values[3 * i] = 1;
    table_shorten(&table, 40);
    assert_holds(&table, values);
    table_free(&table, &allocator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_and_its_copy_hold_what_was_put_and_not_removed),
        cmocka_unit_test(a_shortened_table_no_longer_finds_what_lies_past_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
