// Moons and clusters that move, and what a cluster does to the ship that it meets.
#include "base/random.h"
#include "space/space.h"
#include "world/state/world.h"

#define drifting_world(...)                                                                        \
    make_world("frontier", __VA_ARGS__, QUIET, "galaxy.systems=6", "discovery.enabled=false")

// The circle of the first cluster in the ship's system.
static orr_orbit the_cluster(const orr_world *world) {
    orr_orbit orbits[64];
    orr_rows rows = ORR_ROWS(orbits);
    assert_ok(ask(world, A_QUERY(ORR_VIEW_ORBITS), &rows));
    size_t i = 0;
    while (orbits[i].moon) i++;
    return orbits[i];
}

// Where a body is some ticks after its row was read, by libm.
static orr_point foretold(const orr_orbit *orbit, uint64_t ticks) {
    const double angle = orbit->angle + orbit->turn * (double)(ticks % orbit->period);
    return (orr_point){orbit->centre_x + orbit->distance * cos(angle),
                       orbit->centre_y + orbit->distance * sin(angle)};
}

static double stride_of(const orr_orbit *orbit) {
    return orbit->distance * fabs(orbit->turn);
}

static bool costs_nothing(const orr_world *world) {
    return world->players.items[0].due > world->tick + 100;
}

static void assert_on_their_circles(orr_world *world, orr_id system, uint64_t ticks,
                                    uint32_t *moons) {
    size_t count, objects_count;
    orr_orbit *before = read_rows(orr_orbit, &count, world, ORR_INSPECT_ORBITS, .target = system);
    step(world, ticks);
    orr_orbit *after = read_rows(orr_orbit, &count, world, ORR_INSPECT_ORBITS, .target = system);
    orr_object *objects =
        read_rows(orr_object, &objects_count, world, ORR_INSPECT_OBJECTS, .target = system);
    size_t row = 0;
    for (const orr_object *object = objects; object < objects + objects_count; object++) {
        const bool cluster = object->kind == ORR_OBJECT_ASTEROIDS;
        for (uint32_t i = 0; i < object->moons + cluster; i++, row++) {
            assert_int_equal(after[row].object, object->id);
            assert_near(fabs(after[row].turn) * (double)after[row].period, TAU, 1e-12);
            assert_near(apart(after[row], foretold(&before[row], ticks)), 0, 1e-6);
            assert_near(apart(after[row], *object), cluster ? 0 : object->radius + 110 * (i + 1),
                        1e-6);
            if (cluster) assert_true(apart(after[row], before[row]) <= 96);
        }
        *moons += object->moons;
    }
    assert_int_equal(row, count);
    free(before);
    free(after);
    free(objects);
}

TEST(moons_and_clusters_go_round_closed_circles) {
    orr_world *world = drifting_world("circles");
    uint32_t moons = 0;
    for (orr_id system = 1; system <= 6; system++)
        assert_on_their_circles(world, system, 7ULL << 4 * system, &moons);
    assert_true(moons > 3);
    const orr_orbit before = the_cluster(world);
    step(world, before.period / 2);
    assert_near(apart(the_cluster(world), before), 96, 0.01);
    step(world, before.period - before.period / 2);
    assert_near(apart(the_cluster(world), before), 0, 0);
    orr_world_free(world);
}

TEST(players_see_only_the_orbits_of_what_they_have_discovered) {
    orr_world *world = make_world("frontier", "hidden", QUIET);
    size_t count;
    free(read_rows(orr_orbit, &count, world, ORR_VIEW_ORBITS));
    assert_int_equal(count, first_object(world, ORR_OBJECT_HOME).moons);
    assert_refused(ask(world, A_QUERY(ORR_VIEW_ORBITS, .target = 50), &(orr_rows){0}),
                   ORR_NOT_VISITED, "visited");
    orr_world_free(world);
}

TEST(a_moon_is_not_solid) {
    orr_world *world = drifting_world("circles");
    orr_orbit moon = {0};
    orr_id system = 0;
    while (!moon.moon)
        ask(world, A_QUERY(ORR_INSPECT_ORBITS, .target = ++system), &(orr_rows)ORR_ROW(&moon));
    give(world, ORR_PLACE_SHIP, .target = system, .x = moon.x, .y = moon.y);
    step(world, moon.period);
    assert_near(apart(the_ship(world), moon), 0, 0);
    orr_world_free(world);
}

// Puts the ship in the cluster's way. Where it is `hemmed`, its only tether ends just behind it.
static void stand_in_the_way(orr_world *world, Random *random, bool hemmed) {
    give(world, ORR_PLACE_SHIP, .target = the_ship(world).system % 6 + 1);
    const orr_orbit cluster = the_cluster(world);
    const double angle = cluster.angle + PI + random_between(random, -1, 1);
    const double out = cluster.radius + 23 + random_between(random, -10, 40);
    const double x = cluster.centre_x + out * cos(angle), y = cluster.centre_y + out * sin(angle);
    const double inward = angle + random_between(random, -2, 2);
    const double depth = hemmed ? 5120 - random_between(random, 0.01, 15) : 0;
    give(world, ORR_PLACE_SHIP, .x = x - depth * cos(inward), .y = y - depth * sin(inward));
    give(world, ORR_FLY_TO, .x = x, .y = y);
    for (int i = 0; i < 100 && the_ship(world).state == ORR_SHIP_AUTOPILOT; i++)
        step(world, tick_rate(world));
}

typedef struct Meetings {
    uint32_t pushes, passes;
} Meetings;

// Follows a ship that no engine moves, while the cluster goes round once.
static void watch_a_round(orr_world *world, Meetings *meetings) {
    const orr_orbit cluster = the_cluster(world);
    size_t count;
    orr_tether *tethers = read_rows(orr_tether, &count, world, ORR_VIEW_TETHERS);
    orr_ship ship = the_ship(world);
    for (uint64_t tick = 1; tick <= cluster.period; tick++) {
        const orr_ship before = ship;
        step(world, 1);
        ship = the_ship(world);
        const orr_point centre = foretold(&cluster, tick);
        const double depth = cluster.radius + ship.radius - apart(before, centre);
        const double moved = apart(ship, before);
        assert_true(ship.vx == 0 && ship.vy == 0 && moved <= stride_of(&cluster) + 0.1001);
        assert_true(apart(ship, tethers[count - 1]) <= tethers[count - 1].radius);
        if (moved > 0) assert_near(moved, depth + 0.1, 1e-6); // the shortest way
        if (moved > 0) assert_near(apart(ship, centre), cluster.radius + ship.radius + 0.1, 1e-6);
        const bool passing = moved == 0 && depth > 1e-6;
        if (passing) assert_true(apart(ship, tethers[count - 1]) > 5119);
        meetings->pushes += moved > 0;
        meetings->passes += passing;
    }
    free(tethers);
}

TEST(a_resting_ship_is_pushed_the_shortest_way_never_past_its_tether_and_then_left_in_peace) {
    Meetings meetings = {0};
    for (uint32_t seed = 0; seed < seed_count(32); seed++) {
        orr_world *world = drifting_world(nth_seed(seed), clock_for(seed % 3));
        Random random = {seed};
        stand_in_the_way(world, &random, seed % 4 > 0);
        orr_world *whole = clone_world(world);
        watch_a_round(world, &meetings);
        step(whole, the_tick(world) - the_tick(whole));
        assert_true(same_saves(whole, world));
        assert_sound(world, 0);
        const uint64_t period = the_cluster(world).period;
        step(world, 2 * period);
        uint32_t wakings = 0;
        for (const uint64_t end = the_tick(world) + period; (uint64_t)world->players.due < end;
             wakings++)
            step(world, (uint64_t)(world->players.due - world->tick));
        assert_in_range(wakings, 0, 3);
        orr_world_free(whole);
        orr_world_free(world);
    }
    assert_true(meetings.pushes > 100 && meetings.passes > 100);
}

static orr_command order_near(const orr_orbit *cluster, const orr_ship *ship, Random *random) {
    const double x = cluster->x + random_between(random, -300, 300);
    const double y = cluster->y + random_between(random, -300, 300);
    switch (random_below(random, 6)) {
    case 0: return *A_COMMAND(ORR_FLY_TO, .x = x, .y = y);
    case 1: return *A_COMMAND(ORR_APPROACH, .target = cluster->object);
    case 2: return *A_COMMAND(ORR_MINE, .target = cluster->object);
    case 3: return *A_COMMAND(ORR_BRAKE);
    default:
        return *A_COMMAND(ORR_STEER, .x = atan2(y - ship->y, x - ship->x),
                          .value = random_between(random, 0, 0.3));
    }
}

// Only thrust adds speed, and a tick's move is no more than its speed and the cluster's.
static void fly_unflung(orr_world *world, uint32_t ticks) {
    const orr_orbit cluster = the_cluster(world);
    const double seconds = 1.0 / tick_rate(world);
    for (orr_ship before = the_ship(world); ticks > 0; ticks--) {
        step(world, 1);
        const orr_ship ship = the_ship(world);
        const double most = hypot(before.vx, before.vy) + ship.thrust * seconds;
        assert_true(hypot(ship.vx, ship.vy) <= fmax(most, stride_of(&cluster) / seconds) + 1e-3);
        assert_true(apart(ship, before) <= most * seconds + stride_of(&cluster) + 0.101);
        assert_sound(world, ORR_VERIFY_QUICK);
        before = ship;
    }
}

TEST(no_order_among_clusters_flings_a_ship_and_saves_and_splits_change_nothing) {
    for (uint32_t seed = 0; seed < seed_count(16); seed++) {
        orr_world *world =
            drifting_world(nth_seed(seed), clock_for(seed % 3),
                           seed % 5 ? "orbits.drift_period=20" : "orbits.drift_period=3");
        Random random = {seed};
        stand_in_the_way(world, &random, seed % 2);
        orr_world *whole = clone_world(world);
        for (int round = 0; round < 20; round++) {
            const orr_orbit cluster = the_cluster(world);
            const orr_ship ship = the_ship(world);
            const orr_command command = order_near(&cluster, &ship, &random);
            assert_int_equal(order(world, &command, NULL), order(whole, &command, NULL));
            const uint32_t ticks = random_below(&random, 6 * tick_rate(world));
            fly_unflung(world, ticks);
            step(whole, ticks);
            if (round % 3 == 0) world = reload_world(world);
        }
        assert_true(same_saves(whole, world));
        orr_world_free(whole);
        orr_world_free(world);
    }
}

TEST(a_mining_ship_rides_along_at_no_cost) {
    for (uint32_t seed = 0; seed < seed_count(20); seed++) {
        orr_world *world = drifting_world(nth_seed(seed), clock_for(seed), "tethers.radius=6000");
        step(world, 37ULL * seed);
        give(world, ORR_MINE, .target = the_cluster(world).object);
        await_event(world, ORR_EVENT_MINING_STARTED, 20ULL * tick_rate(world));
        const orr_orbit first = the_cluster(world);
        const orr_ship start = the_ship(world);
        assert_near(apart(start, first), first.radius + 23 + 16, 16);
        for (uint64_t fifth = 1; fifth <= 5; fifth++) {
            assert_true(costs_nothing(world));
            step(world, first.period / 5);
            if (fifth == 5) give(world, ORR_BRAKE);
            const orr_point centre = foretold(&first, fifth * (first.period / 5));
            assert_near(the_ship(world).x - centre.x, start.x - first.x, 1e-6);
            assert_near(the_ship(world).y - centre.y, start.y - first.y, 1e-6);
            if (fifth == 2) world = reload_world(world);
        }
        orr_world_free(world);
    }
}

TEST(a_tether_holds_back_a_mining_ship) {
    uint32_t held = 0;
    for (uint32_t seed = 0; seed < seed_count(20); seed++) {
        orr_world *world = drifting_world(nth_seed(seed));
        Random random = {seed};
        stand_in_the_way(world, &random, true);
        const orr_tether tether = read_row(orr_tether, world, ORR_VIEW_TETHERS);
        order(world, A_COMMAND(ORR_MINE, .target = the_cluster(world).object), NULL);
        for (int second = 0; second < 90; second++) {
            step(world, 10);
            const orr_ship ship = the_ship(world);
            assert_true(apart(ship, tether) <= tether.radius);
            held += ship.state == ORR_SHIP_MINING && apart(ship, tether) > tether.radius - 1e-3;
        }
        give(world, ORR_FLY_TO, .x = tether.x, .y = tether.y);
        await_event(world, ORR_EVENT_ARRIVED, 300);
        orr_world_free(world);
    }
    assert_true(held > 10);
}

TEST(switched_off_nothing_moves) {
    orr_world *world = drifting_world("still", "orbits.enabled=false");
    orr_world *moving = drifting_world("still");
    const orr_object cluster = first_object(moving, ORR_OBJECT_ASTEROIDS);
    step(world, 250);
    assert_near(apart(first_object(world, ORR_OBJECT_ASTEROIDS), cluster), 0, 0);
    assert_refused(ask(world, A_QUERY(ORR_VIEW_ORBITS), &(orr_rows){0}), ORR_MODULE_OFF, "orbits");
    orr_world_free(moving);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moons_and_clusters_go_round_closed_circles),
        cmocka_unit_test(players_see_only_the_orbits_of_what_they_have_discovered),
        cmocka_unit_test(a_moon_is_not_solid),
        cmocka_unit_test(
            a_resting_ship_is_pushed_the_shortest_way_never_past_its_tether_and_then_left_in_peace),
        cmocka_unit_test(no_order_among_clusters_flings_a_ship_and_saves_and_splits_change_nothing),
        cmocka_unit_test(a_mining_ship_rides_along_at_no_cost),
        cmocka_unit_test(a_tether_holds_back_a_mining_ship),
        cmocka_unit_test(switched_off_nothing_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
