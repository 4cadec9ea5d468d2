// The `restoration` preset, and its master switch. ORRERY_TEST_SEEDS asks for a longer run.
#include "fleet/fleets.h"
#include "support/pilots.h"

enum { KEYSTONE = 1, BOREAL, AURORA, COOLDOWN = 6000, HOLD = 50, PARTS = 9 };

#define the_switch(world) read_row(orr_master_switch, world, ORR_VIEW_MASTER_SWITCH)
#define refused(world, kind, status, words)                                                        \
    assert_refused(order(world, A_COMMAND(kind), NULL), status, words)

static void mend_ring(orr_world *world, orr_id gates) {
    for (orr_id i = 0; i < gates; i++)
        set_gate(world, BOREAL + i, BOREAL + (i + 1) % 4, OPERATIONAL);
}

static orr_status order_as(orr_world *world, uint32_t player, const orr_command *command) {
    return orr_world_command(world, player, command, NULL, &last_error);
}

static void dock_at_switch(orr_world *world, uint32_t player) {
    assert_ok(order_as(world, player, A_COMMAND(ORR_DOCK, .target = the_switch(world).site)));
    step(world, 300);
}

static orr_world *restoration(uint32_t players, const orr_allocator *allocator) {
    orr_rules *rules = make_rules("restoration");
    orr_world *world =
        world_with(.seed = "ring", .rules = rules, .players = players, .allocator = allocator);
    orr_rules_free(rules);
    return world;
}

// Its cooldown is over, and the first player is docked there.
static orr_world *long_since_thrown(uint32_t players, const orr_allocator *allocator) {
    orr_world *world = restoration(players, allocator);
    mend_ring(world, 4);
    dock_at_switch(world, 1);
    give(world, ORR_THROW_SWITCH);
    step(world, COOLDOWN);
    return world;
}

static orr_career career_of(const orr_world *world, uint32_t player) {
    orr_career career;
    assert_ok(orr_world_view(world, player, A_QUERY(ORR_VIEW_CAREER), &(orr_rows)ORR_ROW(&career),
                             &last_error));
    return career;
}

TEST(auto_wins_alone_or_in_company) {
    orr_rules *rules = make_rules("restoration");
    for (uint32_t seed = 1; seed <= seeds_or(6); seed++) {
        const uint32_t players = 1 + seed % 3;
        orr_world *world = world_with(.seed = nth_seed(seed), .rules = rules, .players = players);
        orr_pilot pilots[3];
        for (uint32_t i = 0; i < players; i++) pilots[i] = A_PILOT(ORR_PILOT_AUTO, .player = i + 1);
        assert_ok(orr_pilots_step(world, pilots, players, LONGEST_GAME, NULL, &last_error));
        for (uint32_t i = 0; i < players; i++) {
            const orr_career career = career_of(world, i + 1);
            assert_true(career.won && career.objectives_done == 5 && pilots[i].refused == 0);
            assert_int_equal(career.won_tick, the_switch(world).finish_tick - COOLDOWN);
        }
        assert_sound(world, 0);
        orr_world_free(world);
    }
    orr_rules_free(rules);
}

TEST(four_gates_arm_the_switch_and_its_throw_wins_for_all_once) {
    orr_world *world = restoration(2, NULL);
    give(world, ORR_PLACE_SHIP, .ship = ship_of(world, 2).id, .target = BOREAL, .x = 3000);
    dock_at_switch(world, 1);
    mend_ring(world, 3);
    orr_result result = {.size = sizeof result};
    assert_refused(order(world, A_COMMAND(ORR_THROW_SWITCH), &result), ORR_SWITCH_UNARMED,
                   "1 of its 4");
    assert_true(result.missing == 1 && the_switch(world).state == ORR_SWITCH_STATE_UNARMED);
    mend_ring(world, 4);
    assert_int_equal(the_switch(world).state, ORR_SWITCH_STATE_ARMED);
    refused(world, ORR_HOLD_SWITCH, ORR_SWITCH_NOT_THROWN, "after it is thrown");
    assert_refused(order_as(world, 2, A_COMMAND(ORR_THROW_SWITCH)), ORR_NOT_AT_SWITCH, "docked");
    assert_true(career_of(world, 2).objectives_done < 4 && !career_of(world, 1).won);
    give(world, ORR_THROW_SWITCH);
    const uint64_t won = the_tick(world);
    assert_true(career_of(world, 1).won_tick == won && career_of(world, 2).won_tick == won);
    world = reload_world(world);
    refused(world, ORR_THROW_SWITCH, ORR_ALREADY_DONE, "thrown already");

    step(world, COOLDOWN - 1);
    assert_refused(order(world, A_COMMAND(ORR_HOLD_SWITCH), &result), ORR_SWITCH_COOLING,
                   "before tick");
    assert_int_equal(result.missing, 1);
    step(world, 1);
    give(world, ORR_HOLD_SWITCH);
    const orr_event reset = await_event(world, ORR_EVENT_SWITCH_RESET, HOLD);
    assert_true(reset.tick == won + COOLDOWN + HOLD && reset.player == 1 && !reset.ship);
    refused(world, ORR_HOLD_SWITCH, ORR_SWITCH_NOT_THROWN, "");
    mend_ring(world, 4);
    give(world, ORR_THROW_SWITCH);
    assert_int_equal(events_of_kind(world, ORR_EVENT_WON, NULL), 1);
    assert_int_equal(career_of(world, 1).won_tick, won);
    orr_world_free(world);
}

TEST(a_hold_must_be_unbroken_and_is_one_ships) {
    orr_world *world = long_since_thrown(2, NULL);
    dock_at_switch(world, 2);
    refused(world, ORR_RELEASE_SWITCH, ORR_SWITCH_NOT_HELD, "doesn't hold");
    const uint32_t ways[] = {ORR_RELEASE_SWITCH, ORR_UNDOCK};
    for (uint32_t way = 0; way < 2; way++) {
        give(world, ORR_HOLD_SWITCH);
        assert_refused(order_as(world, 2, A_COMMAND(ORR_HOLD_SWITCH)), ORR_SWITCH_HELD, "another");
        step(world, HOLD - 1);
        give(world, ways[way]);
        step(world, 2ULL * HOLD);
        assert_int_equal(events_of_kind(world, ORR_EVENT_SWITCH_RELEASED, NULL), way + 1);
        assert_int_equal(the_switch(world).state, ORR_SWITCH_STATE_THROWN);
    }
    for (int tick = 0; tick < HOLD; tick += 10) {
        assert_ok(order_as(world, 2, A_COMMAND(ORR_HOLD_SWITCH)));
        assert_int_equal(the_switch(world).holder, 2);
        world = reload_world(world);
        step(world, 10);
    }
    assert_int_equal(the_switch(world).resets, 1);
    orr_world_free(world);
}

TEST(a_ship_whose_standing_order_takes_it_away_lets_go) {
    orr_world *world =
        world_for(1, make_rules("restoration", "master_switch.site=1", "master_switch.cooldown=1",
                                "master_switch.hold=60"));
    mend_ring(world, 4);
    dock_at_switch(world, 1);
    give(world, ORR_THROW_SWITCH);
    const orr_id hauler = new_ship(world, "hauler");
    give(world, ORR_HAUL, .ship = hauler, .target = the_switch(world).site,
         .destination = port_in(world, BOREAL), .item = ORE);
    step(world, 100);
    give(world, ORR_HOLD_SWITCH, .ship = hauler);
    await_event(world, ORR_EVENT_SWITCH_RELEASED, 2ULL * TURNAROUND);
    orr_world_free(reload_world(world));
}

static void read_answers(const orr_world *world, orr_part parts[4][PARTS]) {
    for (orr_id i = 0; i < 4; i++) {
        const orr_gate gate = true_gate(world, BOREAL + i, BOREAL + (i + 1) % 4);
        orr_rows rows = ORR_ROWS(parts[i]);
        assert_ok(ask(world, A_QUERY(ORR_INSPECT_ASSEMBLY, .target = gate.id), &rows));
        assert_true(rows.count == PARTS && gate.ore_missing == 60 && !gate.under_repair &&
                    gate.far_state == OPERATIONAL);
    }
}

TEST(a_reset_breaks_the_gates_afresh_and_keeps_what_was_built) {
    orr_world *world = restoration(1, NULL);
    orr_part before[4][PARTS], after[4][PARTS];
    read_answers(world, before);
    assert_true(play_out(world, ORR_PILOT_AUTO).won);
    const uint32_t arm = item_with_key(world, ORR_CATALOG_BUILDS, "improved_arm");
    give(world, ORR_GRANT_RESEARCH,
         .item = item_with_key(world, ORR_CATALOG_RESEARCH, "improved_arm"));
    give(world, ORR_GIVE_MINERALS, .amount = 200);
    give(world, ORR_DOCK, .target = first_object(world, ORR_OBJECT_HOME).id);
    await_event(world, ORR_EVENT_DOCKED, A_FLIGHT);
    give(world, ORR_BUILD, .item = arm);
    dock_at_switch(world, 1);
    step(world, COOLDOWN);
    give(world, ORR_HOLD_SWITCH);
    const orr_ship ship = the_ship(world);
    const orr_career career = career_of(world, 1);
    step(world, HOLD);
    read_answers(world, after);
    for (int gate = 0; gate < 4; gate++)
        assert_memory_not_equal(before[gate], after[gate], sizeof *before);
    const orr_ship kept = the_ship(world);
    const orr_career still = career_of(world, 1);
    assert_true(kept.mining_rate == 1.5 && kept.credits == ship.credits &&
                kept.docked == ship.docked);
    assert_memory_equal(&still, &career, sizeof career);
    assert_int_equal(the_switch(world).gates_left, 4);
    assert_sound(world, 0);
    orr_world_free(world);
}

TEST(running_out_of_memory_only_delays_a_reset) {
    Counter counter;
    counter_start(&counter);
    orr_world *plain = long_since_thrown(1, &counter.allocator);
    give(plain, ORR_HOLD_SWITCH);
    step(plain, HOLD - 1);
    orr_world *start = clone_world(plain);
    step(plain, 1);
    uint64_t failures = 0;
    for (uint64_t nth = 1; failures + 1 == nth; nth++) {
        orr_world *world = clone_world(start);
        counter.fail_at = counter.calls + nth;
        failures += orr_world_step(world, 1, NULL, NULL) != ORR_OK;
        counter.fail_at = 0;
        assert_int_equal(the_switch(world).gates_left, failures == nth ? 0 : 4);
        world = reload_world(world);
        step(world, the_tick(plain) - the_tick(world));
        assert_same_state(world, plain);
        orr_world_free(world);
    }
    assert_true(failures > 0);
    orr_world_free(start);
    orr_world_free(plain);
}

TEST(rules_that_make_no_sense_are_refused) {
    const char *const cases[][2] = {
        {"{\"workshop\": {\"stages\": {\"test\": null}}}", "needs one stage of the kind test"},
        {"{\"workshop\": {\"stages\": {\"leads\": {\"parts\": 3}}}}", "in pairs"},
        {"{\"workshop\": {\"stages\": {\"core\": {\"parts\": 2}}}}", "must be 1"},
        {"{\"workshop\": {\"stages\": {\"balance\": {\"most\": 0}}}}", "at least 1"},
        {"{\"workshop\": {\"reach\": 10}}", "flight.standoff"},
        {"{\"master_switch\": {\"site\": 3}}", "past the 2 planets and stations"},
        {"{\"master_switch\": {\"enabled\": false}}", "master_switch.enabled is false"},
        {"{\"gates\": {\"enabled\": false}}", "needs scenario.enabled and gates.enabled"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const orr_overlay overlay = {.kind = ORR_OVERLAY_JSON, .text = cases[i][0]};
        const orr_rules_desc desc = {.size = sizeof desc,
                                     .preset = "restoration",
                                     .overlays = &overlay,
                                     .overlay_count = 1,
                                     .overlay_stride = sizeof overlay};
        orr_rules *rules;
        assert_refused(orr_rules_create(&desc, &rules, &last_error), ORR_BAD_RULES, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(auto_wins_alone_or_in_company),
        cmocka_unit_test(four_gates_arm_the_switch_and_its_throw_wins_for_all_once),
        cmocka_unit_test(a_hold_must_be_unbroken_and_is_one_ships),
        cmocka_unit_test(a_ship_whose_standing_order_takes_it_away_lets_go),
        cmocka_unit_test(a_reset_breaks_the_gates_afresh_and_keeps_what_was_built),
        cmocka_unit_test(running_out_of_memory_only_delays_a_reset),
        cmocka_unit_test(rules_that_make_no_sense_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
