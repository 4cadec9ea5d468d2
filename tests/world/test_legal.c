// The list of legal commands, against trying every id in the world.
#include "rules/catalog.h"
#include "support/play.h"
#include "support/rpc.h"
#include "world/dispatch/registry.h"

static bool is_listed(const orr_command *command, const orr_command *legal, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (legal[i].target == command->target && legal[i].item == command->item) return true;
    return false;
}

// The other arguments are guessed, and owe nothing to the samples in the list.
static void assert_complete(const orr_world *world, uint32_t player, const CommandSpec *spec,
                            Random *random) {
    const Field *item = field_at(spec->method.parameters, offsetof(orr_command, item));
    const uint32_t items = item ? catalog_count(world->rules, item->catalog) : 0;
    size_t id_count, count;
    orr_id *ids = all_ids(world, &id_count);
    orr_command *legal = legal_commands(world, player, spec->method.kind, &count);
    Move move = guess_move(world, spec, random);
    move.player = player;
    move.command.ship = 0;
    for (size_t i = 0; i <= id_count; i++)
        for (move.command.item = 0; move.command.item <= items; move.command.item++) {
            move.command.target = i < id_count ? ids[i] : 0;
            if (check_move(world, &move, NULL) == ORR_OK && !is_listed(&move.command, legal, count))
                fail_msg("%s is accepted and not listed", spec->method.name);
        }
    free(ids);
    free(legal);
}

static void assert_each_succeeds(const orr_world *world, uint32_t player) {
    size_t count;
    orr_command *legal = legal_commands(world, player, 0, &count);
    orr_world *spare = clone_world(world);
    for (size_t i = 0; i < count; i++) {
        assert_ok(orr_world_command(spare, player, &legal[i], NULL, &last_error));
        assert_ok(orr_world_copy(spare, world, &last_error));
        for (size_t j = 0; j < i; j++) assert_memory_not_equal(&legal[i], &legal[j], sizeof *legal);
    }
    orr_world_free(spare);
    free(legal);
}

TEST(the_list_is_sound_and_complete) {
    for (uint32_t number = 0; number < arena_count(2); number++) {
        orr_world *world = arena(number, NULL);
        Random random = {number};
        for (uint32_t round = 0; round < FULL_OR_LIGHT(60, 12); round++) {
            const uint32_t player = 1 + round % ARENA_PLAYERS;
            assert_each_succeeds(world, player);
            EACH_COMMAND (spec)
                if (!is_for_host(&spec->method)) assert_complete(world, player, spec, &random);
            play_moves(world, &random, 10);
        }
        orr_world_free(world);
    }
}

TEST(every_command_with_a_target_says_where_to_look) {
    EACH_COMMAND (spec) {
        const bool aimed = field_at(spec->method.parameters, offsetof(orr_command, target)) != NULL;
        if ((spec->targets != TARGETS_NONE) != (aimed && !is_for_host(&spec->method)))
            fail_msg("%s has the wrong .targets", spec->method.name);
    }
}

TEST(json_lists_requests_that_can_be_sent_as_they_are) {
    orr_world *world = arena(0, NULL);
    play_moves(world, &(Random){1}, 50);
    size_t count;
    free(legal_commands(world, 1, 0, &count));
    cJSON *list = rpc_result(world, "legal", "{}"), *request;
    assert_int_equal(cJSON_GetArraySize(list), count);
    cJSON_ArrayForEach (request, list) {
        char *params = cJSON_PrintUnformatted(request);
        for (char *quote = params; (quote = strchr(quote, '"'));) *quote = '\'';
        assert_ok(rpc_status(world, 1, "check", params));
        cJSON_free(params);
    }
    cJSON_Delete(list);
    assert_result(world, "legal", "{'method':'set_name'}",
                  "[{'method':'set_name','params':{'name':'Pilot'}}]");
    orr_world_free(world);
}

TEST(only_players_and_their_commands_have_a_list) {
    orr_world *world = arena(0, NULL);
    orr_rows rows = {0};
    assert_refused(orr_world_legal(world, ORR_HOST, 0, &rows, &last_error), ORR_NO_SUCH_PLAYER,
                   "0");
    assert_refused(orr_world_legal(world, 1, ORR_ADD_PLAYER, &rows, &last_error),
                   ORR_INVALID_ARGUMENT, "no command of kind 1001");
    assert_refused(rpc_status(world, 1, "legal", "{'player':2}"), ORR_FORBIDDEN, "another");
    orr_world_free(world);
}

TEST(a_large_galaxy_lists_routes_to_the_nearest_systems) {
    orr_world *world = make_world("trader", "wide", "galaxy.systems=2000", "traders.count=10");
    size_t count;
    free(legal_commands(world, 1, ORR_SET_DESTINATION, &count));
    assert_int_equal(count, 128 - 1);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_list_is_sound_and_complete),
        cmocka_unit_test(every_command_with_a_target_says_where_to_look),
        cmocka_unit_test(json_lists_requests_that_can_be_sent_as_they_are),
        cmocka_unit_test(only_players_and_their_commands_have_a_list),
        cmocka_unit_test(a_large_galaxy_lists_routes_to_the_nearest_systems),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
