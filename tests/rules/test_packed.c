// The packed form of rules, as a save holds it.
#include "rules/loader/packed.h"
#include "rules/toy.h"

typedef struct Bytes {
    const char *start;
    size_t length;
} Bytes;

#define BYTES(literal)                                                                             \
    { literal, sizeof(literal) - 1 }

// From a block of just their size, so that a sanitizer sees any read past the end.
static orr_status unpack_toy(Bytes bytes, Rules **rules) {
    char *copy = memcpy(malloc(bytes.length + !bytes.length), bytes.start, bytes.length);
    Document document = {.error = &last_error};
    orr_status status = overlay_packed(&document, "saved", copy, bytes.length);
    if (status == ORR_OK) status = resolve_document(&document, &toy_section, rules);
    arena_release(&document.arena);
    free(copy);
    return status;
}

TEST(the_layout_is_as_documented) {
    static const char packed[] = "(a\0[tf#\0\0\0\0\0\0\xf8\xbf\"Zo\xc3\xab\0\0m\0{\"x\":null}\0\0";
    JsonWriter json = {0};
    assert_ptr_equal(packed_write_json(packed, &json), packed + sizeof packed - 1);
    assert_string_equal(json.text, "{\"a\":[true,false,-1.5,\"Zoë\"],\"m\":{\"x\":null}}");
    json_writer_release(&json);

    static const char start[] = "(clock\0(ticks_per_second\0#\0\0\0\0\0\0\x24\x40";
    assert_memory_equal(toy("{}")->rules.packed, start, sizeof start - 1);
}

TEST(what_is_malformed_is_refused) {
    char deep[JSON_MAX_DEPTH + 1];
    memset(deep, '[', sizeof deep);
    const struct {
        Bytes bytes;
        const char *words;
    } cases[] = {
        {BYTES(""), "end too soon"},
        {BYTES("(a"), "no end"},
        {BYTES("(a\0#123"), "cut short"},
        {BYTES("(a\0#\0\0\0\0\0\0\xf0\x7f\0"), "not finite"},
        {BYTES("(a\0\"\xff\0\0"), "not UTF-8"},
        {BYTES("(a\0?\0"), "no known kind"},
        {BYTES("(a\0ta\0f\0"), "twice"},
        {BYTES("(_a\0t\0"), "starts with"},
        {BYTES("($replace\0t\0"), "starts with"},
        {BYTES("(a\0{]\0\0"), "line 1, column"},
        {BYTES("(\0t"), "left over"},
        {BYTES("t"), "must be an object"},
        {{deep, sizeof deep}, "too deep"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(unpack_toy(cases[i].bytes, &(Rules *){NULL}), ORR_BAD_RULES, cases[i].words);
}

static void assert_reads_back(const Rules *rules) {
    Rules *again = NULL;
    assert_ok(unpack_toy((Bytes){rules->packed, rules->packed_length}, &again));
    assert_int_equal(again->packed_length, rules->packed_length);
    assert_memory_equal(again->packed, rules->packed, rules->packed_length);
    rules_release(again);
}

TEST(any_damage_is_refused_or_gives_rules_that_read_back) {
    const Rules *whole = &toy("metals.tin={'meta': {'a': [null, 0.1]}, 'alloys': ['iron']}")->rules;
    assert_reads_back(whole);
    char *bytes = memcpy(malloc(whole->packed_length), whole->packed, whole->packed_length);
    for (size_t at = 0; at < whole->packed_length; at++) {
        Rules *rules = NULL;
        assert_int_equal(unpack_toy((Bytes){bytes, at}, &rules), ORR_BAD_RULES);
        static const char marks[] = "ft#\"[({\xff";
        for (size_t i = 0; i < sizeof marks; i++) {
            bytes[at] = marks[i];
            const orr_status status = unpack_toy((Bytes){bytes, whole->packed_length}, &rules);
            assert_true(status == ORR_OK || status == ORR_BAD_RULES);
            if (status != ORR_OK) continue;
            assert_reads_back(rules);
            rules_release(rules);
        }
        bytes[at] = whole->packed[at];
    }
    free(bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_layout_is_as_documented),
        cmocka_unit_test(what_is_malformed_is_refused),
        cmocka_unit_test(any_damage_is_refused_or_gives_rules_that_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
