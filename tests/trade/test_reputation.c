// Standings: what decides them, what they do, and how they are earned.
#include "support/rpc.h"
#include "support/trade.h"

static orr_standing standing_at(const orr_world *world, orr_id port) {
    return read_row(orr_standing, world, ORR_VIEW_STANDINGS, .target = port);
}

static void assert_standing(const orr_world *world, orr_id port, int64_t value, uint32_t basis) {
    assert_int_equal(standing_at(world, port).standing, value);
    assert_int_equal(standing_at(world, port).basis, basis);
}

// Docks at a port that consumes ore and has little of it.
static orr_id dock_where_ore_is_short(orr_world *world) {
    const orr_id port = owned_port(world, 0).id;
    must(world, ORR_SET_ROLE, .target = port, .item = 1, .option = ORR_ROLE_CONSUMER);
    must(world, ORR_SET_STOCK, .target = port, .item = 1, .amount = 40);
    dock_at(world, port);
    return port;
}

static void deliver_ore(orr_world *world) {
    give(world, ORR_GIVE_CARGO, 1, 1);
    sell(world, 1, 1);
}

TEST(home_comes_first_then_the_port_then_its_owner) {
    orr_world *world = trade_world("precedence");
    const orr_object port = owned_port(world, 0);
    const orr_id home = home_port(world);
    place_beside(world, port.id);
    assert_standing(world, port.id, 0, ORR_STANDING_DEFAULT);
    must(world, ORR_SET_STANDING, .item = port.owner, .amount = 7);
    assert_standing(world, port.id, 7, ORR_STANDING_FACTION);
    assert_int_equal(standing_at(world, port.id).faction, port.owner);
    assert_int_equal(must(world, ORR_CHANGE_STANDING, .target = port.id, .amount = -7).amount, 0);
    must(world, ORR_CHANGE_STANDING, .item = port.owner, .amount = 2);
    assert_standing(world, port.id, 0, ORR_STANDING_PORT);
    must(world, ORR_SET_STANDING, .item = standing_at(world, home).faction, .amount = -20);
    assert_int_equal(must(world, ORR_SET_STANDING, .target = home, .amount = -20).amount, 20);
    world = reload_world(world);
    assert_standing(world, home, 20, ORR_STANDING_HOME);
    size_t count, factions;
    orr_standing *all = read_rows(orr_standing, &count, world, ORR_VIEW_STANDINGS);
    free(read_rows(orr_faction, &factions, world, ORR_VIEW_FACTIONS));
    assert_int_equal(count, factions + 1);
    assert_int_equal(all[factions].port, port.id);
    free(all);
    orr_world_free(world);
}

TEST(the_host_is_clamped_and_checked) {
    orr_world *world = trade_world("clamp");
    const orr_id port = owned_port(world, 0).id;
    assert_int_equal(must(world, ORR_SET_STANDING, .target = port, .amount = MOST_CREDITS).amount,
                     20);
    assert_int_equal(
        must(world, ORR_CHANGE_STANDING, .target = port, .amount = MOST_CREDITS).amount, 20);
    assert_int_equal(
        must(world, ORR_CHANGE_STANDING, .target = port, .amount = -MOST_CREDITS).amount, -20);
    assert_refused(order(world, A_COMMAND(ORR_SET_STANDING), NULL), ORR_INVALID_ARGUMENT, "either");
    assert_refused(order(world, A_COMMAND(ORR_SET_STANDING, .target = port, .item = 1), NULL),
                   ORR_INVALID_ARGUMENT, "either");
    assert_refused(order(world, A_COMMAND(ORR_SET_STANDING, .target = 1), NULL), ORR_NOT_FOUND,
                   "port");
    assert_refused(order(world, A_COMMAND(ORR_SET_STANDING, .item = 1, .player = 2), NULL),
                   ORR_NO_SUCH_PLAYER, "2");
    must(world, ORR_ADD_PLAYER);
    must(world, ORR_SET_STANDING, .item = 1, .player = 2, .amount = 5);
    assert_int_equal(first_row(orr_standing, world, ORR_VIEW_STANDINGS).standing, 0);
    cJSON *theirs = rpc_result(world, "standings", "{'player':2}");
    assert_near(number_at(theirs->child, "standing"), 5, 0);
    cJSON_Delete(theirs);
    orr_world_free(world);
}

TEST(an_undiscovered_port_is_refused_like_no_port) {
    orr_world *world = make_world("frontier", "hidden");
    const orr_id port = owned_port(world, 3).id;
    orr_rows rows = {.stride = sizeof(orr_standing)};
    assert_refused(ask(world, A_QUERY(ORR_VIEW_STANDINGS, .target = port), &rows), ORR_NOT_FOUND,
                   "not a known port");
    assert_refused(ask(world, A_QUERY(ORR_VIEW_STANDINGS, .target = 7), &rows), ORR_NOT_FOUND,
                   "not a known port");
    orr_world_free(world);
}

TEST(docking_is_refused_at_minus_four_until_a_step_a_day_mends_it) {
    orr_world *world = trade_world("refusal");
    const orr_object port = owned_port(world, 0);
    place_beside(world, port.id);
    step(world, 123);
    must(world, ORR_SET_STANDING, .item = port.owner, .amount = -6);
    const uint64_t reopens = 123 + 3 * DAY;
    for (int64_t day = 0; day < 3; day++) {
        step(world, DAY - 1);
        assert_int_equal(standing_at(world, port.id).standing, day - 6);
        assert_int_equal(standing_at(world, port.id).reopens, reopens);
        assert_lacks(world, A_COMMAND(ORR_DOCK, .target = port.id), ORR_UNWELCOME, 3 - day);
        world = reload_world(world);
        step(world, 1);
    }
    assert_int_equal(orr_world_tick(world), reopens);
    assert_int_equal(standing_at(world, port.id).reopens, 0);
    dock_at(world, port.id);
    step_days(world, 9);
    assert_int_equal(standing_at(world, port.id).standing, 0);
    orr_world_free(world);
}

TEST(a_port_that_turns_hostile_during_the_approach_stays_shut) {
    orr_world *world = trade_world("approach");
    const orr_id port = owned_port(world, 0).id;
    place_beside(world, port);
    must(world, ORR_DOCK, .target = port);
    must(world, ORR_SET_STANDING, .target = port, .amount = -4);
    step(world, 100);
    assert_int_equal(read_row(orr_ship, world, ORR_VIEW_SHIP).docked, 0);
    orr_world_free(world);
}

TEST(good_standing_narrows_the_spread_and_does_not_fade) {
    orr_world *world = trade_world("spread");
    const orr_id port = dock_where_ore_is_short(world);
    const double spreads[][2] = {{-3, 0.02}, {0, 0.02}, {10, 0.015}, {20, 0.01}};
    for (size_t i = 0; i < 4; i++) {
        must(world, ORR_SET_STANDING, .target = port, .amount = (int64_t)spreads[i][0]);
        step_days(world, 2);
        assert_near(offer_of(world, 1).buy_price / stock_at(world, port, 1).price,
                    1 + spreads[i][1], 1e-12);
        assert_near(standing_at(world, port).spread, spreads[i][1], 1e-12);
    }
    orr_world_free(world);
}

TEST(deliveries_earn_a_step_a_day_up_to_ten) {
    orr_world *world = trade_world("earn", "traders.count=0");
    const orr_id port = dock_where_ore_is_short(world);
    for (int64_t day = 1; day <= 13; day++) {
        deliver_ore(world);
        assert_standing(world, port, day < 10 ? day : 10, ORR_STANDING_PORT);
        step(world, DAY - 1);
        deliver_ore(world);
        assert_standing(world, port, day < 10 ? day : 10, ORR_STANDING_PORT);
        step(world, 1);
    }
    size_t changes = 0;
    orr_event events[256];
    orr_rows rows = ORR_ROWS(events);
    assert_ok(orr_world_events(world, 1, 0, &rows, &last_error));
    for (size_t i = 0; i < rows.count; i++)
        if (events[i].kind == ORR_EVENT_STANDING_CHANGED)
            assert_int_equal(events[i].amount, ++changes);
    assert_int_equal(changes, 10);
    orr_world_free(world);
}

TEST(what_a_port_has_enough_of_earns_nothing) {
    orr_world *world = trade_world("plenty", "traders.count=0");
    const orr_id port = dock_where_ore_is_short(world);
    must(world, ORR_SET_STOCK, .target = port, .item = 1, .amount = 200);
    deliver_ore(world);
    must(world, ORR_SET_STOCK, .target = port, .item = 1, .amount = 0);
    must(world, ORR_SET_ROLE, .target = port, .item = 1, .option = ORR_ROLE_PRODUCER);
    deliver_ore(world);
    assert_standing(world, port, 0, ORR_STANDING_DEFAULT);
    orr_world_free(world);
}

TEST(a_thousand_sales_and_reloads_in_a_day_earn_one_step) {
    orr_world *world = trade_world("farm", "traders.count=0");
    const orr_id port = dock_where_ore_is_short(world);
    for (int repeat = 0; repeat < 1000; repeat++) {
        must(world, ORR_SET_STOCK, .target = port, .item = 1, .amount = 40);
        deliver_ore(world);
        step(world, 1);
        if (repeat % 100 == 0) world = reload_world(world);
    }
    assert_int_equal(standing_at(world, port).standing, 1);
    orr_world_free(world);
}

TEST(selling_back_what_was_bought_there_earns_nothing) {
    orr_world *world = trade_world("wash", "traders.count=0", "ship.credits=100000000");
    const orr_id port = dock_where_ore_is_short(world);
    for (int repeat = 0; repeat < 1000; repeat++) {
        must(world, ORR_SET_STOCK, .target = port, .item = 1, .amount = 220);
        buy(world, 1, 100);
        assert_true(offer_of(world, 1).wanted);
        if (repeat % 100 == 0) dock_at(world = reload_world(world), port);
        step(world, DAY / 2);
        sell(world, 1, 1);
        sell(world, 1, 99);
    }
    assert_int_equal(standing_at(world, port).standing, 0);
    must(world, ORR_SET_STOCK, .target = port, .item = 1, .amount = 40);
    deliver_ore(world);
    assert_int_equal(standing_at(world, port).standing, 1);
    orr_world_free(world);
}

TEST(switched_off_there_are_no_standings) {
    orr_world *world = trade_world("off", "reputation.enabled=false");
    const orr_id port = dock_where_ore_is_short(world), home = home_port(world);
    deliver_ore(world);
    assert_refused(order(world, A_COMMAND(ORR_SET_STANDING, .target = port), NULL), ORR_MODULE_OFF,
                   "reputation");
    assert_refused(
        ask(world, A_QUERY(ORR_VIEW_STANDINGS), &(orr_rows){.stride = sizeof(orr_standing)}),
        ORR_MODULE_OFF, "reputation");
    assert_near(offer_of(world, 1).buy_price / stock_at(world, port, 1).price, 1.02, 1e-12);
    dock_at(world, home);
    assert_near(offer_of(world, 1).buy_price / stock_at(world, home, 1).price, 1.02, 1e-12);
    orr_world_free(reload_world(world));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(home_comes_first_then_the_port_then_its_owner),
        cmocka_unit_test(the_host_is_clamped_and_checked),
        cmocka_unit_test(an_undiscovered_port_is_refused_like_no_port),
        cmocka_unit_test(docking_is_refused_at_minus_four_until_a_step_a_day_mends_it),
        cmocka_unit_test(a_port_that_turns_hostile_during_the_approach_stays_shut),
        cmocka_unit_test(good_standing_narrows_the_spread_and_does_not_fade),
        cmocka_unit_test(deliveries_earn_a_step_a_day_up_to_ten),
        cmocka_unit_test(what_a_port_has_enough_of_earns_nothing),
        cmocka_unit_test(a_thousand_sales_and_reloads_in_a_day_earn_one_step),
        cmocka_unit_test(selling_back_what_was_bought_there_earns_nothing),
        cmocka_unit_test(switched_off_there_are_no_standings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
