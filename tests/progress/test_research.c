// Research, and the keys that it gives.
#include "play.h"

TEST(research_ends_on_the_predicted_tick_and_a_save_goes_on_alike) {
    orr_world *world = make_world("maze", "a");
    step(world, 7);
    GIVE(world, ORR_START_RESEARCH, .item = node(world, "improved_arm"));
    assert_int_equal(career_of(world).research_finish_tick, 607);
    assert_int_equal(told(world, ORR_EVENT_RESEARCH_STARTED).last.amount, 607);
    step(world, 150);
    const orr_research row = node_row(world, "improved_arm", 0);
    assert_true(row.state == ORR_TASK_ACTIVE && row.finish_tick == 607);
    assert_near(row.progress, 0.25, 0);
    step_with_a_save(world, 449);
    assert_int_equal(node_row(world, "improved_arm", 0).state, ORR_TASK_ACTIVE);
    step_with_a_save(world, 2000);
    const Told done = told(world, ORR_EVENT_RESEARCH_DONE);
    assert_true(done.count == 1 && done.last.tick == 607);
    assert_int_equal(node_row(world, "improved_arm", 0).state, ORR_TASK_DONE);
    assert_int_equal(node_row(world, "advanced_arm", 0).state, ORR_TASK_AVAILABLE);
    orr_world_free(world);
}

TEST(each_refusal_says_what_is_missing) {
    orr_world *world = make_world("maze", "a");
    const uint32_t gates = node(world, "system_gates"), arm = node(world, "improved_arm");
    const orr_visit home = read_row(orr_visit, world, ORR_VIEW_VISITS);
    REFUSED(world, ORR_NOT_RESEARCHING, "nothing", 0, ORR_CANCEL_RESEARCH);
    REFUSED(world, ORR_ALREADY_DONE, "known", 0, ORR_START_RESEARCH,
            .item = node(world, "tether_1"));
    REFUSED(world, ORR_NEEDS_RESEARCH, "Tether level 2", 0, ORR_START_RESEARCH,
            .item = node(world, "tether_3"));
    REFUSED(world, ORR_NEEDS_NAV_POINTS, "discovered", home.nav_points - 1, ORR_START_RESEARCH,
            .item = gates);
    REFUSED(world, ORR_NOT_VISITED, "system 1", 0, ORR_START_RESEARCH, .item = gates, .target = 1);
    REFUSED(world, ORR_NOT_FOUND, "no system", 0, ORR_START_RESEARCH, .item = gates, .target = 91);
    REFUSED(world, ORR_WRONG_TARGET, "takes none", 0, ORR_START_RESEARCH, .item = arm,
            .target = home.system);
    GIVE(world, ORR_START_RESEARCH, .item = arm);
    REFUSED(world, ORR_RESEARCH_BUSY, "tick 600", 600, ORR_START_RESEARCH,
            .item = node(world, "tether_2"));
    const orr_research locked = node_row(world, "tether_3", 0);
    assert_int_equal(locked.lacks, ORR_LACKS_RESEARCH | ORR_LACKS_TURN);
    assert_int_equal(locked.waits_for, node(world, "tether_2"));
    GIVE(world, ORR_DAMAGE_SHIP, .value = 1000);
    REFUSED(world, ORR_SHIP_LOST, "destroyed", 0, ORR_START_RESEARCH, .item = arm);
    orr_world_free(world);
}

TEST(cancelling_loses_the_time_spent) {
    orr_world *world = make_world("maze", "a");
    GIVE(world, ORR_START_RESEARCH, .item = node(world, "improved_arm"));
    step(world, 599);
    GIVE(world, ORR_CANCEL_RESEARCH);
    step(world, 101);
    assert_int_equal(told(world, ORR_EVENT_RESEARCH_DONE).count, 0);
    GIVE(world, ORR_START_RESEARCH, .item = node(world, "improved_arm"));
    assert_int_equal(career_of(world).research_finish_tick, 1300);
    orr_world_free(world);
}

TEST(the_tree_can_be_drawn) {
    orr_world *world = make_world("maze", "a");
    size_t count, edge_count;
    orr_research *nodes = read_rows(orr_research, &count, world, ORR_VIEW_RESEARCH);
    orr_research_edge *edges =
        read_rows(orr_research_edge, &edge_count, world, ORR_VIEW_RESEARCH_EDGES);
    assert_true(count == 8 && edge_count == 5 + 6);
    for (size_t i = 0; i < edge_count; i++)
        if (edges[i].to)
            assert_true(nodes[edges[i].from - 1].column < nodes[edges[i].to - 1].column);
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            assert_false(nodes[i].category == nodes[j].category && nodes[i].row == nodes[j].row &&
                         nodes[i].column == nodes[j].column);
    const uint32_t mining = item_with_key(world, ORR_CATALOG_RESEARCH_CATEGORIES, "mining");
    assert_int_equal(count_rows(world, ORR_VIEW_RESEARCH, .item = mining), 3);
    free(nodes);
    free(edges);
    orr_world_free(world);
}

TEST(nav_points_unlock_keys_to_the_gates_and_their_return_gates) {
    orr_world *world = make_world("maze", "a");
    const orr_id home = home_of(world);
    const Objects all = objects_by(world, ORR_INSPECT_OBJECTS, home);
    for (uint64_t i = 1; all.items[i].kind != ORR_OBJECT_ASTEROIDS; i++) {
        assert_int_equal(node_row(world, "system_gates", 0).lacks, ORR_LACKS_NAV_POINTS);
        GIVE(world, ORR_REVEAL, .target = all.items[i].id);
    }
    const orr_object gate = true_object(world, home, ORR_OBJECT_GATE, 0);
    GIVE(world, ORR_START_RESEARCH, .item = node(world, "system_gates"));
    step(world, 449);
    assert_int_equal(tether_at(world, gate.id), 0);
    step(world, 1);
    assert_int_equal(tether_at(world, gate.id), 1);
    GIVE(world, ORR_START_RESEARCH, .item = node(world, "tether_2"));
    jump_to(world, gate.to);
    assert_int_equal(tether_at(world, true_object(world, gate.to, ORR_OBJECT_GATE, home).id), 1);
    assert_int_equal(read_row(orr_visit, world, ORR_VIEW_VISITS, .target = gate.to).keys, 1);
    assert_int_equal(node_row(world, "system_map", 0).state, ORR_TASK_DONE);
    assert_int_not_equal(node_row(world, "system_gates", 0).state, ORR_TASK_DONE);
    assert_int_equal(node_row(world, "system_gates", home).state, ORR_TASK_DONE);
    jump_to(world, home);
    assert_int_equal(told(world, ORR_EVENT_RESEARCH_DONE).last.tick, 450 + 300);
    orr_world_free(world);
}

TEST(with_keys_and_research_off_every_gate_is_open_and_builds_need_none) {
    orr_world *world = make_world("maze", "a", "keys.enabled=false", "research.enabled=false");
    const orr_object gate = true_object(world, home_of(world), ORR_OBJECT_GATE, 0);
    assert_int_equal(count_rows(world, ORR_VIEW_TETHERS), 1);
    REFUSED(world, ORR_MODULE_OFF, "research", 0, ORR_START_RESEARCH, .item = 1);
    assert_false(build_row(world, "tether_3", 0).lacks & ORR_LACKS_RESEARCH);
    jump_to(world, gate.to);
    step_with_a_save(world, 5);
    orr_world_free(world);
}

TEST(a_host_replaces_the_whole_tree) {
    orr_world *world = make_world(
        "maze", "a", "{\"research\": {\"categories\": null, \"nodes\": null}}",
        "{\"builds\": {\"enabled\": false, \"recipes\": null}, \"capabilities\": {\"psi\": {}}}",
        "{\"research\": {\"categories\": {\"magic\": {}}, \"nodes\": {"
        "\"wards\": {\"category\": \"magic\", \"effects\": {\"tether_level\": 3}},"
        "\"doors\": {\"category\": \"magic\", \"duration\": 1, \"requires\": [\"wards\"],"
        "\"effects\": {\"opens_gates\": true, \"capabilities\": [\"psi\"],"
        "\"stats\": {\"cargo_hold\": 500, \"hull\": 1}}}}}}");
    assert_int_equal(count_rows(world, ORR_VIEW_RESEARCH), 2);
    REFUSED(world, ORR_MODULE_OFF, "builds", 0, ORR_BUILD, .item = 1);
    GIVE(world, ORR_GRANT_RESEARCH, .item = node(world, "doors"));
    assert_int_equal(told(world, ORR_EVENT_RESEARCH_DONE).count, 2);
    assert_int_equal(read_row(orr_capability, world, ORR_VIEW_CAPABILITIES).capability, 1);
    assert_true(flagship(world).cargo_hold == 500 && flagship(world).max_hull == 100);
    assert_int_equal(count_rows(world, ORR_VIEW_TETHERS), 1);
    const orr_object planet = true_object(world, home_of(world), ORR_OBJECT_PLANET, 0);
    GIVE(world, ORR_REVEAL, .target = planet.id);
    assert_int_equal(tether_at(world, planet.id), 3);
    jump_to(world, true_object(world, home_of(world), ORR_OBJECT_GATE, 0).to);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(research_ends_on_the_predicted_tick_and_a_save_goes_on_alike),
        cmocka_unit_test(each_refusal_says_what_is_missing),
        cmocka_unit_test(cancelling_loses_the_time_spent),
        cmocka_unit_test(the_tree_can_be_drawn),
        cmocka_unit_test(nav_points_unlock_keys_to_the_gates_and_their_return_gates),
        cmocka_unit_test(with_keys_and_research_off_every_gate_is_open_and_builds_need_none),
        cmocka_unit_test(a_host_replaces_the_whole_tree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
