// Reads every view as a binding would, from `describe` alone, and holds JSON to the C rows.
#include "support/rpc.h"
#include "support/trade.h"

#include <stdio.h>
#include <string.h>

static orr_world *world;
static cJSON *api;

static int open_world(void **state) {
    (void)state;
    world = make_world("frontier", "views", "ship.modules=[\"cargo_scanner\", \"battle_scanner\"]");
    assert_ok(order(world, A_COMMAND(ORR_ADD_PLAYER), NULL));
    dock_at(world, home_port(world));
    step_days(world, 3);
    api = rpc_result(world, "describe", "{}");
    return 0;
}

static int close_world(void **state) {
    (void)state;
    cJSON_Delete(api);
    orr_world_free(world);
    return 0;
}

static bool has_type(const cJSON *field, const char *type) {
    return strcmp(text_at(field, "type"), type) == 0;
}

static const cJSON *values_of(const char *enum_name) {
    const cJSON *item;
    cJSON_ArrayForEach (item, json_at(api, "enums"))
        if (strcmp(text_at(item, "name"), enum_name) == 0) return json_at(item, "values");
    fail_msg("%s is not described", enum_name);
    return NULL;
}

static uint64_t item_number(const cJSON *field, const char *key) {
    const uint32_t catalog =
        (uint32_t)number_at(values_of("orr_catalog"), text_at(field, "catalog"));
    size_t count, at = 0;
    orr_content *entries =
        read_rows(orr_content, &count, world, ORR_VIEW_CONTENT, .option = catalog);
    while (at < count && strcmp(entries[at].key, key) != 0) at++;
    free(entries);
    return at + 1;
}

// What C holds for a JSON value that is neither text nor real.
static uint64_t integer_of(const cJSON *field, const cJSON *value) {
    if (cJSON_IsNull(value)) return 0;
    if (has_type(field, "bool")) return cJSON_IsTrue(value) != 0;
    if (has_type(field, "hash")) return strtoull(value->valuestring, NULL, 16);
    if (has_type(field, "item")) return item_number(field, value->valuestring);
    if (!json_at(field, "enum")) return (uint64_t)(int64_t)value->valuedouble;
    const cJSON *names = values_of(text_at(field, "enum"));
    if (has_type(field, "enum")) return (uint64_t)number_at(names, value->valuestring);
    uint64_t flags = 0;
    for (const cJSON *flag = value->child; flag; flag = flag->next)
        flags |= (uint64_t)number_at(names, flag->valuestring);
    return flags;
}

static void store(const cJSON *field, const cJSON *value, void *record) {
    char *place = (char *)record + (size_t)number_at(field, "offset");
    const size_t size = (size_t)number_at(field, "size");
    if (has_type(field, "text")) {
        (void)snprintf(place, size, "%s", value->valuestring);
    } else if (has_type(field, "real")) {
        memcpy(place, &value->valuedouble, size);
    } else {
        const uint64_t wide = integer_of(field, value);
        const uint32_t narrow = (uint32_t)wide;
        memcpy(place, size == sizeof wide ? (const void *)&wide : &narrow, size);
    }
}

static void assert_same_row(const cJSON *view, const cJSON *object, const char *row, size_t size) {
    char *rebuilt = calloc(1, size);
    const cJSON *field, *value = object->child;
    cJSON_ArrayForEach (field, json_at(view, "fields")) {
        if (has_type(field, "padding")) continue;
        assert_string_equal(value->string, text_at(field, "name"));
        store(field, value, rebuilt);
        value = value->next;
    }
    assert_null(value);
    if (memcmp(rebuilt, row, size) != 0) fail_msg("a row of %s differs", text_at(view, "name"));
    free(rebuilt);
}

// Gives every required id the value `id`, and every required choice its first.
static cJSON *sample_params(const cJSON *view, orr_id id, orr_query *query) {
    cJSON *params = cJSON_CreateObject();
    const cJSON *field;
    cJSON_ArrayForEach (field, json_at(view, "parameters")) {
        if (!json_at(field, "required")) continue;
        cJSON *value = has_type(field, "enum")
                           ? cJSON_CreateString(values_of(text_at(field, "enum"))->child->string)
                           : cJSON_CreateNumber((double)id);
        cJSON_AddItemToObject(params, text_at(field, "name"), value);
        store(field, value, query);
    }
    return params;
}

// Makes a row of each nested part, with its group's own members in front.
static cJSON *flatten(cJSON *groups, const char *nested) {
    cJSON *rows = cJSON_CreateArray(), *group;
    cJSON_ArrayForEach (group, groups) {
        cJSON *parts = cJSON_DetachItemFromObjectCaseSensitive(group, nested);
        for (const cJSON *part = parts->child; part; part = part->next) {
            cJSON *row = cJSON_Duplicate(group, true);
            for (const cJSON *member = part->child; member; member = member->next)
                cJSON_AddItemToObject(row, member->string, cJSON_Duplicate(member, true));
            cJSON_AddItemToArray(rows, row);
        }
        cJSON_Delete(parts);
    }
    cJSON_Delete(groups);
    return rows;
}

static void compare_rows(const cJSON *view, const orr_query *query, const char *params) {
    size_t count, size = (size_t)number_at(view, "row_size");
    char *rows = rows_from(world, query, size, &count);
    cJSON *result = rpc_result(world, text_at(view, "name"), params);
    if (json_at(view, "nested")) result = flatten(result, text_at(view, "nested"));
    const bool is_list = cJSON_IsTrue(json_at(view, "list"));
    assert_int_equal(is_list ? cJSON_GetArraySize(result) : 1, count);
    const cJSON *object = is_list ? result->child : result;
    for (size_t i = 0; i < count; i++, object = object->next)
        assert_same_row(view, object, rows + i * size, size);
    cJSON_Delete(result);
    free(rows);
}

// False if C refuses the id, as JSON then must.
static bool compare_view(const cJSON *view, orr_id id) {
    orr_query query = *A_QUERY((uint32_t)number_at(view, "kind"));
    cJSON *tree = sample_params(view, id, &query);
    char *params = cJSON_PrintUnformatted(tree);
    for (char *quote = params; (quote = strchr(quote, '"'));) *quote = '\'';
    const orr_status status = ask(world, &query, &(orr_rows){0});
    if (status == ORR_OK) compare_rows(view, &query, params);
    assert_int_equal(rpc_status(world, ORR_HOST, text_at(view, "name"), params), status);
    cJSON_free(params);
    cJSON_Delete(tree);
    return status == ORR_OK;
}

// For the modules that the default preset leaves off.
static bool compare_optional_view(const cJSON *view) {
    orr_world *usual = world;
    world = make_world("restoration", "views");
    assert_ok(order(world, A_COMMAND(ORR_PLACE_SHIP, .target = 2, .x = 3000), NULL));
    size_t count;
    orr_gate *gates = read_rows(orr_gate, &count, world, ORR_VIEW_GATES);
    bool answered = false;
    for (size_t i = 0; i < count; i++) answered |= compare_view(view, gates[i].id);
    free(gates);
    orr_world_free(world);
    world = usual;
    return answered;
}

static orr_id first_id(const char *method, const char *field) {
    cJSON *rows = rpc_result(world, method, "{}");
    const orr_id id = (orr_id)number_at(rows->child, field);
    cJSON_Delete(rows);
    return id;
}

TEST(json_has_the_same_rows_as_c_and_reading_changes_nothing) {
    orr_result warship = {.size = sizeof warship};
    assert_ok(order(world, A_COMMAND(ORR_SPAWN_HOSTILES, .item = 1, .x = 9000), &warship));
    orr_world *unread = clone_world(world);
    const orr_id ids[] = {1,
                          warship.id,
                          first_id("inspect.ports", "id"),
                          first_id("inspect.traders", "id"),
                          first_id("lanes", "id"),
                          first_id("contacts", "trader"),
                          first_id("in_sight", "id")};
    const cJSON *method;
    cJSON_ArrayForEach (method, json_at(api, "methods")) {
        if (!has_type(method, "view")) continue;
        bool answered = false;
        for (size_t i = 0; i < sizeof ids / sizeof *ids; i++)
            answered |= compare_view(method, ids[i]);
        if (!answered && !compare_optional_view(method))
            fail_msg("%s takes none of the sample ids", text_at(method, "name"));
    }
    assert_int_equal(orr_world_state_hash(world), orr_world_state_hash(unread));
    step_days(world, 2);
    step_days(unread, 2);
    assert_true(same_saves(world, unread));
    orr_world_free(unread);
}

TEST(no_two_methods_share_a_name) {
    const cJSON *method;
    cJSON_ArrayForEach (method, json_at(api, "methods"))
        for (const cJSON *other = method->next; other; other = other->next)
            assert_string_not_equal(text_at(method, "name"), text_at(other, "name"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_has_the_same_rows_as_c_and_reading_changes_nothing),
        cmocka_unit_test(no_two_methods_share_a_name),
    };
    return cmocka_run_group_tests(tests, open_world, close_world);
}
