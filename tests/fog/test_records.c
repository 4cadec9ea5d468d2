// Contacts, and the last-known records that they leave.
#include "fog/fog.h"

#include "support/saves.h"

// The rival flies east through the scanner's range. Gives its place at the last sweep that saw it.
static orr_ship fly_past(orr_world *world) {
    put(world, RIVAL, 1, -RANGE - 2000);
    rival_orders(world, ORR_FLY_TO, .x = 4 * RANGE, .y = CLEARING);
    const orr_event gained = await_event(world, ORR_EVENT_CONTACT_GAINED, 20 * SECOND);
    orr_ship seen = true_ship(world, RIVAL);
    assert_true(gained.ship == the_ship(world).id && gained.target == RIVAL && gained.system == 1);
    assert_true(gained.x == seen.x && seen.x >= -RANGE && seen.x - seen.vx / 2 < -RANGE);
    for (step(world, SWEEP); true_ship(world, RIVAL).x <= RANGE; step(world, SWEEP))
        seen = true_ship(world, RIVAL);
    return seen;
}

TEST(a_record_stays_where_the_ship_was_seen) {
    orr_world *world = rivals(NO_TRADERS);
    const orr_ship seen = fly_past(world);
    orr_event lost;
    assert_int_equal(events_of_kind(world, ORR_EVENT_CONTACT_LOST, &lost), 1);
    assert_true(lost.tick == the_tick(world) && lost.target == RIVAL && lost.x == seen.x);
    step(world, 30 * SECOND);
    assert_true(true_ship(world, RIVAL).x > 2 * RANGE);
    const orr_blip record = last_known(world, RIVAL);
    assert_true(record.x == seen.x && record.vx == seen.vx && record.tick == lost.tick - SWEEP);
    put(world, RIVAL, 1, 0);
    assert_int_equal(last_known(world, RIVAL).id, 0);
    step(world, SWEEP);
    assert_int_equal(events_of_kind(world, ORR_EVENT_CONTACT_GAINED, NULL), 2);
    orr_world_free(world);
}

TEST(a_record_ages_fades_to_its_floor_and_survives_saves) {
    static const struct {
        uint64_t seconds;
        uint32_t age;
        double strength;
    } stages[] = {{3, ORR_AGE_RECENT, 0.496},  {60, ORR_AGE_MINUTES, 0.42},
                  {150, ORR_AGE_MINUTES, 0.3}, {300, ORR_AGE_MINUTES, 0.1},
                  {3600, ORR_AGE_HOURS, 0.1},  {86400, ORR_AGE_STALE, 0.1}};
    orr_world *world = rivals(NO_TRADERS);
    const orr_ship seen = fly_past(world);
    const uint64_t tick = last_known(world, RIVAL).tick;
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        step(world, tick + stages[i].seconds * SECOND - the_tick(world));
        world = reload_world(world);
        const orr_blip record = last_known(world, RIVAL);
        assert_true(record.x == seen.x && record.tick == tick && record.age == stages[i].age);
        assert_near(record.strength, stages[i].strength, 1e-12);
    }
    orr_world_free(world);
}

TEST(a_record_keeps_what_the_scanner_showed) {
    orr_world *world = rivals(BOTH_SCANNERS);
    put(world, RIVAL, 1, 500);
    give(world, ORR_GIVE_CARGO, .ship = RIVAL, .item = 3, .amount = 9);
    give(world, ORR_DAMAGE_SHIP, .ship = RIVAL, .value = 25);
    step(world, 100 * SECOND);
    put(world, RIVAL, 2, 0);
    give(world, ORR_GIVE_CARGO, .ship = RIVAL, .item = 3, .amount = 40);
    give(world, ORR_DAMAGE_SHIP, .ship = RIVAL, .value = 25);
    step(world, SECOND);
    world = reload_world(world);
    const orr_blip record = last_known(world, RIVAL);
    assert_true(record.cargo == 9 && record.hull == 75 && record.tick == 100 * SECOND);
    assert_int_equal(read_row(orr_cargo, world, ORR_VIEW_SCANNED_CARGO, .target = RIVAL).amount, 9);
    assert_int_equal(count_rows(world, ORR_VIEW_SCANNED_MODULES, .target = RIVAL), 2);
    orr_world_free(world);
}

TEST(only_a_wreck_that_is_seen_clears_its_record) {
    for (int seen = 0; seen <= 1; seen++) {
        orr_world *world = rivals(NO_TRADERS);
        put(world, RIVAL, 1, 500);
        step(world, SWEEP);
        put(world, RIVAL, 1, seen ? RANGE : RANGE + 1);
        give(world, ORR_DAMAGE_SHIP, .ship = RIVAL, .value = 1000);
        step(world, SWEEP);
        assert_int_equal(last_known(world, RIVAL).id, seen ? 0 : RIVAL);
        assert_int_equal(events_of_kind(world, ORR_EVENT_CONTACT_LOST, NULL), 1);
        orr_world_free(world);
    }
}

TEST(the_oldest_records_make_room) {
    orr_world *world = rivals(NO_TRADERS, "fog.max_records=2");
    orr_id ships[4];
    for (int i = 0; i < 4; i++) put(world, ships[i] = new_ship(world, RIVAL, "scout"), 1, 500);
    step(world, SWEEP);
    assert_int_equal(count_rows(world, ORR_VIEW_IN_SIGHT), 4);
    const int leaving[] = {2, 0, 3, 1};
    for (int i = 0; i < 4; i++) {
        put(world, ships[leaving[i]], 2, 0);
        step(world, SWEEP);
    }
    for (int i = 0; i < 4; i++)
        assert_int_equal(last_known(world, ships[leaving[i]]).id != 0, i >= 2);
    assert_sound(world, 0);
    orr_world_free(world);
}

// One in a system where no player starts a test.
static orr_object find_station(const orr_world *world) {
    orr_object found = {0};
    for (orr_id system = 3; !found.id; system++) {
        size_t count;
        orr_object *objects =
            read_rows(orr_object, &count, world, ORR_INSPECT_OBJECTS, .target = system);
        for (size_t i = count; i-- > 0;)
            if (objects[i].kind == ORR_OBJECT_STATION) found = objects[i];
        free(objects);
    }
    return found;
}

TEST(a_station_leaves_a_record_when_the_last_ship_goes) {
    orr_world *world = rivals(NO_TRADERS);
    const orr_object object = find_station(world);
    const orr_id scout = new_ship(world, 0, "scout");
    put(world, scout, object.system, 0);
    put(world, 0, object.system, 0);
    put(world, 0, 1, 0);
    step(world, 70);
    assert_int_equal(last_known(world, object.id).id, 0);
    put(world, scout, 1, 0);
    step(world, 150 * SECOND);
    world = reload_world(world);
    const orr_blip record = last_known(world, object.id);
    assert_true(record.kind == ORR_BLIP_STATION && record.x == object.x && record.tick == 70);
    assert_string_equal(record.name, object.name);
    assert_near(record.strength, 0.3, 1e-12);
    orr_world_free(world);
}

TEST(a_black_hole_leaves_a_record) {
    orr_world *world = make_world("frontier", "fog", NO_TRADERS);
    orr_id hole = 1;
    while (read_row(orr_system, world, ORR_INSPECT_SYSTEMS, .target = hole).horizon == 0) hole++;
    const orr_id home = the_ship(world).system;
    put(world, 0, hole, 0);
    assert_int_equal(last_known(world, hole).id, 0);
    put(world, 0, home, 0);
    assert_int_equal(last_known(world, hole).kind, ORR_BLIP_HAZARD);
    assert_near(last_known(world, hole).strength, 0.5, 0);
    orr_world_free(world);
}

TEST(an_undiscovered_station_leaves_none) {
    orr_world *world = rivals(NO_TRADERS, "discovery.enabled=true");
    const orr_object station = find_station(world);
    put(world, 0, station.system, 0);
    put(world, 0, 1, 0);
    assert_int_equal(last_known(world, station.id).id, 0);
    orr_world_free(world);
}

// Sends a ship of either player across the clearing, or to another system.
static Move skirmish(const orr_id ships[4], Random *random) {
    const uint32_t which = random_below(random, 4), kind = random_below(random, 8);
    Move move = {kind < 6 ? 1 + which % 2 : ORR_HOST, *A_COMMAND(ORR_FLY_TO, .ship = ships[which]),
                 0};
    move.ticks = random_below(random, kind ? 10 * SECOND : 60 * SECOND);
    if (kind == 7) {
        move.command.kind = ORR_DAMAGE_SHIP;
        move.command.value = 10;
        return move;
    }
    move.command.x = random_below(random, 3 * FLEET_RANGE);
    move.command.y = CLEARING;
    if (kind == 6) {
        move.command.kind = ORR_PLACE_SHIP;
        move.command.target = 1 + random_below(random, 2);
    }
    return move;
}

static void assert_sight_is_true(const orr_world *world, const orr_id ships[4]) {
    for (int other = 1; other < 4; other += 2) {
        const orr_ship ship = true_ship(world, ships[other]);
        bool seen = false;
        for (int own = 0; own < 4; own += 2) {
            const orr_ship eye = true_ship(world, ships[own]);
            seen |=
                eye.system == ship.system && hypot(eye.x - ship.x, eye.y - ship.y) <= FLEET_RANGE;
        }
        assert_int_equal(in_sight(world, ship.id).id, seen ? ship.id : 0);
        assert_false(seen && last_known(world, ship.id).id);
    }
}

// A command before each tick leaves no sweep to be skipped.
TEST(skipped_sweeps_split_steps_and_saves_change_nothing) {
    orr_world *whole = rivals(NO_TRADERS, BOTH_SCANNERS, "ship.stats.scanner_range=4000",
                              "ship.stats.hull=10000", "ship_templates.corvette.stats.hull=10000");
    const orr_id ships[] = {the_ship(whole).id, RIVAL, new_ship(whole, 0, "corvette"),
                            new_ship(whole, RIVAL, "corvette")};
    orr_world *split = clone_world(whole);
    Random random = {7};
    for (int round = 0; round < (tests_are_light() ? 30 : 120); round++) {
        Move move = skirmish(ships, &random);
        make_move(whole, &move);
        assert_ok(give_move(split, &move, NULL));
        for (; move.ticks; move.ticks--) {
            give(split, ORR_GIVE_CREDITS, .amount = 0);
            step(split, 1);
        }
        assert_true(same_saves(whole, split));
        assert_sight_is_true(whole, ships);
        if (round % 10 == 0) split = reload_world(split);
    }
    assert_true(events_of_kind(whole, ORR_EVENT_CONTACT_LOST, NULL) > 2);
    orr_world_free(whole);
    orr_world_free(split);
}

TEST(a_resting_ship_that_a_cluster_pushes_is_recorded_where_it_went) {
    orr_world *world = rivals(NO_TRADERS, "orbits.enabled=true");
    put(world, 0, true_ship(world, RIVAL).system, 0);
    const orr_object cluster = first_object(world, ORR_OBJECT_ASTEROIDS);
    give(world, ORR_PLACE_SHIP, .x = cluster.x + 2000, .y = cluster.y);
    give(world, ORR_PLACE_SHIP, .ship = RIVAL, .x = cluster.x, .y = cluster.y);
    const orr_ship before = true_ship(world, RIVAL);
    for (int sweep = 0; sweep < 240; sweep++) {
        step(world, SWEEP);
        orr_world *gone = clone_world(world);
        put(gone, RIVAL, 1, 0);
        assert_near(last_known(gone, RIVAL).x, true_ship(world, RIVAL).x, 0);
        orr_world_free(gone);
    }
    assert_true(true_ship(world, RIVAL).x != before.x);
    orr_world_free(world);
}

TEST(a_save_with_a_record_from_the_future_is_refused) {
    orr_world *world = rivals(NO_TRADERS), *earlier = clone_world(world);
    fly_past(world);
    const Blob late = save_world(world), early = save_world(earlier);
    const Blob records = save_section(late, "LAST");
    assert_refused(try_save(save_with_section(early, "LAST", records.bytes, records.length)),
                   ORR_BAD_SAVE, "last seen at an impossible time");
    free(late.bytes);
    free(early.bytes);
    orr_world_free(world);
    orr_world_free(earlier);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_stays_where_the_ship_was_seen),
        cmocka_unit_test(a_record_ages_fades_to_its_floor_and_survives_saves),
        cmocka_unit_test(a_record_keeps_what_the_scanner_showed),
        cmocka_unit_test(only_a_wreck_that_is_seen_clears_its_record),
        cmocka_unit_test(the_oldest_records_make_room),
        cmocka_unit_test(a_station_leaves_a_record_when_the_last_ship_goes),
        cmocka_unit_test(a_black_hole_leaves_a_record),
        cmocka_unit_test(an_undiscovered_station_leaves_none),
        cmocka_unit_test(skipped_sweeps_split_steps_and_saves_change_nothing),
        cmocka_unit_test(a_resting_ship_that_a_cluster_pushes_is_recorded_where_it_went),
        cmocka_unit_test(a_save_with_a_record_from_the_future_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
