// Every view of a trader equals the sum over the futures that a witness has not ruled out.
#include "support/clouds.h"
#include "support/witness.h"

#include <string.h>

#define EXACT 1e-9

enum { MOST_ROWS = 256 };

// The posterior of one future.
static double weight(const Future *future, double total) {
    return future->possible ? future->prior / total : 0;
}

static double chance_of_evidence(const Futures *futures) {
    double total = 0;
    EACH_FUTURE (future, futures) total += weight(future, 1);
    assert_true(total > 0);
    return total;
}

static void check_cloud(const orr_world *world, const Futures *futures, double total) {
    orr_cloud_part parts[MOST_ROWS];
    orr_rows rows = ORR_ROWS(parts);
    assert_ok(ask(world, A_QUERY(ORR_VIEW_CLOUDS, .target = futures->trip.id), &rows));
    const uint64_t tick = tick_now(world);
    double masses[MOST_ROWS] = {0};
    EACH_FUTURE (future, futures) {
        if (!future->possible) continue;
        const orr_trader_place place = future_place(futures, future, tick);
        size_t part = 0;
        while (part < rows.count && !part_holds(&parts[part], &place)) part++;
        assert_true(part < rows.count);
        masses[part] += weight(future, total);
    }
    for (size_t part = 0; part < rows.count; part++) {
        assert_int_equal(parts[part].trip, futures->trip.trip);
        assert_near(parts[part].mass, masses[part], EXACT);
    }
}

static void check_pending(const orr_world *world, const Futures *futures, double total) {
    const uint64_t tick = tick_now(world);
    orr_pending expected = {.earliest = UINT64_MAX}, stated = {0}, all[MOST_WITNESSED];
    EACH_FUTURE (future, futures) {
        const uint64_t docks = future_docking(future);
        if (!future->possible || docks <= tick) continue;
        if (!future->robbed && futures->trip.amount) expected.probability += weight(future, total);
        if (docks < expected.earliest) expected.earliest = docks;
        if (docks > expected.latest) expected.latest = docks;
    }
    orr_rows rows = ORR_ROWS(all);
    assert_ok(ask(world, A_QUERY(ORR_VIEW_PENDING, .target = futures->trip.destination), &rows));
    for (size_t i = 0; i < rows.count; i++)
        if (all[i].trader == futures->trip.id) stated = all[i];
    assert_near(stated.probability, expected.probability, EXACT);
    if (!stated.trader) return;
    assert_int_equal(stated.earliest, expected.earliest);
    assert_int_equal(stated.latest, expected.latest);
    assert_int_equal(stated.good, futures->trip.good);
    assert_int_equal(stated.amount, futures->trip.amount);
}

// Takes one future's weight off the row that foretells its arrival.
static void settle_arrival(const orr_rows *rows, orr_expected_arrival arrival) {
    orr_expected_arrival *row = rows->data, *end = row + rows->count;
    while (row < end && (row->trader != arrival.trader || row->object != arrival.object ||
                         row->tick != arrival.tick))
        row++;
    assert_true(row < end);
    row->probability -= arrival.probability;
}

static void settle_arrivals(const orr_rows *rows, const Futures *futures, orr_id system,
                            uint64_t tick) {
    const double total = chance_of_evidence(futures);
    EACH_FUTURE (future, futures) {
        const Passage *passages = futures->routes[future->route].passages;
        for (uint32_t leg = 0; future->possible && leg < future->count; leg += 2) {
            if (passages[leg].system != system) continue;
            orr_expected_arrival arrival = {futures->trip.id,
                                            passages[leg].from,
                                            future->starts[leg],
                                            weight(future, total),
                                            0,
                                            0};
            if (leg > 0 && arrival.tick > tick) settle_arrival(rows, arrival);
            arrival.object = passages[leg].to;
            arrival.tick = future->starts[leg + 1];
            if (leg + 1 == future->count && arrival.tick > tick) settle_arrival(rows, arrival);
        }
    }
}

static void check_arrivals(const Witness *witness, orr_id system) {
    orr_expected_arrival arrivals[4 * MOST_ROWS];
    orr_rows rows = ORR_ROWS(arrivals);
    assert_ok(ask(witness->world, A_QUERY(ORR_VIEW_EXPECTED_ARRIVALS, .target = system), &rows));
    for (uint32_t place = 0; place < MOST_WITNESSED; place++)
        if (witness->known[place])
            settle_arrivals(&rows, &witness->oldest[place]->futures, system,
                            tick_now(witness->world));
    for (size_t i = 0; i < rows.count; i++) assert_near(arrivals[i].probability, 0, EXACT);
}

// `path` has the route and the first `count` outcomes.
static void check_node(const Futures *futures, double total, const Future *path,
                       const orr_branch *node) {
    double prior = 0, posterior = 0;
    EACH_FUTURE (future, futures) {
        if (future->route != path->route || memcmp(future->kinds, path->kinds, path->count) != 0)
            continue;
        prior += future->prior;
        posterior += weight(future, total);
        assert_true(node->tick == future->starts[path->count] &&
                    node->leaf == (path->count == future->count));
    }
    assert_near(node->prior, prior, EXACT);
    assert_near(node->posterior, posterior, EXACT);
    if (!path->count) return;
    const Passage *passage = &futures->routes[path->route].passages[path->count - 1];
    assert_int_equal(node->from, passage->from);
    assert_int_equal(node->to, passage->to);
}

// Checks all the children at each node on a random way down.
static void check_tree(const orr_world *world, const Futures *futures, double total,
                       Random *random) {
    Future path = {0};
    for (orr_branch node = {.prior = 1}; !node.leaf;) {
        orr_branch children[4];
        orr_rows rows = ORR_ROWS(children);
        assert_ok(ask(
            world,
            A_QUERY(ORR_VIEW_BRANCHES, .target = futures->trip.id, .amount = (int64_t)node.node),
            &rows));
        Future paths[4];
        double weights[4], prior = 0;
        for (uint32_t i = 0; i < rows.count; i++) {
            paths[i] = path;
            if (node.node)
                paths[i].kinds[paths[i].count++] = (uint8_t)children[i].kind;
            else
                paths[i].route = i;
            check_node(futures, total, &paths[i], &children[i]);
            weights[i] = children[i].posterior + children[i].prior / 4;
            prior += children[i].prior;
        }
        assert_near(prior, node.prior, EXACT);
        const uint32_t taken = random_weighted(random, weights, (uint32_t)rows.count);
        path = paths[taken];
        node = children[taken];
    }
}

static void check_beliefs(const Witness *witness, Random *random) {
    size_t known = 0;
    for (uint32_t place = 0; place < MOST_WITNESSED; place++) {
        if (!witness->known[place]) continue;
        known++;
        const Futures *futures = &witness->oldest[place]->futures;
        const double total = chance_of_evidence(futures);
        check_cloud(witness->world, futures, total);
        check_pending(witness->world, futures, total);
        if (random_chance(random, 0.2)) check_tree(witness->world, futures, total, random);
    }
    assert_int_equal(assert_clouds_hold_the_truth(witness->world), known);
    check_arrivals(witness, witness->system);
    check_arrivals(witness, 1 + random_below(random, system_count(witness->world)));
}

// Half the ports visited are those that a known trader is bound for.
static orr_id next_port(const Witness *witness, Random *random) {
    const uint32_t place = random_below(random, MOST_WITNESSED / 2);
    return witness->known[place] && random_chance(random, 0.5)
               ? witness->oldest[place]->futures.trip.destination
               : random_port(witness->world, 0, random);
}

static void compare(orr_world *world, Odds odds, Wires wires, uint32_t looks) {
    Witness witness;
    Random random = {orr_world_state_hash(world)};
    witness_start(&witness, world, odds, wires);
    size_t ships;
    orr_ship *fleet = read_rows(orr_ship, &ships, world, ORR_VIEW_FLEET);
    for (uint32_t look = 0; look < (tests_are_light() ? looks / 4 : looks); look++) {
        if (random_chance(&random, 0.4)) {
            const orr_id ship = ships > 1 ? fleet[random_below(&random, (uint32_t)ships)].id : 0;
            send_to_port(world, ship, next_port(&witness, &random));
            witness_look(&witness);
        }
        witness_step(&witness, random_below(&random, 4 * STEP));
        check_beliefs(&witness, &random);
    }
    for (uint32_t kind = 0; kind < EVIDENCE_KINDS && !tests_are_light(); kind++)
        assert_true(witness.struck[kind] > 0 || (kind == IN_LEDGER && wires.epoch == EPOCH));
    witness_free(&witness);
    free(fleet);
}

#define SMALL "galaxy.systems=8", "traders.count=16"
#define SHORT "traders.groups.haulers.range=2", "traders.groups.runners.range=2"

static const Odds usual = {0.25, 0.01, 0.05, 0.3}, perilous = {0.25, 0.2, 0.3, 0.5};

TEST(under_the_default_rules) {
    compare(make_world("trader", "exact", SMALL), usual, (Wires){EPOCH, NEWS_DELAY, 12}, 120);
}

TEST(where_wrecks_are_common) {
    compare(make_world("trader", "wrecks", SMALL, SHORT, PERILOUS), perilous,
            (Wires){EPOCH, NEWS_DELAY, 12}, 300);
}

TEST(where_ledgers_are_short_and_bulletins_rare) {
    compare(make_world("trader", "ledgers", SMALL, SHORT, PERILOUS, "news.epoch=240",
                       "markets.ledger_length=2"),
            perilous, (Wires){16 * EPOCH, NEWS_DELAY, 12}, 600);
}

TEST(where_news_is_slow_and_stops_short) {
    compare(make_world("trader", "slow", SMALL, SHORT, PERILOUS, "news.delay=60", "news.reach=2",
                       "news.epoch=60", "traders.jitter=0.1"),
            (Odds){0.1, 0.2, 0.3, 0.5}, (Wires){4 * EPOCH, 4 * NEWS_DELAY, 2}, 300);
}

TEST(where_lanes_are_safe_and_news_takes_no_time) {
    compare(make_world("trader", "safe", SMALL, "hazards.enabled=false", "news.delay=0"),
            (Odds){.jitter = 0.25}, (Wires){EPOCH, 0, 12}, 120);
}

static orr_world *with_fleet(orr_world *world) {
    for (int ships = 1; ships < MOST_WITNESSED_SHIPS; ships++)
        assert_ok(order(world, A_COMMAND(ORR_GIVE_SHIP, .item = 1), NULL));
    return world;
}

TEST(with_ships_in_several_systems) {
    compare(with_fleet(make_world("trader", "fleet", SMALL, SHORT, PERILOUS, "galaxy.systems=12")),
            perilous, (Wires){EPOCH, NEWS_DELAY, 12}, 250);
    compare(with_fleet(make_world("trader", "deaf fleet", SMALL, SHORT, PERILOUS, "news.epoch=240",
                                  "news.reach=2", "markets.ledger_length=2")),
            perilous, (Wires){16 * EPOCH, NEWS_DELAY, 2}, 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(under_the_default_rules),
        cmocka_unit_test(where_wrecks_are_common),
        cmocka_unit_test(where_ledgers_are_short_and_bulletins_rare),
        cmocka_unit_test(where_news_is_slow_and_stops_short),
        cmocka_unit_test(where_lanes_are_safe_and_news_takes_no_time),
        cmocka_unit_test(with_ships_in_several_systems),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
