// What players see of each other.
#include "support/rpc.h"

#include <string.h>

static orr_world *three_players(void) {
    orr_rules *rules = make_rules("trader", "hazards.enabled=false");
    orr_world *world = world_with(.seed = "company", .rules = rules, .players = 3);
    orr_rules_free(rules);
    return world;
}

TEST(a_look_is_shown_hashed_and_saved) {
    orr_world *world = three_players();
    const uint64_t hash = orr_world_state_hash(world);
    assert_int_equal(rpc_status(world, 2, "set_look", "{'hue':360}"), ORR_INVALID_ARGUMENT);
    assert_int_equal(rpc_status(world, 2, "set_look", "{'shape':'blob'}"), ORR_INVALID_ARGUMENT);
    assert_true(orr_world_state_hash(world) == hash);
    assert_int_equal(rpc_status(world, 2, "set_look", "{'shape':'crab','hue':7}"), ORR_OK);
    assert_true(orr_world_state_hash(world) != hash);
    world = reload_world(world);
    assert_result(world, "players", "{}",
                  "[{'player':1,'name':'Player 1','shape':'dart','hue':190},"
                  "{'player':2,'name':'Player 2','shape':'crab','hue':7},"
                  "{'player':3,'name':'Player 3','shape':'dart','hue':104}]");
    orr_world_free(world);
}

TEST(everybody_hears_an_emote_and_the_state_stays) {
    orr_world *world = three_players();
    const uint64_t hash = orr_world_state_hash(world);
    assert_int_equal(rpc_status(world, 3, "emote", "{'emote':'wave'}"), ORR_OK);
    assert_true(orr_world_state_hash(world) == hash);
    world = reload_world(world);
    for (uint32_t player = 1; player <= 3; player++)
        assert_non_null(strstr(rpc_request(world, player, "events", "{}"),
                               "'kind':'emoted','tick':0,'player':3,'emote':'wave'"));
    orr_world_free(world);
}

static size_t companions(const orr_world *world, uint32_t player, orr_companion *first) {
    orr_rows rows = ORR_ROW(first);
    assert_ok(orr_world_view(world, player, A_QUERY(ORR_VIEW_COMPANIONS), &rows, &last_error));
    return (size_t)rows.total;
}

TEST(a_flagship_is_seen_where_it_is_until_it_leaves) {
    orr_world *world = three_players();
    const orr_id home = read_row(orr_ship, world, ORR_VIEW_SHIP).system;
    assert_ok(order(world, A_COMMAND(ORR_TRAVEL, .target = home == 1 ? 2 : 1), NULL));
    step(world, 20);
    const orr_ship ship = read_row(orr_ship, world, ORR_VIEW_SHIP);
    orr_companion seen;
    assert_int_equal(companions(world, 2, &seen), 2);
    assert_int_equal(seen.player, 1);
    assert_near(seen.x, ship.x, 0.005);
    assert_near(seen.y, ship.y, 0.005);
    assert_near(seen.vx, ship.vx, 0.005);
    assert_near(seen.vy, ship.vy, 0.005);
    assert_near(seen.heading, ship.heading, 0.005);

    cJSON_Delete(rpc_result(world, "step", "{'ticks':100000,'until':['jump_started']}"));
    assert_int_equal(companions(world, 1, &seen), 0);
    assert_int_equal(companions(world, 2, &seen), 1);
    assert_int_equal(seen.player, 3);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_look_is_shown_hashed_and_saved),
        cmocka_unit_test(everybody_hears_an_emote_and_the_state_stays),
        cmocka_unit_test(a_flagship_is_seen_where_it_is_until_it_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
