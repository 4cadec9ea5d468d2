// The two steps of a repair.
#include "gates/gates.h"
#include "support/journal.h"

static void load_ore(orr_world *world, orr_id ship, int64_t units) {
    give(world, ORR_GIVE_CARGO, .ship = ship, .item = ORE, .amount = units);
}

static orr_event deliver(orr_world *world, int64_t most) {
    give(world, ORR_DELIVER_ORE, .target = true_gate(world, SOL, VEGA).id, .amount = most);
    return await_event(world, ORR_EVENT_ORE_DELIVERED, A_FLIGHT);
}

static orr_event start_handshake(orr_world *world) {
    give(world, ORR_WAKE_GATE, .target = true_gate(world, SOL, VEGA).id);
    return await_event(world, ORR_EVENT_REPAIR_STARTED, A_FLIGHT);
}

static void send(orr_world *world, uint32_t player, uint32_t kind) {
    const orr_command command = *A_COMMAND(kind, .target = true_gate(world, SOL, VEGA).id);
    assert_ok(orr_world_command(world, player, &command, NULL, &last_error));
}

TEST(ore_in_several_loads_and_a_handshake_open_a_lane) {
    orr_world *world = narrows_world(AT_SOL("broken"));
    assert_false(known_gate(world, SOL, VEGA).under_repair);
    load_ore(world, 0, 100);
    orr_event load = deliver(world, 30);
    assert_true(load.amount == 30 && load.item == ORE_NEEDED - 30);
    load = deliver(world, 0);
    assert_true(load.amount == 70 && load.item == 20);
    orr_gate gate = known_gate(world, SOL, VEGA);
    assert_true(gate.state == BROKEN && gate.under_repair);
    assert_true(gate.ore_delivered == 100 && gate.ore_missing == 20);

    load_ore(world, 0, 50);
    assert_int_equal(deliver(world, 0).item, 0);
    assert_int_equal(the_ship(world).cargo, 30);
    gate = known_gate(world, SOL, VEGA);
    assert_true(gate.state == DORMANT && gate.under_repair && gate.ore_missing == 0);

    const orr_event started = start_handshake(world);
    const orr_ship ship = the_ship(world);
    assert_true(ship.state == ORR_SHIP_REPAIRING && ship.target == gate.id);
    assert_int_equal(ship.finish_tick, started.tick + HANDSHAKE);
    assert_int_equal(started.amount, ship.finish_tick);
    assert_int_equal(read_row(orr_counts, world, ORR_INSPECT_COUNTS).moving_ships, 0);
    assert_int_equal(await_event(world, ORR_EVENT_GATE_WOKEN, HANDSHAKE).tick, ship.finish_tick);
    gate = known_gate(world, SOL, VEGA);
    assert_true(gate.state == OPERATIONAL && !gate.under_repair);
    assert_int_equal(events_of_kind(world, ORR_EVENT_REPAIR_STOPPED, NULL), 0);
    give(world, ORR_JUMP, .target = gate.id);
    assert_int_equal(await_event(world, ORR_EVENT_ENTERED_SYSTEM, A_FLIGHT).target, VEGA);
    orr_world_free(world);
}

TEST(work_that_a_gate_does_not_need_is_refused) {
    orr_world *world = narrows_world(AT_SOL("broken"));
    const orr_id gate = true_gate(world, SOL, VEGA).id;
    const orr_command wake = *A_COMMAND(ORR_WAKE_GATE, .target = gate);
    const orr_command unload = *A_COMMAND(ORR_DELIVER_ORE, .target = gate, .amount = 12);
    orr_result result = {.size = sizeof result};
    assert_refused(order(world, &wake, &result), ORR_GATE_BROKEN, "deliver 120 ore");
    assert_int_equal(result.missing, ORE_NEEDED);
    assert_refused(order(world, &unload, NULL), ORR_NOT_ENOUGH_CARGO, "holds no ore");
    load_ore(world, 0, 5);
    assert_refused(order(world, &unload, &result), ORR_NOT_ENOUGH_CARGO, "only 5");
    assert_int_equal(result.missing, 7);
    set_gate(world, SOL, VEGA, DORMANT);
    assert_refused(order(world, &unload, NULL), ORR_GATE_DORMANT, "needs no ore");
    set_gate(world, SOL, VEGA, OPERATIONAL);
    assert_refused(order(world, &wake, NULL), ORR_ALREADY_DONE, "operational");
    const orr_id far = true_gate(world, VEGA, SOL).id;
    assert_refused(order(world, A_COMMAND(ORR_WAKE_GATE, .target = far), NULL), ORR_OTHER_SYSTEM,
                   "");
    orr_world_free(world);
}

TEST(a_handshake_starts_over_if_the_ship_leaves_off_but_not_if_the_order_is_repeated) {
    orr_world *world = narrows_world(AT_SOL("dormant"));
    const orr_event first = start_handshake(world);
    assert_true(known_gate(world, SOL, VEGA).under_repair);
    step(world, HANDSHAKE - 1);
    send(world, 1, ORR_WAKE_GATE);
    assert_int_equal(the_ship(world).finish_tick, first.amount);
    give(world, ORR_BRAKE);
    assert_int_equal(events_of_kind(world, ORR_EVENT_REPAIR_STOPPED, NULL), 1);
    step(world, 2 * HANDSHAKE); // resting beside it is no handshake
    const orr_gate gate = known_gate(world, SOL, VEGA);
    assert_true(gate.state == DORMANT && !gate.under_repair);
    const orr_event second = start_handshake(world);
    assert_int_equal(await_event(world, ORR_EVENT_GATE_WOKEN, HANDSHAKE).tick,
                     second.tick + HANDSHAKE);
    orr_world_free(world);
}

TEST(players_pool_their_ore_and_the_first_handshake_serves_all) {
    orr_world *world = world_for(2, narrows_rules(AT_SOL("broken")));
    for (uint32_t player = 1; player <= 2; player++) {
        load_ore(world, ship_of(world, player).id, 80);
        send(world, player, ORR_DELIVER_ORE);
    }
    step(world, A_FLIGHT);
    assert_true(ship_of(world, 1).cargo == 0 && ship_of(world, 2).cargo == 160 - ORE_NEEDED);
    send(world, 2, ORR_WAKE_GATE);
    step(world, 10);
    send(world, 1, ORR_WAKE_GATE);
    assert_int_equal(await_event(world, ORR_EVENT_ORDER_FAILED, HANDSHAKE).item, ORR_ALREADY_DONE);
    assert_int_equal(events_of_kind(world, ORR_EVENT_GATE_WOKEN, NULL), 0);
    send(world, 1, ORR_JUMP);
    assert_sound(world, 0);
    orr_world_free(world);
}

TEST(the_host_can_undo_a_repair) {
    orr_world *world = narrows_world(AT_SOL("broken"));
    load_ore(world, 0, 100);
    deliver(world, 50);
    set_gate(world, SOL, VEGA, BROKEN);
    assert_int_equal(true_gate(world, SOL, VEGA).ore_missing, ORE_NEEDED);
    send(world, 1, ORR_DELIVER_ORE);
    await_event(world, ORR_EVENT_REPAIR_STARTED, A_FLIGHT);
    load_ore(world, 0, -50);
    assert_int_equal(await_event(world, ORR_EVENT_ORDER_FAILED, UNLOADING).item,
                     ORR_NOT_ENOUGH_CARGO);
    set_gate(world, SOL, VEGA, DORMANT);
    start_handshake(world);
    set_gate(world, SOL, VEGA, BROKEN);
    set_gate(world, SOL, VEGA, DORMANT);
    step(world, 2 * HANDSHAKE);
    assert_int_equal(true_gate(world, SOL, VEGA).state, DORMANT);
    orr_world_free(world);
}

TEST(work_shows_only_to_a_player_who_is_there) {
    orr_world *world = world_for(2, narrows_rules(AT_SOL("broken")));
    give(world, ORR_PLACE_SHIP, .target = VEGA, .y = 5000);
    load_ore(world, ship_of(world, 2).id, 80);
    send(world, 2, ORR_DELIVER_ORE);
    step(world, A_FLIGHT);
    assert_int_equal(true_gate(world, SOL, VEGA).ore_delivered, 80);
    const orr_gate gate = known_gate(world, SOL, VEGA);
    assert_true(gate.ore_delivered == 0 && gate.ore_missing == ORE_NEEDED && !gate.under_repair);
    orr_world_free(world);
}

TEST(objectives_count_gates_woken_or_wait_for_a_lane) {
    const char *goals =
        "{\"objectives\": {\"fortune\": null, \"two\": {\"kind\": \"gate\", \"goal\": 2},"
        "\"near\": {\"kind\": \"gate\", \"lane\": \"near\"}}}";
    orr_world *world = narrows_world(AT_SOL("dormant"), AT_VEGA("dormant"), goals);
    start_handshake(world);
    step(world, HANDSHAKE);
    world = reload_world(world);
    orr_objective objectives[2];
    assert_ok(ask(world, A_QUERY(ORR_VIEW_OBJECTIVES), &(orr_rows)ORR_ROWS(objectives)));
    assert_true(objectives[0].reached == 1 && objectives[0].lane == 0);
    assert_true(objectives[1].reached == 0 &&
                objectives[1].lane == true_gate(world, SOL, VEGA).lane);
    set_gate(world, VEGA, SOL, OPERATIONAL);
    assert_int_equal(read_row(orr_career, world, ORR_VIEW_CAREER).objectives_done, 1);
    set_gate(world, SOL, VEGA, DORMANT);
    start_handshake(world);
    await_event(world, ORR_EVENT_WON, HANDSHAKE);
    orr_world_free(world);
}

// ---- Keeping a world mid-repair

enum { SCRIPT_TICKS = 300 };

static orr_world *ready_to_repair(const orr_allocator *allocator) {
    orr_rules *rules = narrows_rules(AT_SOL("broken"), "gates.ore=90", "gates.handshake=5");
    orr_world *world = world_with(.seed = "gates", .rules = rules, .allocator = allocator);
    orr_rules_free(rules);
    give(world, ORR_PLACE_SHIP, .target = SOL, .x = 8000, .y = -4000);
    load_ore(world, 0, 100);
    return world;
}

// Fills in the order that the script has for the world's tick, if it has one.
static bool scripted(const orr_world *world, orr_command *command) {
    const uint64_t tick = the_tick(world);
    const uint32_t kinds[] = {ORR_DELIVER_ORE, ORR_DELIVER_ORE, ORR_WAKE_GATE, ORR_JUMP};
    if (tick % 70 || tick / 70 > 3) return false;
    *command = *A_COMMAND(kinds[tick / 70], .target = true_gate(world, SOL, VEGA).id,
                          .amount = tick ? 0 : 40);
    return true;
}

static void play_tick(orr_world *world) {
    orr_command command;
    if (scripted(world, &command)) assert_ok(order(world, &command, NULL));
    step(world, 1);
}

TEST(a_repair_resumes_identically_from_a_save_a_copy_or_a_journal) {
    orr_world *unbroken = ready_to_repair(NULL), *saved = clone_world(unbroken);
    orr_world *copies[] = {clone_world(unbroken), clone_world(unbroken)};
    start_journal(unbroken, .hash_every = 50);
    for (int tick = 0; tick < SCRIPT_TICKS; tick++) {
        play_tick(unbroken);
        play_tick(saved);
        play_tick(copies[tick % 2]);
        assert_ok(orr_world_copy(copies[!(tick % 2)], copies[tick % 2], &last_error));
        if (tick % (tests_are_light() ? 29 : 3) == 0) saved = reload_world(saved);
        assert_same_state(saved, unbroken);
        assert_same_state(copies[0], unbroken);
    }
    assert_int_equal(the_ship(unbroken).system, VEGA);
    assert_true(same_saves(saved, unbroken));
    char *journal = NULL;
    drain_journal(unbroken, &journal);
    assert_replays_as(journal, unbroken);
    free(journal);
    orr_world *all[] = {unbroken, saved, copies[0], copies[1]};
    for (int i = 0; i < 4; i++) orr_world_free(all[i]);
}

TEST(a_reset_forgets_repairs) {
    orr_world *world = narrows_world(AT_SOL("broken"));
    const uint64_t fresh = orr_world_state_hash(world);
    load_ore(world, 0, 50);
    deliver(world, 0);
    assert_ok(orr_world_reset(world, NULL, &last_error));
    assert_int_equal(orr_world_state_hash(world), fresh);
    orr_world_free(world);
}

TEST(running_out_of_memory_only_delays_a_repair) {
    orr_world *plain = ready_to_repair(NULL);
    while (the_tick(plain) < SCRIPT_TICKS) play_tick(plain);
    Counter counter;
    counter_start(&counter);
    uint32_t failures = 0;
    for (uint64_t nth = 1; failures + 1 == nth; nth++) {
        orr_world *world = ready_to_repair(&counter.allocator);
        counter.fail_at = counter.calls + nth;
        while (the_tick(world) < SCRIPT_TICKS) {
            orr_command command;
            if (scripted(world, &command) && order(world, &command, NULL) != ORR_OK) {
                failures++;
                continue;
            }
            const uint64_t end = (the_tick(world) / 10 + 1) * 10;
            if (orr_world_step(world, 10, NULL, NULL) == ORR_OK) continue;
            failures++;
            world = reload_world(world);
            step(world, end - the_tick(world));
        }
        counter.fail_at = 0;
        assert_same_state(world, plain);
        orr_world_free(world);
    }
    assert_true(failures >= 2);
    orr_world_free(plain);
}

TEST(a_save_with_an_impossible_repair_is_refused) {
    orr_world *world = narrows_world(AT_SOL("broken"));
    load_ore(world, 0, 50);
    deliver(world, 0);
    const Blob save = save_world(world), section = save_section(save, "GATE");
    assert_int_equal(section.length, 12); // the count, the gate and its ore
    const int changes[][3] = {{8, 51, ORR_OK},
                              {8, 0, ORR_BAD_SAVE},
                              {8, 120, ORR_BAD_SAVE},
                              {4, 1, ORR_BAD_SAVE},
                              {4, 8, ORR_BAD_SAVE}};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++)
        assert_int_equal(try_altered(save, changes[i][0], changes[i][1]), changes[i][2]);
    free(save.bytes);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ore_in_several_loads_and_a_handshake_open_a_lane),
        cmocka_unit_test(work_that_a_gate_does_not_need_is_refused),
        cmocka_unit_test(
            a_handshake_starts_over_if_the_ship_leaves_off_but_not_if_the_order_is_repeated),
        cmocka_unit_test(players_pool_their_ore_and_the_first_handshake_serves_all),
        cmocka_unit_test(the_host_can_undo_a_repair),
        cmocka_unit_test(work_shows_only_to_a_player_who_is_there),
        cmocka_unit_test(objectives_count_gates_woken_or_wait_for_a_lane),
        cmocka_unit_test(a_repair_resumes_identically_from_a_save_a_copy_or_a_journal),
        cmocka_unit_test(a_reset_forgets_repairs),
        cmocka_unit_test(running_out_of_memory_only_delays_a_repair),
        cmocka_unit_test(a_save_with_an_impossible_repair_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
