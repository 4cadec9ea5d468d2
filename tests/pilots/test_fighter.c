// The fighter beside the unarmed `auto`, against packs that the host puts in its way.
#include "combat/fights.h"
#include "support/saves.h"

#define KIT ARMED("\"battle_scanner\", \"shield_generator\", \"mass_driver\", \"mass_driver\"")

static void let_play(orr_world *world, uint32_t kind, uint64_t ticks) {
    orr_pilot pilot = A_PILOT(kind);
    let_fly(world, &pilot, ticks);
    assert_int_equal(pilot.refused, 0);
}

// A pack that attacks at once, and that no ship can outrun.
#define REAVERS                                                                                    \
    ("{\"combat\": {\"doctrines\": {\"reavers\": {\"leader\": \"raider\", \"picks\": \"nearest\"," \
     "\"notice\": 50000, \"leash\": 500000, \"verdicts\": [{\"response\": \"attack\"}]}}},"        \
     "\"ship_templates\": {\"raider\": {\"modules\": [\"pulse_beam\"],"                            \
     "\"stats\": {\"speed\": 2000, \"thrust\": 4000, \"scanner_range\": 50000}}}}")

TEST(the_fighter_arms_itself_and_wins_fights_that_an_unarmed_pilot_loses) {
    for (uint32_t seed = 1; seed <= combat_seeds(4); seed++) {
        orr_world *world = make_world("trader", nth_seed(seed), FIGHTS, REAVERS,
                                      "ship.credits=60000", "objectives.fortune.goal=1e9");
        orr_world *unarmed = clone_world(world);
        while (count_rows(world, ORR_VIEW_FLEET) < 2) {
            let_play(world, ORR_PILOT_FIGHTER, 10);
            assert_true(the_tick(world) < 6000);
        }
        assert_int_equal(count_rows(world, ORR_VIEW_WEAPONS), 2);
        assert_int_equal(read_row(orr_standing_order, world, ORR_VIEW_STANDING_ORDERS).kind,
                         ORR_ORDER_ESCORT);
        orr_world *both[] = {world, unarmed};
        for (size_t i = 0; i < 2; i++) {
            put(both[i], 0, the_ship(both[i]).system, 0);
            spawn(both[i], "reavers", 3000, 2);
            let_play(both[i], i ? ORR_PILOT_AUTO : ORR_PILOT_FIGHTER, 300);
        }
        assert_true(times_told(world, WRECKED) == 2 && the_arms(world).hull > 0);
        assert_int_equal(the_ship(unarmed).state, ORR_SHIP_DESTROYED);
        orr_world_free(unarmed);
        orr_world_free(world);
    }
}

TEST(it_seeks_out_a_far_pack_and_overhauls_afterwards_however_the_ticks_are_split) {
    orr_world *world =
        clearing(KIT, "modules.shield_generator.bonuses.shields=1", "ship.stats.hull=400",
                 "ship.credits=3000", "research.enabled=true");
    spawn(world, "pirates", 9000, 3);
    orr_world *split = clone_world(world);
    while (times_told(split, WRECKED) < 3) {
        let_play(split, ORR_PILOT_FIGHTER, 7);
        if (the_tick(split) % 10 == 1) split = reload_world(split);
        assert_true(the_tick(split) < 1000);
    }
    let_play(world, ORR_PILOT_FIGHTER, the_tick(split));
    assert_same_state(world, split);
    assert_true(the_arms(world).hull < 400);
    while (the_arms(world).overhaul_price) {
        let_play(world, ORR_PILOT_FIGHTER, 50);
        assert_true(the_tick(world) < 5000);
    }
    orr_world_free(split);
    orr_world_free(world);
}

static void assert_holds_fire(orr_world *world) {
    for (int second = 0; second < 12; second++) {
        let_play(world, ORR_PILOT_FIGHTER, 10);
        assert_int_equal(the_arms(world).target, 0);
    }
    assert_int_equal(times_told(world, ENGAGED), 0);
    orr_world_free(world);
}

TEST(it_leaves_alone_watchers_those_beside_them_and_packs_that_are_too_strong) {
    orr_world *world = clearing(KIT, TOUGH);
    spawn(world, "watchers", 1500, 1);
    spawn(world, "pirates", 1000, 1);
    assert_holds_fire(world);
    world = clearing(KIT);
    spawn(world, "optimizers", 9000, 7);
    assert_holds_fire(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fighter_arms_itself_and_wins_fights_that_an_unarmed_pilot_loses),
        cmocka_unit_test(
            it_seeks_out_a_far_pack_and_overhauls_afterwards_however_the_ticks_are_split),
        cmocka_unit_test(it_leaves_alone_watchers_those_beside_them_and_packs_that_are_too_strong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
