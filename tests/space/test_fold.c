// The fold drive: earning it, its phases, where it lands, and the game afterwards.
#include "space/space.h"
#include "support/saves.h"

#include <string.h>

#define folding_world(...) make_world("frontier", __VA_ARGS__, QUIET, WITH_DRIVE)
#define the_drive(world) read_row(orr_fold_drive, world, ORR_VIEW_FOLD_DRIVE)

// One of the stars in range.
static orr_id fold_target(const orr_world *world, uint32_t choice) {
    size_t count;
    orr_fold_target *targets = read_rows(orr_fold_target, &count, world, ORR_VIEW_FOLD_TARGETS);
    const orr_id system = count ? targets[choice % count].system : 0;
    assert_true(system > 0);
    free(targets);
    return system;
}

// Waits for the capacitor, and then for the fold's end.
static void fold_to(orr_world *world, orr_id system) {
    step(world, 10ULL * tick_rate(world));
    give(world, ORR_FOLD, .target = system);
    await_event(world, ORR_EVENT_ARRIVED, 1000);
}

TEST(the_drive_is_researched_and_then_built) {
    orr_world *world = make_world("frontier", "drive", QUIET, "ship.credits=8000");
    const orr_id star = fold_target(world, 0);
    refuses(world, ORR_NO_FOLD_DRIVE, "built", ORR_FOLD, .target = star);
    give(world, ORR_START_RESEARCH,
         .item = item_with_key(world, ORR_CATALOG_RESEARCH, "fold_drive"));
    give(world, ORR_DOCK, .target = first_object(world, ORR_OBJECT_HOME).id);
    await_event(world, ORR_EVENT_RESEARCH_DONE, 600);
    give(world, ORR_BUILD, .item = item_with_key(world, ORR_CATALOG_BUILDS, "fold_drive"));
    assert_false(the_drive(world).built);
    refuses(world, ORR_NO_FOLD_DRIVE, "built", ORR_FOLD, .target = star);
    await_event(world, ORR_EVENT_BUILD_DONE, 300);
    assert_true(the_drive(world).ready);
    fold_to(world, star);
    assert_int_equal(the_ship(world).system, star);
    assert_int_equal(events_of_kind(world, ORR_EVENT_UNDOCKED, NULL), 1);
    orr_world_free(world);
}

TEST(it_reaches_just_the_stars_in_range) {
    orr_world *world = folding_world("range");
    const orr_ship ship = the_ship(world);
    size_t count, listed, legal, near = 0;
    orr_star *stars = read_rows(orr_star, &count, world, ORR_VIEW_STARS);
    for (const orr_star *star = stars; star < stars + count; star++) {
        const double beyond = hypot(star->x - ship.map_x, star->y - ship.map_y) - 3;
        orr_result result = {.size = sizeof result};
        const orr_status status =
            orr_world_check(world, 1, A_COMMAND(ORR_FOLD, .target = star->id), &result, NULL);
        const orr_status by_range = beyond > 0 ? ORR_BEYOND_FOLD_RANGE : ORR_OK;
        assert_int_equal(status, star->id == ship.system ? ORR_ALREADY_THERE : by_range);
        assert_near((double)result.missing, fmax(beyond, 0) * 200000, 2);
        near += status == ORR_OK;
    }
    free(stars);
    free(read_rows(orr_fold_target, &listed, world, ORR_VIEW_FOLD_TARGETS));
    free(legal_commands(world, 1, ORR_FOLD, &legal));
    assert_in_range(near, 2, count / 2);
    assert_int_equal(listed, near);
    assert_int_equal(legal, near);
    refuses(world, ORR_NOT_FOUND, "system", ORR_FOLD, .target = 5000);
    orr_world_free(world);
}

static void assert_locked_for(orr_world *world, uint32_t state, orr_id system, uint32_t ticks) {
    const orr_ship first = the_ship(world);
    for (uint32_t tick = 0; tick < ticks; tick++, step(world, 1)) {
        const orr_ship ship = the_ship(world);
        assert_int_equal(ship.state, state);
        assert_int_equal(ship.system, system);
        assert_int_equal(ship.finish_tick, the_tick(world) + ticks - tick);
        assert_near(ship.charge, (double)tick / ticks, 1e-12);
        assert_true(ship.vx == 0 && ship.vy == 0 && apart(ship, first) == 0);
        refuses(world, ORR_FOLDING, "locked", ORR_STEER, .value = 1);
        refuses(world, ORR_FOLDING, "locked", ORR_BRAKE);
    }
}

TEST(it_drains_charges_falls_in_and_comes_out_on_time) {
    for (uint32_t seed = 0; seed < 2; seed++) {
        orr_world *world = folding_world("phases", clock_for(seed), "ship.stats.thrust=100");
        const uint32_t rate = tick_rate(world), fall = seed ? 78 : 7;
        const orr_id home = the_ship(world).system, star = fold_target(world, 1);
        give(world, ORR_STEER, .value = 1);
        step(world, 5ULL * rate);
        give(world, ORR_FOLD, .target = star);
        assert_near(the_drive(world).capacitor, 0, 0);
        refuses(world, ORR_FOLDING, "charging", ORR_FOLD, .target = star);
        give(world, ORR_DAMAGE_SHIP, .value = 10);
        step(world, 3ULL * rate - 1);
        assert_int_equal(the_ship(world).state, ORR_SHIP_FOLD_CHARGING);
        assert_int_equal(the_ship(world).to, star);
        assert_true(the_ship(world).vx > 100);
        await_event(world, ORR_EVENT_FOLD_ENTERED, 1);
        assert_locked_for(world, ORR_SHIP_FOLDING_IN, home, fall);
        assert_locked_for(world, ORR_SHIP_FOLDING_OUT, star, fall);
        assert_int_equal(the_ship(world).state, ORR_SHIP_RESTING);
        orr_event started;
        events_of_kind(world, ORR_EVENT_FOLD_STARTED, &started);
        assert_int_equal(started.amount, the_tick(world));
        assert_int_equal(events_of_kind(world, ORR_EVENT_FOLD_CANCELLED, NULL), 0);
        refuses(world, ORR_CAPACITOR_LOW, "too little", ORR_FOLD, .target = home);
        step(world, 15ULL * rate - the_tick(world));
        assert_true(the_drive(world).ready);
        orr_world_free(world);
    }
}

TEST(another_order_or_destruction_cancels_the_charge_and_the_energy_is_lost) {
    const orr_command ends[] = {*A_COMMAND(ORR_BRAKE), *A_COMMAND(ORR_DAMAGE_SHIP, .value = 1e6),
                                *A_COMMAND(ORR_PLACE_SHIP, .x = 900)};
    for (size_t i = 0; i < 3; i++) {
        orr_world *world = folding_world("cancel");
        const orr_id home = the_ship(world).system;
        give(world, ORR_FOLD, .target = fold_target(world, 0));
        step(world, 29);
        assert_ok(order(world, &ends[i], NULL));
        assert_int_equal(events_of_kind(world, ORR_EVENT_FOLD_CANCELLED, NULL), 1);
        step(world, 30);
        assert_int_equal(the_ship(world).system, home);
        assert_false(the_drive(world).ready);
        assert_sound(world, 0);
        orr_world_free(world);
    }
}

TEST(an_open_gate_does_not_take_a_ship_that_is_folding) {
    orr_world *world = folding_world("throat", ALL_OPEN, "gates.enabled=false");
    give(world, ORR_JUMP, .target = first_object(world, ORR_OBJECT_GATE).id);
    await_event(world, ORR_EVENT_CHARGE_STARTED, 400);
    give(world, ORR_FOLD, .target = fold_target(world, 0));
    await_event(world, ORR_EVENT_ARRIVED, 50);
    assert_int_equal(events_of_kind(world, ORR_EVENT_JUMP_STARTED, NULL), 0);
    orr_world_free(world);
}

static void assert_anchored_beside_a_gate(const orr_world *world) {
    const orr_ship ship = the_ship(world);
    const orr_tether tether = read_row(orr_tether, world, ORR_VIEW_TETHERS);
    assert_true(tether.level == 1 && tether.radius == 5120);
    assert_near(apart(ship, tether), 96 + 23 + 16, 1e-6);
    size_t count;
    orr_object *objects =
        read_rows(orr_object, &count, world, ORR_INSPECT_OBJECTS, .target = ship.system);
    uint32_t in_reach = 0, all = 0;
    for (const orr_object *object = objects; object < objects + count; object++) {
        all |= 1U << object->kind;
        if (apart(*object, tether) <= tether.radius + 1e-6) in_reach |= 1U << object->kind;
        if (object->id == tether.anchor) assert_int_equal(object->kind, ORR_OBJECT_GATE);
    }
    free(objects);
    assert_true(in_reach & 1 << ORR_OBJECT_ASTEROIDS);
    assert_int_equal(in_reach & 1 << ORR_OBJECT_PLANET, all & 1 << ORR_OBJECT_PLANET);
    assert_ok(orr_world_check(world, 1, A_COMMAND(ORR_APPROACH, .target = tether.anchor), NULL,
                              &last_error));
}

TEST(it_lands_beside_a_gate_and_the_tether_stays) {
    for (uint32_t seed = 0; seed < seed_count(40); seed++) {
        orr_world *world = folding_world(nth_seed(seed), "galaxy.systems=20");
        const orr_id home = the_ship(world).system, star = fold_target(world, seed);
        fold_to(world, star);
        assert_anchored_beside_a_gate(world);
        const orr_ship landed = the_ship(world);
        fold_to(world, home);
        give(world, ORR_PLACE_SHIP, .target = star, .x = landed.x, .y = landed.y);
        assert_anchored_beside_a_gate(world);
        assert_sound(world, 0);
        orr_world_free(world);
    }
}

static size_t recent_folds(const orr_world *world, orr_id system, orr_recent_fold *last) {
    orr_recent_fold folds[8];
    orr_rows rows = ORR_ROWS(folds);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_FOLDS, .target = system), &rows));
    if (rows.count) *last = folds[rows.count - 1];
    return (size_t)rows.count;
}

TEST(each_system_keeps_its_latest_few_folds_for_a_while) {
    orr_world *world = folding_world("traces");
    const orr_ship start = the_ship(world);
    const orr_id star = fold_target(world, 0);
    orr_recent_fold last = {0};
    fold_to(world, star);
    assert_int_equal(recent_folds(world, start.system, &last), 1);
    assert_true(!last.arrival && apart(last, start) == 0 && last.tick == 130);
    for (int i = 0; i < 6; i++) fold_to(world, i % 2 ? star : start.system);
    orr_world *copy = reload_world(clone_world(world));
    assert_int_equal(recent_folds(copy, start.system, &last), 4);
    assert_int_equal(recent_folds(copy, star, &last), 4);
    assert_true(last.arrival && apart(last, the_ship(copy)) == 0);
    step(copy, last.tick + 5999 - the_tick(copy));
    assert_int_equal(recent_folds(copy, star, &last), 1);
    step(copy, 1);
    assert_int_equal(recent_folds(copy, star, &last), 0);
    orr_world_free(copy);
    orr_world_free(world);
}

TEST(a_save_at_any_tick_of_a_fold_resumes_identically_and_no_history_changes) {
    orr_world *whole =
        make_world("frontier", "resume", "galaxy.systems=8", "traders.count=8", WITH_DRIVE);
    orr_world *still = clone_world(whole);
    give(whole, ORR_STEER, .value = 1);
    step(whole, 10);
    give(whole, ORR_FOLD, .target = fold_target(whole, 0));
    orr_world *broken = clone_world(whole);
    for (int tick = 0; tick < 50; tick++) {
        broken = reload_world(broken);
        step(broken, 1);
    }
    step(whole, 50);
    step(still, 60);
    assert_int_not_equal(the_ship(whole).system, the_ship(still).system);
    assert_true(same_saves(whole, broken));
    assert_int_equal(orr_world_history_hash(whole), orr_world_history_hash(still));
    orr_world_free(whole);
    orr_world_free(broken);
    orr_world_free(still);
}

// Gives how many of the damaged saves were refused. The rest must play on.
static uint32_t damage_each_byte(const orr_world *world, const char *tag) {
    const Blob save = save_world(world), section = save_section(save, tag);
    uint32_t refused = 0;
    for (size_t at = 0; at < section.length; at++) {
        section.bytes[at] ^= 0x41;
        save_seal(save);
        orr_world *loaded = NULL;
        refused += orr_world_load(save.bytes, save.length, NULL, &loaded, NULL) != ORR_OK;
        if (loaded) step(loaded, 30);
        if (loaded) orr_world_free(reload_world(loaded));
        section.bytes[at] ^= 0x41;
    }
    free(save.bytes);
    return refused;
}

TEST(a_damaged_save_of_a_fold_is_refused_or_plays_on) {
    orr_world *world = folding_world("bytes", "galaxy.systems=4");
    give(world, ORR_FOLD, .target = fold_target(world, 0));
    await_event(world, ORR_EVENT_FOLD_ENTERED, 30);
    assert_true(damage_each_byte(world, "FOLD") > 12);
    if (!tests_are_light()) assert_true(damage_each_byte(world, "SHIP") > 50);
    orr_world_free(world);
}

TEST(every_seed_can_be_finished_after_folding_ahead) {
    static const char maze[] =
        "{\"objectives\": {\"fortune\": null, \"pathfinder\": {\"goal\": 10}},"
        "\"galaxy\": {\"systems\": 10}}";
    for (uint32_t seed = 0; seed < seed_count(12); seed++) {
        orr_world *world = folding_world(nth_seed(seed), maze);
        for (uint32_t folds = 0; folds <= seed % 4; folds++)
            fold_to(world, fold_target(world, 7 * seed + folds));
        const orr_career career = play_out(world, ORR_PILOT_EXPLORER);
        assert_true(career.won);
        assert_int_equal(career.systems_visited, 10);
        orr_world_free(world);
    }
}

TEST(the_random_pilot_folds_and_breaks_nothing) {
    uint32_t folds = 0;
    for (uint32_t seed = 0; seed < seed_count(8); seed++) {
        orr_world *world =
            folding_world(nth_seed(2 * seed), "galaxy.systems=10",
                          seed % 2 ? "tethers.enabled=false" : "tethers.enabled=true");
        orr_pilot pilot = A_PILOT(ORR_PILOT_RANDOM);
        for (int round = 0; round < 200; round++) {
            let_fly(world, &pilot, 23);
            assert_sound(world, round % 20 ? ORR_VERIFY_QUICK : 0);
        }
        folds += events_of_kind(world, ORR_EVENT_FOLD_ENTERED, NULL);
        orr_world_free(world);
    }
    assert_true(folds > 1);
}

TEST(json_rpc_folds_and_the_switch_refuses) {
    static const char request[] =
        "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"fold\",\"params\":{\"player\":1,\"target\":2}}";
    orr_world *world = folding_world("rpc", "fold.range=1000");
    char *answer = call_rpc(world, request);
    assert_non_null(strstr(answer, "\"result\""));
    free(answer);
    await_event(world, ORR_EVENT_ARRIVED, 50);
    assert_int_equal(the_ship(world).system, 2);
    orr_world_free(world);
    world = folding_world("rpc", "fold.enabled=false");
    refuses(world, ORR_MODULE_OFF, "fold", ORR_FOLD, .target = 2);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_drive_is_researched_and_then_built),
        cmocka_unit_test(it_reaches_just_the_stars_in_range),
        cmocka_unit_test(it_drains_charges_falls_in_and_comes_out_on_time),
        cmocka_unit_test(another_order_or_destruction_cancels_the_charge_and_the_energy_is_lost),
        cmocka_unit_test(an_open_gate_does_not_take_a_ship_that_is_folding),
        cmocka_unit_test(it_lands_beside_a_gate_and_the_tether_stays),
        cmocka_unit_test(each_system_keeps_its_latest_few_folds_for_a_while),
        cmocka_unit_test(a_save_at_any_tick_of_a_fold_resumes_identically_and_no_history_changes),
        cmocka_unit_test(a_damaged_save_of_a_fold_is_refused_or_plays_on),
        cmocka_unit_test(every_seed_can_be_finished_after_folding_ahead),
        cmocka_unit_test(the_random_pilot_folds_and_breaks_nothing),
        cmocka_unit_test(json_rpc_folds_and_the_switch_refuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
