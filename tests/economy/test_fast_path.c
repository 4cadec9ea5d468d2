// The fast path against the plain stepper, under rules that strain each of its shortcuts.
#include "base/random.h"
#include "support/economy.h"

static orr_id any_port(const orr_world *world, Random *random) {
    size_t count;
    orr_port *ports = read_rows(orr_port, &count, world, ORR_INSPECT_PORTS);
    const orr_id port = ports[random_below(random, (uint32_t)count)].id;
    free(ports);
    return port;
}

static orr_id any_lane(const orr_world *world, Random *random) {
    size_t count;
    orr_lane *lanes = read_rows(orr_lane, &count, world, ORR_INSPECT_LANES);
    const orr_id lane = lanes[random_below(random, (uint32_t)count)].id;
    free(lanes);
    return lane;
}

static orr_id any_trader(const orr_world *world, Random *random) {
    size_t count;
    orr_trader *traders = read_rows(orr_trader, &count, world, ORR_INSPECT_TRADERS);
    const orr_id trader = traders[random_below(random, (uint32_t)count)].id;
    free(traders);
    return trader;
}

static orr_command any_intervention(const orr_world *world, Random *random) {
    const uint32_t few = random_below(random, 3);
    const orr_id port = any_port(world, random), lane = any_lane(world, random);
    switch (random_below(random, 7)) {
    case 0: return *A_COMMAND(ORR_SET_STOCK, .target = port, .item = 1, .amount = 100LL * few);
    case 1: return *A_COMMAND(ORR_SET_ROLE, .target = port, .item = 1, .option = few);
    case 2: return *A_COMMAND(ORR_SET_LANE_DANGER, .target = lane, .value = few / 2.0);
    case 3: return *A_COMMAND(ORR_SET_LANE_CLOSURES, .target = lane, .option = few + 1);
    case 4: return *A_COMMAND(ORR_SET_LANE_CLOSURES, .target = lane);
    case 5: return *A_COMMAND(ORR_ADD_TRADERS, .amount = few + 1);
    default: return *A_COMMAND(ORR_REMOVE_TRADER, .target = any_trader(world, random));
    }
}

enum { PLAIN, FAST, SCALAR, RELOADED, RUNNERS };

static void step_all(orr_world **worlds, uint64_t ticks, Random *random) {
    step_plainly(worlds[PLAIN], ticks);
    step(worlds[FAST], ticks);
    for (uint64_t left = ticks; left > 0;) {
        const uint64_t piece = 1 + random_below(random, (uint32_t)left);
        step(worlds[SCALAR], piece);
        left -= piece;
    }
    const uint64_t before_saving = random_below(random, (uint32_t)ticks);
    step(worlds[RELOADED], before_saving);
    worlds[RELOADED] = reload_world(worlds[RELOADED]);
    step(worlds[RELOADED], ticks - before_saving);
}

// The first half of the run is left alone, and the second is meddled with.
static void race(orr_rules *rules) {
    const int laps = FULL_OR_LIGHT(40, 14);
    Random random = {orr_rules_hash(rules)};
    orr_world *worlds[RUNNERS];
    for (int i = 0; i < RUNNERS; i++)
        worlds[i] =
            world_with(.seed = "race", .rules = rules, .flags = i == SCALAR ? ORR_WORLD_SCALAR : 0);
    for (int lap = 0; lap < laps; lap++) {
        step_all(worlds, 1 + random_below(&random, DAY), &random);
        const orr_command command = any_intervention(worlds[PLAIN], &random);
        for (int i = 0; i < RUNNERS && lap >= laps / 2; i++)
            assert_ok(order(worlds[i], &command, NULL));
        for (int i = FAST; i < RUNNERS; i++)
            assert_int_equal(orr_world_state_hash(worlds[i]), orr_world_state_hash(worlds[PLAIN]));
    }
    assert_int_equal(orr_world_history_hash(worlds[FAST]), orr_world_history_hash(worlds[PLAIN]));
    assert_true(totals_of(worlds[PLAIN]).deliveries > 100);
    for (int i = 0; i < RUNNERS; i++) orr_world_free(worlds[i]);
    orr_rules_free(rules);
}

TEST(the_presets) {
    race(make_rules("frontier"));
    race(make_rules("trader"));
}

TEST(news_of_any_speed) {
    race(make_rules("trader", "news.delay=0"));
    race(make_rules("trader", "news.delay=7.3", "news.epoch=5"));
    race(make_rules("trader", "news.delay=0", "news.epoch=60"));
    race(make_rules("trader", "news.delay=120", "news.reach=3"));
}

TEST(a_quiet_galaxy_whose_bulletins_are_never_all_published) {
    race(make_rules("frontier", "galaxy.systems=400", "traders.count=30"));
    race(make_rules("frontier", "galaxy.systems=200", "traders.count=20", goods_patch(20)));
}

TEST(a_crowded_galaxy_whose_boards_overflow) {
    race(make_rules("trader", "galaxy.systems=3", "traders.count=400"));
}

TEST(the_shortest_trips_that_the_rules_allow) {
    race(make_rules("trader", "traders.speed=1e6", "traders.jitter=0.5", "news.epoch=40"));
}

TEST(groups_that_differ_in_everything) {
    race(make_rules("trader", "{\"traders\": {\"groups\": {"
                              "\"local\": {\"range\": 0, \"hold\": 5, \"noise\": 0},"
                              "\"far\": {\"range\": 6, \"hold\": 500, \"news_lag\": 33},"
                              "\"blind\": {\"reads_board\": false, \"caution\": 50}}}}"));
}

TEST(any_number_of_goods) {
    race(make_rules("trader", goods_patch(1)));
    race(make_rules("trader", goods_patch(9)));
    race(make_rules("trader", goods_patch(64), "galaxy.systems=8", "traders.count=40"));
}

TEST(fixed_rates_and_another_tick_rate) {
    race(make_rules("trader", "markets.restocking=fixed", "clock.ticks_per_second=7"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_presets),
        cmocka_unit_test(news_of_any_speed),
        cmocka_unit_test(a_quiet_galaxy_whose_bulletins_are_never_all_published),
        cmocka_unit_test(a_crowded_galaxy_whose_boards_overflow),
        cmocka_unit_test(the_shortest_trips_that_the_rules_allow),
        cmocka_unit_test(groups_that_differ_in_everything),
        cmocka_unit_test(any_number_of_goods),
        cmocka_unit_test(fixed_rates_and_another_tick_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
