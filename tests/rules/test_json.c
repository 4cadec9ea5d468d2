// The strict parser and the exact writer.
#include "base/json.h"
#include "base/random.h"
#include "support/world.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

// Parses an exact copy, so that a sanitizer sees any read past the end.
static orr_status parse(const char *text, size_t length, JsonWriter *echo) {
    char *copy = malloc(length ? length : 1);
    assert_non_null(copy);
    cJSON *tree;
    const orr_status status =
        json_parse(memcpy(copy, text, length), length, &(Allocator){0}, &tree, &last_error);
    assert_true((status == ORR_OK) == (tree != NULL));
    if (tree && echo) json_tree(echo, tree);
    cJSON_Delete(tree);
    free(copy);
    return status;
}

#define assert_malformed(text, message)                                                            \
    assert_refused(parse(text, sizeof(text) - 1, NULL), ORR_INVALID_ARGUMENT, message)

TEST(common_slips_are_placed_and_explained) {
    assert_malformed(" \n", "it is empty");
    assert_malformed("{\r\n \"\xc3\xa9\": 1,\r\n}", "line 2, column 8: JSON allows no comma after");
    assert_malformed("\xef\xbb\xbf[1 2]", "line 1, column 4: a comma, colon");
    assert_malformed("{\n// why\n}", "line 2, column 1: JSON has no comments");
    assert_malformed("{'a': 1}", "column 2: expected a number, true, false, null, or text in");
    assert_malformed("[True]", "column 2: expected");
    assert_malformed("[NaN]", "column 2: a number must be finite");
    assert_malformed("```json\n{}\n```", "column 1: this is Markdown's fence");
    assert_malformed("{\n\xc2\xa0\"a\": 1}", "line 2, column 1: this is a no-break");
    assert_malformed("{\"a\": [1,5], \"b\": 0,5}", "column 20: a number can't hold a comma");
    assert_malformed("{\0}\0", "this is UTF-16");
    assert_malformed("[\"a\n\"]", "line 1, column 2: this text has no closing quote");
    assert_malformed("[\"C:\\Users\"]", "column 5: this is no JSON escape");
    assert_malformed("{\"a\": [1]", "column 10: it ends before");
    assert_malformed("\xff\xfe{\0}\0", "this is UTF-16; save it as UTF-8");
}

TEST(what_cjson_lets_through_is_refused) {
    assert_malformed("{} {}", "column 4: there is more after");
    assert_malformed("{}\0x", "column 3: expected");
    assert_malformed("[\"caf\xe9\"]", "column 6: this is not UTF-8");
    assert_malformed("[\"a\\u0000b\"]", "column 4: text can't hold \\u0000");
    assert_malformed("[\"\\uZZZZ\"]", "no JSON escape");
    assert_malformed("[\"\\ud800\"]", "half of a surrogate pair");
    assert_malformed("[\"a\tb\"]", "a control character");
    assert_malformed("[010]", "extra 0");
    assert_malformed("[1.]", "a digit on each side");
    assert_malformed("[-.5]", "a digit on each side");
    assert_malformed("[1e+]", "exponent has no digits");
    assert_malformed("[0.00000000000000000000000000000000000000000000000000000000000001]",
                     "63 characters");
    assert_malformed("{\"a\": [0, 1e999]}", "a[1]: the number is too large");
    assert_malformed("[{\"a\": {\"b\": 1, \"B\": 1, \"\\u0062\": 2}}]", "[0].a.b: duplicate key");
}

static const char sample[] = "{\"a\":[1,-2.5,1e+300,true,false,null,{},[]],\"\\\"\\\\\\n\\u0001\":"
                             "\"\\\\u0000\xf0\x9f\x9a\x80\"}";

TEST(text_survives_the_round_trip) {
    JsonWriter echo = {0};
    assert_ok(parse(sample, sizeof sample - 1, &echo));
    assert_string_equal(echo.text, sample);
    json_writer_release(&echo);
}

TEST(every_truncation_is_refused) {
    for (size_t length = 0; length < sizeof sample - 1; length++)
        assert_refused(parse(sample, length, NULL), ORR_INVALID_ARGUMENT, "line 1");
}

TEST(the_limits_are_exact) {
    char *text = malloc(JSON_MAX_BYTES + 1);
    assert_non_null(text);
    memset(text, ' ', JSON_MAX_BYTES + 1);
    memset(text, '[', 64);
    memset(text + 64, ']', 64);
    assert_ok(parse(text, JSON_MAX_BYTES, NULL));
    assert_refused(parse(text, JSON_MAX_BYTES + 1, NULL), ORR_LIMIT_EXCEEDED, "16 MiB");
    memset(text, '[', 100000);
    assert_refused(parse(text, 100000, NULL), ORR_LIMIT_EXCEEDED, "column 65: the nesting");
    free(text);
}

TEST(numbers_are_spelt_briefly) {
    static const struct {
        double value;
        const char *text;
    } cases[] = {{0, "0"},
                 {-7, "-7"},
                 {0.1, "0.1"},
                 {-0.025, "-0.025"},
                 {0.1 + 0.2, "0.30000000000000004"},
                 {0x1p53 - 1, "9007199254740991"},
                 {0x1p52 + 1, "4503599627370497"},
                 {1e21, "1e+21"},
                 {1.5e-12, "1.5e-12"},
                 {DBL_MAX, "1.7976931348623157e+308"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(json_real_text(cases[i].value).text, cases[i].text);
}

TEST(numbers_keep_their_bits) {
    Random random = {1};
    for (int i = 0; i < 60000; i++) {
        const uint64_t bits = random_bits(&random);
        double value;
        memcpy(&value, &bits, sizeof value);
        if (i % 3 == 1) value = random_to_unit(bits) * pow(10, i % 19);
        if (i % 3 == 2) value = (double)(bits >> (11 + i % 47)) / pow(10, i % 11);
        if (!isfinite(value)) continue;
        const double back = strtod(json_real_text(value).text, NULL);
        assert_memory_equal(&back, &value, sizeof value);
    }
}

TEST(the_writer_indents_and_takes_back) {
    JsonWriter json = {.pretty = true};
    json_open(&json, '{');
    json_key(&json, "a");
    const JsonMark mark = json_mark(&json);
    json_open(&json, '{');
    json_key(&json, "regretted");
    json_rewind(&json, mark);
    json_open(&json, '[');
    json_int(&json, INT64_MIN);
    json_real(&json, NAN);
    json_close(&json, ']');
    json_close(&json, '}');
    assert_string_equal(json.text, "{\n  \"a\": [\n    -9223372036854775808,\n    null\n  ]\n}");
    json_writer_release(&json);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(common_slips_are_placed_and_explained),
        cmocka_unit_test(what_cjson_lets_through_is_refused),
        cmocka_unit_test(text_survives_the_round_trip),
        cmocka_unit_test(every_truncation_is_refused),
        cmocka_unit_test(the_limits_are_exact),
        cmocka_unit_test(numbers_are_spelt_briefly),
        cmocka_unit_test(numbers_keep_their_bits),
        cmocka_unit_test(the_writer_indents_and_takes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
