// Where dead gates are, whom they stop, and who knows of them.
#include "gates/gates.h"
#include "support/pilots.h"
#include "support/rpc.h"

#include <math.h>

typedef struct Census {
    uint32_t loops, dormant, broken, both, in_b;
} Census;

static void count_dead_lanes(const orr_world *world, Census *census) {
    size_t count;
    orr_lane *lanes = read_rows(orr_lane, &count, world, ORR_INSPECT_LANES);
    for (const orr_lane *lane = lanes; lane < lanes + count; lane++) {
        const bool dead = lane->gate_a || lane->gate_b;
        assert_true(lane->loop || !dead);
        assert_int_equal(lane->closures, dead ? ORR_CLOSED_TO_SHIPS : 0);
        const bool broken = lane->gate_a == BROKEN || lane->gate_b == BROKEN;
        census->loops += lane->loop;
        census->broken += broken;
        census->dormant += dead && !broken;
        census->both += lane->gate_a && lane->gate_b;
        census->in_b += lane->gate_b == BROKEN;
    }
    free(lanes);
}

#define LARGE "galaxy.systems=20000", "economy.enabled=false"

TEST(generated_galaxies_have_dead_ends_on_loops_alone) {
    orr_world *world = make_world("frontier", "census", LARGE, "gates.broken_share=0.3");
    Census census = {0};
    count_dead_lanes(world, &census);
    assert_near((double)census.dormant / census.loops, 0.15, 0.02);
    assert_near((double)census.broken / census.loops, 0.3, 0.03);
    assert_near((double)census.both / (census.dormant + census.broken), 0.2, 0.035);
    assert_near((double)census.in_b / census.broken, 0.5, 0.05);
    orr_world_free(world);
}

TEST(the_tree_works_with_every_loop_dead) {
    for (uint32_t seed = 1; seed <= 5; seed++) {
        orr_world *world = make_world("frontier", nth_seed(seed), "economy.enabled=false",
                                      "gates.broken_share=1", "gates.dormant_share=0");
        Census census = {0};
        count_dead_lanes(world, &census);
        assert_true(census.loops > 0 && census.broken == census.loops);
        for (orr_id system = 2; system <= 90; system++)
            assert_ok(ask(world, A_QUERY(ORR_INSPECT_ROUTE, .origin = 1, .target = system),
                          &(orr_rows){.stride = sizeof(orr_hop)}));
        orr_world_free(world);
    }
}

TEST(switched_off_every_gate_works_in_the_same_galaxy) {
    orr_world *on = make_world("frontier", "off");
    orr_world *off = make_world("frontier", "off", "gates.enabled=false");
    orr_world *listed = narrows_world(AT_SOL("broken"), "gates.enabled=false");
    Census with = {0}, without = {0};
    count_dead_lanes(on, &with);
    count_dead_lanes(off, &without);
    count_dead_lanes(listed, &without);
    assert_true(with.dormant + with.broken > 0);
    assert_int_equal(without.dormant + without.broken, 0);
    assert_int_equal(read_row(orr_galaxy_stats, on, ORR_INSPECT_GALAXY_STATS).hash,
                     read_row(orr_galaxy_stats, off, ORR_INSPECT_GALAXY_STATS).hash);
    const orr_id gate = known_gate(listed, SOL, VEGA).id;
    const uint32_t kinds[] = {ORR_DELIVER_ORE, ORR_WAKE_GATE, ORR_SET_GATE_STATE};
    for (size_t i = 0; i < 3; i++)
        assert_refused(order(listed, A_COMMAND(kinds[i], .target = gate), NULL), ORR_MODULE_OFF,
                       "needs the gates");
    give(listed, ORR_JUMP, .target = gate);
    orr_world_free(on);
    orr_world_free(off);
    orr_world_free(listed);
}

TEST(a_scenario_names_ends_as_it_lists_them) {
    orr_world *world = narrows_world("scenario.lanes.far.gate_a=broken"); // from Rigel to Vega
    assert_int_equal(true_gate(world, RIGEL, VEGA).state, BROKEN);
    assert_int_equal(true_gate(world, RIGEL, VEGA).far_state, OPERATIONAL);
    assert_int_equal(true_gate(world, VEGA, RIGEL).far_state, BROKEN);
    orr_world_free(world);
}

TEST(a_refusal_says_which_end_is_at_fault) {
    const struct {
        uint32_t near, far;
        orr_status status;
        const char *words;
    } cases[] = {{DORMANT, OPERATIONAL, ORR_GATE_DORMANT, "this gate is dormant"},
                 {BROKEN, DORMANT, ORR_GATE_BROKEN, "deliver 120 ore"},
                 {OPERATIONAL, DORMANT, ORR_FAR_GATE_DORMANT, "far end, in system 2, is dormant"},
                 {OPERATIONAL, BROKEN, ORR_FAR_GATE_BROKEN, "far end, in system 2, is broken"},
                 {OPERATIONAL, OPERATIONAL, ORR_OK, ""}};
    orr_world *world = narrows_world(AT_SOL("operational"));
    const orr_id gate = true_gate(world, SOL, VEGA).id;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        set_gate(world, SOL, VEGA, cases[i].near);
        set_gate(world, VEGA, SOL, cases[i].far);
        assert_refused(order(world, A_COMMAND(ORR_JUMP, .target = gate), NULL), cases[i].status,
                       cases[i].words);
    }
    orr_world_free(world);
}

TEST(an_undiscovered_gate_is_neither_listed_nor_repaired) {
    orr_world *world = make_world("frontier", "gates", narrows(), AT_SOL("dormant"));
    orr_rows rows = {.stride = sizeof(orr_gate)};
    assert_ok(ask(world, A_QUERY(ORR_VIEW_GATES), &rows));
    assert_int_equal(rows.total, 0);
    const orr_id gate = true_gate(world, SOL, VEGA).id;
    assert_refused(order(world, A_COMMAND(ORR_WAKE_GATE, .target = gate), NULL), ORR_NOT_FOUND, "");
    give(world, ORR_REVEAL, .target = gate, .player = 1);
    assert_int_equal(known_gate(world, SOL, VEGA).state, DORMANT);
    assert_refused(order(world, A_COMMAND(ORR_WAKE_GATE, .target = gate), NULL),
                   ORR_OUTSIDE_TETHERS, "beyond");
    orr_world_free(world);
}

TEST(the_hosts_closures_and_dead_gates_are_lifted_apart) {
    orr_world *world = narrows_world(AT_SOL("dormant"));
    const orr_gate gate = true_gate(world, SOL, VEGA);
    const orr_command jump = *A_COMMAND(ORR_JUMP, .target = gate.id);
    give(world, ORR_SET_LANE_CLOSURES, .target = gate.lane);
    assert_refused(order(world, &jump, NULL), ORR_GATE_DORMANT, "");
    give(world, ORR_SET_LANE_CLOSURES, .target = gate.lane, .option = ORR_CLOSED_TO_SHIPS);
    set_gate(world, SOL, VEGA, OPERATIONAL);
    world = reload_world(world);
    assert_refused(order(world, &jump, NULL), ORR_LANE_CLOSED, "");
    give(world, ORR_SET_LANE_CLOSURES, .target = gate.lane);
    assert_ok(order(world, &jump, NULL));
    orr_world_free(world);
}

static uint64_t jumps_to(const orr_world *world, orr_id from, orr_id to) {
    orr_rows rows = {.stride = sizeof(orr_hop)};
    assert_ok(ask(world, A_QUERY(ORR_VIEW_ROUTE, .origin = from, .target = to), &rows));
    return rows.total - 1;
}

// The Maw is two lanes from either end.
TEST(the_chart_and_routes_go_by_what_was_last_heard) {
    orr_world *world = narrows_world(AT_VEGA("broken"));
    give(world, ORR_PLACE_SHIP, .target = MAW, .x = 5000);
    set_gate(world, VEGA, SOL, OPERATIONAL);
    step(world, 2 * NEWS_DELAY - 1);
    const orr_gate stale = known_gate(world, SOL, VEGA);
    assert_true(stale.far_state == BROKEN && !stale.current);
    orr_chart_lane lane = first_row(orr_chart_lane, world, ORR_VIEW_CHART, .target = SOL);
    assert_true(lane.b == VEGA && lane.gate_b == BROKEN && !lane.open);
    assert_int_equal(jumps_to(world, SOL, VEGA), 2);

    const orr_event news = await_event(world, ORR_EVENT_GATE_NEWS, 1);
    assert_true(news.target == lane.id && news.system == VEGA && news.item == OPERATIONAL);
    lane = first_row(orr_chart_lane, world, ORR_VIEW_CHART, .target = SOL);
    assert_true(lane.gate_b == OPERATIONAL && lane.open);
    assert_int_equal(jumps_to(world, SOL, VEGA), 1);
    orr_world_free(world);
}

TEST(a_gate_shows_its_far_end_truly_to_a_ship_in_its_system) {
    orr_world *world = narrows_world("economy.enabled=false"); // so no news travels
    give(world, ORR_PLACE_SHIP, .target = RIGEL, .x = 3000);
    set_gate(world, VEGA, SOL, DORMANT);
    step_days(world, 3);
    assert_int_equal(known_gate(world, SOL, VEGA).far_state, OPERATIONAL);
    give(world, ORR_PLACE_SHIP, .target = SOL, .x = 3000);
    const orr_gate seen = known_gate(world, SOL, VEGA);
    assert_true(seen.far_state == DORMANT && seen.current);
    give(world, ORR_PLACE_SHIP, .target = RIGEL, .x = 3000);
    assert_int_equal(known_gate(world, SOL, VEGA).far_state, DORMANT);
    orr_world_free(world);
}

TEST(a_ship_still_charging_is_set_down_outside_the_gate) {
    orr_world *world = narrows_world(AT_SOL("operational"));
    const orr_object gate = first_object(world, ORR_OBJECT_GATE);
    give(world, ORR_JUMP, .target = gate.id);
    await_event(world, ORR_EVENT_CHARGE_STARTED, A_FLIGHT);
    set_gate(world, gate.to, SOL, BROKEN);
    orr_event failed;
    assert_int_equal(events_of_kind(world, ORR_EVENT_ORDER_FAILED, &failed), 1);
    assert_int_equal(failed.item, ORR_FAR_GATE_BROKEN);
    assert_int_equal(events_of_kind(world, ORR_EVENT_CHARGE_CLEARED, NULL), 1);
    step(world, 100);
    const orr_ship ship = the_ship(world);
    assert_true(ship.system == SOL && ship.state == ORR_SHIP_RESTING);
    assert_near(hypot(ship.x - gate.x, ship.y - gate.y), gate.radius + 23 + 16, 1e-6);
    assert_sound(world, 0);
    orr_world_free(world);
}

TEST(a_ship_in_the_lane_finishes_its_crossing) {
    orr_world *world = narrows_world(AT_SOL("operational"));
    give(world, ORR_JUMP, .target = true_gate(world, SOL, VEGA).id);
    await_event(world, ORR_EVENT_JUMP_STARTED, A_FLIGHT);
    set_gate(world, VEGA, SOL, BROKEN);
    assert_int_equal(await_event(world, ORR_EVENT_ENTERED_SYSTEM, 100).target, VEGA);
    assert_sound(world, 0);
    orr_world_free(world);
}

TEST(travel_turns_aside_when_a_gate_ahead_dies) {
    orr_world *world = narrows_world(AT_SOL("operational"));
    give(world, ORR_TRAVEL, .target = VEGA);
    step(world, 20);
    set_gate(world, VEGA, SOL, DORMANT);
    assert_int_equal(await_event(world, ORR_EVENT_ENTERED_SYSTEM, A_FLIGHT).target, RIGEL);
    const orr_event end = await_event(world, ORR_EVENT_TRAVEL_ENDED, A_FLIGHT);
    assert_true(end.target == VEGA && end.item == ORR_OK);
    orr_world_free(world);
}

TEST(a_schedule_sets_a_gate_that_it_names_by_place) {
    const char *schedule =
        "{\"schedule\": {\"quake\": {\"at\": 3, \"method\": \"inspect.set_gate_state\","
        "\"params\": {\"gate\": {\"system\": 1, \"gate\": 2}, \"state\": \"broken\"}}}}";
    orr_world *world = narrows_world(schedule);
    step(world, 29);
    assert_int_equal(true_gate(world, SOL, RIGEL).state, OPERATIONAL);
    step(world, 1);
    assert_int_equal(true_gate(world, SOL, RIGEL).state, BROKEN);
    cJSON *gates = rpc_result(world, "gates", "{}");
    assert_string_equal(text_at(cJSON_GetArrayItem(gates, 0), "state"), "operational");
    assert_string_equal(text_at(cJSON_GetArrayItem(gates, 1), "state"), "broken");
    cJSON_Delete(gates);
    const orr_id planet = first_object(world, ORR_OBJECT_HOME).id;
    assert_refused(order(world, A_COMMAND(ORR_SET_GATE_STATE, .target = planet), NULL),
                   ORR_WRONG_TARGET, "not a gate");
    orr_world_free(world);
}

TEST(research_ends_on_time_in_a_tick_that_plots_the_route_again) {
    orr_world *world = narrows_world("traders.count=0");
    const orr_id detour = true_gate(world, SOL, RIGEL).id;
    orr_world *trial = clone_world(world);
    give(trial, ORR_JUMP, .target = detour);
    const uint64_t flight = await_event(trial, ORR_EVENT_ENTERED_SYSTEM, A_FLIGHT).tick;
    give(world, ORR_START_RESEARCH,
         .item = item_with_key(world, ORR_CATALOG_RESEARCH, "improved_arm"));
    const uint64_t finish = 600;
    step(world, finish - flight);
    give(world, ORR_SET_DESTINATION, .target = VEGA);
    give(world, ORR_JUMP, .target = detour);
    assert_int_equal(await_event(world, ORR_EVENT_ROUTE_REPLOTTED, A_FLIGHT).tick, finish);
    assert_int_equal(events_of_kind(world, ORR_EVENT_RESEARCH_DONE, NULL), 1);
    orr_world_free(trial);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(research_ends_on_time_in_a_tick_that_plots_the_route_again),
        cmocka_unit_test(generated_galaxies_have_dead_ends_on_loops_alone),
        cmocka_unit_test(the_tree_works_with_every_loop_dead),
        cmocka_unit_test(switched_off_every_gate_works_in_the_same_galaxy),
        cmocka_unit_test(a_scenario_names_ends_as_it_lists_them),
        cmocka_unit_test(a_refusal_says_which_end_is_at_fault),
        cmocka_unit_test(an_undiscovered_gate_is_neither_listed_nor_repaired),
        cmocka_unit_test(the_hosts_closures_and_dead_gates_are_lifted_apart),
        cmocka_unit_test(the_chart_and_routes_go_by_what_was_last_heard),
        cmocka_unit_test(a_gate_shows_its_far_end_truly_to_a_ship_in_its_system),
        cmocka_unit_test(a_ship_still_charging_is_set_down_outside_the_gate),
        cmocka_unit_test(a_ship_in_the_lane_finishes_its_crossing),
        cmocka_unit_test(travel_turns_aside_when_a_gate_ahead_dies),
        cmocka_unit_test(a_schedule_sets_a_gate_that_it_names_by_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
