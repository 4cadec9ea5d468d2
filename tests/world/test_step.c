// Time: splits, speeds, stops, cancelling and the end of the clock.
#include "base/random.h"
#include "support/world.h"

#include <math.h>

enum { DAY = 1200 };

TEST(any_split_gives_the_same_world) {
    orr_world *whole = make_world("trader", "split");
    step(whole, 10 * DAY);
    const uint32_t longest_pieces[] = {1, 7, 200, 3 * DAY};
    for (size_t i = 0; i < sizeof longest_pieces / sizeof *longest_pieces; i++) {
        orr_world *world = make_world("trader", "split");
        Random random = {i};
        for (uint32_t left = 10 * DAY; left > 0;) {
            const uint32_t piece = random_below(&random, longest_pieces[i] + 1);
            if (piece > left) continue;
            step(world, piece);
            left -= piece;
        }
        assert_int_equal(orr_world_state_hash(world), orr_world_state_hash(whole));
        assert_int_equal(orr_world_history_hash(world), orr_world_history_hash(whole));
        assert_true(same_saves(world, whole));
        orr_world_free(world);
    }
    orr_world_free(whole);
}

TEST(any_speed_gives_the_same_hash) {
    orr_world *stepped = make_world("trader", "speed");
    step(stepped, 2560);
    for (int speed = 1; speed <= 1024; speed *= 4) {
        orr_world *world = make_world("trader", "speed");
        for (int frame = 0; frame < 256 * 60 / speed; frame++)
            assert_ok(orr_world_advance(world, 1.0 / 60, speed, NULL, &last_error));
        assert_int_equal(orr_world_tick(world), 2560);
        assert_int_equal(orr_world_state_hash(world), orr_world_state_hash(stepped));
        orr_world_free(world);
    }
    orr_world_free(stepped);
}

TEST(the_hashes_follow_what_they_cover) {
    orr_world *world = make_world("trader", "a"), *start = clone_world(world);
    assert_ok(orr_world_advance(world, 0.05, 1, NULL, &last_error));
    assert_int_equal(orr_world_state_hash(world), orr_world_state_hash(start));
    assert_ok(order(world, A_COMMAND(ORR_ADD_PLAYER), NULL));
    assert_int_not_equal(orr_world_state_hash(world), orr_world_state_hash(start));
    step(world, DAY);
    assert_int_not_equal(orr_world_history_hash(world), orr_world_history_hash(start));
    step(start, DAY);
    assert_int_equal(orr_world_history_hash(world), orr_world_history_hash(start));
    orr_world_free(world);
    orr_world_free(start);
}

TEST(meta_and_modules_that_are_off_are_not_hashed) {
    orr_world *plain = make_world("maze", "a");
    orr_world *dressed =
        make_world("maze", "a", "traders.count=7", "archetypes.nebula.meta={\"a\":1}");
    orr_world *slower = make_world("maze", "a", "clock.day=60");
    assert_int_equal(orr_world_state_hash(plain), orr_world_state_hash(dressed));
    assert_int_not_equal(orr_world_state_hash(plain), orr_world_state_hash(slower));
    orr_world_free(plain);
    orr_world_free(dressed);
    orr_world_free(slower);
}

static void assert_frame(orr_world *world, double seconds, double speed, orr_frame expected) {
    orr_frame frame = {.size = sizeof frame};
    assert_ok(orr_world_advance(world, seconds, speed, &frame, &last_error));
    assert_int_equal(frame.size, sizeof frame);
    assert_int_equal(frame.ticks, expected.ticks);
    assert_near(frame.fraction, expected.fraction, 1e-9);
    assert_near(frame.dropped, expected.dropped, 1e-9);
}

TEST(advance_keeps_the_remainder_and_caps_a_stall) {
    orr_world *world = make_world("maze", "a", "clock.catch_up_seconds=0.5");
    assert_frame(world, 0.13, 1, (orr_frame){.ticks = 1, .fraction = 0.3});
    assert_frame(world, 60, 0, (orr_frame){.fraction = 0.3});
    world = reload_world(world);
    assert_frame(world, 0.02, 4, (orr_frame){.ticks = 1, .fraction = 0.1});
    assert_frame(world, 60, 16, (orr_frame){.ticks = 80, .fraction = 0.1, .dropped = 59.5});
    const double bad[] = {-1, NAN, INFINITY};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_refused(orr_world_advance(world, bad[i], 1, NULL, &last_error), ORR_INVALID_ARGUMENT,
                       "seconds");
        assert_refused(orr_world_advance(world, 1, bad[i], NULL, &last_error), ORR_INVALID_ARGUMENT,
                       "speed");
    }
    orr_frame shorter = {.size = offsetof(orr_frame, fraction), .fraction = 7};
    assert_ok(orr_world_advance(world, 0.1, 1, &shorter, &last_error));
    assert_true(shorter.ticks == 1 && shorter.fraction == 7);
    assert_int_equal(orr_world_tick(world), 83);
    orr_world_free(world);
}

static void assert_stop(orr_world *world, uint64_t ticks, orr_stop *stop, orr_stop expected) {
    assert_ok(orr_world_step(world, ticks, stop, &last_error));
    assert_int_equal(stop->ticks, expected.ticks);
    assert_int_equal(stop->reason, expected.reason);
    assert_int_equal(stop->event, expected.event);
}

TEST(a_step_stops_for_the_events_it_waits_for) {
    orr_world *world = make_world("trader", "a");
    const orr_stop at_dawn = {
        .ticks = DAY - 10, .reason = ORR_STOP_EVENT, .event = ORR_EVENT_NEW_DAY};
    orr_stop stop = {.size = sizeof stop, .until[ORR_EVENT_NEW_DAY] = 1};
    assert_stop(world, 10, &stop, (orr_stop){.ticks = 10});
    assert_stop(world, 9 * DAY, &stop, at_dawn);
    assert_stop(world, 10, &stop, (orr_stop){.ticks = 10});
    stop.player = 1;
    assert_stop(world, DAY - 10, &stop, at_dawn);
    for (size_t kind = 0; kind < sizeof stop.until; kind++) stop.until[kind] = !stop.until[kind];
    assert_stop(world, 3 * DAY, &stop, (orr_stop){.ticks = 3 * DAY});
    stop.player = 2;
    assert_refused(orr_world_step(world, 1, &stop, &last_error), ORR_NO_SUCH_PLAYER, "player 2");
    assert_int_equal(orr_world_tick(world), 5 * DAY);
    orr_world_free(world);
}

static int32_t cancel_at_third_day(void *context, uint64_t done, uint64_t total) {
    uint64_t *heard = context;
    assert_true(done > *heard && done < total);
    *heard = done;
    return done >= 3 * DAY;
}

TEST(the_progress_hook_cancels_and_the_ticks_stand) {
    uint64_t heard = 0;
    orr_world *world =
        world_with(.seed = "a", .progress = cancel_at_third_day, .progress_context = &heard);
    orr_stop stop = {.size = sizeof stop};
    assert_refused(orr_world_step(world, 5 * DAY, &stop, &last_error), ORR_CANCELLED, "tick 3600");
    assert_int_equal(stop.reason, ORR_STOP_CANCELLED);
    assert_int_equal(stop.ticks, 3 * DAY);
    heard = 0;
    step(world, 2 * DAY);
    orr_world *unbroken = world_with(.seed = "a");
    step(unbroken, 5 * DAY);
    assert_true(same_saves(world, unbroken));
    orr_world_free(world);
    orr_world_free(unbroken);
}

TEST(time_jumps_and_the_clock_has_an_end) {
    orr_world *world = make_world("maze", "a", "clock.day=86400", "clock.ticks_per_second=120",
                                  "economy.step=3600", "news.epoch=3600", "news.delay=3600");
    step(world, UINT64_C(1) << 40);
    assert_refused(orr_world_step(world, (UINT64_C(1) << 53) - 1, NULL, &last_error),
                   ORR_LIMIT_EXCEEDED, "where the clock ends");
    assert_refused(orr_world_step(world, UINT64_MAX, NULL, &last_error), ORR_LIMIT_EXCEEDED, "");
    world = reload_world(world);
    assert_int_equal(read_row(orr_clock, world, ORR_VIEW_CLOCK).tick, UINT64_C(1) << 40);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_split_gives_the_same_world),
        cmocka_unit_test(any_speed_gives_the_same_hash),
        cmocka_unit_test(the_hashes_follow_what_they_cover),
        cmocka_unit_test(meta_and_modules_that_are_off_are_not_hashed),
        cmocka_unit_test(advance_keeps_the_remainder_and_caps_a_stall),
        cmocka_unit_test(a_step_stops_for_the_events_it_waits_for),
        cmocka_unit_test(the_progress_hook_cancels_and_the_ticks_stand),
        cmocka_unit_test(time_jumps_and_the_clock_has_an_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
