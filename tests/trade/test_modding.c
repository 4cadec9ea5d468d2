// A host makes the game its own, with no change to the library.
#include "support/trade.h"

#include <string.h>

enum { SPICE = 1, CLOSING_TICK = 10 * DAY + 30 };

static const char mod[] =
    "{\"goods\": {\"$replace\": true, \"spice\": {\"price\": 200}, \"silk\": {\"price\": 90},"
    "             \"salt\": {\"price\": 10}},"
    " \"economy\": {\"ore\": \"salt\"},"
    " \"research\": {\"categories\": {\"$replace\": true, \"caravan\": {}},"
    "   \"nodes\": {\"$replace\": true,"
    "     \"saddlebags\": {\"category\": \"caravan\", \"duration\": 5,"
    "                      \"effects\": {\"stats\": {\"cargo_hold\": 150}}},"
    "     \"wagons\": {\"category\": \"caravan\", \"duration\": 9, \"requires\": [\"saddlebags\"],"
    "                  \"effects\": {\"stats\": {\"cargo_hold\": 300}}}}},"
    " \"builds\": {\"recipes\": {\"$replace\": true}},"
    " \"objectives\": {\"$replace\": true},"
    " \"keys\": {\"enabled\": false},"
    " \"tethers\": {\"enabled\": false}}";

static orr_world *modded_world(void) {
    return make_world("frontier", "caravan", mod);
}

TEST(the_goods_and_the_research_are_the_hosts) {
    orr_world *world = modded_world();
    size_t count;
    orr_content *goods =
        read_rows(orr_content, &count, world, ORR_VIEW_CONTENT, .option = ORR_CATALOG_GOODS);
    assert_int_equal(count, 3);
    assert_string_equal(goods[SPICE - 1].key, "spice");
    free(goods);
    assert_refused(order(world, A_COMMAND(ORR_START_RESEARCH, .item = 2), NULL), ORR_NEEDS_RESEARCH,
                   "");
    must(world, ORR_START_RESEARCH, .item = 1);
    step(world, 50);
    must(world, ORR_START_RESEARCH, .item = 2);
    step(world, 90);
    dock_at(world, home_port(world));
    must(world, ORR_SET_STOCK, .target = home_port(world), .item = 3, .amount = 400);
    assert_int_equal(offer_of(world, 3).most, 300);
    buy(world, 3, 300);
    must(world, ORR_FLY_TO, .x = 40000, .y = 40000);
    step_days(world, 2);
    assert_near(read_row(orr_ship, world, ORR_VIEW_SHIP).x, 40000, 1);
    orr_world_free(world);
}

static orr_id spice_mine(const orr_world *world) {
    size_t port = 30;
    while (stock_at(world, owned_port(world, port).id, SPICE).role != ORR_ROLE_PRODUCER) port++;
    return owned_port(world, port).id;
}

static void close_mine(orr_world *world, orr_id mine) {
    must(world, ORR_SET_ROLE, .target = mine, .item = SPICE, .option = ORR_ROLE_CONSUMER);
    must(world, ORR_SET_STOCK, .target = mine, .item = SPICE, .amount = 0);
}

// A player at each distance compares a world whose mine has closed with one whose mine hasn't.
TEST(word_of_a_closed_mine_spreads_at_the_speed_of_news) {
    orr_world *start = modded_world();
    const orr_id mine = spice_mine(start), source = system_of_port(start, mine);
    const uint64_t bulletin = (CLOSING_TICK / EPOCH + 1) * EPOCH;
    step(start, CLOSING_TICK);
    for (uint32_t hops = 0; hops <= 6; hops++) {
        size_t port = 0;
        while (lanes_between(start, source, owned_port(start, port).system) != hops) port++;
        orr_world *open = clone_world(start);
        place_beside(open, owned_port(start, port).id);
        orr_world *closed = clone_world(open);
        close_mine(closed, mine);
        while (known_price(closed, mine, SPICE).price == known_price(open, mine, SPICE).price) {
            step(open, 1);
            step(closed, 1);
        }
        assert_int_equal(orr_world_tick(closed), bulletin + hops * NEWS_DELAY);
        assert_true(known_price(closed, mine, SPICE).price >
                    2 * known_price(open, mine, SPICE).price);
        orr_world_free(open);
        orr_world_free(closed);
    }
    orr_world_free(start);
}

TEST(the_shortage_follows_the_news_and_never_outruns_it) {
    orr_world *open = modded_world();
    const orr_id mine = spice_mine(open), source = system_of_port(open, mine);
    step(open, CLOSING_TICK);
    orr_world *closed = clone_world(open);
    close_mine(closed, mine);
    size_t count;
    orr_port *ports = read_rows(orr_port, &count, open, ORR_INSPECT_PORTS);
    double nearby_rise = 0;
    for (uint64_t ticks = STEP; ticks <= 5 * DAY; ticks += STEP) {
        step(open, STEP);
        step(closed, STEP);
        for (const orr_port *port = ports; port < ports + count; port++) {
            const double rise =
                stock_at(closed, port->id, SPICE).price - stock_at(open, port->id, SPICE).price;
            if (rise == 0 || port->id == mine) continue;
            const uint32_t hops = lanes_between(open, source, port->system);
            assert_true(hops <= ticks / NEWS_DELAY);
            if (hops <= 2) nearby_rise += rise;
        }
    }
    assert_true(nearby_rise > 0);
    free(ports);
    orr_world_free(open);
    orr_world_free(closed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_goods_and_the_research_are_the_hosts),
        cmocka_unit_test(word_of_a_closed_mine_spreads_at_the_speed_of_news),
        cmocka_unit_test(the_shortage_follows_the_news_and_never_outruns_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
