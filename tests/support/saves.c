#include "support/saves.h"

#include "base/hash.h"
#include "rules/loader/packed.h"

#include <stdio.h>
#include <string.h>

enum { WORD = 8, TAG = 4, LENGTH_AT = 16 };

orr_world *eventful_world(const orr_allocator *allocator) {
    orr_rules *rules = make_rules("trader", "galaxy.systems=4", "traders.count=12",
                                  "clock.event_ring=4", "clock.day=30");
    orr_world *world = world_with(.seed = "eventful", .history_seed = "luck", .rules = rules,
                                  .players = 2, .allocator = allocator);
    orr_rules_free(rules);
    step_days(world, 6);
    orr_lane *lanes = read_rows(orr_lane, NULL, world, ORR_INSPECT_LANES);
    assert_ok(
        order(world, A_COMMAND(ORR_SET_LANE_DANGER, .target = lanes->id, .value = 0.5), NULL));
    free(lanes);
    assert_ok(order(world, A_COMMAND(ORR_ADD_PLAYER), NULL));
    assert_ok(order(world, A_COMMAND(ORR_SET_NAME, .text = "Zoë"), NULL));
    assert_ok(orr_world_set_host_data(world, "a\0b", 3, &last_error));
    assert_ok(orr_world_advance(world, 0.175, 1, NULL, &last_error));
    return world;
}

static void put_word(unsigned char *bytes, uint64_t word) {
    for (int i = 0; i < WORD; i++, word /= 256) bytes[i] = (unsigned char)(word % 256);
}

Blob save_section(Blob save, const char *tag) {
    for (size_t at = SAVE_FIRST_SECTION; at + TAG + WORD <= save.length;) {
        const size_t start = at + TAG + WORD;
        size_t length = 0;
        for (int i = 1; i <= WORD; i++) length = length * 256 + save.bytes[start - (size_t)i];
        if (length > save.length - start) break;
        if (memcmp(save.bytes + at, tag, TAG) == 0) return (Blob){save.bytes + start, length};
        at = start + length;
    }
    return (Blob){NULL, 0};
}

void save_seal(Blob save) {
    put_word(save.bytes + LENGTH_AT, save.length);
    put_word(save.bytes + save.length - WORD, hash_bytes(save.bytes, save.length - WORD, 0));
}

static void append(Blob *blob, const void *bytes, size_t length) {
    memcpy(blob->bytes + blob->length, bytes, length);
    blob->length += length;
}

Blob save_with_section(Blob save, const char *tag, const void *bytes, size_t length) {
    const Blob old = save_section(save, tag);
    const size_t start =
        old.bytes ? (size_t)(old.bytes - save.bytes) - TAG - WORD : save.length - WORD;
    const size_t end = old.bytes ? start + TAG + WORD + old.length : start;
    Blob copy = {malloc(save.length + TAG + WORD + length), 0};
    append(&copy, save.bytes, start);
    if (bytes) {
        append(&copy, tag, TAG);
        put_word(copy.bytes + copy.length, length);
        copy.length += WORD;
        append(&copy, bytes, length);
    }
    append(&copy, save.bytes + end, save.length - end);
    save_seal(copy);
    return copy;
}

Blob save_with_rules(Blob save, const char *before, const char *after) {
    JsonWriter json = {0};
    packed_write_json((const char *)save_section(save, "RULE").bytes, &json);
    const size_t room = json.length + strlen(after) + 1;
    char *old = json.text, *changed = malloc(room);
    const char *found = strstr(old, before);
    assert_non_null(found);
    const int length =
        snprintf(changed, room, "%.*s%s%s", (int)(found - old), old, after, found + strlen(before));
    const Blob copy = save_with_section(save, "RULE", changed, (size_t)length + 1);
    json_writer_release(&json);
    free(changed);
    return copy;
}

orr_status try_save(Blob save) {
    orr_world *world = NULL;
    const orr_status status = orr_world_load(save.bytes, save.length, NULL, &world, &last_error);
    assert_true((status == ORR_OK) == (world != NULL));
    orr_world_free(world);
    free(save.bytes);
    return status;
}
