// Mistakes in the key tables that the compiler can't see.
#include "base/json.h"
#include "base/maths.h"
#include "rules/loader/table.h"
#include "rules/root.h"
#include "support/world.h"

#include <string.h>

#define require(key, condition)                                                                    \
    if (!(condition)) fail_msg("the key \"%s\" fails %s", (key)->name, #condition)

static const Key *key_at(const char *path) {
    for (const Section *section = &root_section;; path++) {
        const size_t length = strcspn(path, ".");
        const Key *key = section_key(section, path, length);
        path += length;
        if (!key || *path == '\0') return key;
        if (key->type != TYPE_SECTION || key->is_list) return NULL;
        section = key->section;
    }
}

static void check_paths(const Key *key) {
    const Key *catalog = key->catalog ? key_at(key->catalog) : NULL;
    const Key *needed = key->needs ? key_at(key->needs) : NULL;
    require(key, !key->catalog || (catalog && catalog->type == TYPE_CATALOG));
    require(key,
            !key->needs || (needed && (needed->type == TYPE_SWITCH || needed->type == TYPE_BOOL)));
    // Weights take memory for every entry, so a small file could otherwise demand gigabytes.
    require(key, key->type != TYPE_WEIGHTS || !catalog || catalog->most > 0);
}

static void check_key(const Key *key) {
    require(key, key->doc[0] && key->doc[strlen(key->doc) - 1] == '.');
    require(key, key->low <= key->high);
    require(key, key->type != TYPE_INT || (key->low >= INT32_MIN && key->high <= INT32_MAX));
    require(key, key->type != TYPE_INT64 || MAX(-key->low, key->high) <= (double)MAX_EXACT);
    require(key,
            key->type != TYPE_WEIGHTS || (key->absent >= key->low && key->absent <= key->high));
    require(key, !key->optional || (key->type == TYPE_REFERENCE && !key->is_list));
    check_paths(key);
    if (!key->fallback) return;
    cJSON *value;
    assert_ok(
        json_parse(key->fallback, strlen(key->fallback), &(Allocator){0}, &value, &last_error));
    require(key, !cJSON_IsNull(value) && key->is_list == (bool)cJSON_IsArray(value));
    require(key, !cJSON_IsNumber(value) ||
                     (value->valuedouble >= key->low && value->valuedouble <= key->high));
    JsonWriter spelt = {0};
    json_tree(&spelt, value);
    require(key, !key->added || strcmp(spelt.text, key->fallback) == 0);
    json_writer_release(&spelt);
    cJSON_Delete(value);
}

static void check_section(const Section *section) {
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++) {
        const bool many = key->is_list || key->type == TYPE_CATALOG;
        require(key, section_key(section, key->name, strlen(key->name)) == key);
        require(key, key->offset + (many ? sizeof(AnyList) : key_item_size(key)) <= section->size);
        check_key(key);
        if (key->section) check_section(key->section);
    }
}

TEST(every_key_is_well_described) {
    assert_string_equal(root_section.keys[0].name, "clock");
    check_section(&root_section);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_well_described),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
