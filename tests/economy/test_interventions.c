// What the host's changes to lanes, markets and traders do.
#include "support/economy.h"

enum { MOST_STEPS = 3 * 13, EVERYTHING = ORR_CLOSED_TO_SHIPS | ORR_CLOSED_TO_NEWS };

static void close_lane(orr_world *world, orr_id lane, uint32_t closures) {
    assert_ok(
        order(world, A_COMMAND(ORR_SET_LANE_CLOSURES, .target = lane, .option = closures), NULL));
}

// The danger that a trader's plan gives a lane, or -1 if it doesn't use it.
static double danger_in_plan(const orr_world *world, orr_id trader, orr_id lane) {
    orr_plan_step steps[MOST_STEPS];
    orr_rows rows = ORR_ROWS(steps);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_PLAN, .target = trader), &rows));
    for (size_t i = 0; i < rows.count; i++)
        if (steps[i].lane == lane) return steps[i].danger;
    return -1;
}

typedef void (*UseCheck)(const orr_world *world, const orr_trader *trader, const orr_lane *lane);

// Runs for some days, and checks each plan that uses the lane at each step. Returns how many did.
static int watch_lane(orr_world *world, const orr_lane *lane, int days, UseCheck check) {
    int uses = 0;
    for (int steps = 0; steps < days * DAY / STEP; steps++, step(world, STEP)) {
        size_t count;
        orr_trader *traders = read_rows(orr_trader, &count, world, ORR_INSPECT_TRADERS);
        for (const orr_trader *trader = traders; trader < traders + count; trader++) {
            if (danger_in_plan(world, trader->id, lane->id) < 0) continue;
            check(world, trader, lane);
            uses++;
        }
        free(traders);
    }
    return uses;
}

enum { CHANGED = 5 * DAY, REOPENED = 15 * DAY, SLOW_NEWS = 600 };

static void was_filed_before_the_change(const orr_world *world, const orr_trader *trader,
                                        const orr_lane *lane) {
    (void)world, (void)lane;
    assert_in_range(trader->filed, 0, CHANGED);
}

static void has_heard_of_the_reopening(const orr_world *world, const orr_trader *trader,
                                       const orr_lane *lane) {
    const orr_id system = system_of_port(world, trader->origin);
    const uint64_t to_a = lanes_between(world, system, lane->a);
    const uint64_t to_b = lanes_between(world, system, lane->b);
    assert_true(trader->filed > REOPENED + SLOW_NEWS * (to_a < to_b ? to_a : to_b));
}

static orr_lane middle_lane(const orr_world *world) {
    return first_row(orr_lane, world, ORR_INSPECT_LANES, .target = 13);
}

TEST(a_closed_lane_stops_new_plans_and_reopens_at_the_speed_of_news) {
    orr_world *world = make_world("trader", "blockade", "news.delay=60", "traders.count=400");
    const orr_lane lane = middle_lane(world);
    step(world, CHANGED);
    close_lane(world, lane.id, ORR_CLOSED_TO_SHIPS);
    assert_true(watch_lane(world, &lane, 10, was_filed_before_the_change) > 0);
    close_lane(world, lane.id, 0);
    assert_true(watch_lane(world, &lane, 4, has_heard_of_the_reopening) > 100);
    orr_world_free(world);
}

static void keeps_the_danger_it_was_filed_under(const orr_world *world, const orr_trader *trader,
                                                const orr_lane *lane) {
    assert_near(danger_in_plan(world, trader->id, lane->id),
                trader->filed > CHANGED ? 0.9 : lane->danger, 0);
}

TEST(dangers_are_frozen_at_filing) {
    orr_world *world = make_world("trader", "pirates");
    const orr_lane lane = middle_lane(world);
    step(world, CHANGED);
    assert_ok(order(world, A_COMMAND(ORR_SET_LANE_DANGER, .target = lane.id, .value = 0.9), NULL));
    assert_near(middle_lane(world).danger, 0.9, 0);
    assert_true(watch_lane(world, &lane, 3, keeps_the_danger_it_was_filed_under) > 50);
    orr_world_free(world);
}

static void is_empty_or_older(const orr_world *world, const orr_trader *trader,
                              const orr_lane *lane) {
    (void)world, (void)lane;
    assert_true(trader->amount == 0 || trader->filed <= CHANGED);
}

TEST(no_cargo_goes_where_no_news_comes_from) {
    orr_world *world = make_world("trader", "silence", "galaxy.systems=2");
    const orr_lane lane = read_row(orr_lane, world, ORR_INSPECT_LANES);
    step(world, CHANGED);
    close_lane(world, lane.id, ORR_CLOSED_TO_NEWS);
    assert_true(watch_lane(world, &lane, 5, is_empty_or_older) > 0);
    orr_world_free(world);
}

TEST(a_trader_with_nowhere_to_go_files_plans_to_stay) {
    orr_world *world =
        make_world("trader", "alone", "galaxy.systems=3", "systems.object_weights=[1]");
    size_t count;
    orr_lane *lanes = read_rows(orr_lane, &count, world, ORR_INSPECT_LANES);
    for (size_t i = 0; i < count; i++) close_lane(world, lanes[i].id, EVERYTHING);
    free(lanes);
    step_days(world, 2);
    orr_trader *traders = read_rows(orr_trader, &count, world, ORR_INSPECT_TRADERS);
    int staying = 0;
    for (const orr_trader *trader = traders; trader < traders + count; trader++) {
        staying += trader->origin == trader->destination;
        assert_true(trader->trip > 0);
    }
    assert_true(staying > 0);
    assert_int_equal(totals_of(world).crossings, 0);
    free(traders);
    orr_world_free(world);
}

TEST(a_lane_s_history_stays_bounded) {
    orr_world *world = make_world("trader", "flicker", "traders.count=0", "clock.event_ring=1");
    const orr_id lane = middle_lane(world).id;
    size_t lengths[2];
    for (int round = 0; round < 2; round++) {
        for (uint32_t day = 0; day < 200; day++, step(world, DAY)) close_lane(world, lane, day % 4);
        const Blob blob = save_world(world);
        lengths[round] = blob.length;
        free(blob.bytes);
    }
    assert_int_equal(lengths[0], lengths[1]);
    orr_world_free(world);
}

TEST(traders_come_and_go_under_new_ids) {
    orr_world *world = make_world("trader", "guests", "traders.count=1");
    step_days(world, 3);
    const orr_trader old = read_row(orr_trader, world, ORR_INSPECT_TRADERS);
    assert_true(stock_at(world, old.destination, old.good).pending > 0);
    assert_ok(order(world, A_COMMAND(ORR_REMOVE_TRADER, .target = old.id), NULL));
    assert_near(stock_at(world, old.destination, old.good).pending, 0, 0);
    step_days(world, 3);

    orr_result added = {.size = sizeof added};
    assert_ok(order(world, A_COMMAND(ORR_ADD_TRADERS, .amount = 9, .item = 2, .target = old.origin),
                    &added));
    const orr_trader first = read_row(orr_trader, world, ORR_INSPECT_TRADERS, .target = added.id);
    assert_true(first.id != old.id && first.group == 2 && first.origin == old.origin);
    assert_refused(order(world, A_COMMAND(ORR_REMOVE_TRADER, .target = old.id), NULL),
                   ORR_NOT_FOUND, "not a living trader");
    const uint64_t trips = economy_of(world).trips;
    step_days(world, 3);
    assert_int_equal(economy_of(world).traders, 9);
    assert_true(economy_of(world).trips > trips + 9);
    orr_world_free(world);
}

TEST(a_bad_intervention_is_refused_and_changes_nothing) {
    orr_world *world = make_world("trader", "refusals"), *maze = make_world("maze", "refusals");
    const orr_id port = first_row(orr_port, world, ORR_INSPECT_PORTS).id,
                 lane = middle_lane(world).id;
    const uint64_t hash = orr_world_state_hash(world);
    assert_refused(order(world, A_COMMAND(ORR_SET_STOCK, .target = lane, .item = 1), NULL),
                   ORR_NOT_FOUND, "not a port");
    assert_refused(
        order(world, A_COMMAND(ORR_SET_STOCK, .target = port, .item = 1, .amount = 99999), NULL),
        ORR_LIMIT_EXCEEDED, "at most");
    assert_refused(order(world, A_COMMAND(ORR_SET_LANE_DANGER, .target = port), NULL),
                   ORR_NOT_FOUND, "not a lane");
    assert_refused(order(world, A_COMMAND(ORR_SET_LANE_DANGER, .target = lane, .value = 1.5), NULL),
                   ORR_INVALID_ARGUMENT, "danger");
    assert_refused(order(world, A_COMMAND(ORR_ADD_TRADERS, .amount = 10000000), NULL),
                   ORR_LIMIT_EXCEEDED, "10000000 traders");
    assert_refused(order(maze, A_COMMAND(ORR_ADD_TRADERS, .amount = 1), NULL), ORR_MODULE_OFF,
                   "economy");
    assert_int_equal(orr_world_state_hash(world), hash);
    orr_world_free(world);
    orr_world_free(maze);
}

TEST(a_blockade_closes_every_lane_of_a_system) {
    orr_world *blockaded = make_world("trader", "a", "galaxy.home=centre"),
              *by_hand = clone_world(blockaded);
    const orr_port port =
        first_row(orr_port, blockaded, ORR_INSPECT_PORTS,
                  .target = read_row(orr_galaxy, blockaded, ORR_VIEW_GALAXY).home);
    size_t count;
    orr_lane *lanes =
        read_rows(orr_lane, &count, by_hand, ORR_INSPECT_LANES, .target = port.system);
    assert_true(count > 1);
    for (uint32_t closures = EVERYTHING, round = 0; round < 2; closures = 0, round++) {
        const orr_id target = round ? port.system : port.id;
        assert_ok(
            order(blockaded, A_COMMAND(ORR_BLOCKADE, .target = target, .option = closures), NULL));
        for (size_t i = 0; i < count; i++) close_lane(by_hand, lanes[i].id, closures);
        step_days(blockaded, 3);
        step_days(by_hand, 3);
        assert_int_equal(orr_world_state_hash(blockaded), orr_world_state_hash(by_hand));
    }
    assert_refused(order(blockaded, A_COMMAND(ORR_BLOCKADE, .target = lanes->id), NULL),
                   ORR_NOT_FOUND, "system");
    free(lanes);
    orr_world_free(blockaded);
    orr_world_free(by_hand);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_closed_lane_stops_new_plans_and_reopens_at_the_speed_of_news),
        cmocka_unit_test(dangers_are_frozen_at_filing),
        cmocka_unit_test(no_cargo_goes_where_no_news_comes_from),
        cmocka_unit_test(a_trader_with_nowhere_to_go_files_plans_to_stay),
        cmocka_unit_test(a_lane_s_history_stays_bounded),
        cmocka_unit_test(traders_come_and_go_under_new_ids),
        cmocka_unit_test(a_bad_intervention_is_refused_and_changes_nothing),
        cmocka_unit_test(a_blockade_closes_every_lane_of_a_system),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
