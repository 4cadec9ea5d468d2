// A journal. Whatever replays must give a sound world.
#include "fuzz/harness.h"
#include "fuzz/text.h"

// The hook hears of each line, and of each day between two.
enum { SPARE_DAYS = 2 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint32_t lines = 1;
    for (size_t i = 0; i < size; i++) lines += data[i] == '\n';
    allow_progress(lines + SPARE_DAYS);
    orr_world *world = NULL;
    orr_replay replay = {.size = sizeof replay};
    const orr_status status =
        orr_journal_replay((const char *)data, size, &fuzz_desc, &world, &replay, &last_error);
    allow_progress(0);
    assert_true((status == ORR_OK) == (world != NULL));
    assert_true(replay.length <= size && replay.line <= lines);
    if (world) expect_sound(world, 0);
    orr_world_free(world);
    return 0;
}

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer fixes the signature
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    Lines text = {data, size, room};
    text_mutate(&text, &(Random){seed});
    return text.size;
}
