// Discovery, scan and compass, and that what is undiscovered stays hidden.
#include "play.h"

static bool is_known(const orr_world *world, orr_object object) {
    const Objects known = objects_by(world, ORR_VIEW_OBJECTS, object.system);
    for (uint64_t i = 0; i < known.count; i++)
        if (known.items[i].id == object.id) return true;
    return false;
}

TEST(the_home_world_starts_discovered) {
    orr_world *world = make_world("maze", "a");
    const Objects known = objects_by(world, ORR_VIEW_OBJECTS, 0);
    assert_int_equal(known.count, 1);
    assert_int_equal(known.items[0].kind, ORR_OBJECT_HOME);
    assert_int_equal(career_of(world).systems_visited, 1);
    assert_int_equal(told(world, ORR_EVENT_DISCOVERED).count, 0);
    orr_world_free(world);
}

// The ship is so fast that it is never near the planet as a tick ends.
static bool found_in_passing(double gap) {
    orr_world *world = make_world("maze", "a", "tethers.enabled=false", "ship.stats.speed=60000",
                                  "ship.stats.thrust=1e9");
    const orr_object planet = true_object(world, home_of(world), ORR_OBJECT_PLANET, 0);
    const double y = planet.y + planet.radius + gap;
    GIVE(world, ORR_PLACE_SHIP, .target = planet.system, .x = planet.x - 3000, .y = y);
    assert_false(is_known(world, planet));
    GIVE(world, ORR_STEER, .x = 0, .value = 1);
    step(world, 2);
    assert_true(flagship(world).x > planet.x + 2000);
    const bool found = is_known(world, planet);
    orr_world_free(world);
    return found;
}

TEST(a_path_discovers_what_it_comes_within_540_of) {
    assert_true(found_in_passing(539.9));
    assert_false(found_in_passing(540.1));
}

TEST(an_object_is_discovered_once) {
    orr_world *world = make_world("maze", "a");
    const orr_object planet = true_object(world, home_of(world), ORR_OBJECT_PLANET, 0);
    put_beside(world, planet);
    world = reload_world(world);
    put_beside(world, planet);
    const Told found = told(world, ORR_EVENT_DISCOVERED);
    assert_int_equal(found.count, 1);
    assert_int_equal(found.last.target, planet.id);
    assert_near(found.last.x, planet.x, 0);
    orr_world_free(world);
}

TEST(a_scan_gives_the_sorted_bearings_of_the_undiscovered) {
    orr_world *world = make_world("maze", "a");
    const Objects all = objects_by(world, ORR_INSPECT_OBJECTS, home_of(world));
    const orr_ship ship = flagship(world);
    size_t count;
    orr_echo *echoes = read_rows(orr_echo, &count, world, ORR_VIEW_SCAN);
    assert_int_equal(count, all.count - 1);
    for (size_t i = 1; i < count; i++) assert_true(echoes[i - 1].bearing <= echoes[i].bearing);
    for (const orr_object *object = all.items + 1; object < all.items + all.count; object++) {
        double miss = 1;
        for (size_t i = 0; i < count; i++)
            miss =
                fmin(miss, fabs(echoes[i].bearing - atan2(object->y - ship.y, object->x - ship.x)));
        assert_near(miss, 0, 1e-9);
    }
    free(echoes);
    GIVE(world, ORR_REVEAL, .target = ship.system);
    assert_int_equal(count_rows(world, ORR_VIEW_SCAN), 0);
    assert_int_equal(told(world, ORR_EVENT_SYSTEM_SURVEYED).count, 1);
    orr_world_free(world);
}

TEST(an_echo_reaches_to_the_rim_of_the_tether) {
    orr_world *world = make_world("maze", "a");
    const orr_ship ship = flagship(world);
    const orr_tether home = read_row(orr_tether, world, ORR_VIEW_TETHERS);
    size_t count;
    orr_echo *echoes = read_rows(orr_echo, &count, world, ORR_VIEW_SCAN);
    assert_true(count > 0);
    for (const orr_echo *echo = echoes; echo < echoes + count; echo++) {
        const double x = ship.x + cos(echo->bearing) * echo->reach;
        const double y = ship.y + sin(echo->bearing) * echo->reach;
        assert_true(echo->reach > 0);
        assert_near(hypot(x - home.x, y - home.y), home.radius, 1e-6);
    }
    free(echoes);
    orr_world_free(world);
}

TEST(the_compass_marks_the_next_gate_once_it_is_discovered) {
    orr_world *world = make_world("maze", "a");
    const orr_object gate = true_object(world, home_of(world), ORR_OBJECT_GATE, 0);
    GIVE(world, ORR_SET_DESTINATION, .target = gate.to);
    assert_int_equal(career_of(world).next_gate, 0);
    assert_false(read_row(orr_bearing, world, ORR_VIEW_COMPASS).next);
    GIVE(world, ORR_REVEAL, .target = gate.id);
    assert_int_equal(career_of(world).next_gate, gate.id);
    const orr_ship ship = flagship(world);
    size_t count;
    orr_bearing *rows = read_rows(orr_bearing, &count, world, ORR_VIEW_COMPASS);
    assert_int_equal(count, 2);
    assert_true(!rows[0].next && rows[1].next && rows[1].object == gate.id);
    assert_near(rows[1].distance, hypot(gate.x - ship.x, gate.y - ship.y), 1e-6);
    assert_near(rows[1].bearing, atan2(gate.y - ship.y, gate.x - ship.x), 1e-9);
    free(rows);
    orr_world_free(world);
}

TEST(an_unvisited_system_shows_its_star_and_not_its_contents) {
    orr_world *world = make_world("maze", "a");
    int barren = 0, peopled = 0;
    for (orr_id id = 1; id <= 90; id++) {
        if (id == home_of(world)) continue;
        const orr_system truth = read_row(orr_system, world, ORR_INSPECT_SYSTEMS, .target = id);
        orr_system seen = read_row(orr_system, world, ORR_VIEW_SYSTEMS, .target = id);
        assert_string_equal(seen.name, truth.name);
        assert_false(seen.population || seen.faction || seen.barren || seen.faction_strength > 0);
        assert_false(read_row(orr_star, world, ORR_VIEW_STARS, .target = id).barren);
        assert_refused(ask(world, A_QUERY(ORR_VIEW_OBJECTS, .target = id), &(orr_rows){0}),
                       ORR_NOT_VISITED, "not been visited");
        GIVE(world, ORR_REVEAL, .target = id);
        seen = read_row(orr_system, world, ORR_VIEW_SYSTEMS, .target = id);
        assert_memory_equal(&seen, &truth, sizeof seen);
        barren += (int)read_row(orr_star, world, ORR_VIEW_STARS, .target = id).barren;
        peopled += seen.population > 0;
    }
    assert_true(barren == 9 && peopled > 0);
    assert_int_equal(career_of(world).systems_visited, 1);
    orr_world_free(world);
}

TEST(an_undiscovered_planet_is_refused_like_one_that_does_not_exist) {
    orr_world *world = make_world("maze", "a");
    const orr_id planet = true_object(world, home_of(world), ORR_OBJECT_PLANET, 0).id;
    const orr_id ids[] = {planet, planet + (6ULL << 26), planet + (999ULL << 26), 1};
    for (size_t i = 0; i < sizeof ids / sizeof *ids; i++)
        assert_refused(ask(world, A_QUERY(ORR_VIEW_BUILDS, .target = ids[i]), &(orr_rows){0}),
                       ORR_NOT_FOUND, "is not a known object");
    REFUSED(world, ORR_NOT_FOUND, "not a known object", 0, ORR_REVEAL, .target = ids[1]);
    REFUSED(world, ORR_NO_SUCH_PLAYER, "no player 2", 0, ORR_REVEAL, .target = 1, .player = 2);
    orr_world_free(world);
}

TEST(with_discovery_off_everything_is_known) {
    orr_world *world = make_world("maze", "a", "discovery.enabled=false");
    for (orr_id id = 1; id <= 90; id++) {
        const Objects seen = objects_by(world, ORR_VIEW_OBJECTS, id);
        const Objects truth = objects_by(world, ORR_INSPECT_OBJECTS, id);
        assert_int_equal(seen.count, truth.count);
        assert_memory_equal(seen.items, truth.items, truth.count * sizeof *truth.items);
    }
    assert_int_equal(count_rows(world, ORR_VIEW_SCAN), 0);
    assert_int_equal(node_row(world, "system_gates", 0).state, ORR_TASK_AVAILABLE);
    REFUSED(world, ORR_MODULE_OFF, "discovery", 0, ORR_REVEAL, .target = 1);
    orr_world_free(world);
}

TEST(two_players_are_independent) {
    orr_rules *rules = make_rules("maze");
    orr_world *world = world_with(.seed = "a", .rules = rules, .players = 2);
    const orr_career before = career_of(world);
    GIVE(world, ORR_REVEAL, .target = home_of(world), .player = 2);
    const orr_command *gates = A_COMMAND(ORR_START_RESEARCH, .item = node(world, "system_gates"));
    assert_ok(orr_world_command(world, 2, gates, NULL, &last_error));
    assert_refused(order(world, gates, NULL), ORR_NEEDS_NAV_POINTS, "more");
    step(world, 450);
    orr_visit visit;
    orr_rows rows = ORR_ROW(&visit);
    assert_ok(orr_world_view(world, 2, A_QUERY(ORR_VIEW_VISITS), &rows, &last_error));
    assert_int_equal(visit.keys, visit.gates);
    assert_int_equal(read_row(orr_visit, world, ORR_VIEW_VISITS).keys, 0);
    assert_memory_equal(&career_of(world), &before, sizeof before);
    assert_int_equal(told(world, ORR_EVENT_RESEARCH_DONE).count, 0);
    orr_world_free(world);
    orr_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_home_world_starts_discovered),
        cmocka_unit_test(a_path_discovers_what_it_comes_within_540_of),
        cmocka_unit_test(an_object_is_discovered_once),
        cmocka_unit_test(a_scan_gives_the_sorted_bearings_of_the_undiscovered),
        cmocka_unit_test(an_echo_reaches_to_the_rim_of_the_tether),
        cmocka_unit_test(the_compass_marks_the_next_gate_once_it_is_discovered),
        cmocka_unit_test(an_unvisited_system_shows_its_star_and_not_its_contents),
        cmocka_unit_test(an_undiscovered_planet_is_refused_like_one_that_does_not_exist),
        cmocka_unit_test(with_discovery_off_everything_is_known),
        cmocka_unit_test(two_players_are_independent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
