// Journals that are altered, cut short or saved another way.
#include "support/journal.h"

#include <stdio.h>

static orr_world *world;
static char *journal;

// It has a command at ticks 25 and 2000, hashes at 1200 and 2400, and ends at 2500.
static int record(void **state) {
    (void)state;
    world = make_world("trader", "replay", "galaxy.systems=4", "traders.count=9");
    start_journal(world, .hash_every = 0);
    step(world, 25);
    assert_ok(order(world, A_COMMAND(ORR_SET_NAME, .text = "Zoë"), NULL));
    step(world, 1975);
    assert_ok(order(world, A_COMMAND(ORR_ADD_TRADERS, .amount = 3), NULL));
    step(world, 500);
    assert_ok(orr_journal_stop(world, &last_error));
    drain_journal(world, &journal);
    return 0;
}

static int forget(void **state) {
    (void)state;
    orr_world_free(world);
    free(journal);
    return 0;
}

// The text with `after` in place of the first `before`. The next call overwrites it.
static const char *edited(const char *text, const char *before, const char *after) {
    static char draft[1 << 17], copy[sizeof draft];
    const char *found = strstr(text, before);
    assert_non_null(found);
    const int length = snprintf(draft, sizeof draft, "%.*s%s%s", (int)(found - text), text, after,
                                found + strlen(before));
    assert_in_range(length, 0, sizeof draft - 1);
    return memcpy(copy, draft, (size_t)length + 1);
}

TEST(an_altered_command_is_caught_at_its_own_tick) {
    assert_refused(try_replay(edited(journal, "\"count\":3}", "\"count\":4}"), NULL), ORR_DIVERGED,
                   "differs at tick 2000 (line 5)");
    assert_true(last_replay.tick == 2000 && last_replay.agreed == 1200);
    assert_int_not_equal(last_replay.actual, last_replay.expected);
    assert_null(strstr(last_error.message, "simulation"));
    assert_refused(try_replay(edited(journal, "Zoë", "\\n"), NULL), ORR_DIVERGED,
                   "tick 25 (line 3): set_name is refused");
    assert_refused(try_replay(edited(journal, "\"replay\"", "\"other\""), NULL), ORR_DIVERGED,
                   "No hash agreed");
}

TEST(a_hash_at_every_tick_names_the_very_tick_of_an_unrecorded_change) {
    orr_world *tampered = arena(0, NULL);
    char *text = NULL;
    start_journal(tampered, .hash_every = 1);
    step(tampered, 77);
    tampered->players.items[1].name[0] = 'X';
    step(tampered, 20);
    drain_journal(tampered, &text);
    assert_refused(try_replay(text, NULL), ORR_DIVERGED, "last agreed at tick 77");
    assert_int_equal(last_replay.tick, 78);
    free(text);
    orr_world_free(tampered);
}

TEST(another_simulation_version_is_named_only_if_the_replay_differs) {
    const char *other = edited(journal, "\"simulation\":", "\"simulation\":90");
    assert_replays_as(other, world);
    assert_refused(try_replay(edited(other, "Zoë", "Zoe"), NULL), ORR_DIVERGED,
                   "recorded under simulation version 90");
    assert_refused(try_replay(edited(journal, "journal\":1", "journal\":99"), NULL),
                   ORR_UNSUPPORTED, "format 99");
}

TEST(a_replay_can_stop_at_a_tick) {
    orr_world *earlier;
    last_replay.until = 2000;
    assert_ok(try_replay(journal, &earlier));
    assert_true(last_replay.tick == 2000 && last_replay.commands == 1 && last_replay.ending == 0);
    assert_ok(order(earlier, A_COMMAND(ORR_ADD_TRADERS, .amount = 3), NULL));
    step(earlier, 500);
    assert_same_state(earlier, world);
    orr_world_free(earlier);
}

TEST(wherever_it_is_cut_the_whole_lines_replay) {
    const size_t start = (size_t)(strstr(journal, "\n{\"tick\":25") - journal);
    uint64_t whole = start;
    for (size_t length = 0; length < strlen(journal); length += length < start - 400 ? 397 : 1) {
        const char lost = journal[length];
        journal[length] = '\0';
        const orr_status status = try_replay(journal, NULL);
        journal[length] = lost;
        assert_refused(status, length < start ? ORR_BAD_JOURNAL : ORR_OK, "journal");
        if (length < start) continue;
        const bool between = lost == '\n' || journal[length - 1] == '\n';
        if (between) whole = length;
        assert_int_equal(last_replay.ending == ORR_JOURNAL_TORN, !between);
        assert_int_equal(last_replay.length, whole);
    }
}

TEST(a_bom_crlf_blank_lines_and_unknown_members_change_nothing) {
    char *saved = calloc(4, strlen(journal)), *end = saved + sprintf(saved, "\xef\xbb\xbf");
    for (const char *at = journal; *at; at++)
        end += *at == '\n' ? sprintf(end, " \r\n\r\n") : sprintf(end, "%c", *at);
    assert_replays_as(edited(saved, "\"player\"", "\"note\": 1, \"player\""), world);
    assert_int_equal(last_replay.ending, ORR_JOURNAL_STOPPED);
    free(saved);
}

TEST(damage_is_refused_by_line) {
    const char *const cases[][3] = {
        {"\"orrery_journal\"", "\"other\"", "not an Orrery journal"},
        {"\"create\"", "\"make\"", "line 2 of the journal is damaged: the world is used before"},
        {"\"players\":1", "\"players\":0", "count from 1"},
        {"\"systems\":4", "\"systems\":-4", "galaxy.systems"},
        {"{\"tick\":25", "{\"tick\"25", "line 3 of the journal is damaged: it is not a whole JSON"},
        {"{\"tick\":25", "{\"tick\":2.5", "whole number"},
        {"{\"tick\":25", "[]\n{\"tick\":25", "\"tick\" must be"},
        {"{\"tick\":25", "{\"save\":\"?\"}\n{\"tick\":25", "base64"},
        {"{\"tick\":2000", "{\"tick\":20", "tick 20 comes after tick 1200"},
        {"\"player\":1", "\"player\":2", "no player 2"},
        {"set_name", "set_fame", "no command \"set_fame\""},
        {"\"name\":\"Zo", "\"nome\":\"Zo", "no parameter \"nome\""},
        {"1200,\"hash\":\"", "1200,\"hash\":\"0", "16 hex digits"},
        {"1200,\"hash\"", "1200,\"hush\"", "neither"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(try_replay(edited(journal, cases[i][0], cases[i][1]), NULL), ORR_BAD_JOURNAL,
                       cases[i][2]);
}

static int32_t cancel(void *context, uint64_t done, uint64_t total) {
    (void)context;
    return done < total;
}

TEST(the_hook_can_cancel) {
    orr_world *none;
    const orr_world_desc desc = {.size = sizeof desc, .progress = cancel};
    assert_refused(orr_journal_replay(journal, strlen(journal), &desc, &none, NULL, &last_error),
                   ORR_CANCELLED, "cancelled");
    assert_null(none);
}

static int32_t cancel_at_last(void *calls, uint64_t done, uint64_t total) {
    assert_true(done <= total);
    return ++*(int *)calls == 30;
}

TEST(the_hook_can_cancel_the_step_to_a_line_that_is_far_off) {
    const char *far = edited(journal, "\"tick\":2500", "\"tick\":1e9");
    const orr_world_desc desc = {
        .size = sizeof desc, .progress = cancel_at_last, .progress_context = &(int){0}};
    orr_world *none;
    assert_refused(orr_journal_replay(far, strlen(far), &desc, &none, NULL, &last_error),
                   ORR_CANCELLED, "cancelled");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_altered_command_is_caught_at_its_own_tick),
        cmocka_unit_test(a_hash_at_every_tick_names_the_very_tick_of_an_unrecorded_change),
        cmocka_unit_test(another_simulation_version_is_named_only_if_the_replay_differs),
        cmocka_unit_test(a_replay_can_stop_at_a_tick),
        cmocka_unit_test(wherever_it_is_cut_the_whole_lines_replay),
        cmocka_unit_test(a_bom_crlf_blank_lines_and_unknown_members_change_nothing),
        cmocka_unit_test(damage_is_refused_by_line),
        cmocka_unit_test(the_hook_can_cancel),
        cmocka_unit_test(the_hook_can_cancel_the_step_to_a_line_that_is_far_off),
    };
    return cmocka_run_group_tests(tests, record, forget);
}
