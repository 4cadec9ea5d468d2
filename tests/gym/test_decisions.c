// One environment, held to the views, the checks and the commands of its own world.
#include "support/gym.h"
#include "support/trade.h"

enum { DESTINATIONS = 16, HOLD = 50, WAIT = 150 };
enum { BUY = 1, SELL = BUY + GOODS, JOURNEY = SELL + GOODS };
enum {
    SHIP_FEATURES = 4,
    GOOD_FEATURES = 4,
    PORT_FEATURES = 4,
    FIRST_PORT = SHIP_FEATURES + GOODS * GOOD_FEATURES,
    PORT_WIDTH = PORT_FEATURES + GOODS
};

static const double base_prices[GOODS] = {30, 40, 50, 60, 80, 100};

typedef struct Offered {
    size_t count;
    orr_gym_destination items[DESTINATIONS];
} Offered;

static Offered offered(const Arcade *arcade) {
    Offered list;
    orr_rows rows = ORR_ROWS(list.items);
    assert_ok(orr_gym_destinations(arcade->gym, 0, &rows, &last_error));
    list.count = (size_t)rows.count;
    return list;
}

static const float *port_features(const Arcade *arcade, size_t destination) {
    return arcade->now.observations + FIRST_PORT + destination * PORT_WIDTH;
}

static void adopt(Arcade *arcade, uint32_t index, const orr_world *world) {
    assert_ok(orr_gym_adopt(arcade->gym, index, world, &arcade->now, &last_error));
}

// Plays at random, and hands `examine` a clone of the world before each decision.
static void play(orr_rules *rules, int decisions, void (*examine)(Arcade *, orr_world *)) {
    Arcade arcade = arcade_with(.rules = rules, .days = 10, .autoreset = ORR_AUTORESET_SAME_STEP);
    for (int i = 0; i < decisions; i++) {
        orr_world *world = arcade_world(&arcade, 0);
        arcade_draw(&arcade);
        examine(&arcade, world);
        arcade_step(&arcade);
        assert_false(arcade.now.refused[0]);
        orr_world_free(world);
    }
    arcade_close(&arcade);
    orr_rules_free(rules);
}

// ---- The mask

#define ALLOWS(world, ...) (orr_world_check(world, 1, A_COMMAND(__VA_ARGS__), NULL, NULL) == ORR_OK)

static void examine_mask(Arcade *arcade, orr_world *world) {
    const uint8_t *mask = arcade->now.masks;
    assert_true(mask[0]);
    for (uint32_t good = 0; good < GOODS; good++) {
        assert_int_equal(mask[BUY + good], ALLOWS(world, ORR_BUY, .item = good + 1, .amount = 1));
        assert_int_equal(mask[SELL + good], ALLOWS(world, ORR_SELL, .item = good + 1, .amount = 1));
    }
    const Offered list = offered(arcade);
    const orr_id here = read_row(orr_ship, world, ORR_VIEW_SHIP).system;
    for (size_t i = 0; i < DESTINATIONS; i++) assert_int_equal(mask[JOURNEY + i], i < list.count);
    for (const orr_gym_destination *to = list.items; to < list.items + list.count; to++)
        assert_true(to->system == here ? ALLOWS(world, ORR_DOCK, .target = to->port)
                                       : ALLOWS(world, ORR_TRAVEL, .target = to->system));
}

TEST(the_mask_agrees_with_check) {
    play(make_rules("trader"), 400, examine_mask);
    play(make_rules("trader", "ship.credits=60"), 200, examine_mask);
    play(make_rules("frontier"), 100, examine_mask);
}

TEST(a_port_beyond_the_tethers_is_masked) {
    orr_rules *rules = make_rules("frontier", "tethers.enabled=true", "discovery.enabled=false");
    for (uint64_t seed = 0; seed < 20; seed++) {
        Arcade arcade = arcade_with(.rules = rules);
        assert_ok(orr_gym_reset(arcade.gym, &seed, NULL, &arcade.now, &last_error));
        orr_world *world = arcade_world(&arcade, 0);
        examine_mask(&arcade, world);
        orr_world_free(world);
        arcade_close(&arcade);
    }
    orr_rules_free(rules);
}

TEST(a_mining_ship_is_offered_what_check_allows) {
    Arcade arcade = arcade_with();
    orr_world *world = arcade_world(&arcade, 0);
    orr_command mine;
    assert_ok(orr_world_legal(world, 1, ORR_MINE, &(orr_rows)ORR_ROW(&mine), &last_error));
    assert_ok(order(world, &mine, NULL));
    while (read_row(orr_ship, world, ORR_VIEW_SHIP).state != ORR_SHIP_MINING) step(world, 10);
    adopt(&arcade, 0, world);
    examine_mask(&arcade, world);
    orr_world_free(world);
    arcade_close(&arcade);
}

static bool is_offered(const Arcade *arcade, orr_id port) {
    const Offered list = offered(arcade);
    for (size_t i = 0; i < list.count; i++)
        if (list.items[i].port == port) return true;
    return false;
}

TEST(unwelcoming_ports_and_closed_lanes_are_left_out) {
    Arcade arcade = arcade_with();
    orr_world *world = arcade_world(&arcade, 0);
    const orr_id port = offered(&arcade).items[0].port;
    must(world, ORR_SET_STANDING, .target = port, .amount = -10);
    adopt(&arcade, 0, world);
    assert_false(is_offered(&arcade, port));

    const orr_id home = read_row(orr_ship, world, ORR_VIEW_SHIP).system;
    size_t count;
    orr_lane *lanes = read_rows(orr_lane, &count, world, ORR_VIEW_LANES, .target = home);
    for (size_t i = 0; i < count; i++)
        must(world, ORR_SET_LANE_CLOSURES, .target = lanes[i].id, .option = ORR_CLOSED_TO_SHIPS);
    adopt(&arcade, 0, world);
    const Offered list = offered(&arcade);
    for (size_t i = 0; i < list.count; i++) assert_int_equal(list.items[i].system, home);
    examine_mask(&arcade, world);
    free(lanes);
    orr_world_free(world);
    arcade_close(&arcade);
}

TEST(an_action_that_is_masked_is_a_wait) {
    Arcade masked = arcade_with(), waiting = arcade_with();
    assert_false(masked.now.masks[SELL]);
    arcade_take(&masked, SELL);
    arcade_take(&waiting, 0);
    assert_true(masked.now.refused[0]);
    assert_false(waiting.now.refused[0]);
    assert_int_equal(arcade_hash(&masked, 0), arcade_hash(&waiting, 0));
    arcade_close(&masked);
    arcade_close(&waiting);
}

// ---- The observation

static double jumps_between(const orr_world *world, orr_id from, orr_id to) {
    orr_rows hops = {.stride = sizeof(orr_hop)};
    assert_ok(ask(world, A_QUERY(ORR_VIEW_ROUTE, .origin = from, .target = to), &hops));
    return (double)hops.total - 1;
}

static void examine_dock(const float *features, const orr_world *world) {
    for (uint32_t good = 0; good < GOODS; good++, features += GOOD_FEATURES) {
        const orr_offer offer = offer_of(world, good + 1);
        assert_near(features[ORR_GYM_HELD] * HOLD, (double)offer.held, 1e-4);
        assert_near(features[ORR_GYM_BUY_PRICE] * base_prices[good], offer.buy_price, 1e-4);
        assert_near(features[ORR_GYM_SELL_PRICE] * base_prices[good], offer.sell_price, 1e-4);
        assert_near(features[ORR_GYM_BUYABLE] * HOLD, (double)offer.most, 1e-4);
    }
}

static void examine_port(const float *features, const orr_world *world, orr_id port) {
    assert_near(features[ORR_GYM_PRESENT], 1, 0);
    for (uint32_t good = 0; good < GOODS; good++) {
        const orr_known_price known = known_price(world, port, good + 1);
        assert_near(features[ORR_GYM_NEWS_AGE] * DAY, (double)known.age, 1e-3);
        assert_near(features[PORT_FEATURES + good] * base_prices[good], known.price, 1e-4);
    }
}

static void examine_observation(Arcade *arcade, orr_world *world) {
    const orr_ship ship = read_row(orr_ship, world, ORR_VIEW_SHIP);
    const float *features = arcade->now.observations;
    const double credits = (double)ship.credits;
    assert_near(features[ORR_GYM_FUNDS], credits / (credits + HOLD * 100), 1e-6);
    assert_near(features[ORR_GYM_LOAD] * HOLD, (double)ship.cargo, 1e-4);
    assert_near(features[ORR_GYM_AT_MARKET], 1, 0);
    examine_dock(features + SHIP_FEATURES, world);
    const Offered list = offered(arcade);
    assert_int_equal(list.count, DESTINATIONS);
    for (size_t i = 0; i < list.count; i++) {
        examine_port(port_features(arcade, i), world, list.items[i].port);
        assert_near(port_features(arcade, i)[ORR_GYM_JUMPS],
                    jumps_between(world, ship.system, list.items[i].system), 0);
    }
}

TEST(an_observation_repeats_the_views) {
    play(make_rules("trader"), 150, examine_observation);
}

static void examine_nearness(Arcade *arcade, orr_world *world) {
    for (size_t i = 1; i < DESTINATIONS; i++) {
        const float *nearer = port_features(arcade, i - 1), *farther = port_features(arcade, i);
        const int key =
            nearer[ORR_GYM_JUMPS] == farther[ORR_GYM_JUMPS] ? ORR_GYM_DANGER : ORR_GYM_JUMPS;
        assert_true(nearer[key] <= farther[key]);
    }
    const orr_ship ship = read_row(orr_ship, world, ORR_VIEW_SHIP);
    const double farthest = port_features(arcade, DESTINATIONS - 1)[ORR_GYM_JUMPS];
    size_t count;
    orr_known_price *known = read_rows(orr_known_price, &count, world, ORR_VIEW_PRICES, .item = 1);
    for (size_t i = 0; i < count; i++)
        if (jumps_between(world, ship.system, known[i].system) < farthest)
            assert_int_equal(is_offered(arcade, known[i].port), known[i].port != ship.docked);
    free(known);
}

TEST(the_nearest_ports_are_offered_in_order) {
    play(make_rules("trader"), 80, examine_nearness);
}

// Redraws every trip, and empties the shelves of all ports but the dock.
static void change_the_unseen(orr_world *world) {
    const orr_id dock = read_row(orr_ship, world, ORR_VIEW_SHIP).docked;
    size_t count;
    orr_known_price *known = read_rows(orr_known_price, &count, world, ORR_VIEW_PRICES);
    must(world, ORR_RESAMPLE, .player = 1, .text = "another future");
    for (size_t i = 0; i < count; i++)
        if (known[i].port != dock)
            must(world, ORR_SET_STOCK, .target = known[i].port, .item = known[i].good);
    free(known);
}

static void examine_secrecy(Arcade *arcade, orr_world *world) {
    (void)arcade;
    orr_rules *rules = orr_world_rules(world);
    Arcade twins = arcade_with(.count = 2, .rules = rules);
    adopt(&twins, 0, world);
    change_the_unseen(world);
    adopt(&twins, 1, world);
    assert_true(same_state(&twins.now, 0, &twins.now, 1));
    for (int i = 0; i < 2; i++) arcade_take(&twins, 0);
    assert_false(same_state(&twins.now, 0, &twins.now, 1)); // the news has come
    arcade_close(&twins);
    orr_rules_free(rules);
}

TEST(what_the_player_cannot_know_is_not_observed) {
    play(make_rules("trader"), 60, examine_secrecy);
}

// ---- The actions

static void assert_trade(Arcade *arcade, orr_world *world, int64_t action, int64_t reward) {
    arcade_take(arcade, action);
    assert_near(arcade->now.rewards[0], (double)reward, 0);
    assert_int_equal(arcade_hash(arcade, 0), orr_world_state_hash(world));
}

TEST(trades_and_waits_are_the_plain_commands) {
    Arcade arcade = arcade_with();
    orr_world *world = arcade_world(&arcade, 0);
    assert_int_equal(read_row(orr_ship, world, ORR_VIEW_SHIP).docked, home_port(world));
    assert_trade(&arcade, world, BUY, -buy(world, 1, HOLD));
    step(world, WAIT);
    assert_trade(&arcade, world, 0, 0);
    assert_trade(&arcade, world, SELL, sell(world, 1, HOLD));
    orr_world_free(world);
    arcade_close(&arcade);
}

TEST(a_lot_limits_a_trade) {
    Arcade arcade = arcade_with(.lot = 7);
    orr_world *world = arcade_world(&arcade, 0);
    for (int i = 0; i < 2; i++) assert_trade(&arcade, world, BUY + 1, -buy(world, 2, 7));
    assert_trade(&arcade, world, SELL + 1, sell(world, 2, 7));
    orr_world_free(world);
    arcade_close(&arcade);
}

// The sum of the dangers of the lanes that a ship has entered, which it counts in `jumps`.
static double danger_flown(const orr_world *world, orr_id from, double *jumps) {
    orr_event events[256];
    orr_rows rows = ORR_ROWS(events);
    assert_ok(orr_world_events(world, 1, 0, &rows, &last_error));
    double danger = 0;
    for (const orr_event *event = events; event < events + rows.count; event++) {
        if (event->kind != ORR_EVENT_JUMP_STARTED) continue;
        orr_hop hops[2];
        assert_ok(ask(world, A_QUERY(ORR_VIEW_ROUTE, .origin = from, .target = event->target),
                      &(orr_rows)ORR_ROWS(hops)));
        danger += hops[1].danger;
        from = event->target;
        ++*jumps;
    }
    return danger;
}

TEST(a_journey_takes_the_way_observed_and_docks) {
    for (size_t i = 0; i < DESTINATIONS; i++) {
        Arcade arcade = arcade_with();
        orr_world *before = arcade_world(&arcade, 0);
        const orr_id home = read_row(orr_ship, before, ORR_VIEW_SHIP).system;
        const orr_id port = offered(&arcade).items[i].port;
        const double jumps = port_features(&arcade, i)[ORR_GYM_JUMPS];
        const double danger = port_features(&arcade, i)[ORR_GYM_DANGER];
        arcade_take(&arcade, JOURNEY + (int64_t)i);
        orr_world *after = arcade_world(&arcade, 0);
        double flown = 0;
        assert_int_equal(read_row(orr_ship, after, ORR_VIEW_SHIP).docked, port);
        assert_near(danger_flown(after, home, &flown), danger, 1e-6);
        assert_near(flown, jumps, 0);
        step(before, arcade.now.ticks[0] - orr_world_tick(before));
        assert_int_equal(orr_world_history_hash(after), orr_world_history_hash(before));
        orr_world_free(before);
        orr_world_free(after);
        arcade_close(&arcade);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mask_agrees_with_check),
        cmocka_unit_test(a_port_beyond_the_tethers_is_masked),
        cmocka_unit_test(a_mining_ship_is_offered_what_check_allows),
        cmocka_unit_test(unwelcoming_ports_and_closed_lanes_are_left_out),
        cmocka_unit_test(an_action_that_is_masked_is_a_wait),
        cmocka_unit_test(an_observation_repeats_the_views),
        cmocka_unit_test(the_nearest_ports_are_offered_in_order),
        cmocka_unit_test(what_the_player_cannot_know_is_not_observed),
        cmocka_unit_test(trades_and_waits_are_the_plain_commands),
        cmocka_unit_test(a_lot_limits_a_trade),
        cmocka_unit_test(a_journey_takes_the_way_observed_and_docks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
