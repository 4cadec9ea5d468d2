// What players see of each other.
#include "support/rpc.h"

#include <stdio.h>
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

enum { ROOM = 512 };
#define APPEND(text, ...) snprintf((text) + strlen(text), ROOM - strlen(text), __VA_ARGS__)

// A value that is well formed, so that the call gets as far as looking for its ship.
static void add_sample(char *params, orr_world *world, const cJSON *parameter, const cJSON *enums) {
    const char *catalog = text_at(parameter, "catalog"), *choices = text_at(parameter, "enum");
    APPEND(params, ",'%s':", text_at(parameter, "name"));
    if (catalog) {
        char query[128];
        snprintf(query, sizeof query, "{'catalog':'%s'}", catalog);
        cJSON *entries = rpc_result(world, "content", query);
        APPEND(params, "'%s'", text_at(entries->child, "key"));
        cJSON_Delete(entries);
    } else if (choices) {
        const cJSON *each = enums->child;
        while (strcmp(text_at(each, "name"), choices) != 0) each = each->next;
        APPEND(params, "'%s'", json_at(each, "values")->child->string);
    } else {
        APPEND(params, "1");
    }
}

static bool takes_a_ship(const cJSON *method) {
    for (const cJSON *each = json_at(method, "parameters")->child; each; each = each->next)
        if (strcmp(text_at(each, "name"), "ship") == 0) return true;
    return false;
}

static void assert_hidden(orr_world *world, const cJSON *method, const cJSON *enums, orr_id ship) {
    char id[32], params[ROOM] = "";
    snprintf(id, sizeof id, "%llu", (unsigned long long)ship);
    APPEND(params, "{'ship':%s", id);
    for (const cJSON *each = json_at(method, "parameters")->child; each; each = each->next)
        if (json_at(each, "required") && strcmp(text_at(each, "name"), "ship") != 0)
            add_sample(params, world, each, enums);
    APPEND(params, "}");
    assert_refused(rpc_status(world, 2, text_at(method, "name"), params), ORR_NOT_FOUND, id);
}

TEST(no_command_or_view_finds_the_unseen_ship_of_another) {
    orr_rules *rules = make_rules("restoration", "combat.enabled=true", "fold.enabled=true",
                                  "builds.enabled=true", "fleets.enabled=true");
    orr_world *world = world_with(.seed = "company", .rules = rules, .players = 2);
    orr_rules_free(rules);
    assert_ok(rpc_status(world, ORR_HOST, "inspect.place_ship", "{'x':0,'y':90000}"));
    assert_ok(rpc_status(world, ORR_HOST, "inspect.give_ship", "{'model':'corvette'}"));
    size_t count, tried = 0;
    orr_ship *ships = read_rows(orr_ship, &count, world, ORR_VIEW_FLEET);
    cJSON *api = rpc_result(world, "describe", "{}");
    for (const cJSON *method = json_at(api, "methods")->child; method; method = method->next) {
        if (!cJSON_IsFalse(json_at(method, "host")) || !takes_a_ship(method)) continue;
        for (size_t i = 0; i < count; i++, tried++)
            assert_hidden(world, method, json_at(api, "enums"), ships[i].id);
    }
    assert_true(tried > 100);
    cJSON_Delete(api);
    free(ships);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_look_is_shown_hashed_and_saved),
        cmocka_unit_test(everybody_hears_an_emote_and_the_state_stays),
        cmocka_unit_test(a_flagship_is_seen_where_it_is_until_it_leaves),
        cmocka_unit_test(no_command_or_view_finds_the_unseen_ship_of_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
