// How episodes begin and end, and the calls that a gym refuses.
#include "support/gym.h"
#include "support/trade.h"

#include <math.h>

enum { BUY = 1, SELL = 7, FARTHEST = 28 };

static void assert_seed(const orr_world *world, uint32_t kind, const char *expected) {
    char seed[64];
    uint64_t needed;
    assert_ok(orr_world_data(world, kind, seed, sizeof seed, &needed, &last_error));
    assert_string_equal(seed, expected);
}

static void assert_seeds(const Arcade *arcade, uint32_t index, const char *galaxy,
                         const char *history) {
    orr_world *world = arcade_world(arcade, index);
    assert_seed(world, ORR_DATA_SEED, galaxy);
    assert_seed(world, ORR_DATA_HISTORY_SEED, history);
    orr_world_free(world);
}

static void reset(Arcade *arcade, const uint64_t *seeds, const uint8_t *chosen) {
    assert_ok(orr_gym_reset(arcade->gym, seeds, chosen, &arcade->now, &last_error));
}

TEST(episodes_follow_their_seeds) {
    Arcade arcade = arcade_with(.count = 2);
    assert_seeds(&arcade, 1, "1", "1");
    reset(&arcade, (uint64_t[]){7, UINT64_MAX}, NULL);
    reset(&arcade, NULL, (uint8_t[]){0, 1});
    assert_seeds(&arcade, 0, "7", "7");
    assert_seeds(&arcade, 1, "18446744073709551615/1", "18446744073709551615/1");
    arcade_close(&arcade);
}

TEST(one_galaxy_can_serve_every_episode) {
    Arcade used = arcade_with(.galaxy = "vega"), fresh = arcade_with(.galaxy = "vega");
    const uint64_t seed = 0;
    arcade_take(&used, FARTHEST);
    reset(&used, NULL, NULL);
    assert_seeds(&used, 0, "vega", "0/1");
    reset(&used, &seed, NULL);
    assert_int_equal(arcade_hash(&used, 0), arcade_hash(&fresh, 0));

    orr_world *other = make_world("trader", "sirius");
    assert_ok(orr_gym_adopt(used.gym, 0, other, &used.now, &last_error));
    orr_world_free(other);
    assert_seeds(&used, 0, "sirius", "sirius");
    reset(&used, &seed, NULL);
    assert_int_equal(arcade_hash(&used, 0), arcade_hash(&fresh, 0));
    arcade_close(&used);
    arcade_close(&fresh);
}

// An adopted world has its clouds from the start, and so is never replayed.
static void assert_late_look_is_exact(const orr_rules *rules, uint32_t decisions) {
    Arcade late = arcade_with(.rules = rules, .days = 1e4, .max_decisions = 2000, .lot = 1);
    Arcade kept = arcade_with(.rules = rules, .days = 1e4, .max_decisions = 2000, .lot = 1);
    orr_world *start = arcade_world(&kept, 0);
    assert_ok(orr_gym_adopt(kept.gym, 0, start, &kept.now, &last_error));
    for (uint32_t i = 0; i < decisions; i++) {
        arcade_draw(&late);
        arcade_step(&late);
        arcade_take(&kept, late.actions[0]);
        assert_true(same_state(&late.now, 0, &kept.now, 0) && !late.now.terminated[0]);
    }
    assert_int_equal(arcade_hash(&late, 0), arcade_hash(&kept, 0));
    orr_world_free(start);
    arcade_close(&late);
    arcade_close(&kept);
}

TEST(a_world_is_the_same_however_late_it_is_asked_for) {
    orr_rules *safe =
        make_rules("trader", "hazards.destroyed=0", "galaxy.systems=6", "traders.count=12");
    for (uint32_t decisions = 1023; decisions <= 1026; decisions++)
        assert_late_look_is_exact(safe, decisions);
    assert_late_look_is_exact(NULL, 40);
    orr_rules_free(safe);
}

TEST(rewards_add_up_until_the_days_run_out) {
    Arcade arcade = arcade_with(.days = 4);
    const uint64_t start = arcade.now.ticks[0];
    double credits = (double)arcade.now.credits[0];
    while (!arcade.now.truncated[0]) {
        const double passed = (double)(arcade.now.ticks[0] - start);
        assert_near(arcade.now.observations[ORR_GYM_TIME_LEFT], 1 - passed / (4 * DAY), 1e-6);
        arcade_draw(&arcade);
        arcade_step(&arcade);
        credits += arcade.now.rewards[0];
        assert_false(arcade.now.terminated[0]);
    }
    assert_int_equal(arcade.now.ticks[0], start + 4 * DAY);
    assert_near(credits, (double)arcade.now.credits[0], 0);
    arcade_close(&arcade);
}

TEST(winning_and_losing_terminate) {
    Arcade arcade = arcade_with();
    arcade_take(&arcade, BUY);
    orr_world *world = arcade_world(&arcade, 0);
    give(world, ORR_GIVE_CREDITS, 0, 99999 - credits_of(world));
    assert_ok(orr_gym_adopt(arcade.gym, 0, world, &arcade.now, &last_error));
    assert_false(arcade.now.terminated[0]);
    arcade_take(&arcade, SELL);
    assert_true(arcade.now.terminated[0] && !arcade.now.truncated[0]);
    orr_world_free(world);
    arcade_close(&arcade);

    orr_rules *deadly = make_rules("trader", "hazards.destroyed=0.6");
    arcade = arcade_with(.rules = deadly, .days = 1000);
    while (!arcade.now.terminated[0] && !arcade.now.truncated[0]) arcade_take(&arcade, FARTHEST);
    world = arcade_world(&arcade, 0);
    assert_true(arcade.now.terminated[0] && read_row(orr_career, world, ORR_VIEW_CAREER).lost);
    orr_world_free(world);
    orr_rules_free(deadly);
    arcade_close(&arcade);
}

TEST(the_three_autoresets_play_the_same_episodes) {
    Arcade next = arcade_with(.max_decisions = 1);
    Arcade same = arcade_with(.max_decisions = 1, .autoreset = ORR_AUTORESET_SAME_STEP);
    Arcade manual = arcade_with(.max_decisions = 1, .autoreset = ORR_AUTORESET_DISABLED);
    arcade_take(&next, BUY);
    arcade_take(&same, BUY);
    arcade_take(&manual, BUY);
    assert_true(manual.now.truncated[0] && manual.now.rewards[0] < 0);
    assert_true(same_state(&manual.now, 0, &next.now, 0));
    assert_true(same_state(&manual.now, 0, &same.endings, 0));
    assert_true(same_outcome(&manual.now, 0, &next.now, 0));
    assert_true(same_outcome(&manual.now, 0, &same.now, 0));

    assert_refused(orr_gym_step(manual.gym, manual.actions, &manual.now, NULL, &last_error),
                   ORR_INVALID_ARGUMENT, "its episode has ended");
    reset(&manual, NULL, NULL);
    arcade_take(&next, BUY);
    assert_true(!next.now.truncated[0] && next.now.rewards[0] == 0);
    assert_true(same_state(&manual.now, 0, &next.now, 0));
    assert_true(same_state(&manual.now, 0, &same.now, 0));
    arcade_close(&next);
    arcade_close(&same);
    arcade_close(&manual);
}

// ---- Refusals

#define CREATE(...)                                                                                \
    orr_gym_create(&(orr_gym_desc){.size = sizeof(orr_gym_desc), __VA_ARGS__}, &gym, &last_error)

TEST(bad_descriptions_are_refused) {
    orr_gym *gym;
    orr_rules *barren = make_rules("trader", "economy.enabled=false", "objectives.fortune=null");
    Counter counter;
    counter_start(&counter);
    assert_refused(CREATE(.count = 65537), ORR_LIMIT_EXCEEDED, "count");
    assert_refused(CREATE(.destinations = 257), ORR_LIMIT_EXCEEDED, "destinations");
    assert_refused(CREATE(.days = NAN), ORR_INVALID_ARGUMENT, "days");
    assert_refused(CREATE(.wait_seconds = -1), ORR_INVALID_ARGUMENT, "wait_seconds");
    assert_refused(CREATE(.autoreset = 3), ORR_INVALID_ARGUMENT, "autoreset");
    assert_refused(CREATE(.galaxy = " "), ORR_INVALID_ARGUMENT, "galaxy");
    assert_refused(CREATE(.rules = barren), ORR_MODULE_OFF, "economy");
    assert_refused(CREATE(.allocator = &counter.allocator, .threads = 2), ORR_INVALID_ARGUMENT,
                   "one thread");
    assert_null(gym);
    orr_rules_free(barren);
}

TEST(bad_calls_change_nothing) {
    Arcade arcade = arcade_with(.count = 2);
    const uint64_t hash = arcade_hash(&arcade, 0);
    orr_gym_buffers narrow = arcade.now;
    narrow.features--;
    orr_world *other = make_world("frontier", "a");
    assert_refused(orr_gym_step(arcade.gym, (int64_t[]){0, 29}, &arcade.now, NULL, &last_error),
                   ORR_INVALID_ARGUMENT, "environment 1 has no action 29");
    assert_refused(orr_gym_step(arcade.gym, arcade.actions, &narrow, NULL, &last_error),
                   ORR_INVALID_ARGUMENT, "`features`");
    assert_refused(orr_gym_adopt(arcade.gym, 0, other, &arcade.now, &last_error),
                   ORR_INVALID_ARGUMENT, "other rules");
    assert_refused(orr_gym_adopt(arcade.gym, 2, other, &arcade.now, &last_error), ORR_NOT_FOUND,
                   "no environment 2");
    assert_int_equal(arcade_hash(&arcade, 0), hash);

    orr_gym *gym;
    assert_ok(CREATE(.count = 2));
    assert_refused(orr_gym_step(gym, arcade.actions, &arcade.now, NULL, &last_error),
                   ORR_INVALID_ARGUMENT, "must be reset");
    orr_gym_free(gym);
    orr_world_free(other);
    arcade_close(&arcade);
}

// Gives the hash after a journey, or 0 if memory ran out on the way.
static uint64_t try_a_journey(Arcade *arcade) {
    const uint64_t seed = 3;
    orr_world *world = NULL;
    orr_status status = orr_gym_reset(arcade->gym, &seed, NULL, &arcade->now, NULL);
    if (!status) status = orr_gym_step(arcade->gym, &(int64_t){FARTHEST}, &arcade->now, NULL, NULL);
    if (!status) status = orr_gym_clone_world(arcade->gym, 0, &world, NULL);
    if (status) assert_int_equal(status, ORR_OUT_OF_MEMORY);
    const uint64_t hash = status ? 0 : orr_world_state_hash(world);
    orr_world_free(world);
    return hash;
}

TEST(a_failed_allocation_is_reported_and_leaks_nothing) {
    Counter counter;
    counter_start(&counter);
    Arcade arcade = arcade_with(.allocator = &counter.allocator);
    const uint64_t before = counter.calls, expected = try_a_journey(&arcade);
    const uint64_t calls = counter.calls - before;
    for (uint64_t failing = 1; failing <= calls; failing++) {
        counter.fail_at = counter.calls + failing;
        const uint64_t hash = try_a_journey(&arcade);
        if (hash) assert_int_equal(hash, expected);
    }
    counter.fail_at = 0;
    assert_int_equal(try_a_journey(&arcade), expected);
    arcade_close(&arcade);
    assert_int_equal(counter.blocks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(episodes_follow_their_seeds),
        cmocka_unit_test(one_galaxy_can_serve_every_episode),
        cmocka_unit_test(a_world_is_the_same_however_late_it_is_asked_for),
        cmocka_unit_test(rewards_add_up_until_the_days_run_out),
        cmocka_unit_test(winning_and_losing_terminate),
        cmocka_unit_test(the_three_autoresets_play_the_same_episodes),
        cmocka_unit_test(bad_descriptions_are_refused),
        cmocka_unit_test(bad_calls_change_nothing),
        cmocka_unit_test(a_failed_allocation_is_reported_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
