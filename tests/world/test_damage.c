// Saves that are not whole: each is refused by name, or gives a world that runs.
#include "base/random.h"
#include "support/saves.h"

#include <string.h>

static Blob whole;

static int save_once(void **state) {
    (void)state;
    orr_world *world = eventful_world(NULL);
    whole = save_world(world);
    orr_world_free(world);
    return 0;
}

static int free_save(void **state) {
    (void)state;
    free(whole.bytes);
    return 0;
}

static Blob first_bytes(size_t length) {
    return (Blob){memcpy(malloc(length + !length), whole.bytes, length), length};
}

// A sealed copy with one byte of a section changed.
static Blob with_byte(const char *tag, size_t at, unsigned char byte) {
    const Blob copy = first_bytes(whole.length);
    save_section(copy, tag).bytes[at] = byte;
    save_seal(copy);
    return copy;
}

TEST(every_truncation_is_refused) {
    assert_refused(try_save(first_bytes(0)), ORR_BAD_SAVE, "empty");
    for (size_t length = 1; length < whole.length; length++)
        assert_refused(try_save(first_bytes(length)), ORR_BAD_SAVE,
                       length < 4 ? "not an Orrery save" : "cut short");
}

TEST(a_flipped_bit_in_any_byte_is_refused) {
    for (size_t at = 0; at < whole.length; at++) {
        const Blob copy = first_bytes(whole.length);
        copy.bytes[at] ^= (unsigned char)(1 << at % 8);
        assert_refused(try_save(copy), ORR_BAD_SAVE, at >= SAVE_FIRST_SECTION ? "checksum" : "");
    }
}

TEST(the_message_says_what_happened_to_the_file) {
    Blob copy = first_bytes(whole.length);
    memmove(copy.bytes + 4, copy.bytes + 5, --copy.length - 4);
    assert_refused(try_save(copy), ORR_BAD_SAVE, "copied as text");
    copy = save_with_section(whole, "MORE", "", 0);
    memcpy(copy.bytes, whole.bytes, whole.length);
    assert_refused(try_save(copy), ORR_BAD_SAVE, "too long");
    copy = first_bytes(100);
    copy.bytes[0] = '{';
    assert_refused(try_save(copy), ORR_BAD_SAVE, "not an Orrery save");
}

TEST(a_save_from_a_later_release_is_unsupported) {
    const Blob copy = first_bytes(whole.length);
    copy.bytes[SAVE_FORMAT_AT] = 200;
    save_seal(copy);
    assert_refused(try_save(copy), ORR_UNSUPPORTED, "save format 200");
    assert_refused(try_save(with_byte("ORIG", 0, 200)), ORR_UNSUPPORTED, "generator 200");
    assert_refused(try_save(save_with_section(whole, "WARP", "x", 1)), ORR_UNSUPPORTED, "WARP");
    assert_refused(try_save(save_with_rules(whole, "\"clock\":{", "\"clock\":{\"warp\":1,")),
                   ORR_BAD_SAVE, "warp");
}

TEST(sections_must_be_there_and_be_their_size) {
    const char *const tags[] = {"ORIG", "RULE", "TICK", "PLAY", "LANE",
                                "ECON", "EVNT", "PACE", "HOST"};
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++) {
        const Blob section = save_section(whole, tags[i]);
        for (size_t length = section.length - 1; length <= section.length + 1; length += 2)
            assert_refused(try_save(save_with_section(whole, tags[i], section.bytes, length)),
                           ORR_BAD_SAVE, "damaged");
        if (i < 6)
            assert_refused(try_save(save_with_section(whole, tags[i], NULL, 0)), ORR_BAD_SAVE,
                           i < 5 ? tags[i] : "damaged");
    }
}

TEST(impossible_values_are_refused_behind_a_right_checksum) {
    const struct {
        const char *tag;
        size_t at;
        unsigned char byte;
        const char *words;
    } cases[] = {
        {"ORIG", 0, 0, "version"},  {"ORIG", 12, ' ', "seed"},      {"ORIG", 13, 0xff, "seed"},
        {"TICK", 7, 0x80, "tick"},  {"TICK", 6, 0x7f, "tick"},      {"PLAY", 0, 4, "players"},
        {"PLAY", 4, 0, "players"},  {"PLAY", 8, 64, "list"},        {"PLAY", 12, '\n', "name"},
        {"EVNT", 7, 1, "too many"}, {"EVNT", 12, 1, "order"},       {"EVNT", 16, 255, "event"},
        {"EVNT", 20, 1, "event"},   {"PACE", 7, 0x40, "of a tick"}, {"HOST", 3, 0x10, "list"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(try_save(with_byte(cases[i].tag, cases[i].at, cases[i].byte)), ORR_BAD_SAVE,
                       cases[i].words);
}

TEST(a_small_save_cannot_demand_a_large_world) {
    const char *const claims[][2] = {{"\"count\":12,", "\"count\":1000000,"},
                                     {"\"systems\":4,", "\"systems\":1000000,"}};
    for (size_t i = 0; i < 2; i++) {
        const Blob save = save_with_rules(whole, claims[i][0], claims[i][1]);
        Counter counter;
        counter_start(&counter);
        const orr_world_desc desc = {.size = sizeof desc, .allocator = &counter.allocator};
        orr_world *world = NULL;
        assert_refused(orr_world_load(save.bytes, save.length, &desc, &world, &last_error),
                       ORR_BAD_SAVE, "too short for its rules");
        assert_true(counter.peak_bytes < 1 << 20);
        free(save.bytes);
    }
}

// Whatever loads must run, answer, and save to something that loads again.
static bool survives(Blob save) {
    orr_world *world = NULL;
    const orr_status status = orr_world_load(save.bytes, save.length, NULL, &world, &last_error);
    if (status != ORR_OK) {
        assert_true(status == ORR_BAD_SAVE || status == ORR_UNSUPPORTED);
        return false;
    }
    step(world, 1500);
    free(call_rpc(world, "[{\"jsonrpc\":\"2.0\",\"method\":\"events\"},"
                         "{\"jsonrpc\":\"2.0\",\"method\":\"inspect.economy\"},"
                         "{\"jsonrpc\":\"2.0\",\"method\":\"inspect.groups\"}]"));
    orr_world_free(reload_world(world));
    return true;
}

TEST(random_damage_behind_a_right_checksum_is_refused_or_harmless) {
    const char *const tags[] = {"ORIG", "RULE", "TICK", "PLAY", "LANE",
                                "EVNT", "ECON", "ECON", "ECON"};
    const int rounds = FULL_OR_LIGHT(3000, 300);
    Random random = {1};
    int loaded = 0;
    for (int round = 0; round < rounds; round++) {
        const Blob copy = first_bytes(whole.length);
        const Blob section =
            save_section(copy, tags[random_below(&random, sizeof tags / sizeof *tags)]);
        unsigned char *byte = section.bytes + random_below(&random, (uint32_t)section.length);
        *byte ^= (unsigned char)(round % 2 ? 1 << random_below(&random, 8) : 0xff);
        save_seal(copy);
        loaded += survives(copy);
        free(copy.bytes);
    }
    assert_in_range(loaded, rounds / 20, rounds - rounds / 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_truncation_is_refused),
        cmocka_unit_test(a_flipped_bit_in_any_byte_is_refused),
        cmocka_unit_test(the_message_says_what_happened_to_the_file),
        cmocka_unit_test(a_save_from_a_later_release_is_unsupported),
        cmocka_unit_test(sections_must_be_there_and_be_their_size),
        cmocka_unit_test(impossible_values_are_refused_behind_a_right_checksum),
        cmocka_unit_test(a_small_save_cannot_demand_a_large_world),
        cmocka_unit_test(random_damage_behind_a_right_checksum_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, save_once, free_save);
}
