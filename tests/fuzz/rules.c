// A byte that picks the scene to start from, and overlays: a setting on each line, until a line
// that starts with "{" begins a file. Whatever is accepted must make a sound world.
#include "fuzz/harness.h"
#include "fuzz/text.h"

#include <cJSON.h>
#include <stdio.h>

enum { MOST_OVERLAYS = 64, LONGEST_SETTING = 256 };

static uint32_t split(const char *text, size_t size, orr_overlay *overlays) {
    uint32_t count = 0;
    for (size_t at = 0, length; at < size && count < MOST_OVERLAYS; at += length + 1) {
        const bool is_file = text[at] == '{' || text[at] < 0; // which may be a BOM
        const char *feed = is_file ? NULL : memchr(text + at, '\n', size - at);
        length = feed ? (size_t)(feed - text) - at : size - at;
        if (length)
            overlays[count++] =
                (orr_overlay){.kind = is_file ? ORR_OVERLAY_JSON : ORR_OVERLAY_SETTING,
                              .length = length,
                              .text = text + at};
    }
    return count;
}

static void make_within_caps(orr_world *world, const Move *move) {
    give_move(world, move, NULL);
    run_for(world, move->ticks);
}

// `choice` picks the player and their pilot.
static void play(const orr_rules *rules, uint32_t choice) {
    orr_world_desc desc = fuzz_desc;
    desc.seed = "bustle";
    desc.players = BUSTLE_PLAYERS;
    desc.rules = rules;
    orr_world *world = NULL;
    if (orr_world_create(&desc, &world, NULL) != ORR_OK) return;
    stir(world, make_within_caps);
    fly_for(world, choice / BUSTLE_PLAYERS, choice, 60);
    read_every_view(world, choice);
    expect_sound(world, 0);
    orr_world_free(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size) return 0;
    orr_overlay overlays[MOST_OVERLAYS];
    const orr_rules_desc desc = {.size = sizeof desc,
                                 .base = scene(*data)->rules,
                                 .overlays = overlays,
                                 .overlay_count = split((const char *)data + 1, size - 1, overlays),
                                 .overlay_stride = sizeof *overlays,
                                 .allocator = fuzz_desc.allocator};
    orr_rules *rules = NULL;
    const orr_status status = orr_rules_create(&desc, &rules, &last_error);
    assert_true((status == ORR_OK) == (rules != NULL));
    if (rules) play(rules, (uint32_t)orr_rules_hash(rules));
    orr_rules_free(rules);
    return 0;
}

// ---- Mutation, mostly by settings at the ends of the ranges in the schema

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static const cJSON *the_schema(void) {
    static cJSON *schema;
    if (schema) return schema;
    uint64_t size = 0;
    assert_ok(orr_rules_schema(NULL, 0, &size, &last_error));
    char *text = malloc(size);
    assert_ok(orr_rules_schema(text, size, NULL, &last_error));
    schema = cJSON_Parse(text);
    free(text);
    return schema;
}

// What has been picked so far, of so many that were seen.
typedef struct Draft {
    char path[LONGEST_SETTING], setting[2 * LONGEST_SETTING];
    uint32_t seen;
    Random *random;
} Draft;

static void write_setting(Draft *draft, const cJSON *value, const cJSON *schema) {
    const cJSON *choices = member(schema, "enum");
    const cJSON *end = member(schema, random_chance(draft->random, 0.5) ? "minimum" : "maximum");
    if (choices) {
        const uint32_t count = (uint32_t)cJSON_GetArraySize(choices);
        end = cJSON_GetArrayItem(choices, (int)random_below(draft->random, count));
    }
    char *text = end ? cJSON_PrintUnformatted(end) : NULL;
    const char *plain = cJSON_IsBool(value)     ? (cJSON_IsTrue(value) ? "false" : "true")
                        : cJSON_IsArray(value)  ? "[]"
                        : cJSON_IsString(value) ? "\"\""
                                                : "null";
    (void)snprintf(draft->setting, sizeof draft->setting, "%s=%s\n", draft->path + 1,
                   text ? text : plain);
    free(text);
}

// Every key under `object` is as likely as any other.
static void pick_setting(Draft *draft, const cJSON *object, const cJSON *schema) {
    const size_t length = strlen(draft->path);
    for (const cJSON *value = object->child; value; value = value->next) {
        const cJSON *listed = member(member(schema, "properties"), value->string);
        const cJSON *rule = listed ? listed : member(schema, "additionalProperties");
        (void)snprintf(draft->path + length, sizeof draft->path - length, ".%s", value->string);
        if (random_below(draft->random, ++draft->seen) == 0) write_setting(draft, value, rule);
        if (cJSON_IsObject(value)) pick_setting(draft, value, rule);
    }
    draft->path[length] = '\0';
}

static void add_settings(Lines *text, Random *random) {
    JsonWriter json = {0};
    rules_write_json(scene(*text->bytes)->rules, &json);
    cJSON *rules = cJSON_Parse(json.text);
    json_writer_release(&json);
    for (uint32_t left = 1 + random_below(random, 4); left > 0; left--) {
        Draft draft = {.random = random};
        pick_setting(&draft, rules, the_schema());
        text_replace(text, 1, 0, draft.setting, strlen(draft.setting));
    }
    cJSON_Delete(rules);
}

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer fixes the signature
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    Lines text = {data, size, room};
    Random random = {seed};
    (size && random_chance(&random, 0.6) ? add_settings : text_mutate)(&text, &random);
    return text.size;
}
