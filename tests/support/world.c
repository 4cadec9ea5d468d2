#include "support/world.h"

#include <string.h>

enum { MOST_CHANGES = 32, FIRST_HOST_KIND = 1000 };

orr_error last_error;

void check_status(orr_status actual, orr_status expected, const char *words, const char *call,
                  const char *file, int line) {
    if (actual == expected && (actual == ORR_OK || strstr(last_error.message, words))) return;
    print_error("%s\n  gave %s: %s\n  and not %s: %s\n", call, orr_status_name(actual),
                actual == ORR_OK ? "" : last_error.message, orr_status_name(expected), words);
    _fail(file, line);
}

static orr_rules *changed_rules(const char *preset, const char *const *changes) {
    orr_overlay overlays[MOST_CHANGES];
    uint32_t count = 0;
    for (; changes[count]; count++) {
        assert_true(count < MOST_CHANGES);
        const uint32_t kind = *changes[count] == '{' ? ORR_OVERLAY_JSON : ORR_OVERLAY_SETTING;
        overlays[count] = (orr_overlay){.kind = kind, .text = changes[count]};
    }
    const orr_rules_desc desc = {.size = sizeof desc,
                                 .preset = preset,
                                 .overlays = overlays,
                                 .overlay_count = count,
                                 .overlay_stride = sizeof *overlays};
    orr_rules *rules = NULL;
    assert_ok(orr_rules_create(&desc, &rules, &last_error));
    return rules;
}

orr_rules *rules_from(const char *const *preset_and_changes) {
    return changed_rules(*preset_and_changes, preset_and_changes + 1);
}

orr_world *world_from(const char *preset, const char *const *seed_and_changes) {
    orr_rules *rules = changed_rules(preset, seed_and_changes + 1);
    orr_world *world = world_with(.seed = *seed_and_changes, .rules = rules);
    orr_rules_free(rules);
    return world;
}

orr_world *world_from_desc(const orr_world_desc *desc) {
    orr_world *world = NULL;
    assert_ok(orr_world_create(desc, &world, &last_error));
    return world;
}

orr_world *clone_world(const orr_world *world) {
    orr_world *clone = NULL;
    assert_ok(orr_world_clone(world, &clone, &last_error));
    return clone;
}

void step(orr_world *world, uint64_t ticks) {
    assert_ok(orr_world_step(world, ticks, NULL, &last_error));
}

void step_days(orr_world *world, uint64_t days) {
    step(world, days * read_row(orr_clock, world, ORR_VIEW_CLOCK).ticks_per_day);
}

orr_status ask(const orr_world *world, const orr_query *query, orr_rows *rows) {
    return query->kind >= FIRST_HOST_KIND ? orr_world_inspect(world, query, rows, &last_error)
                                          : orr_world_view(world, 1, query, rows, &last_error);
}

orr_status order(orr_world *world, const orr_command *command, orr_result *result) {
    return command->kind >= FIRST_HOST_KIND
               ? orr_world_intervene(world, command, result, &last_error)
               : orr_world_command(world, 1, command, result, &last_error);
}

void *rows_from(const orr_world *world, const orr_query *query, size_t stride, size_t *count) {
    orr_rows rows = {.stride = stride};
    assert_ok(ask(world, query, &rows));
    rows.capacity = rows.total;
    rows.data = calloc((size_t)rows.total + 1, stride);
    assert_ok(ask(world, query, &rows));
    assert_int_equal(rows.count, rows.capacity);
    assert_int_equal(rows.total, rows.capacity);
    if (count) *count = (size_t)rows.count;
    return rows.data;
}

void *row_from(const orr_world *world, const orr_query *query, void *row, size_t stride) {
    orr_rows rows = {.stride = stride, .capacity = 1, .data = row};
    assert_ok(ask(world, query, &rows));
    assert_int_equal(rows.total, 1);
    return row;
}

uint32_t item_with_key(const orr_world *world, uint32_t catalog, const char *key) {
    size_t count;
    orr_content *entries =
        read_rows(orr_content, &count, world, ORR_VIEW_CONTENT, .option = catalog);
    uint32_t item = 0;
    for (size_t i = 0; i < count; i++)
        if (strcmp(entries[i].key, key) == 0) item = entries[i].item;
    free(entries);
    if (!item) fail_msg("there is no %s", key);
    return item;
}

Blob save_world(const orr_world *world) {
    uint64_t length = 0;
    assert_ok(orr_world_save(world, NULL, 0, &length, &last_error));
    const Blob blob = {malloc((size_t)length), (size_t)length};
    assert_ok(orr_world_save(world, blob.bytes, length, &length, &last_error));
    assert_int_equal(length, blob.length);
    return blob;
}

orr_world *load_world(Blob blob) {
    orr_world *world = NULL;
    assert_ok(orr_world_load(blob.bytes, blob.length, NULL, &world, &last_error));
    return world;
}

orr_world *reload_world(orr_world *world) {
    const Blob blob = save_world(world);
    orr_world_free(world);
    orr_world *loaded = load_world(blob);
    free(blob.bytes);
    return loaded;
}

bool same_saves(const orr_world *a, const orr_world *b) {
    const Blob first = save_world(a), second = save_world(b);
    const bool same =
        first.length == second.length && memcmp(first.bytes, second.bytes, first.length) == 0;
    free(first.bytes);
    free(second.bytes);
    return same;
}

char *call_rpc(orr_world *world, const char *request) {
    uint64_t size = 0;
    assert_ok(orr_world_rpc(world, ORR_HOST, request, 0, NULL, 0, &size, &last_error));
    char *answer = malloc((size_t)size);
    assert_ok(orr_world_rpc(world, ORR_HOST, NULL, 0, answer, size, NULL, &last_error));
    return answer;
}

// Sits before each block.
typedef union Receipt {
    uint64_t bytes;
    max_align_t alignment;
} Receipt;

static void *counted_allocate(void *context, uint64_t bytes) {
    Counter *counter = context;
    if (++counter->calls == counter->fail_at ||
        (counter->cap && counter->bytes + bytes > counter->cap)) {
        counter->refused++;
        return NULL;
    }
    Receipt *receipt = malloc(sizeof *receipt + (size_t)bytes);
    if (!receipt) return NULL;
    receipt->bytes = bytes;
    counter->blocks++;
    counter->bytes += bytes;
    if (counter->bytes > counter->peak_bytes) counter->peak_bytes = counter->bytes;
    return receipt + 1;
}

static void counted_release(void *context, void *block) {
    Counter *counter = context;
    Receipt *receipt = (Receipt *)block - 1;
    counter->blocks--;
    counter->bytes -= receipt->bytes;
    free(receipt);
}

void counter_start(Counter *counter) {
    *counter = (Counter){.allocator = {.size = sizeof(orr_allocator),
                                       .allocate = counted_allocate,
                                       .release = counted_release,
                                       .context = counter}};
}
