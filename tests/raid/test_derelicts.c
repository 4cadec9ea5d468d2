// A raid's dealings with the world around it.
#include "raid/raids.h"

// All zeros if the system has none. It leaves the number of its NAV points in `nav_points`.
static orr_object derelict_in(const orr_world *world, orr_id system, uint32_t *nav_points) {
    size_t count;
    orr_object *objects =
        read_rows(orr_object, &count, world, ORR_INSPECT_OBJECTS, .target = system);
    orr_object found = {0};
    for (size_t i = 0; i < count; i++) {
        if (objects[i].kind == ORR_OBJECT_DERELICT) found = objects[i];
        if (nav_points) *nav_points += objects[i].kind <= ORR_OBJECT_GATE;
    }
    free(objects);
    return found;
}

// A world whose ship is near the derelict of a system that it has only just come to.
static orr_world *beside_derelict(const char *change, orr_object *derelict) {
    orr_world *world = make_world("frontier", "wreck", "raids.derelicts.chance=1", STURDY,
                                  "economy.enabled=false", "combat.hostiles=false", change);
    orr_id system = 1;
    while (!(*derelict = derelict_in(world, system, NULL)).id) system++;
    give(world, ORR_PLACE_SHIP, .target = system, .x = derelict->x + 400, .y = derelict->y);
    return world;
}

static void board(orr_world *world, orr_id derelict) {
    give(world, ORR_DOCK, .target = derelict);
    assert_int_equal(await_event(world, ORR_EVENT_RAID_STARTED, 100).target, derelict);
}

TEST(it_is_no_nav_point) {
    orr_object derelict;
    orr_world *world = beside_derelict("{}", &derelict);
    uint32_t nav_points = 0;
    derelict_in(world, derelict.system, &nav_points);
    const orr_visit visit = read_row(orr_visit, world, ORR_VIEW_VISITS, .target = derelict.system);
    assert_int_equal(read_row(orr_object, world, ORR_VIEW_OBJECTS).id, derelict.id);
    assert_true(visit.nav_points == nav_points && visit.nav_missing == visit.nav_points);
    orr_world_free(world);
}

TEST(docking_starts_a_raid_once_for_each_player_and_getting_out_brings_the_loot) {
    orr_object derelict;
    orr_world *world = beside_derelict("{}", &derelict);
    refuse(world, ORR_NOT_RAIDING, "docking at a derelict", ORR_DRONE_DASH);
    board(world, derelict.id);
    refuse(world, ORR_RAIDING, "waits for its drone", ORR_UNDOCK);
    raid_until(world, ORR_EVENT_RAID_ENDED);
    const orr_raid_record record = read_row(orr_raid_record, world, ORR_VIEW_RAID_LOG);
    assert_true(record.outcome == ORR_ENDED_EXTRACTED && record.credits > 0);
    assert_int_equal(the_ship(world).credits, 5000 + record.credits);
    give(world, ORR_UNDOCK);
    world = reload_world(world);
    give(world, ORR_DOCK, .target = derelict.id);
    await_event(world, ORR_EVENT_DOCKED, 100);
    assert_int_equal(the_drone(world).phase, ORR_RAID_NONE);
    assert_sound(world, 0);

    give(world, ORR_ADD_PLAYER);
    give(world, ORR_PLACE_SHIP, .ship = id_pack(ID_SHIP, 1, 0), .target = derelict.system,
         .x = derelict.x - 400, .y = derelict.y);
    assert_ok(
        orr_world_command(world, 2, A_COMMAND(ORR_DOCK, .target = derelict.id), NULL, &last_error));
    step(world, 100);
    assert_int_equal(live_entities(world), 1);
    orr_world_free(world);
}

TEST(losing_the_drone_loses_the_loot_and_not_the_ship) {
    orr_object derelict;
    orr_world *world = beside_derelict("raids.drone.stats.hull=200", &derelict);
    board(world, derelict.id);
    raid_until(world, ORR_EVENT_ENEMY_DESTROYED);
    assert_true(the_drone(world).credits > 0);
    give(world, ORR_DRONE_FIRE);
    spawn(world, "boss", 0, 0);
    assert_int_equal(await_event(world, ORR_EVENT_RAID_ENDED, 5000).item, ORR_ENDED_DESTROYED);
    assert_true(the_ship(world).credits == 5000 && the_ship(world).hull == 100);
    assert_false(read_row(orr_career, world, ORR_VIEW_CAREER).lost);
    give(world, ORR_UNDOCK);
    orr_world_free(world);
}

TEST(a_raid_is_abandoned_by_order_or_when_the_ship_is_taken_away) {
    const orr_command ends[] = {*A_COMMAND(ORR_ABANDON_RAID),
                                *A_COMMAND(ORR_PLACE_SHIP, .target = 1),
                                *A_COMMAND(ORR_DAMAGE_SHIP, .value = 1e6)};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        orr_world *world = make_world("raid", "away");
        assert_ok(order(world, &ends[i], NULL));
        assert_int_equal(read_row(orr_raid_record, world, ORR_VIEW_RAID_LOG).outcome,
                         ORR_ENDED_ABANDONED);
        assert_int_equal(events_of_kind(world, ORR_EVENT_LOST, NULL), 1);
        assert_sound(world, 0);
        orr_world_free(world);
    }
}

TEST(only_the_flagship_boards) {
    orr_object derelict;
    orr_world *world = beside_derelict("{}", &derelict);
    orr_result made = {.size = sizeof made};
    assert_ok(order(world, A_COMMAND(ORR_GIVE_SHIP, .item = 1), &made));
    refuse(world, ORR_WRONG_TARGET, "only the flagship", ORR_DOCK, .ship = made.id,
           .target = derelict.id);
    board(world, derelict.id);
    give(world, ORR_FLY_TO, .ship = made.id, .x = derelict.x, .y = derelict.y + 900);
    step(world, 50);
    assert_int_equal(the_drone(world).phase, ORR_RAID_EXPLORING);
    orr_world_free(world);
}

TEST(watchers_loiter_at_one) {
    orr_object derelict;
    orr_world *world = beside_derelict(
        "{\"combat\": {\"hostiles\": true, \"spawns\": {\"derelict_watchers\": {\"chance\": 1}}}}",
        &derelict);
    step(world, 50);
    size_t count, watchers = 0;
    orr_warship *ships =
        read_rows(orr_warship, &count, world, ORR_INSPECT_WARSHIPS, .target = derelict.system);
    for (const orr_warship *ship = ships; ship < ships + count; ship++)
        watchers += ship->doctrine == item_with_key(world, ORR_CATALOG_DOCTRINES, "watchers") &&
                    hypot(ship->x - derelict.x, ship->y - derelict.y) < 2000;
    assert_true(watchers > 0);
    free(ships);
    orr_world_free(world);
}

TEST(a_scenario_has_those_that_it_lists) {
    orr_world *world = make_world("tutorial", "a", "raids.derelicts.chance=1",
                                  "scenario.systems.haven.derelict=true");
    for (orr_id system = 1; system <= 3; system++)
        assert_int_equal(derelict_in(world, system, NULL).id != 0, system == 1);
    orr_world_free(world);
}

TEST(with_the_switch_off_there_are_none_and_the_rules_of_raids_are_no_part_of_the_state) {
    orr_world *world = make_world("frontier", "off", "raids.enabled=false");
    orr_world *other =
        make_world("frontier", "off", "raids.enabled=false", "raids.start_inside=true", STURDY);
    for (orr_id system = 1; system <= 90; system++)
        assert_int_equal(derelict_in(world, system, NULL).id, 0);
    refuse(world, ORR_MODULE_OFF, "raids", ORR_DRONE_MOVE);
    assert_refused(ask(world, A_QUERY(ORR_VIEW_RAID), &(orr_rows){0}), ORR_MODULE_OFF, "raids");
    assert_same_state(world, other);
    orr_world_free(world);
    orr_world_free(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_no_nav_point),
        cmocka_unit_test(
            docking_starts_a_raid_once_for_each_player_and_getting_out_brings_the_loot),
        cmocka_unit_test(losing_the_drone_loses_the_loot_and_not_the_ship),
        cmocka_unit_test(a_raid_is_abandoned_by_order_or_when_the_ship_is_taken_away),
        cmocka_unit_test(only_the_flagship_boards),
        cmocka_unit_test(watchers_loiter_at_one),
        cmocka_unit_test(a_scenario_has_those_that_it_lists),
        cmocka_unit_test(
            with_the_switch_off_there_are_none_and_the_rules_of_raids_are_no_part_of_the_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
