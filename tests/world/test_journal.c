// Recording: whatever is done to a world, its journal gives that world again.
#include "support/journal.h"
#include "support/rpc.h"

#include <stdio.h>

static void finish(orr_world *world, char *text) {
    assert_ok(orr_journal_stop(world, &last_error));
    drain_journal(world, &text);
    assert_replays_as(text, world);
    assert_int_equal(last_replay.ending, ORR_JOURNAL_STOPPED);
    assert_int_equal(last_replay.length, strlen(text));
    free(text);
    orr_world_free(world);
}

TEST(random_play_replays_from_the_seeds_and_from_a_save) {
    const int moves = FULL_OR_LIGHT(400, 80);
    for (uint32_t number = 0; number < 2 * arena_count(2); number++) {
        orr_world *world = arena(number / 2, NULL), *unrecorded = arena(number / 2, NULL);
        Random random = {number}, same = random;
        const int earlier = number % 2 ? moves / 4 : 0;
        char *text = NULL;
        play_moves(world, &random, earlier);
        start_journal(world, .flags = number % 3 ? 0 : ORR_JOURNAL_SPARSE,
                      .hash_every = number * 37ULL);
        for (int i = 0; i < moves; i += 10) {
            play_moves(world, &random, 10);
            drain_journal(world, &text);
        }
        assert_int_equal(strstr(text, "\"create\":{\"seed\":\"arena") != NULL, earlier == 0);
        play_moves(unrecorded, &same, earlier + moves);
        assert_true(same_saves(world, unrecorded));
        orr_world_free(unrecorded);
        finish(world, text);
        assert_int_equal(last_replay.commands, moves);
    }
}

TEST(the_journal_is_whole_after_every_call_and_holds_no_refusal) {
    orr_world *world = make_world("trader", "calls", "galaxy.systems=4");
    char *text = NULL;
    assert_ok(order(world, A_COMMAND(ORR_SET_NAME, .text = "before"), NULL));
    start_journal(world, .hash_every = 0);
    assert_refused(orr_journal_start(world, NULL, &last_error), ORR_ALREADY_DONE, "already");
    assert_ok(orr_world_advance(world, 0.2, 16, NULL, &last_error));
    assert_ok(order(world, A_COMMAND(ORR_SET_NAME, .text = "Ada and more", .length = 3), NULL));
    assert_refused(order(world, A_COMMAND(ORR_SET_NAME, .text = "\n"), NULL), ORR_INVALID_ARGUMENT,
                   "");
    assert_ok(rpc_status(world, 1, "check", "{'method':'set_name','params':{'name':'checked'}}"));
    assert_ok(rpc_status(world, ORR_HOST, "inspect.add_player", "{}"));
    drain_journal(world, &text);
    assert_non_null(strstr(text, "\n{\"tick\":32,\"player\":1,\"method\":\"set_name\","
                                 "\"params\":{\"name\":\"Ada\"},\"hash\":\""));
    assert_replays_as(text, world);
    assert_true(last_replay.commands == 2 && last_replay.ending == ORR_JOURNAL_OPEN);
    finish(world, text);
}

TEST(hashes_fall_on_the_same_ticks_however_the_world_is_stepped) {
    orr_world *worlds[] = {arena(0, NULL), arena(0, NULL), arena(0, NULL)};
    char *texts[3] = {NULL};
    for (int i = 0; i < 3; i++) start_journal(worlds[i], .hash_every = 7);
    step(worlds[0], 2500);
    for (int i = 0; i < 2500; i++) step(worlds[1], 1);
    assert_ok(orr_worlds_step(&worlds[2], 1, 2500, 2, &last_error));
    for (int i = 0; i < 3; i++) drain_journal(worlds[i], &texts[i]);
    assert_string_equal(texts[0], texts[1]);
    assert_string_equal(texts[0], texts[2]);
    for (int i = 0; i < 3; i++) finish(worlds[i], texts[i]);
    assert_int_equal(last_replay.hashes, 1 + 2500 / 7 + 1);
}

TEST(resets_rollbacks_and_loads_are_recorded) {
    orr_world *world = arena(0, NULL), *other = make_world("trader", "larger", "traders.count=900");
    Random random = {5};
    start_journal(world, .hash_every = 100);
    play_moves(world, &random, 30);
    orr_world *checkpoint = clone_world(world);
    play_moves(checkpoint, &random, 5);
    assert_int_equal(orr_journal_drain(checkpoint, &(char){0}, 1), 0);
    play_moves(world, &random, 30);
    assert_ok(orr_world_copy(world, checkpoint, &last_error));
    play_moves(world, &random, 30);
    assert_refused(orr_world_reset(world, " ", &last_error), ORR_INVALID_ARGUMENT, "seed");
    assert_ok(orr_world_reset(world, "other luck", &last_error));
    play_moves(world, &random, 30);
    assert_ok(rpc_status(world, ORR_HOST, "reset", "{}"));
    assert_ok(orr_world_copy(world, other, &last_error));
    play_moves(world, &random, 5);
    finish(world, NULL);
    assert_int_equal(last_replay.commands, 125);
    orr_world_free(checkpoint);
    orr_world_free(other);
}

TEST(a_replayed_world_can_go_on_in_the_same_file) {
    orr_world *world = arena(1, NULL);
    Random random = {6};
    char *text = NULL;
    for (int sitting = 0; sitting < 3; sitting++) {
        start_journal(world, .hash_every = 0);
        play_moves(world, &random, 20);
        drain_journal(world, &text);
        orr_world_free(world);
        text[strlen(text) - 9] = '\0';
        assert_ok(try_replay(text, &world));
        text[last_replay.length] = '\0';
    }
    start_journal(world, .hash_every = 0);
    finish(world, text);
}

TEST(doubles_are_recorded_to_the_bit) {
    const double values[] = {
        -0.0, 5e-324, 0.1 + 0.2, 1.0 / 3, -1234.5678901234567, 2.2250738585072011e-308};
    orr_world *world = arena(0, NULL);
    start_journal(world, .hash_every = 1);
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        assert_ok(order(world, A_COMMAND(ORR_FLY_TO, .x = values[i], .y = -values[i]), NULL));
        step(world, 3);
    }
    finish(world, NULL);
}

static int32_t drain_and_drop(void *world, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    char piece[100];
    while (orr_journal_drain(*(orr_world **)world, piece, sizeof piece)) continue;
    return 0;
}

TEST(a_journal_that_is_drained_from_the_hook_stays_small) {
    Counter counter;
    counter_start(&counter);
    orr_rules *rules = make_rules("maze", "galaxy.systems=4");
    orr_world *world = world_with(.seed = "long", .rules = rules, .allocator = &counter.allocator,
                                  .progress = drain_and_drop, .progress_context = &world);
    start_journal(world, .hash_every = 10);
    step_days(world, 3);
    const uint64_t calls = counter.calls;
    step_days(world, 200);
    assert_int_equal(counter.calls, calls);
    orr_world_free(world);
    orr_rules_free(rules);
}

TEST(json_rpc_saves_and_loads) {
    orr_world *world = arena(0, NULL), *other = arena(1, NULL);
    play_moves(world, &(Random){7}, 30);
    cJSON *save = rpc_result(world, "save", "{}");
    char *params = cJSON_PrintUnformatted(save), *request = malloc(strlen(params) + 100);
    (void)sprintf(request, "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"load\",\"params\":%s}",
                  params);
    start_journal(other, .hash_every = 0);
    free(call_rpc(other, request));
    assert_true(same_saves(world, other));
    assert_refused(rpc_status(other, ORR_HOST, "load", "{'save':'a?=='}"), ORR_INVALID_ARGUMENT,
                   "base64");
    assert_refused(rpc_status(other, ORR_HOST, "load", "{'save':'YWJjZGVm'}"), ORR_BAD_SAVE,
                   "not an Orrery");
    assert_refused(rpc_status(other, 1, "save", "{}"), ORR_FORBIDDEN, "host");
    finish(other, NULL);
    free(request);
    cJSON_free(params);
    cJSON_Delete(save);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_replays_from_the_seeds_and_from_a_save),
        cmocka_unit_test(the_journal_is_whole_after_every_call_and_holds_no_refusal),
        cmocka_unit_test(hashes_fall_on_the_same_ticks_however_the_world_is_stepped),
        cmocka_unit_test(resets_rollbacks_and_loads_are_recorded),
        cmocka_unit_test(a_replayed_world_can_go_on_in_the_same_file),
        cmocka_unit_test(doubles_are_recorded_to_the_bit),
        cmocka_unit_test(a_journal_that_is_drained_from_the_hook_stays_small),
        cmocka_unit_test(json_rpc_saves_and_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
