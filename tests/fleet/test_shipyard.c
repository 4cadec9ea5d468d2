// Buying ships and fitting them.
#include "fleet/fleets.h"

static orr_world *docked(orr_world *world) {
    give(world, ORR_DOCK, .target = port_in(world, SOL));
    await_event(world, ORR_EVENT_DOCKED, A_FLIGHT);
    return world;
}

static uint32_t module_named(const orr_world *world, const char *key) {
    return item_with_key(world, ORR_CATALOG_MODULES, key);
}

static orr_status buy_ship(orr_world *world, const char *key, orr_result *result) {
    *result = (orr_result){.size = sizeof *result};
    return order(world, A_COMMAND(ORR_BUY_SHIP, .item = template_named(world, key)), result);
}

TEST(a_bought_ship_starts_docked_with_its_templates_stats) {
    orr_world *world = docked(fleet_world("ship_templates.miner.price=7000",
                                          "ship_templates.miner.stats.mineral_hold=321"));
    orr_result bought;
    assert_ok(buy_ship(world, "miner", &bought));
    assert_int_equal(bought.total, 7000);
    const orr_ship miner = ship_named(world, bought.id);
    assert_int_equal(miner.credits, 1000000 - 7000);
    assert_int_equal(miner.docked, port_in(world, SOL));
    assert_int_equal(miner.mineral_hold, 321);
    orr_event joined;
    assert_int_equal(events_of_kind(world, ORR_EVENT_SHIP_JOINED, &joined), 1);
    assert_int_equal(joined.ship, bought.id);
    orr_world_free(world);
}

TEST(a_refused_purchase_says_what_is_missing) {
    orr_world *world =
        fleet_world("ship.credits=9000", "fleets.max_ships=1", "ship_templates.scout.price=4000",
                    "ship_templates.hauler.price=15000");
    orr_result result;
    assert_refused(buy_ship(world, "scout", &result), ORR_NOT_DOCKED, "docked at a port");
    assert_refused(buy_ship(docked(world), "raider", &result), ORR_NOT_FOR_SALE, "Raider");
    assert_refused(buy_ship(world, "hauler", &result), ORR_NOT_ENOUGH_CREDITS, "6000 more");
    assert_int_equal(result.missing, 6000);
    assert_ok(buy_ship(world, "scout", &result));
    assert_refused(buy_ship(world, "scout", &result), ORR_FLEET_FULL, "at most 1");
    orr_world_free(world);
}

TEST(a_lost_ships_place_goes_to_one_with_another_id) {
    orr_world *world = fleet_world("fleets.max_ships=1");
    const orr_id lost = new_ship(world, "scout");
    give(world, ORR_DAMAGE_SHIP, .ship = lost, .value = 1e6);
    assert_false(read_row(orr_career, world, ORR_VIEW_CAREER).lost);
    assert_int_not_equal(new_ship(world, "scout"), lost);
    assert_refused(order(world, A_COMMAND(ORR_BRAKE, .ship = lost), NULL), ORR_NOT_FOUND, "ships");
    orr_world_free(world);
}

TEST(a_fleet_ship_takes_the_flagships_commands) {
    orr_world *world = fleet_world("traders.count=0");
    const orr_id hauler = new_ship(world, "hauler");
    give(world, ORR_TRAVEL, .ship = hauler, .target = MAW);
    const orr_event ended = await_event(world, ORR_EVENT_TRAVEL_ENDED, A_ROUND);
    assert_int_equal(ended.ship, hauler);
    assert_int_equal(ended.item, ORR_OK);
    assert_int_equal(ship_named(world, hauler).system, MAW);
    give(world, ORR_JUMP, .ship = hauler,
         .target = first_row(orr_gate, world, ORR_INSPECT_GATES, .target = MAW).id);
    const orr_id system = await_event(world, ORR_EVENT_ENTERED_SYSTEM, A_ROUND).target;
    give(world, ORR_DOCK, .ship = hauler, .target = port_in(world, system));
    await_event(world, ORR_EVENT_DOCKED, A_FLIGHT);
    give(world, ORR_BUY, .ship = hauler, .item = ORE, .amount = 3);
    assert_int_equal(ship_named(world, hauler).cargo, 3);
    assert_int_equal(the_ship(world).cargo, 0);
    assert_int_equal(the_ship(world).system, SOL);
    orr_world_free(world);
}

TEST(modules_take_slots_and_add_their_bonuses) {
    orr_world *world = docked(fleet_world("ship.slots=2", "modules.cargo_pod.price=1001",
                                          "modules.cargo_pod.bonuses.cargo_hold=30"));
    const uint32_t pod = module_named(world, "cargo_pod");
    give(world, ORR_FIT, .item = pod);
    give(world, ORR_FIT, .item = pod);
    assert_int_equal(the_ship(world).cargo_hold, 160);
    assert_refused(order(world, A_COMMAND(ORR_FIT, .item = pod), NULL), ORR_NO_SLOT, "2 slots");
    give(world, ORR_GIVE_CARGO, .item = ORE, .amount = 104);
    give(world, ORR_UNFIT, .item = pod);
    assert_int_equal(the_ship(world).credits, 1000000 - 2 * 1001 + 500);
    assert_refused(order(world, A_COMMAND(ORR_UNFIT, .item = pod), NULL), ORR_HOLD_FULL, "4 units");
    assert_refused(order(world, A_COMMAND(ORR_UNFIT, .item = module_named(world, "lance")), NULL),
                   ORR_NOT_FITTED, "Lance");
    world = reload_world(world);
    assert_int_equal(the_ship(world).cargo_hold, 130);
    orr_world_free(world);
}

TEST(the_views_tell_what_a_ship_is_and_what_it_has_fitted) {
    orr_world *world = docked(fleet_world("ship.slots=3", "ship_templates.scout.slots=5",
                                          "ship_templates.scout.stats.scanner_range=7000",
                                          "modules.sensor_array.bonuses.scanner_range=500"));
    const orr_id scout = new_ship(world, "scout");
    const uint32_t pod = module_named(world, "cargo_pod");
    const uint32_t array = module_named(world, "sensor_array");
    give(world, ORR_FIT, .ship = scout, .item = pod);
    give(world, ORR_FIT, .ship = scout, .item = array);
    size_t count;
    orr_ship *ships = read_rows(orr_ship, &count, world, ORR_VIEW_FLEET);
    assert_int_equal(count, 2);
    assert_int_equal(ships[0].model, 0);
    assert_int_equal(ships[0].module_slots, 3);
    assert_int_equal(ships[1].id, scout);
    assert_int_equal(ships[1].model, template_named(world, "scout"));
    assert_int_equal(ships[1].module_slots, 5);
    assert_int_equal(ships[1].scanner_range, 7500);
    free(ships);
    give(world, ORR_UNFIT, .ship = scout, .item = pod);
    const orr_fitted_module left =
        read_row(orr_fitted_module, world, ORR_VIEW_FITTED_MODULES, .target = scout);
    assert_int_equal(left.slot, 1);
    assert_int_equal(left.module, array);
    free(read_rows(orr_fitted_module, &count, world, ORR_VIEW_FITTED_MODULES));
    assert_int_equal(count, 0);
    orr_world_free(world);
}

TEST(with_fleets_off_no_ship_can_be_had) {
    orr_world *world = docked(fleet_world("fleets.enabled=false"));
    orr_result result;
    assert_refused(buy_ship(world, "scout", &result), ORR_MODULE_OFF, "fleets");
    assert_refused(order(world, A_COMMAND(ORR_GIVE_SHIP, .item = 1), NULL), ORR_MODULE_OFF,
                   "fleets");
    give(world, ORR_FIT, .item = module_named(world, "cargo_pod"));
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bought_ship_starts_docked_with_its_templates_stats),
        cmocka_unit_test(a_refused_purchase_says_what_is_missing),
        cmocka_unit_test(a_lost_ships_place_goes_to_one_with_another_id),
        cmocka_unit_test(a_fleet_ship_takes_the_flagships_commands),
        cmocka_unit_test(modules_take_slots_and_add_their_bonuses),
        cmocka_unit_test(the_views_tell_what_a_ship_is_and_what_it_has_fitted),
        cmocka_unit_test(with_fleets_off_no_ship_can_be_had),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
