// A byte that picks the scene, and lines of JSON-RPC. A line that starts with a digit is from that
// player. Every answer must be one line of JSON, and the world must stay sound.
#include "base/utf8.h"
#include "fuzz/harness.h"
#include "fuzz/text.h"

#include <cJSON.h>

static void check_answer(orr_world *world, uint32_t caller, uint64_t size) {
    char *answer = malloc(size);
    assert_ok(orr_world_rpc(world, caller, NULL, 0, answer, size, NULL, &last_error));
    assert_int_equal(strcspn(answer, "\r\n"), size - 1);
    assert_int_equal(utf8_valid_length(answer, size - 1), size - 1);
    cJSON *tree = cJSON_ParseWithOpts(answer, NULL, true);
    if (!tree && *answer) fail_msg("this is not JSON: %s", answer);
    cJSON_Delete(tree);
    free(answer);
}

static void send_line(orr_world *world, const uint8_t *line, size_t length) {
    const uint32_t caller =
        length && *line >= '1' && *line <= '3' ? *line - (uint32_t)'0' : ORR_HOST;
    if (caller) line++, length--;
    if (!length) return;
    char *request = memcpy(malloc(length), line, length); // so that a read past its end shows
    uint64_t size = 0;
    const orr_status status =
        orr_world_rpc(world, caller, request, length, NULL, 0, &size, &last_error);
    free(request);
    if (status == ORR_OUT_OF_MEMORY || status == ORR_NO_SUCH_PLAYER) return;
    assert_ok(status);
    check_answer(world, caller, size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size) return 0;
    orr_world *world = clone_world(scene(*data));
    for (const uint8_t *line = data + 1, *end = data + size, *feed; line < end; line = feed + 1) {
        feed = memchr(line, '\n', (size_t)(end - line));
        if (!feed) feed = end - 1;
        send_line(world, line, (size_t)(feed - line));
    }
    run_for(world, 3);
    expect_sound(world, 0);
    orr_world_free(world);
    return 0;
}

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer fixes the signature
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    Lines text = {data, size, room};
    text_mutate(&text, &(Random){seed});
    return text.size;
}
