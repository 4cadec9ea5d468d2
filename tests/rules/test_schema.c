// The schema, judged by a validator that knows JSON Schema and nothing of the tables.
#include "rules/embedded.h"
#include "rules/loader/schema.h"
#include "rules/root.h"
#include "toy.h"

#include <math.h>
#include <regex.h>

#define get cJSON_GetObjectItemCaseSensitive

static bool matches(const char *pattern, const char *text) {
    regex_t regex;
    assert_int_equal(regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB), 0);
    const bool found = regexec(&regex, text, 0, NULL, 0) == 0;
    regfree(&regex);
    return found;
}

static bool has_type(const cJSON *value, const cJSON *type) {
    if (cJSON_IsArray(type))
        return has_type(value, type->child) || has_type(value, type->child->next);
    static const struct {
        const char *name;
        int flags;
    } types[] = {{"null", cJSON_NULL},     {"boolean", cJSON_True | cJSON_False},
                 {"number", cJSON_Number}, {"string", cJSON_String},
                 {"array", cJSON_Array},   {"object", cJSON_Object}};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (strcmp(type->valuestring, types[i].name) == 0) return value->type & types[i].flags;
    assert_string_equal(type->valuestring, "integer");
    return cJSON_IsNumber(value) && value->valuedouble == floor(value->valuedouble);
}

static bool is_within(const cJSON *schema, const char *least, const char *most, double size) {
    return (!get(schema, least) || size >= get(schema, least)->valuedouble) &&
           (!get(schema, most) || size <= get(schema, most)->valuedouble);
}

static bool is_listed(const cJSON *value, const cJSON *choice) {
    while (choice && !cJSON_Compare(value, choice, true)) choice = choice->next;
    return choice != NULL;
}

static const cJSON *schema_of_child(const cJSON *schema, const char *key) {
    if (!key) return get(schema, "items");
    const cJSON *named = get(get(schema, "properties"), key), *patterned;
    if (named) return named;
    cJSON_ArrayForEach (patterned, get(schema, "patternProperties"))
        if (matches(patterned->string, key)) return patterned;
    return get(schema, "additionalProperties");
}

static bool is_valid(const cJSON *schema, const cJSON *value) {
    if (!cJSON_IsObject(schema)) return !cJSON_IsFalse(schema);
    if (get(schema, "type") && !has_type(value, get(schema, "type"))) return false;
    if (get(schema, "enum") && !is_listed(value, get(schema, "enum")->child)) return false;
    if (cJSON_IsNumber(value)) return is_within(schema, "minimum", "maximum", value->valuedouble);
    if (cJSON_IsString(value))
        return is_within(schema, "minLength", "maxLength", (double)strlen(value->valuestring)) &&
               (!get(schema, "pattern") ||
                matches(get(schema, "pattern")->valuestring, value->valuestring));
    for (const cJSON *child = value->child; child; child = child->next)
        if (!is_valid(schema_of_child(schema, child->string), child)) return false;
    return !cJSON_IsArray(value) ||
           is_within(schema, "minItems", "maxItems", cJSON_GetArraySize(value));
}

static bool schema_accepts(const Section *root, const char *text) {
    JsonWriter json = {0};
    schema_write(root, &json);
    cJSON *schema = cJSON_Parse(json.text), *value = cJSON_Parse(text);
    assert_true(schema && value);
    const bool valid = is_valid(schema, value);
    cJSON_Delete(value);
    cJSON_Delete(schema);
    json_writer_release(&json);
    return valid;
}

TEST(the_data_and_a_dump_are_valid) {
    for (const EmbeddedFile *file = embedded_files; file->name; file++)
        assert_true(schema_accepts(&root_section, file->text));
    for (const EmbeddedFile *file = embedded_presets; file->name; file++)
        assert_true(schema_accepts(&root_section, file->text));
    static char dump[1 << 18];
    orr_rules *rules = make_rules("frontier");
    assert_ok(orr_rules_dump(rules, NULL, dump, sizeof dump, NULL, &last_error));
    assert_true(schema_accepts(&root_section, dump));
    orr_rules_free(rules);
}

static void assert_both_judge(const char *const *patches, bool valid) {
    for (; *patches; patches++) {
        char *text = requoted(*patches);
        Rules *rules = NULL;
        const bool loads = toy_load(CHANGES(text), (Allocator){0}, &rules) == ORR_OK;
        if (loads != valid || schema_accepts(&toy_section, text) != valid) fail_msg("%s", text);
        rules_release(rules);
        free(text);
    }
}

TEST(the_schema_and_the_loader_accept_the_same_patches) {
    assert_both_judge(
        CHANGES(
            toy_defaults, "{'$schema': 'schema.json', '_': [], 'slogans': null}",
            "{'metals': {'iron': null, '_why': 1, 'tin': {'label': null, 'meta': {'a': [1]}}}}",
            "{'metals': {'$replace': true, 'tin': {'price': 1, 'colour': '#00ffAA', 'ore': ''}}}",
            "{'mine': {'yields': {'iron': null, '_': ''}, 'seasons': {'winter': 0}}}",
            "{'mine': {'shifts': [{'_': 1, 'length': 100, 'crew': 'robot'}]}}"),
        true);
}

TEST(the_schema_and_the_loader_refuse_the_same_patches) {
    assert_both_judge(
        CHANGES("{'taxes': 0}", "{'tax': 1.1}", "{'$replace': 1}", "{'mine': {'$schema': ''}}",
                "{'mine': {'least': 2.5}}", "{'mine': {'enabled': 1}}", "{'mine': {'motto': ''}}",
                "{'mine': {'best': 1}}", "{'mine': {'shifts': []}}",
                "{'mine': {'shifts': [{'length': 1, 'crew': 'elf'}]}}",
                "{'mine': {'seasons': {'autumn': 1}}}", "{'mine': {'yields': {'tin': -1}}}",
                "{'slogans': [null]}", "{'slogans': ['123456789']}",
                "{'metals': {'tin': {'colour': 'red'}}}", "{'metals': {'tin': {'cost': 1}}}",
                "{'metals': {'tin': {'meta': 1}}}"),
        false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_data_and_a_dump_are_valid),
        cmocka_unit_test(the_schema_and_the_loader_accept_the_same_patches),
        cmocka_unit_test(the_schema_and_the_loader_refuse_the_same_patches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
