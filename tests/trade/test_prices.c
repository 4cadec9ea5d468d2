// What a player knows of prices away from the dock.
#include "base/maths.h"
#include "support/saves.h"
#include "support/trade.h"

#include <string.h>

// News crosses one lane, so traders must plan no farther.
#define SHORT_NEWS                                                                                 \
    "news.reach=1", "traders.groups.haulers.range=1", "traders.groups.runners.range=1"

static orr_id system_of_ship(const orr_world *world) {
    return read_row(orr_ship, world, ORR_VIEW_SHIP).system;
}

static double bulletin_of(const orr_world *world, const orr_known_price *known) {
    size_t count;
    orr_bulletin *bulletins =
        read_rows(orr_bulletin, &count, world, ORR_INSPECT_BULLETINS, .target = known->port);
    double price = 0;
    for (size_t i = 0; i < count; i++)
        if (bulletins[i].tick == known->tick && bulletins[i].good == known->good)
            price = bulletins[i].price;
    free(bulletins);
    return price;
}

static size_t count_prices(const orr_world *world, const orr_query *query) {
    orr_rows rows = {.stride = sizeof(orr_known_price)};
    assert_ok(ask(world, query, &rows));
    return (size_t)rows.total;
}

// The first port that is so many lanes from the ship.
static orr_port port_at(const orr_world *world, uint32_t hops) {
    size_t count, i = 0;
    orr_port *ports = read_rows(orr_port, &count, world, ORR_INSPECT_PORTS);
    while (lanes_between(world, system_of_ship(world), ports[i].system) != hops)
        assert_true(++i < count);
    const orr_port port = ports[i];
    free(ports);
    return port;
}

static void assert_all_heard_on_time(const orr_world *world, uint64_t delay, uint32_t reach) {
    const uint64_t now = orr_world_tick(world);
    size_t count;
    orr_port *ports = read_rows(orr_port, &count, world, ORR_INSPECT_PORTS);
    uint32_t in_reach = 0;
    for (const orr_port *port = ports; port < ports + count; port++) {
        const uint32_t hops = lanes_between(world, system_of_ship(world), port->system);
        if (hops > reach) continue;
        const orr_known_price known = known_price(world, port->id, 1 + in_reach++ % GOODS);
        assert_int_equal(known.tick, (now - hops * delay) / EPOCH * EPOCH);
        assert_int_equal(known.age, now - known.tick);
        if (now % EPOCH == 0 && delay % EPOCH == 0) assert_int_equal(known.age, hops * delay);
        assert_int_equal(known.source, ORR_PRICE_HEARD);
        assert_near(known.price, bulletin_of(world, &known), 0);
    }
    assert_true(in_reach > 0 && in_reach < count);
    assert_int_equal(count_prices(world, A_QUERY(ORR_VIEW_PRICES)), in_reach * GOODS);
    free(ports);
}

TEST(a_price_is_as_old_as_its_hops_times_the_delay) {
    const char *settings[] = {"news.delay=0", "news.delay=10", "news.delay=15", "news.delay=30"};
    const uint64_t delays[] = {0, 100, 150, 300};
    for (size_t i = 0; i < 4; i++) {
        orr_world *world = trade_world("ages", "news.reach=4", settings[i]);
        step_days(world, 2);
        for (int look = 0; look < 5; look++, step(world, 49))
            assert_all_heard_on_time(world, delays[i], 4);
        orr_world_free(world);
    }
}

TEST(what_was_seen_holds_until_fresher_news_comes) {
    orr_world *world = trade_world("seen");
    const orr_port port = port_at(world, 3);
    const orr_id home = home_port(world);
    dock_at(world, port.id);
    step(world, 10 * EPOCH - orr_world_tick(world));
    buy(world, 1, 5);
    const double truth = stock_at(world, port.id, 1).price;
    assert_int_equal(known_price(world, port.id, 1).age, 0);
    place_beside(world, home);
    world = reload_world(world);
    step(world, 4 * NEWS_DELAY - 1);
    const orr_known_price known = known_price(world, port.id, 1);
    assert_int_equal(known.source, ORR_PRICE_SEEN);
    assert_int_equal(known.tick, 10 * EPOCH);
    assert_near(known.price, truth, truth * 1e-7);
    step(world, 1);
    assert_int_equal(known_price(world, port.id, 1).source, ORR_PRICE_HEARD);
    assert_int_equal(known_price(world, port.id, 1).tick, 11 * EPOCH);
    orr_world_free(world);
}

TEST(a_flight_keeps_what_was_seen_and_heard_behind_it) {
    orr_world *world = trade_world("flight", SHORT_NEWS);
    const orr_id home = home_port(world), next = port_at(world, 2).system;
    dock_at(world, home);
    step(world, 7);
    must(world, ORR_UNDOCK);
    assert_int_equal(known_price(world, home, 1).source, ORR_PRICE_SEEN);
    step_days(world, 1);
    must(world, ORR_TRAVEL, .target = next);
    while (read_row(orr_ship, world, ORR_VIEW_SHIP).to != next) {
        assert_true(orr_world_tick(world) < 3 * DAY);
        step(world, 1);
    }
    const orr_known_price last = known_price(world, home, 1);
    assert_true(last.source == ORR_PRICE_HEARD && last.age <= NEWS_DELAY + EPOCH);
    step_days(world, 5);
    assert_int_equal(system_of_ship(world), next);
    assert_int_equal(known_price(world, home, 1).tick, last.tick);
    assert_near(known_price(world, home, 1).price, last.price, 0);
    orr_world_free(world);
}

static orr_id lane_into(const orr_world *world, orr_id system) {
    orr_hop hops[32];
    orr_rows rows = ORR_ROWS(hops);
    assert_ok(ask(world,
                  A_QUERY(ORR_INSPECT_ROUTE, .origin = system_of_ship(world), .target = system),
                  &rows));
    return hops[rows.count - 1].lane;
}

TEST(a_lane_closed_to_news_leaves_the_last_that_got_through) {
    for (uint32_t hops = 1; hops <= 4; hops++) {
        orr_world *world = trade_world("cut", "galaxy.loop_lanes=0", "news.reach=4");
        const orr_port port = port_at(world, hops);
        const orr_id lane = lane_into(world, port.system);
        step(world, 10 * EPOCH + 70);
        // The bulletin of epoch 9 has left the lane, and that of epoch 10 is still in it.
        orr_known_price last = {.port = port.id, .good = 1, .tick = 9 * EPOCH};
        last.price = bulletin_of(world, &last);
        must(world, ORR_SET_LANE_CLOSURES, .target = lane, .option = ORR_CLOSED_TO_NEWS);
        world = reload_world(world);
        step_days(world, 20);
        assert_int_equal(known_price(world, port.id, 1).tick, last.tick);
        assert_near(known_price(world, port.id, 1).price, last.price, 0);
        must(world, ORR_SET_LANE_CLOSURES, .target = lane);
        step(world, (uint64_t)hops * NEWS_DELAY);
        assert_int_equal(known_price(world, port.id, 1).age, hops * NEWS_DELAY + 70);
        orr_world_free(world);
    }
}

static void close_or_open_a_lane(orr_world *world, uint64_t tick) {
    size_t count;
    orr_lane *lanes = read_rows(orr_lane, &count, world, ORR_INSPECT_LANES);
    must(world, ORR_SET_LANE_CLOSURES, .target = lanes[tick * 7 % count].id,
         .option = tick % 5 ? ORR_CLOSED_TO_NEWS : 0);
    free(lanes);
}

// Reads every view of trade, and checks that no port's price has gone back in time.
static void read_everything(const orr_world *world, orr_known_price *before, size_t ports) {
    size_t count;
    orr_known_price *now = read_rows(orr_known_price, &count, world, ORR_VIEW_PRICES, .item = 1);
    assert_int_equal(count, ports);
    for (size_t i = 0; i < count; i++) assert_true(now[i].tick >= before[i].tick);
    memcpy(before, now, count * sizeof *now);
    free(now);
    free(read_rows(orr_offer, &count, world, ORR_VIEW_MARKET));
    free(read_rows(orr_standing, &count, world, ORR_VIEW_STANDINGS));
    free(read_rows(orr_trade, &count, world, ORR_VIEW_TRADES, .origin = before[0].port));
}

TEST(reading_every_tick_equals_never_reading) {
    orr_world *reader = trade_world("reader", "news.reach=24", "news.delay=5");
    dock_at(reader, home_port(reader));
    orr_world *blind = clone_world(reader);
    size_t ports;
    orr_known_price *prices =
        read_rows(orr_known_price, &ports, reader, ORR_VIEW_PRICES, .item = 1);
    for (uint64_t round = 0; round < 20; round++) {
        for (int tick = 0; tick < 83; tick++, step(reader, 1))
            read_everything(reader, prices, ports);
        step(blind, 83);
        close_or_open_a_lane(reader, round);
        close_or_open_a_lane(blind, round);
        assert_true(same_saves(reader, blind));
        if (round % 3 == 0) blind = reload_world(blind);
    }
    free(prices);
    orr_world_free(reader);
    orr_world_free(blind);
}

TEST(prices_can_be_cut_to_a_system_or_an_area) {
    orr_world *world = trade_world("cuts");
    const orr_port port = port_at(world, 2);
    size_t here, stars, inside = 0;
    free(read_rows(orr_port, &here, world, ORR_INSPECT_PORTS, .target = port.system));
    assert_int_equal(count_prices(world, A_QUERY(ORR_VIEW_PRICES, .target = port.system)),
                     here * GOODS);
    orr_star *area = read_rows(orr_star, &stars, world, ORR_VIEW_STARS, .right = 5, .bottom = 3);
    for (size_t i = 0; i < stars; i++)
        inside += count_prices(world, A_QUERY(ORR_VIEW_PRICES, .target = area[i].id, .item = 2));
    assert_true(inside > 0 && inside < economy_of(world).ports);
    assert_int_equal(
        count_prices(world, A_QUERY(ORR_VIEW_PRICES, .item = 2, .right = 5, .bottom = 3)), inside);
    free(area);
    orr_world_free(world);
}

TEST(news_names_a_port_without_discovering_it) {
    orr_world *world = make_world("frontier", "named", SHORT_NEWS);
    const orr_id near = port_at(world, 1).id, far = port_at(world, 3).id;
    assert_false(known_price(world, near, 1).discovered);
    assert_true(known_price(world, home_port(world), 1).discovered);
    assert_lacks(world, A_COMMAND(ORR_DOCK, .target = near), ORR_NOT_FOUND, 0);
    orr_rows rows = {.stride = sizeof(orr_known_price)};
    assert_refused(ask(world, A_QUERY(ORR_VIEW_PRICES, .target = far), &rows), ORR_NOT_FOUND,
                   "not a port whose prices");
    assert_refused(ask(world, A_QUERY(ORR_VIEW_PRICES, .target = far + (99ULL << 26)), &rows),
                   ORR_NOT_FOUND, "not a port whose prices");
    orr_world_free(world);
}

TEST(a_full_book_drops_its_oldest_prices) {
    orr_world *small =
        trade_world("book", goods_patch(20), SHORT_NEWS, "trade.remembered_ports=24");
    orr_world *large = trade_world("book", goods_patch(20), SHORT_NEWS);
    for (size_t stop = 0; stop < 30; stop++) {
        const orr_id port = owned_port(small, stop).id;
        place_beside(small, port);
        place_beside(large, port);
        step(small, 3 * EPOCH);
        step(large, 3 * EPOCH);
    }
    small = reload_world(small);
    size_t count, noted = 0;
    uint64_t newest_dropped = 0, oldest_kept = UINT64_MAX;
    orr_known_price *all = read_rows(orr_known_price, &count, large, ORR_VIEW_PRICES, .item = 20);
    for (const orr_known_price *price = all; price < all + count; price++) {
        orr_known_price kept;
        if (ask(small, A_QUERY(ORR_VIEW_PRICES, .target = price->port, .item = 20),
                &(orr_rows)ORR_ROW(&kept))) {
            newest_dropped = MAX(newest_dropped, price->tick);
            continue;
        }
        assert_memory_equal(&kept, price, sizeof kept);
        oldest_kept = MIN(oldest_kept, price->tick);
        noted += price->age > NEWS_DELAY;
    }
    assert_in_range(noted, 1, 24);
    assert_in_range(newest_dropped, 1, oldest_kept);
    free(all);
    orr_world_free(small);
    orr_world_free(large);
}

// Whatever loads must be safe to read and to go on with.
TEST(damaged_standings_and_prices_are_refused_or_harmless) {
    orr_world *world = trade_world("damage", goods_patch(9), "galaxy.systems=3", "traders.count=4");
    const orr_id port = owned_port(world, 0).id;
    must(world, ORR_SET_STANDING, .item = 1, .amount = -2);
    must(world, ORR_SET_STANDING, .target = port, .amount = 3);
    must(world, ORR_SET_ROLE, .target = port, .item = 1, .option = ORR_ROLE_CONSUMER);
    dock_at(world, port);
    buy(world, 1, 2);
    const Blob save = save_world(world), section = save_section(save, "TRAD");
    size_t refused = 0, count;
    for (size_t bit = 0; bit < 8 * section.length; bit += 11) {
        section.bytes[bit / 8] ^= (unsigned char)(1U << bit % 8);
        save_seal(save);
        orr_world *loaded = NULL;
        const orr_status status =
            orr_world_load(save.bytes, save.length, NULL, &loaded, &last_error);
        section.bytes[bit / 8] ^= (unsigned char)(1U << bit % 8);
        refused += status == ORR_BAD_SAVE;
        if (status == ORR_BAD_SAVE) continue;
        assert_ok(status);
        free(read_rows(orr_standing, &count, loaded, ORR_VIEW_STANDINGS));
        free(read_rows(orr_trade, &count, loaded, ORR_VIEW_TRADES));
        sell(loaded, 1, 2);
        place_beside(loaded, home_port(loaded));
        orr_world_free(reload_world(loaded));
    }
    assert_true(refused > section.length / 4);
    free(save.bytes);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_price_is_as_old_as_its_hops_times_the_delay),
        cmocka_unit_test(what_was_seen_holds_until_fresher_news_comes),
        cmocka_unit_test(a_flight_keeps_what_was_seen_and_heard_behind_it),
        cmocka_unit_test(a_lane_closed_to_news_leaves_the_last_that_got_through),
        cmocka_unit_test(reading_every_tick_equals_never_reading),
        cmocka_unit_test(prices_can_be_cut_to_a_system_or_an_area),
        cmocka_unit_test(news_names_a_port_without_discovering_it),
        cmocka_unit_test(a_full_book_drops_its_oldest_prices),
        cmocka_unit_test(damaged_standings_and_prices_are_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
