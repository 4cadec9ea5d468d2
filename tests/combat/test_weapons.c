// Damage, energy, disabling, orders to fire and their refusals, and what a fight lets a player see.
#include "combat/fights.h"

#include <stdio.h>

// Pirates that can't move or fire.
#define HULKS                                                                                      \
    ("{\"ship_templates\": {\"raider\": {\"modules\": [], \"stats\": {\"hull\": 100, \"armour\": " \
     "20,"                                                                                         \
     "\"shields\": 10, \"scanner_range\": 0}}}}")

TEST(damage_takes_shields_then_armour_then_hull) {
    orr_world *world = clearing(HULKS, ARMED(BEAM));
    const orr_id hulk = spawn(world, "pirates", 800, 1);
    give(world, ORR_ATTACK, .target = hulk);
    for (int dealt = 5; dealt < 130; dealt += 5) {
        await_event(world, ORR_EVENT_HIT, 5);
        const orr_warship_condition left = left_of(world, hulk);
        assert_near(left.shields, fmax(10 - dealt, 0), 0);
        assert_near(left.armour, fmin(fmax(30 - dealt, 0), 20), 0);
        assert_near(left.hull, fmin(130 - dealt, 100), 0);
    }
    assert_int_equal(await_event(world, ORR_EVENT_WRECKED, 5).target, hulk);
    assert_true(times_told(world, ATTACK_ENDED) == 1 && !the_arms(world).target);
    assert_true(warship_count(world) == 0 && last_known(world, hulk).id == 0);
    orr_world_free(world);
}

TEST(the_capacitor_limits_the_rate_of_fire) {
    orr_world *world = clearing(HULKS, "ship_templates.raider.stats.hull=1e6", ARMED(BEAM),
                                "ship.stats.capacitor=20", "ship.stats.recharge=2");
    give(world, ORR_ATTACK, .target = spawn(world, "pirates", 800, 1));
    step(world, 1002);
    assert_int_equal(times_told(world, HIT), (20 + 2 * 100) / 4);
    give(world, ORR_CEASE_FIRE);
    step(world, 100);
    assert_true(times_told(world, HIT) == 55 && the_arms(world).capacitor == 20);
    orr_world_free(world);
}

TEST(a_shot_takes_its_time_and_a_beam_is_drawn_for_one_tick) {
    orr_world *world = clearing(HULKS, ARMED(CANNON "," BEAM));
    const orr_id hulk = spawn(world, "pirates", 850, 1);
    give(world, ORR_ATTACK, .target = hulk);
    step(world, 1);
    size_t count;
    orr_shot *shots = read_rows(orr_shot, &count, world, ORR_VIEW_SHOTS);
    assert_true(count == 2 && !shots[0].beam && shots[1].beam && shots[1].player == 1);
    assert_true(shots[0].end_x == 200 && shots[1].end_x == 850);
    free(shots);
    orr_weapon *weapons = read_rows(orr_weapon, &count, world, ORR_VIEW_WEAPONS);
    assert_true(count == 2 && weapons[0].speed == 2000 && weapons[1].loaded_tick == 6);
    free(weapons);
    give(world, ORR_CEASE_FIRE);
    step(world, 1);
    assert_near(read_row(orr_shot, world, ORR_VIEW_SHOTS).x, 200, 1e-9);
    const orr_event hit = await_event(world, ORR_EVENT_HIT, 10);
    assert_int_equal(hit.tick, 6);
    assert_near(hit.x, 850 - 23, 1e-6);
    orr_world_free(world);
}

TEST(a_shot_can_be_dodged_or_hit_a_ship_in_the_way) {
    orr_world *world = clearing(HULKS, ARMED(CANNON));
    const orr_id far = spawn(world, "pirates", 1100, 1), near = spawn(world, "pirates", 500, 1);
    station(world, "hauler", 200);
    give(world, ORR_ATTACK, .target = far);
    assert_int_equal(await_event(world, ORR_EVENT_HIT, 10).target, near);
    assert_int_equal(times_told(world, DAMAGED), 0);
    orr_world_free(world);

    world = clearing_from(make_rules("trader", FIGHTS, ARMED(CANNON)), 2);
    put(world, RIVAL, 1, 1100);
    give(world, ORR_ATTACK, .target = RIVAL);
    step(world, 1);
    give(world, ORR_CEASE_FIRE);
    orr_world *still = clone_world(world);
    rival_orders(world, ORR_STEER, .x = 1.57, .value = 1);
    step(world, 20);
    step(still, 20);
    assert_true(true_ship(world, RIVAL).hull == 100 && true_ship(still, RIVAL).hull == 96);
    orr_world_free(still);
    orr_world_free(world);
}

TEST(a_planet_gives_cover_and_warships_fly_round_it) {
    orr_world *world = clearing(TOUGH, ARMED("\"lance\""));
    put(world, 0, read_row(orr_galaxy, world, ORR_VIEW_GALAXY).home, 0);
    const orr_object home = first_object(world, ORR_OBJECT_HOME);
    orr_result made = {.size = sizeof made};
    give(world, ORR_PLACE_SHIP, .x = home.x - home.radius - 50, .y = home.y);
    assert_ok(order(world,
                    A_COMMAND(ORR_SPAWN_HOSTILES,
                              .item = item_with_key(world, ORR_CATALOG_DOCTRINES, "fold_hunters"),
                              .x = home.x + home.radius + 50, .y = home.y, .amount = 1),
                    &made));
    give(world, ORR_ATTACK, .target = made.id);
    step(world, 5);
    assert_true(times_told(world, HIT) == 0 && times_told(world, DAMAGED) == 0);
    for (int tick = 0; tick < 100 && !times_told(world, DAMAGED); tick++) {
        step(world, 1);
        const orr_warship now = warship(world, made.id);
        assert_true(hypot(now.x - home.x, now.y - home.y) >= home.radius + 23);
    }
    assert_true(times_told(world, DAMAGED) > 0);
    give(world, ORR_DOCK, .target = home.id);
    await_event(world, ORR_EVENT_DOCKED, 100);
    refuses(world, ORR_SHELTERED, "undock", ORR_ATTACK, .target = made.id);
    const orr_arms docked = the_arms(world);
    step(world, 300);
    assert_true(docked.hull == the_arms(world).hull &&
                (double)docked.overhaul_price == 5 * (1e5 - docked.hull));
    give(world, ORR_OVERHAUL);
    assert_true(the_arms(world).hull == 1e5 &&
                the_ship(world).credits == 5000 - docked.overhaul_price);
    refuses(world, ORR_ALREADY_DONE, "whole", ORR_OVERHAUL);
    orr_world_free(world);
}

TEST(aimed_fire_disables_for_a_time) {
    orr_world *world =
        clearing_from(make_rules("trader", FIGHTS, ARMED(BEAM), "ship.stats.shields=10"), 2);
    put(world, RIVAL, 1, 500);
    give(world, ORR_ATTACK, .target = RIVAL, .option = ORR_AIM_WEAPONS);
    orr_event hit;
    for (int shot = 1; shot <= 2 + 5; shot++) {
        hit = await_event(world, ORR_EVENT_HIT, 5);
        assert_int_equal(hit.item, shot == 7 ? ORR_AIM_WEAPONS : 0);
    }
    give(world, ORR_CEASE_FIRE);
    rival_orders(world, ORR_ATTACK, .target = the_ship(world).id);
    assert_int_equal(await_event(world, ORR_EVENT_DAMAGED, 300).tick, hit.tick + 200);
    assert_true(the_arms(world).aggressive_until > 0);
    orr_arms rival;
    assert_ok(
        orr_world_view(world, 2, A_QUERY(ORR_VIEW_ARMS), &(orr_rows)ORR_ROW(&rival), &last_error));
    assert_int_equal(rival.aggressive_until, 0);
    orr_world_free(world);
}

TEST(an_armed_fleet_ship_defends_itself_and_its_leader) {
    orr_world *world = clearing(TOUGH, "ship_templates.hauler.stats.hull=1e5");
    const orr_id hauler = station(world, "hauler", 30000),
                 guard = station(world, "corvette", 29900);
    const orr_id idle = station(world, "corvette", 30100);
    give(world, ORR_ESCORT, .ship = guard, .target = hauler);
    give(world, ORR_GIVE_CARGO, .ship = hauler, .item = 1, .amount = 9);
    const orr_id pirate = spawn(world, "pirates", 31000, 1);
    await_event(world, ORR_EVENT_ENGAGED, 200);
    assert_int_equal(times_told(world, HIT), 0);
    orr_world *held = clone_world(world);
    assert_int_equal(await_event(world, ORR_EVENT_WRECKED, 200).target, pirate);
    assert_int_equal(arms_of(world, guard).aggressive_until, 0);
    assert_near(arms_of(world, idle).capacitor, 100, 0);
    assert_int_equal(count_rows(world, ORR_VIEW_STANDING_ORDERS), 1);

    give(held, ORR_CEASE_FIRE, .ship = guard, .option = 1);
    step(held, 200);
    assert_int_equal(times_told(held, HIT), 0);
    orr_world_free(held);

    put(world, idle, 1, -30000);
    spawn(world, "fold_hunters", -30800, 1);
    assert_int_equal(await_event(world, ORR_EVENT_HIT, 20).ship, idle);
    orr_world_free(world);
}

TEST(a_ship_on_a_standing_order_can_be_stopped_and_taken) {
    orr_world *world = clearing("ship_templates.hauler.stats.boost_speed=100",
                                "ship_templates.hauler.stats.speed=100");
    const orr_id hauler = station(world, "hauler", 30000);
    give(world, ORR_KEEP_WATCH, .ship = hauler, .target = first_object(world, ORR_OBJECT_GATE).id);
    const orr_id core = spawn(world, "optimizers", 29000, 4);
    assert_int_equal(await_event(world, ORR_EVENT_DISABLED, 500).ship, hauler);
    assert_int_equal(count_rows(world, ORR_VIEW_STANDING_ORDERS), 0);
    refuses(world, ORR_ENGINES_DISABLED, "", ORR_ESCORT, .ship = hauler);
    assert_sound(world, 0);
    assert_int_equal(await_event(world, ORR_EVENT_CAPTURED, 1000).target, core);
    assert_sound(world, 0);
    orr_world_free(world);
}

TEST(orders_are_refused_with_their_reasons) {
    orr_world *world = clearing(ARMED(BEAM ", \"cargo_scanner\""));
    const orr_id near = spawn(world, "watchers", 9000, 1),
                 unseen = spawn(world, "watchers", 30000, 1);
    const orr_id hauler = station(world, "hauler", 100);
    refuses(world, ORR_UNARMED, "no weapon", ORR_ATTACK, .ship = hauler, .target = near);
    refuses(world, ORR_WRONG_TARGET, "own", ORR_ATTACK, .target = hauler);
    refuses(world, ORR_NOT_FOUND, "in sight", ORR_ATTACK, .target = unseen);
    refuses(world, ORR_NOT_FOUND, "in sight", ORR_HAIL, .target = nth_of_pack(near, 1));
    refuses(world, ORR_NO_SCANNER, "battle", ORR_SCAN_SHIP, .target = near,
            .option = ORR_SCANNER_BATTLE);
    refuses(world, ORR_NOT_DOCKED, "docked", ORR_OVERHAUL);
    refuses(world, ORR_NOBODY_PRESENT, "system 2", ORR_SPAWN_HOSTILES, .item = 1, .target = 2);
    put(world, hauler, 1, 29000);
    refuses(world, ORR_BEYOND_SCANNER, "15000 px", ORR_SCAN_SHIP, .target = unseen,
            .option = ORR_SCANNER_HOLD);
    put(world, 0, 2, 0);
    refuses(world, ORR_OTHER_SYSTEM, "another", ORR_ATTACK, .target = unseen);
    orr_world_free(world);

    world = clearing("combat.enabled=false");
    refuses(world, ORR_MODULE_OFF, "combat", ORR_CEASE_FIRE);
    refuses(world, ORR_MODULE_OFF, "combat", ORR_SPAWN_HOSTILES, .item = 1);
    assert_refused(ask(world, A_QUERY(ORR_VIEW_WARSHIPS), &(orr_rows){0}), ORR_MODULE_OFF,
                   "combat");
    orr_world_free(world);
}

TEST(a_probe_reads_a_hold_or_firepower) {
    orr_world *world =
        clearing_from(make_rules("trader", FIGHTS, BOTH_SCANNERS, "goods.ore.price=12"), 2);
    put(world, RIVAL, 1, 500);
    give(world, ORR_GIVE_CARGO, .ship = RIVAL,
         .item = item_with_key(world, ORR_CATALOG_GOODS, "ore"), .amount = 7);
    orr_event scan;
    give(world, ORR_SCAN_SHIP, .target = RIVAL, .option = ORR_SCANNER_HOLD);
    events_of_kind(world, ORR_EVENT_SCANNED, &scan);
    assert_near(scan.value, 84, 0);
    give(world, ORR_SCAN_SHIP, .target = spawn(world, "fold_hunters", 9000, 1),
         .option = ORR_SCANNER_BATTLE);
    events_of_kind(world, ORR_EVENT_SCANNED, &scan);
    assert_near(scan.value, 5 / 0.5 + 4 / 0.5, 0);
    orr_world_free(world);
}

TEST(an_attacker_out_of_range_is_in_no_view_or_event) {
    orr_world *world = clearing(TOUGH, "ship.stats.scanner_range=300");
    const orr_id hunter = spawn(world, "fold_hunters", 800, 3);
    char id[32];
    (void)snprintf(id, sizeof id, "%llu", (unsigned long long)hunter);
    static const char *const methods[] = {"warships", "shots", "in_sight", "last_known",
                                          "parley",   "arms",  "events"};
    uint64_t shots = 0;
    for (int tick = 0; tick < 40; tick++) {
        step(world, 1);
        shots += count_rows(world, ORR_VIEW_SHOTS);
        for (size_t i = 0; i < COUNT_OF(methods); i++) {
            char request[128];
            (void)snprintf(request, sizeof request,
                           "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"%s\"}", methods[i]);
            char *answer = call_rpc(world, request);
            assert_true(strstr(answer, "result") && !strstr(answer, id) &&
                        !strstr(answer, "\"beam\":true"));
            free(answer);
        }
    }
    assert_true(shots > 0 && times_told(world, DAMAGED) > 5 && times_told(world, ENGAGED) == 1);
    orr_world_free(world);
}

TEST(a_warship_that_is_left_behind_leaves_a_record) {
    orr_world *world = clearing(TOUGH);
    const orr_id pirate = spawn(world, "pirates", -14000, 1);
    assert_int_equal(await_event(world, ORR_EVENT_CONTACT_GAINED, SWEEP).target, pirate);
    give(world, ORR_FLY_TO, .x = 9000, .y = CLEARING);
    await_event(world, ORR_EVENT_CONTACT_LOST, 100);
    assert_near(the_ship(world).x, 1000 + 220, 220);
    assert_true(last_known(world, pirate).x == -14000 && !count_rows(world, ORR_VIEW_WARSHIPS));
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_takes_shields_then_armour_then_hull),
        cmocka_unit_test(the_capacitor_limits_the_rate_of_fire),
        cmocka_unit_test(a_shot_takes_its_time_and_a_beam_is_drawn_for_one_tick),
        cmocka_unit_test(a_shot_can_be_dodged_or_hit_a_ship_in_the_way),
        cmocka_unit_test(a_planet_gives_cover_and_warships_fly_round_it),
        cmocka_unit_test(aimed_fire_disables_for_a_time),
        cmocka_unit_test(an_armed_fleet_ship_defends_itself_and_its_leader),
        cmocka_unit_test(a_ship_on_a_standing_order_can_be_stopped_and_taken),
        cmocka_unit_test(orders_are_refused_with_their_reasons),
        cmocka_unit_test(a_probe_reads_a_hold_or_firepower),
        cmocka_unit_test(an_attacker_out_of_range_is_in_no_view_or_event),
        cmocka_unit_test(a_warship_that_is_left_behind_leaves_a_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
