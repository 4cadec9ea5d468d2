// Running pilots: every way of driving them plays the same game, and bad calls are refused.
#include "base/random.h"
#include "support/pilots.h"
#include "support/rpc.h"

#include <stdio.h>
#include <string.h>

enum { TICKS = 12000, DAY = 1200 };

static const struct {
    const char *preset;
    uint32_t kind;
} games[] = {{"maze", ORR_PILOT_EXPLORER},
             {"trader", ORR_PILOT_MERCHANT},
             {"frontier", ORR_PILOT_AUTO},
             {"trader", ORR_PILOT_RANDOM}};

typedef orr_world *Driver(orr_world *world, orr_pilot pilot);

static void assert_plays_as_one_step(Driver *drive) {
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        orr_world *whole =
            make_world(games[i].preset, "split", "galaxy.systems=12", "hazards.enabled=false");
        orr_world *world = drive(clone_world(whole), A_PILOT(games[i].kind));
        orr_pilot pilot = A_PILOT(games[i].kind);
        let_fly(whole, &pilot, TICKS);
        assert_true(pilot.commands > 20);
        assert_int_equal(orr_world_tick(world), TICKS);
        assert_int_equal(orr_world_state_hash(world), orr_world_state_hash(whole));
        orr_world_free(whole);
        orr_world_free(world);
    }
}

static uint64_t at_most_the_rest(const orr_world *world, uint64_t ticks) {
    const uint64_t rest = TICKS - orr_world_tick(world);
    return ticks < rest ? ticks : rest;
}

static orr_world *tick_by_tick(orr_world *world, orr_pilot pilot) {
    for (int tick = 0; tick < TICKS; tick++)
        assert_ok(orr_pilots_step(world, &pilot, 1, 1, NULL, &last_error));
    return world;
}

// It reloads at the ticks of events too, which are those where a pilot decides.
static orr_world *through_saves(orr_world *world, orr_pilot pilot) {
    Random random = {1};
    while (orr_world_tick(world) < TICKS) {
        orr_stop stop = {.size = sizeof stop};
        memset(stop.until, 1, 64);
        const uint64_t ticks = at_most_the_rest(world, random_below(&random, 400));
        assert_ok(orr_pilots_step(world, &A_PILOT(pilot.kind), 1, ticks, &stop, &last_error));
        if (random_chance(&random, FULL_OR_LIGHT(1, 0.1))) world = reload_world(world);
    }
    return world;
}

static orr_world *frame_by_frame(orr_world *world, orr_pilot pilot) {
    while (orr_world_tick(world) < TICKS)
        assert_ok(orr_pilots_advance(world, &pilot, 1, 1. / 64, 16, NULL, &last_error));
    return world;
}

static orr_world *by_rpc(orr_world *world, orr_pilot pilot) {
    char choice[64];
    snprintf(choice, sizeof choice, "{'pilot':'%s'}", orr_pilot_name(pilot.kind));
    assert_result(world, "set_pilot", choice, choice);
    assert_result(world, "step", "{'ticks':9000}", "{'tick':9000}");
    while (orr_world_tick(world) < TICKS)
        cJSON_Delete(rpc_result(world, "advance", "{'seconds':0.125,'speed':16}"));
    return world;
}

TEST(every_way_of_driving_plays_the_same_game) {
    assert_plays_as_one_step(tick_by_tick);
    assert_plays_as_one_step(through_saves);
    assert_plays_as_one_step(frame_by_frame);
    assert_plays_as_one_step(by_rpc);
}

TEST(a_step_ends_when_the_last_pilot_finishes) {
    orr_rules *rules = make_rules("maze", "galaxy.systems=6");
    orr_world *world = world_with(.seed = "race", .rules = rules, .players = 3);
    orr_pilot pilots[] = {A_PILOT(ORR_PILOT_AUTO, .player = 3), A_PILOT(ORR_PILOT_EXPLORER)};
    orr_stop stop = {.size = sizeof stop};
    assert_ok(orr_pilots_step(world, pilots, 2, LONGEST_GAME, &stop, &last_error));
    assert_int_equal(stop.reason, ORR_STOP_FINISHED);
    assert_int_equal(stop.ticks, orr_world_tick(world));
    assert_true(pilots[0].finished && pilots[1].finished);

    orr_career careers[3];
    for (uint32_t i = 0; i < 3; i++)
        assert_ok(orr_world_view(world, i + 1, A_QUERY(ORR_VIEW_CAREER),
                                 &(orr_rows)ORR_ROW(&careers[i]), &last_error));
    assert_int_equal(careers[1].systems_visited, 1);
    assert_true(careers[0].won_tick == stop.ticks || careers[2].won_tick == stop.ticks);

    orr_frame frame = {.size = sizeof frame};
    assert_ok(orr_pilots_advance(world, pilots, 2, 0.1, 4, &frame, &last_error));
    assert_int_equal(frame.ticks, 4);
    orr_world_free(world);
    orr_rules_free(rules);
}

TEST(a_step_stops_for_the_callers_events_alone) {
    orr_world *world = make_world("trader", "stops", "hazards.enabled=false");
    const uint32_t kinds[] = {ORR_EVENT_NEW_DAY, ORR_EVENT_ENTERED_SYSTEM, ORR_EVENT_SOLD};
    for (int i = 0; i < 3; i++) {
        orr_stop stop = {.size = sizeof stop};
        stop.until[kinds[i]] = 1;
        assert_ok(orr_pilots_step(world, &A_PILOT(ORR_PILOT_AUTO), 1, TICKS, &stop, &last_error));
        assert_int_equal(stop.reason, ORR_STOP_EVENT);
        assert_int_equal(stop.event, kinds[i]);
        if (i == 0) assert_int_equal(stop.ticks, DAY);
    }
    orr_world_free(world);
}

static int32_t cancel_on_day_3(void *calls, uint64_t done, uint64_t total) {
    assert_int_equal(done, ++*(uint64_t *)calls * DAY);
    assert_int_equal(total, TICKS);
    return *(uint64_t *)calls == 3;
}

TEST(the_progress_hook_hears_of_the_whole_step) {
    uint64_t calls = 0;
    orr_world *world =
        world_with(.seed = "hook", .progress = cancel_on_day_3, .progress_context = &calls);
    assert_refused(orr_pilots_step(world, &A_PILOT(ORR_PILOT_RANDOM), 1, TICKS, NULL, &last_error),
                   ORR_CANCELLED, "tick 3600");
    orr_world_free(world);
}

static uint64_t random_game(const char *history, uint64_t seed) {
    orr_world *world = world_with(.seed = "dice", .history_seed = history);
    orr_pilot pilot = A_PILOT(ORR_PILOT_RANDOM, .seed = seed);
    let_fly(world, &pilot, TICKS);
    orr_world_free(world);
    return pilot.commands << 32 | pilot.refused;
}

TEST(the_random_pilot_follows_its_seed_and_the_history) {
    assert_int_equal(random_game("a", 0), random_game("a", 0));
    assert_int_not_equal(random_game("a", 0), random_game("a", 1));
    assert_int_not_equal(random_game("a", 0), random_game("b", 0));
}

TEST(bad_calls_are_refused_and_change_nothing) {
    orr_world *world = make_world("maze", "bad");
    const uint64_t hash = orr_world_state_hash(world);
    orr_pilot twins[] = {A_PILOT(ORR_PILOT_AUTO), A_PILOT(ORR_PILOT_RANDOM, .player = 1)};
    orr_error *error = &last_error;
    assert_refused(orr_pilots_step(NULL, twins, 1, 1, NULL, error), ORR_INVALID_ARGUMENT, "world");
    assert_refused(orr_pilots_step(world, &A_PILOT(99), 1, 1, NULL, error), ORR_INVALID_ARGUMENT,
                   "99");
    assert_refused(orr_pilots_step(world, &A_PILOT(ORR_PILOT_AUTO, .player = 2), 1, 1, NULL, error),
                   ORR_NO_SUCH_PLAYER, "2");
    assert_refused(orr_pilots_step(world, &(orr_pilot){0}, 1, 1, NULL, error), ORR_INVALID_ARGUMENT,
                   "size");
    assert_refused(orr_pilots_step(world, NULL, 1, 1, NULL, error), ORR_INVALID_ARGUMENT, "pilots");
    assert_refused(orr_pilots_step(world, twins, 2, 1, NULL, error), ORR_INVALID_ARGUMENT,
                   "two pilots");
    assert_refused(orr_pilots_step(world, twins, 1, UINT64_MAX, NULL, error), ORR_LIMIT_EXCEEDED,
                   "clock ends");
    assert_refused(orr_pilots_advance(world, twins, 1, -1, 1, NULL, error), ORR_INVALID_ARGUMENT,
                   "seconds");
    assert_int_equal(orr_world_state_hash(world), hash);
    orr_world_free(world);
}

TEST(a_player_hands_over_their_own_ship_and_takes_it_back) {
    orr_world *world = world_with(.seed = "rpc", .players = 2);
    assert_refused(rpc_status(world, 2, "set_pilot", "{'pilot':'auto','player':1}"), ORR_FORBIDDEN,
                   "another");
    assert_refused(rpc_status(world, 2, "set_pilot", "{'pilot':'explorr'}"), ORR_INVALID_ARGUMENT,
                   "explorer");
    assert_ok(rpc_status(world, 2, "set_pilot", "{'pilot':'auto'}"));
    assert_result(world, "pilot", "{'player':2}", "{'pilot':'auto'}");
    assert_result(world, "pilot", "{}", "{'pilot':'none'}");
    assert_ok(rpc_status(world, 2, "set_pilot", "{'pilot':'none'}"));

    orr_world *idle = clone_world(world);
    step(idle, 100);
    assert_result(world, "step", "{'ticks':100}", "{'tick':100}");
    assert_true(same_saves(world, idle));
    orr_world_free(idle);
    orr_world_free(world);
}

TEST(a_game_goes_on_after_memory_runs_out) {
    orr_rules *rules = make_rules("trader", "galaxy.systems=6", "hazards.enabled=false");
    Counter counter;
    counter_start(&counter);
    orr_world *world =
        world_with(.seed = "memory", .rules = rules, .allocator = &counter.allocator);
    orr_pilot pilot = A_PILOT(ORR_PILOT_MERCHANT);
    uint32_t failures = 0;
    for (uint64_t round = 0; round < 200; round++) {
        counter.fail_at = counter.calls + 1 + round % 40;
        const orr_status status = orr_pilots_step(world, &pilot, 1, 100, NULL, NULL);
        assert_true(status == ORR_OK || status == ORR_OUT_OF_MEMORY);
        failures += status != ORR_OK;
    }
    counter.fail_at = 0;
    assert_true(failures > 10);
    assert_int_equal(pilot.refused, 0);
    assert_true(play_out(world, ORR_PILOT_MERCHANT).won);
    orr_world_free(world);
    orr_rules_free(rules);
    assert_int_equal(counter.blocks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_driving_plays_the_same_game),
        cmocka_unit_test(a_step_ends_when_the_last_pilot_finishes),
        cmocka_unit_test(a_step_stops_for_the_callers_events_alone),
        cmocka_unit_test(the_progress_hook_hears_of_the_whole_step),
        cmocka_unit_test(the_random_pilot_follows_its_seed_and_the_history),
        cmocka_unit_test(bad_calls_are_refused_and_change_nothing),
        cmocka_unit_test(a_player_hands_over_their_own_ship_and_takes_it_back),
        cmocka_unit_test(a_game_goes_on_after_memory_runs_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
