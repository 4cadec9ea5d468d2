// What scanners show of other ships, and how far.
#include "fog/fog.h"

#include "support/rpc.h"

TEST(a_flagship_sees_15000_and_another_ship_4000) {
    orr_world *world = rivals(NO_TRADERS);
    put(world, new_ship(world, 0, "hauler"), 3, 0);
    const double ranges[] = {[1] = RANGE, [3] = FLEET_RANGE};
    for (orr_id system = 1; system <= 3; system += 2) {
        put(world, RIVAL, system, ranges[system]);
        assert_int_equal(in_sight(world, RIVAL).system, system);
        assert_int_equal(count_rows(world, ORR_VIEW_IN_SIGHT, .target = system), 1);
        assert_int_equal(count_rows(world, ORR_VIEW_IN_SIGHT, .target = 4 - system), 0);
        put(world, RIVAL, system, ranges[system] + 1);
        assert_int_equal(count_rows(world, ORR_VIEW_IN_SIGHT), 0);
    }
    put(world, RIVAL, 2, 0);
    assert_int_equal(count_rows(world, ORR_VIEW_IN_SIGHT), 0);
    assert_refused(ask(world, A_QUERY(ORR_VIEW_IN_SIGHT, .target = 99), &(orr_rows){0}),
                   ORR_NOT_FOUND, "no system 99");
    orr_world_free(world);
}

// The rival's corvette is in range, with 7 of good 2 and 50 damage.
static orr_id show_corvette(orr_world *world) {
    const orr_id corvette = new_ship(world, RIVAL, "corvette");
    put(world, corvette, 1, 1000);
    give(world, ORR_GIVE_CARGO, .ship = corvette, .item = 2, .amount = 7);
    give(world, ORR_DAMAGE_SHIP, .ship = corvette, .value = 50);
    rival_orders(world, ORR_SET_NAME, .text = "Zoë");
    return corvette;
}

static void assert_tiers(orr_world *world, uint32_t tiers) {
    const orr_id corvette = show_corvette(world);
    const orr_blip blip = in_sight(world, corvette);
    assert_true(blip.kind == ORR_BLIP_PLAYER && blip.player == 2 && blip.age == ORR_AGE_LIVE);
    assert_true(blip.x == 1000 && blip.y == CLEARING && blip.strength == 1);
    assert_string_equal(blip.pilot, "Zoë");
    assert_string_equal(blip.ship_class, "Corvette");
    assert_int_equal(blip.shown, ORR_SCAN_IDENTITY | tiers);
    const bool hold = tiers & ORR_SCAN_HOLD, battle = tiers & ORR_SCAN_BATTLE;
    assert_int_equal(blip.cargo, hold ? 7 : 0);
    assert_near(blip.armour, battle ? 50 : 0, 0);
    assert_near(blip.max_shields, battle ? 40 : 0, 0);
    orr_cargo cargo = {0};
    orr_fitted_module modules[4] = {0};
    assert_refused(
        ask(world, A_QUERY(ORR_VIEW_SCANNED_CARGO, .target = corvette), &(orr_rows)ORR_ROW(&cargo)),
        hold ? ORR_OK : ORR_NOT_SCANNED, hold ? "" : "no cargo scanner");
    assert_refused(ask(world, A_QUERY(ORR_VIEW_SCANNED_MODULES, .target = corvette),
                       &(orr_rows)ORR_ROWS(modules)),
                   battle ? ORR_OK : ORR_NOT_SCANNED, battle ? "" : "no battle scanner");
    assert_true(!hold || (cargo.good == 2 && cargo.amount == 7));
    assert_int_equal(modules[1].module,
                     battle ? item_with_key(world, ORR_CATALOG_MODULES, "autocannon") : 0);
    orr_world_free(world);
}

TEST(each_tier_shows_its_own_fields_alone) {
    assert_tiers(rivals("ship.modules=[]"), 0);
    assert_tiers(rivals("ship.modules=[\"cargo_scanner\"]"), ORR_SCAN_HOLD);
    assert_tiers(rivals("ship.modules=[\"battle_scanner\"]"), ORR_SCAN_BATTLE);
    assert_tiers(rivals(BOTH_SCANNERS), ORR_SCAN_HOLD | ORR_SCAN_BATTLE);
}

TEST(a_tier_reaches_only_as_far_as_the_ship_that_has_it) {
    orr_world *world = rivals("ship_templates.hauler.modules=[\"cargo_scanner\"]");
    const orr_id corvette = show_corvette(world), hauler = new_ship(world, 0, "hauler");
    put(world, hauler, 1, 1000 + FLEET_RANGE);
    assert_int_equal(in_sight(world, corvette).shown, ORR_SCAN_IDENTITY | ORR_SCAN_HOLD);
    put(world, hauler, 1, 1001 + FLEET_RANGE);
    assert_int_equal(in_sight(world, corvette).shown, ORR_SCAN_IDENTITY);
    orr_world_free(world);
}

// Returns how many have a load.
static int assert_traders_show(const orr_world *world, bool holds) {
    size_t count;
    int laden = 0;
    orr_sighting *traders = read_rows(orr_sighting, &count, world, ORR_VIEW_TRADERS);
    assert_int_equal(count_rows(world, ORR_VIEW_IN_SIGHT), count);
    for (const orr_sighting *seen = traders; seen < traders + count; seen++) {
        const orr_blip blip = in_sight(world, seen->trader);
        const orr_trader truth =
            read_row(orr_trader, world, ORR_INSPECT_TRADERS, .target = blip.id);
        assert_true(blip.kind == ORR_BLIP_TRADER && blip.x == seen->x &&
                    blip.faction == seen->faction);
        assert_string_equal(blip.pilot, seen->pilot);
        assert_int_equal(blip.cargo, holds ? truth.amount : 0);
        laden += truth.amount > 0;
    }
    free(traders);
    return laden;
}

TEST(traders_show_at_any_range_but_their_holds_do_not) {
    orr_world *near = rivals(BOTH_SCANNERS, "ship.stats.scanner_range=1000000");
    orr_world *far = rivals(BOTH_SCANNERS);
    int laden = 0;
    for (int look = 0; look < 40; look++) {
        step(near, STEP);
        step(far, STEP);
        laden += assert_traders_show(near, true);
        assert_traders_show(far, false);
    }
    assert_true(laden > 0);
    orr_world_free(near);
    orr_world_free(far);
}

TEST(without_fog_a_ship_sees_its_whole_system_and_keeps_no_records) {
    orr_world *world = rivals(NO_TRADERS, "fog.enabled=false");
    put(world, RIVAL, 1, 10 * RANGE);
    step(world, SECOND);
    assert_near(in_sight(world, RIVAL).x, 10 * RANGE, 0);
    put(world, RIVAL, 2, 0);
    assert_int_equal(count_rows(world, ORR_VIEW_IN_SIGHT), 0);
    assert_int_equal(events_of_kind(world, ORR_EVENT_CONTACT_GAINED, NULL), 0);
    assert_refused(ask(world, A_QUERY(ORR_VIEW_LAST_KNOWN), &(orr_rows){0}), ORR_MODULE_OFF, "fog");
    assert_sound(world, 0);
    orr_world_free(world);
}

TEST(json_names_kinds_ages_and_tiers) {
    orr_world *world = rivals(NO_TRADERS, BOTH_SCANNERS);
    put(world, RIVAL, 1, 100);
    step(world, SWEEP);
    put(world, RIVAL, 2, 0);
    cJSON *records = rpc_result(world, "last_known", "{'system': 1}");
    assert_string_equal(text_at(records->child, "kind"), "player");
    assert_string_equal(text_at(records->child, "age"), "recent");
    assert_string_equal(text_at(records->child, "ship_class"), "Flagship");
    assert_string_equal(cJSON_GetArrayItem(json_at(records->child, "shown"), 2)->valuestring,
                        "battle");
    cJSON_Delete(records);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flagship_sees_15000_and_another_ship_4000),
        cmocka_unit_test(each_tier_shows_its_own_fields_alone),
        cmocka_unit_test(a_tier_reaches_only_as_far_as_the_ship_that_has_it),
        cmocka_unit_test(traders_show_at_any_range_but_their_holds_do_not),
        cmocka_unit_test(without_fog_a_ship_sees_its_whole_system_and_keeps_no_records),
        cmocka_unit_test(json_names_kinds_ages_and_tiers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
