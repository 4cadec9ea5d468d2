// The `tutorial` preset, and how `auto` repairs gates. ORRERY_TEST_SEEDS asks for a longer run.
#include "gates/gates.h"
#include "support/journal.h"
#include "support/pilots.h"

#include <string.h>

enum { HAVEN = 1, EMBER, THE_MAW };

TEST(a_dormant_gate_cuts_off_the_black_hole) {
    orr_world *world = make_world("tutorial", "any");
    assert_int_equal(read_row(orr_galaxy, world, ORR_VIEW_GALAXY).systems, 3);
    assert_true(read_row(orr_system, world, ORR_INSPECT_SYSTEMS, .target = THE_MAW).horizon > 0);
    const orr_gate dead = true_gate(world, THE_MAW, EMBER), live = true_gate(world, HAVEN, EMBER);
    assert_true(dead.state == DORMANT && dead.far_state == OPERATIONAL && !live.state &&
                !live.far_state);
    assert_refused(ask(world, A_QUERY(ORR_INSPECT_ROUTE, .origin = HAVEN, .target = THE_MAW),
                       &(orr_rows){.stride = sizeof(orr_hop)}),
                   ORR_NO_ROUTE, "");
    orr_world_free(world);
}

static void fly_until(orr_world *world, orr_pilot *pilot, uint32_t kind, orr_id target) {
    orr_stop stop = {.size = sizeof stop};
    stop.until[kind] = 1;
    assert_ok(orr_pilots_step(world, pilot, 1, LONGEST_GAME, &stop, &last_error));
    orr_event event = {0};
    assert_true(stop.event == kind && events_of_kind(world, kind, &event) > 0);
    if (target) assert_int_equal(event.target, target);
}

TEST(auto_is_refused_at_the_dead_gate_folds_wakes_it_and_flies_home) {
    for (uint32_t seed = 1; seed <= seeds_or(6); seed++) {
        orr_world *world = make_world("tutorial", nth_seed(seed));
        orr_pilot pilot = A_PILOT(ORR_PILOT_AUTO);
        fly_until(world, &pilot, ORR_EVENT_JUMP_STARTED, EMBER);
        fly_until(world, &pilot, ORR_EVENT_FOLD_STARTED, THE_MAW);
        assert_true(pilot.refused == 1 && the_ship(world).system == EMBER);
        const orr_command jump =
            *A_COMMAND(ORR_JUMP, .target = true_gate(world, EMBER, THE_MAW).id);
        assert_refused(orr_world_check(world, 1, &jump, NULL, &last_error), ORR_FAR_GATE_DORMANT,
                       "far end");
        fly_until(world, &pilot, ORR_EVENT_GATE_WOKEN, true_gate(world, THE_MAW, EMBER).id);
        assert_int_equal(read_row(orr_career, world, ORR_VIEW_CAREER).won_tick, the_tick(world));
        fly_until(world, &pilot, ORR_EVENT_JUMP_STARTED, EMBER);
        fly_until(world, &pilot, ORR_EVENT_OBJECTIVE_DONE, 0);
        assert_true(the_ship(world).system == HAVEN && pilot.finished && pilot.refused == 1);
        step_days(world, 5);
        assert_int_equal(true_gate(world, THE_MAW, EMBER).state, OPERATIONAL);
        assert_sound(world, 0);
        orr_world_free(world);
    }
}

TEST(the_game_is_commands_alone_however_it_is_split) {
    orr_world *whole = make_world("tutorial", "split"), *split = clone_world(whole);
    start_journal(whole, .hash_every = 500);
    orr_pilot pilot = A_PILOT(ORR_PILOT_AUTO);
    let_fly(whole, &pilot, LONGEST_GAME);
    assert_true(pilot.finished);
    assert_ok(orr_journal_stop(whole, &last_error));
    char *journal = NULL;
    drain_journal(whole, &journal);
    assert_null(strstr(journal, "inspect."));
    assert_replays_as(journal, whole);
    free(journal);
    for (uint32_t lap = 0; the_tick(split) < the_tick(whole); lap++) {
        let_fly(split, &pilot, 7);
        if (lap % 40 == 0) split = reload_world(split);
    }
    assert_same_state(split, whole);
    orr_world_free(whole);
    orr_world_free(split);
}

TEST(auto_earns_the_ore_for_gates_in_a_generated_galaxy) {
    for (uint32_t seed = 1; seed <= seeds_or(3); seed++) {
        orr_world *world = make_world(
            "trader", nth_seed(seed), "gates.broken_share=0.7", "hazards.enabled=false",
            "{\"objectives\": {\"fortune\": null, \"mend\": {\"kind\": \"gate\", \"goal\": 2}}}");
        assert_true(play_out(world, ORR_PILOT_AUTO).won);
        orr_world_free(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dormant_gate_cuts_off_the_black_hole),
        cmocka_unit_test(auto_is_refused_at_the_dead_gate_folds_wakes_it_and_flies_home),
        cmocka_unit_test(the_game_is_commands_alone_however_it_is_split),
        cmocka_unit_test(auto_earns_the_ore_for_gates_in_a_generated_galaxy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
