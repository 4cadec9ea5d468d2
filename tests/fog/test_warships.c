// Warships on scanners and on record.
#include "fog/fog.h"

#define true_warship(world) first_row(orr_warship, world, ORR_INSPECT_WARSHIPS)

TEST(a_warships_record_stays_while_it_moves_on) {
    orr_world *world = rivals(HOST_PACKS, "ship.stats.hull=100000");
    const orr_id pirate = new_pack(world, "pirates", 1, RANGE - 1000);
    step(world, SWEEP);
    const orr_blip seen = in_sight(world, pirate);
    assert_true(seen.kind == ORR_BLIP_WARSHIP && seen.shown == ORR_SCAN_IDENTITY && seen.pilot[0]);
    assert_int_equal(seen.doctrine, item_with_key(world, ORR_CATALOG_DOCTRINES, "pirates"));
    put(world, 0, 1, -RANGE);
    put(world, RIVAL, 1, RANGE + 1500);
    give(world, ORR_GIVE_CARGO, .ship = RIVAL, .item = 1, .amount = 50);
    step(world, 10 * SECOND);
    world = reload_world(world);
    assert_true(true_warship(world).x > seen.x + 100);
    assert_int_equal(count_rows(world, ORR_VIEW_WARSHIPS), 0);
    const orr_blip record = last_known(world, pirate);
    assert_true(record.x == seen.x && record.tick == SWEEP && record.doctrine == seen.doctrine);
    assert_string_equal(record.pilot, seen.pilot);
    orr_world_free(world);
}

TEST(a_record_outlasts_the_players_stay) {
    orr_world *world = make_world("trader", "alone", "galaxy.systems=8", HOST_PACKS);
    put(world, 0, 1, 0);
    const orr_id pirate = new_pack(world, "pirates", 1, RANGE / 2.0);
    step(world, 100 * SECOND);
    put(world, 0, 2, 0);
    step(world, 400 * SECOND);
    assert_int_equal(events_of_kind(world, ORR_EVENT_CONTACT_LOST, NULL), 2);
    assert_int_equal(last_known(world, pirate).tick, 100 * SECOND);
    assert_near(last_known(world, pirate).strength, 0.1, 0);
    orr_world_free(world);
}

TEST(watchers_read_unknown_and_optimizers_show_everything) {
    orr_world *keen = rivals(HOST_PACKS, BOTH_SCANNERS), *plain = rivals(HOST_PACKS);
    const orr_blip watcher = in_sight(keen, new_pack(keen, "watchers", 1, RANGE / 2.0));
    assert_true(watcher.id && !watcher.shown && !watcher.doctrine && !watcher.model &&
                watcher.hull == 0);
    assert_string_equal(watcher.ship_class, "unknown");
    const orr_blip core = in_sight(plain, new_pack(plain, "optimizers", 1, RANGE / 2.0));
    assert_true(core.shown == (ORR_SCAN_IDENTITY | ORR_SCAN_HOLD | ORR_SCAN_BATTLE) &&
                core.hull > 0);
    orr_world_free(keen);
    orr_world_free(plain);
}

// A command before each tick leaves no sweep to be skipped.
TEST(skipping_sweeps_around_packs_changes_nothing) {
    orr_world *whole =
        make_world("trader", "alone", "galaxy.systems=8", "traders.count=8", HOST_PACKS,
                   "ship.stats.hull=1000000", "ship.stats.scanner_range=7000");
    put(whole, 0, 1, 0);
    new_pack(whole, "watchers", 1, 0);
    new_pack(whole, "pirates", 1, RANGE);
    orr_world *split = clone_world(whole);
    Random random = {11};
    for (int round = 0; round < (tests_are_light() ? 10 : 40); round++) {
        const double east = random_below(&random, 3 * RANGE) - (double)RANGE;
        const uint32_t ticks = random_below(&random, 40 * SECOND);
        give(whole, ORR_FLY_TO, .x = east, .y = CLEARING + 3500);
        give(split, ORR_FLY_TO, .x = east, .y = CLEARING + 3500);
        step(whole, ticks);
        for (uint32_t tick = 0; tick < ticks; tick++) {
            give(split, ORR_SET_NAME, .text = "Player 1");
            step(split, 1);
        }
        assert_same_state(whole, split);
    }
    assert_true(events_of_kind(whole, ORR_EVENT_CONTACT_LOST, NULL) > 2);
    orr_world_free(whole);
    orr_world_free(split);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_warships_record_stays_while_it_moves_on),
        cmocka_unit_test(a_record_outlasts_the_players_stay),
        cmocka_unit_test(watchers_read_unknown_and_optimizers_show_everything),
        cmocka_unit_test(skipping_sweeps_around_packs_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
