// Assembling a broken gate.
#include "fleet/fleets.h"
#include "support/journal.h"
#include "support/pilots.h"
#include "support/rpc.h"

#include <stdio.h>
#include <string.h>

enum { CORE = 1, LEADS, CLAMPS, BALANCE, TESTING };              // the default stages
enum { TURN = 0, PINS = 1, TIGHTNESS = 5, WEIGHT = 7, VERDICT }; // their first rows

typedef struct Parts {
    orr_part rows[VERDICT + 1];
} Parts;

#define workshop_rules(...)                                                                        \
    narrows_rules(AT_SOL("broken"), "workshop.enabled=true", "gates.ore=40", __VA_ARGS__)
#define QUIET "traders.count=1"

static orr_id the_gate(const orr_world *world) {
    return true_gate(world, SOL, VEGA).id;
}

static Parts parts_in(const orr_world *world, uint32_t view) {
    Parts parts;
    orr_rows rows = ORR_ROWS(parts.rows);
    assert_ok(ask(world, A_QUERY(view, .target = the_gate(world)), &rows));
    assert_int_equal(rows.total, VERDICT + 1);
    return parts;
}

static void bring_ore(orr_world *world) {
    give(world, ORR_GIVE_CARGO, .item = ORE, .amount = 40);
    give(world, ORR_DELIVER_ORE, .target = the_gate(world));
    await_event(world, ORR_EVENT_ORE_DELIVERED, A_FLIGHT);
}

// The first player is beside the gate, which has its ore.
static orr_world *at_the_bench(const orr_rules *rules, const char *history, uint32_t players) {
    orr_world *world =
        world_with(.seed = "gates", .history_seed = history, .rules = rules, .players = players);
    bring_ore(world);
    return world;
}

static orr_world *usual_bench(uint32_t players) {
    orr_rules *rules = workshop_rules(QUIET);
    orr_world *world = at_the_bench(rules, "bench", players);
    orr_rules_free(rules);
    return world;
}

static void set_as(orr_world *world, uint32_t player, const orr_part *part, int64_t setting) {
    const orr_command command =
        *A_COMMAND(ORR_ASSEMBLE, .target = the_gate(world), .item = part->stage,
                   .option = part->part, .amount = setting);
    assert_ok(orr_world_command(world, player, &command, NULL, &last_error));
}

static void set_right(orr_world *world, uint32_t player, int first, int end) {
    const Parts key = parts_in(world, ORR_INSPECT_ASSEMBLY);
    for (int row = first; row < end; row++)
        set_as(world, player, &key.rows[row], key.rows[row].answer);
}

static uint32_t test_faults(orr_world *world) {
    give(world, ORR_TEST_GATE, .target = the_gate(world));
    orr_event tested;
    events_of_kind(world, ORR_EVENT_GATE_TESTED, &tested);
    return tested.item;
}

TEST(a_gate_needs_its_ore_its_assembly_and_then_a_handshake) {
    orr_world *world = world_for(1, workshop_rules(QUIET));
    const orr_id gate = the_gate(world);
    const orr_command seat = *A_COMMAND(ORR_ASSEMBLE, .target = gate, .item = CORE);
    orr_result result = {.size = sizeof result};
    assert_refused(order(world, &seat, &result), ORR_NOT_AT_GATE, "approach it");
    assert_true(result.missing > 5000);
    give(world, ORR_APPROACH, .target = gate);
    await_event(world, ORR_EVENT_ARRIVED, A_FLIGHT);
    assert_false(true_gate(world, SOL, VEGA).under_repair);
    set_right(world, 1, TURN, VERDICT);
    assert_true(true_gate(world, SOL, VEGA).under_repair);
    assert_refused(order(world, A_COMMAND(ORR_TEST_GATE, .target = gate), NULL), ORR_GATE_BROKEN,
                   "40 more ore");
    bring_ore(world);
    const uint32_t orders[] = {ORR_DELIVER_ORE, ORR_WAKE_GATE, ORR_JUMP};
    for (int i = 0; i < 3; i++)
        assert_refused(order(world, A_COMMAND(orders[i], .target = gate), NULL), ORR_NEEDS_ASSEMBLY,
                       "passes its test");
    assert_int_equal(test_faults(world), 0);
    assert_refused(order(world, &seat, NULL), ORR_GATE_DORMANT, "needs no assembly");
    assert_sound(world, 0);
    give(world, ORR_WAKE_GATE, .target = gate);
    await_event(world, ORR_EVENT_GATE_WOKEN, A_FLIGHT);
    give(world, ORR_JUMP, .target = gate);
    orr_world_free(world);
}

TEST(a_standing_order_brings_the_ore_and_leaves_the_assembly_to_players) {
    orr_world *world = world_for(1, workshop_rules(QUIET));
    const orr_id hauler = new_ship(world, "hauler"), gate = the_gate(world);
    give(world, ORR_REPAIR_GATE, .ship = hauler, .target = gate,
         .destination = port_in(world, SOL));
    assert_int_equal(await_event(world, ORR_EVENT_STANDING_ORDER_ENDED, A_ROUND).item,
                     ORR_NEEDS_ASSEMBLY);
    const Parts key = parts_in(world, ORR_INSPECT_ASSEMBLY);
    for (const orr_part *part = key.rows; part < key.rows + VERDICT; part++)
        give(world, ORR_ASSEMBLE, .ship = hauler, .target = gate, .item = part->stage,
             .option = part->part, .amount = part->answer);
    give(world, ORR_TEST_GATE, .ship = hauler, .target = gate);
    give(world, ORR_REPAIR_GATE, .ship = hauler, .target = gate);
    await_event(world, ORR_EVENT_GATE_WOKEN, A_FLIGHT);
    orr_world_free(world);
}

// ---- Faults

// A way to do a stage: each part takes the answer of the row that many along, plus an error.
typedef struct Botch {
    uint32_t faults;
    int parts; // those that are set
    int borrow[4], error[4];
} Botch;

static const Botch cores[] = {
    {.parts = 1}, {ORR_FAULT_MISALIGNED, 1, .error = {1}}, {ORR_FAULT_INCOMPLETE, .parts = 0}};
static const Botch leads[] = {
    {.parts = 4},
    {ORR_FAULT_INCOMPLETE, .parts = 3},
    {ORR_FAULT_LEADS_SWAPPED, 4, .borrow = {2, 2, -2, -2}},
    {ORR_FAULT_LEADS_OUT_OF_PHASE, 4, .borrow = {0, 0, 1, -1}},
    {ORR_FAULT_LEADS_SWAPPED | ORR_FAULT_LEADS_OUT_OF_PHASE, 4, .borrow = {3, 0, 0, -3}}};
static const Botch clamps[] = {{0, 2, .error = {-3, -3}},
                               {ORR_FAULT_UNEVEN, 2, .error = {0, -1}},
                               {ORR_FAULT_INCOMPLETE, 2, .error = {-5, -5}},
                               {ORR_FAULT_INCOMPLETE | ORR_FAULT_UNEVEN, .parts = 1}};
static const Botch balances[] = {{.parts = 1},
                                 {ORR_FAULT_TOO_LIGHT, 1, .error = {-1}},
                                 {ORR_FAULT_TOO_HEAVY, 1, .error = {1}},
                                 {ORR_FAULT_INCOMPLETE, .parts = 0}};

static uint32_t botch(orr_world *world, int first, const Botch *how) {
    const Parts key = parts_in(world, ORR_INSPECT_ASSEMBLY);
    for (int i = 0; i < how->parts; i++) {
        const orr_part *part = &key.rows[first + i];
        set_as(world, 1, part,
               ((int)part[how->borrow[i]].answer + how->error[i]) % (int)(part->most + 1));
    }
    return how->faults;
}

static void assert_named_in_order(orr_world *world, uint32_t faults) {
    static const char *const names[] = {"incomplete",         "misaligned", "leads_swapped",
                                        "leads_out_of_phase", "uneven",     "too_light",
                                        "too_heavy"};
    char params[64];
    (void)snprintf(params, sizeof params, "{'since': %d}",
                   (int)read_row(orr_clock, world, ORR_VIEW_CLOCK).last_event - 1);
    cJSON *events = rpc_result(world, "events", params);
    const cJSON *named = json_at(events->child, "faults")->child;
    for (int bit = 0; bit < 7; bit++) {
        if (!(faults >> bit & 1)) continue;
        assert_string_equal(cJSON_GetStringValue(named), names[bit]);
        named = named->next;
    }
    assert_null(named);
    cJSON_Delete(events);
}

TEST(a_test_names_each_fault_alone_and_in_every_combination_and_repairs_nothing) {
    orr_world *bench = usual_bench(1), *world = clone_world(bench);
    assert_in_range(parts_in(bench, ORR_INSPECT_ASSEMBLY).rows[WEIGHT].answer, 1, 9);
    bool met[128] = {false};
    for (int way = 1; way < 3 * 5 * 4 * 4; way++) {
        assert_ok(orr_world_copy(world, bench, &last_error));
        const uint32_t faults = botch(world, TURN, &cores[way % 3]) |
                                botch(world, PINS, &leads[way / 3 % 5]) |
                                botch(world, TIGHTNESS, &clamps[way / 15 % 4]) |
                                botch(world, WEIGHT, &balances[way / 60]);
        const Parts before = parts_in(world, ORR_VIEW_ASSEMBLY);
        assert_int_equal(test_faults(world), faults);
        assert_named_in_order(world, faults);
        met[faults] = true;
        const Parts after = parts_in(world, ORR_VIEW_ASSEMBLY);
        assert_true(after.rows[VERDICT].faults == faults && after.rows[VERDICT].tested);
        for (int row = 0; row < VERDICT; row++)
            assert_true(after.rows[row].set == before.rows[row].set &&
                        after.rows[row].setting == before.rows[row].setting);
        const orr_gate gate = true_gate(world, SOL, VEGA);
        assert_true(gate.state == BROKEN && gate.ore_delivered == 40);
        set_right(world, 1, TURN, VERDICT); // every stage is open to rework
        assert_int_equal(test_faults(world), 0);
    }
    for (uint32_t faults = 1; faults < ORR_FAULT_TOO_LIGHT + ORR_FAULT_TOO_HEAVY; faults++)
        assert_true(met[faults]);
    orr_world_free(world);
    orr_world_free(bench);
}

TEST(a_lead_takes_its_pin_from_another) {
    orr_world *world = usual_bench(1);
    set_right(world, 1, PINS, TIGHTNESS);
    test_faults(world);
    const Parts key = parts_in(world, ORR_INSPECT_ASSEMBLY);
    set_as(world, 1, &key.rows[PINS], key.rows[PINS + 2].answer);
    const Parts now = parts_in(world, ORR_VIEW_ASSEMBLY);
    assert_true(now.rows[PINS].set && now.rows[PINS + 1].set && !now.rows[PINS + 2].set);
    assert_true(!now.rows[PINS].tested && now.rows[TURN].tested && !now.rows[VERDICT].tested);
    orr_world_free(world);
}

TEST(two_players_share_one_assembly) {
    orr_world *world = usual_bench(3);
    const orr_id gate = the_gate(world);
    give(world, ORR_PLACE_SHIP, .ship = ship_of(world, 3).id, .target = RIGEL, .x = 3000);
    assert_ok(
        orr_world_command(world, 2, A_COMMAND(ORR_APPROACH, .target = gate), NULL, &last_error));
    step(world, A_FLIGHT);
    set_right(world, 1, TURN, PINS + 2);
    set_right(world, 2, PINS + 2, WEIGHT);
    assert_int_equal(events_of_kind(world, ORR_EVENT_PART_SET, NULL), WEIGHT);
    assert_int_equal(test_faults(world), ORR_FAULT_INCOMPLETE);
    Parts first = parts_in(world, ORR_VIEW_ASSEMBLY), second;
    orr_rows rows = ORR_ROWS(second.rows);
    assert_ok(
        orr_world_view(world, 2, A_QUERY(ORR_VIEW_ASSEMBLY, .target = gate), &rows, &last_error));
    assert_memory_equal(&first, &second, sizeof first);
    assert_refused(
        orr_world_view(world, 3, A_QUERY(ORR_VIEW_ASSEMBLY, .target = gate), &rows, &last_error),
        ORR_OTHER_SYSTEM, "no ship");
    orr_event events[64];
    rows = (orr_rows)ORR_ROWS(events);
    assert_ok(orr_world_events(world, 3, 0, &rows, &last_error));
    for (uint64_t i = 0; i < rows.count; i++) assert_int_not_equal(events[i].target, gate);
    set_right(world, 2, WEIGHT, VERDICT);
    assert_int_equal(test_faults(world), 0);
    assert_sound(world, 0);
    orr_world_free(world);
}

// ---- What is hidden

TEST(work_on_a_gate_names_no_ship_that_is_out_of_range) {
    orr_world *world = usual_bench(2);
    const orr_id worker = ship_of(world, 2).id;
    const orr_ship bench = the_ship(world);
    give(world, ORR_PLACE_SHIP, .ship = worker, .x = bench.x, .y = bench.y);
    orr_event event;
    set_right(world, 2, TURN, PINS);
    events_of_kind(world, ORR_EVENT_PART_SET, &event);
    assert_int_equal(event.ship, worker);
    give(world, ORR_PLACE_SHIP, .x = -20000);
    set_right(world, 2, WEIGHT, VERDICT);
    assert_int_equal(events_of_kind(world, ORR_EVENT_PART_SET, &event), 2);
    assert_int_equal(event.ship, 0);
    orr_world_free(world);
}

// All that the first player can learn of the gate without testing it.
typedef struct Clues {
    Parts parts;
    orr_gate gate;
    orr_result check;
    uint64_t legal, last_event;
} Clues;

static void gather(Clues *clues, const orr_world *world) {
    memset(clues, 0, sizeof *clues);
    clues->parts = parts_in(world, ORR_VIEW_ASSEMBLY);
    clues->gate = known_gate(world, SOL, VEGA);
    clues->check.size = sizeof clues->check;
    assert_ok(orr_world_check(world, 1, A_COMMAND(ORR_TEST_GATE, .target = the_gate(world)),
                              &clues->check, &last_error));
    orr_rows rows = {.stride = sizeof(orr_command)};
    assert_ok(orr_world_legal(world, 1, ORR_ASSEMBLE, &rows, &last_error));
    clues->legal = rows.total;
    clues->last_event = events_of_kind(world, ORR_EVENT_PART_SET, NULL);
}

TEST(gates_with_other_answers_look_alike_but_for_the_faults_that_a_test_names) {
    orr_rules *rules = workshop_rules(QUIET);
    static Clues untested, tested[128], now;
    uint32_t turns = 0, weights = 0, pins = 0; // a bit for each answer that was drawn
    for (uint32_t history = 1; history <= 80; history++) {
        orr_world *world = at_the_bench(rules, nth_seed(history), 1);
        const Parts key = parts_in(world, ORR_INSPECT_ASSEMBLY);
        turns |= 1U << key.rows[TURN].answer;
        weights |= 1U << key.rows[WEIGHT].answer;
        for (uint32_t lead = 0; lead < 4; lead++)
            pins |= 1U << (4 * lead + key.rows[PINS + lead].answer);
        const int guess[] = {2, 0, 1, 2, 3, 1, 2, 5};
        for (int row = 0; row < VERDICT; row++) set_as(world, 1, &key.rows[row], guess[row]);
        gather(history == 1 ? &untested : &now, world);
        if (history > 1) assert_memory_equal(&now, &untested, sizeof now);
        Clues *alike = &tested[test_faults(world)];
        if (!alike->gate.id) gather(alike, world);
        gather(&now, world);
        assert_memory_equal(&now, alike, sizeof now);
        orr_world_free(world);
    }
    assert_true(turns == 0xf && weights == 0x7ff && pins == 0xffff && untested.legal == 4);
    orr_rules_free(rules);
}

// ---- Keeping it

TEST(an_assembly_resumes_from_a_save_a_copy_or_a_journal) {
    orr_world *world = usual_bench(1), *saved = clone_world(world), *copy = clone_world(world);
    start_journal(world, .hash_every = 1);
    for (int row = 0; row < VERDICT; row++) {
        const uint64_t before = orr_world_state_hash(world);
        set_right(world, 1, row, row + 1);
        assert_int_not_equal(orr_world_state_hash(world), before);
        set_right(saved, 1, row, row + 1);
        saved = reload_world(saved);
        assert_int_equal(test_faults(world), test_faults(saved));
        saved = reload_world(saved);
        assert_ok(orr_world_copy(copy, saved, &last_error));
        assert_true(same_saves(copy, world));
    }
    assert_int_equal(true_gate(saved, SOL, VEGA).state, DORMANT);
    char *journal = NULL;
    drain_journal(world, &journal);
    assert_replays_as(journal, world);
    free(journal);
    orr_world *all[] = {world, saved, copy};
    for (int i = 0; i < 3; i++) orr_world_free(all[i]);
}

TEST(a_save_with_an_impossible_assembly_is_refused) {
    orr_world *world = usual_bench(1);
    set_right(world, 1, PINS, TIGHTNESS);
    test_faults(world);
    const Blob save = save_world(world), section = save_section(save, "GATE");
    assert_int_equal(section.length, 46);
    enum {
        GATE_AT = 16,
        CORE_AT = 28,
        LEADS_AT = 31
    }; // each stage has settings, faults and a flag
    const int changes[][3] = {{CORE_AT + 2, 0, ORR_OK},
                              {GATE_AT, 1, ORR_BAD_SAVE},
                              {CORE_AT, 5, ORR_BAD_SAVE},
                              {CORE_AT + 1, 0, ORR_BAD_SAVE},
                              {LEADS_AT, section.bytes[LEADS_AT + 1], ORR_BAD_SAVE}};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++)
        assert_int_equal(try_altered(save, changes[i][0], changes[i][1]), changes[i][2]);
    free(save.bytes);
    orr_world_free(world);
}

// ---- Rules

TEST(a_setting_that_a_stage_lacks_is_refused) {
    orr_world *world = usual_bench(1);
    const struct {
        uint32_t stage, part;
        int64_t setting;
        const char *words;
    } cases[] = {{CORE, 0, 4, "from 0 to 3"},      {LEADS, 5, 0, "from 1 to 4"},
                 {LEADS, 1, 4, "from 0 to 3"},     {CLAMPS, 3, 1, "from 1 to 2"},
                 {BALANCE, 0, 11, "from 0 to 10"}, {BALANCE, 0, -1, "setting"},
                 {TESTING, 0, 0, "test_gate"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(
            order(world,
                  A_COMMAND(ORR_ASSEMBLE, .target = the_gate(world), .item = cases[i].stage,
                            .option = cases[i].part, .amount = cases[i].setting),
                  NULL),
            ORR_INVALID_ARGUMENT, cases[i].words);
    orr_world_free(world);
}

TEST(the_stages_are_data_and_a_pilot_solves_any) {
    const char *stages = "{\"workshop\": {\"stages\": {\"core\": null, \"leads\": {\"parts\": 6}, "
                         "\"clamps\": {\"parts\": 5},"
                         "\"trim\": {\"kind\": \"balance\", \"most\": 100}}},"
                         "\"objectives\": {\"fortune\": null, \"mend\": {\"kind\": \"gate\"}}}";
    orr_world *world = world_for(1, workshop_rules(stages));
    orr_rows rows = {.stride = sizeof(orr_part)};
    assert_ok(ask(world, A_QUERY(ORR_VIEW_ASSEMBLY, .target = the_gate(world)), &rows));
    assert_int_equal(rows.total, 6 + 5 + 1 + 1 + 1);
    assert_true(play_out(world, ORR_PILOT_AUTO).won);
    orr_world_free(world);
}

TEST(switched_off_it_is_no_part_of_a_world) {
    orr_world *world = narrows_world(AT_SOL("broken"));
    orr_world *other =
        narrows_world(AT_SOL("broken"), "workshop.stages.core.most=7", "master_switch.hold=9");
    assert_same_state(world, other);
    const orr_id gate = the_gate(world);
    assert_refused(order(world, A_COMMAND(ORR_TEST_GATE, .target = gate), NULL), ORR_MODULE_OFF,
                   "workshop");
    assert_refused(order(world, A_COMMAND(ORR_THROW_SWITCH), NULL), ORR_MODULE_OFF,
                   "master_switch");
    const Blob save = save_world(world);
    assert_int_equal(save_section(save, "GATE").length, sizeof(uint32_t));
    free(save.bytes);
    orr_world_free(world);
    orr_world_free(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gate_needs_its_ore_its_assembly_and_then_a_handshake),
        cmocka_unit_test(
            a_test_names_each_fault_alone_and_in_every_combination_and_repairs_nothing),
        cmocka_unit_test(a_standing_order_brings_the_ore_and_leaves_the_assembly_to_players),
        cmocka_unit_test(a_lead_takes_its_pin_from_another),
        cmocka_unit_test(two_players_share_one_assembly),
        cmocka_unit_test(work_on_a_gate_names_no_ship_that_is_out_of_range),
        cmocka_unit_test(gates_with_other_answers_look_alike_but_for_the_faults_that_a_test_names),
        cmocka_unit_test(an_assembly_resumes_from_a_save_a_copy_or_a_journal),
        cmocka_unit_test(a_save_with_an_impossible_assembly_is_refused),
        cmocka_unit_test(a_setting_that_a_stage_lacks_is_refused),
        cmocka_unit_test(the_stages_are_data_and_a_pilot_solves_any),
        cmocka_unit_test(switched_off_it_is_no_part_of_a_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
