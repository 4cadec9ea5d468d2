// What the tables check for every view and command, and how rows reach the caller.
#include "rules/catalog.h"
#include "support/world.h"
#include "world/dispatch/registry.h"
#include "world/spec/parameters.h"

#include <math.h>

// The command must be refused, alike when only checked, and change nothing.
static orr_status refusal_of(orr_world *world, uint32_t player, const orr_command *command) {
    orr_world *before = clone_world(world);
    orr_error checked;
    const orr_status status = orr_world_check(world, player, command, NULL, &checked);
    assert_int_equal(status, player ? orr_world_command(world, player, command, NULL, &last_error)
                                    : orr_world_intervene(world, command, NULL, &last_error));
    assert_int_not_equal(status, ORR_OK);
    assert_string_equal(checked.message, last_error.message);
    assert_true(same_saves(world, before));
    orr_world_free(before);
    return status;
}

#define assert_name_refused(world, words, ...)                                                     \
    assert_refused(refusal_of(world, 1, A_COMMAND(ORR_SET_NAME, __VA_ARGS__)),                     \
                   ORR_INVALID_ARGUMENT, words)

TEST(a_name_is_short_printable_text) {
    orr_world *world = make_world("maze", "a");
    assert_string_equal(read_row(orr_player, world, ORR_VIEW_PLAYERS).name, "Player 1");
    assert_ok(order(world, A_COMMAND(ORR_SET_NAME, .text = "Åsa and more", .length = 4), NULL));
    assert_ok(orr_world_check(world, 1, A_COMMAND(ORR_SET_NAME, .text = "B"), NULL, &last_error));
    assert_string_equal(read_row(orr_player, world, ORR_VIEW_PLAYERS).name, "Åsa");
    char name[ORR_NAME_SIZE + 1] = {0};
    memset(name, 'x', ORR_NAME_SIZE);
    assert_name_refused(world, "1 to 63 bytes long, not 64", .text = name);
    assert_name_refused(world, "1 to 63 bytes", .text = "");
    assert_name_refused(world, "1 to 63 bytes", .text = "a", .length = UINT64_MAX);
    assert_name_refused(world, "name is required", .length = 3);
    assert_name_refused(world, "UTF-8", .text = "\xc3");
    assert_name_refused(world, "UTF-8", .text = "a\0b", .length = 3);
    assert_name_refused(world, "control", .text = "a\nb");
    assert_ok(order(world, A_COMMAND(ORR_SET_NAME, .text = name + 1), NULL));
    world = reload_world(world);
    assert_string_equal(read_row(orr_player, world, ORR_VIEW_PLAYERS).name, name + 1);
    orr_world_free(world);
}

TEST(kinds_and_players_are_checked) {
    orr_world *world = make_world("maze", "a");
    const orr_command *rename = A_COMMAND(ORR_SET_NAME, .text = "a");
    orr_rows rows = {0};
    assert_refused(refusal_of(world, 1, A_COMMAND(999)), ORR_INVALID_ARGUMENT, "kind 999");
    assert_refused(refusal_of(world, 2, rename), ORR_NO_SUCH_PLAYER, "no player 2");
    assert_refused(refusal_of(world, ORR_HOST, rename), ORR_FORBIDDEN, "for players");
    assert_refused(refusal_of(world, 1, A_COMMAND(ORR_ADD_PLAYER)), ORR_FORBIDDEN, "the host");
    assert_refused(orr_world_command(world, ORR_HOST, A_COMMAND(ORR_ADD_PLAYER), NULL, &last_error),
                   ORR_NO_SUCH_PLAYER, "no player 0");
    assert_refused(ask(world, A_QUERY(0), &rows), ORR_INVALID_ARGUMENT, "kind 0");
    assert_refused(orr_world_view(world, 1, A_QUERY(ORR_INSPECT_WORLD), &rows, &last_error),
                   ORR_FORBIDDEN, "the host");
    orr_world_free(world);
}

TEST(every_byte_that_a_kind_does_not_read_must_be_zero) {
    orr_world *world = make_world("maze", "a");
    for (size_t at = offsetof(orr_command, ship); at <= offsetof(orr_command, text); at++) {
        orr_command command = *A_COMMAND(ORR_ADD_PLAYER);
        ((unsigned char *)&command)[at] = 1;
        assert_refused(refusal_of(world, ORR_HOST, &command), ORR_INVALID_ARGUMENT, "must be zero");
    }
    for (size_t at = offsetof(orr_query, target); at < sizeof(orr_query); at++) {
        orr_query query = *A_QUERY(ORR_VIEW_CLOCK);
        ((unsigned char *)&query)[at] = 1;
        assert_refused(ask(world, &query, &(orr_rows){0}), ORR_INVALID_ARGUMENT, "must be zero");
    }
    assert_name_refused(world, "`value`", .text = "a", .value = NAN);
    orr_world_free(world);
}

TEST(a_method_of_a_module_that_is_off_says_so) {
    orr_world *world = make_world("maze", "a");
    EACH_VIEW (spec)
        if (spec->method.module == MODULE_ECONOMY)
            assert_refused(ask(world, A_QUERY(spec->method.kind), &(orr_rows){0}), ORR_MODULE_OFF,
                           "needs the economy");
    EACH_COMMAND (spec)
        if (spec->method.module == MODULE_ECONOMY)
            assert_refused(order(world, A_COMMAND(spec->method.kind), NULL), ORR_MODULE_OFF,
                           "needs the economy");
    orr_world_free(world);
}

#define check_one(field, ...)                                                                      \
    parameters_check(FIELDS(field), A_COMMAND(0, __VA_ARGS__), rules, &last_error)

TEST(parameters_are_held_to_their_descriptions) {
    orr_rules *rules = make_rules("trader");
    const Choices sides = CHOICES(side, {1, "port"}, {4, "starboard"});
    const Field real = ARGUMENT("east", x, REAL, ""), whole = ARGUMENT("n", amount, I64, "");
    const Field some = ARGUMENT("n", amount, I64, "", .min = 2, .max = 5);
    const Field needed = ARGUMENT("n", amount, I64, "", .min = 2, .max = 5, .required = true);
    const Field id = ARGUMENT("port", target, ID, "", .required = true);
    const Field side = ARGUMENT("side", option, ENUM, "", .choices = &sides);
    const Field flags = ARGUMENT("sides", option, FLAGS, "", .choices = &sides);
    const Field good = ARGUMENT("good", item, ITEM, "", .catalog = ORR_CATALOG_GOODS);
    assert_ok(check_one(real, .x = -1e300) | check_one(whole, .amount = -MAX_EXACT));
    assert_ok(check_one(some, .amount = 0) | check_one(some, .amount = 2) |
              check_one(some, .amount = 5));
    assert_ok(check_one(side, .option = 4) | check_one(flags, .option = 5));
    assert_ok(check_one(good, .item = rules->goods.count));
    assert_refused(check_one(real, .x = NAN), ORR_INVALID_ARGUMENT, "east must be finite");
    assert_refused(check_one(real, .x = -INFINITY), ORR_INVALID_ARGUMENT, "finite");
    assert_refused(check_one(whole, .amount = MAX_EXACT + 1), ORR_INVALID_ARGUMENT,
                   "9007199254740991");
    assert_refused(check_one(whole, .amount = INT64_MIN), ORR_INVALID_ARGUMENT, "must be from");
    assert_refused(check_one(some, .amount = 6), ORR_INVALID_ARGUMENT, "from 2 to 5, not 6");
    assert_refused(check_one(needed, .amount = 0), ORR_INVALID_ARGUMENT, "from 2 to 5, not 0");
    assert_refused(check_one(id, .target = 0), ORR_INVALID_ARGUMENT, "port is required");
    assert_refused(check_one(id, .target = UINT64_MAX), ORR_INVALID_ARGUMENT, "must be from");
    assert_refused(check_one(side, .option = 5), ORR_INVALID_ARGUMENT, "not 5");
    assert_refused(check_one(flags, .option = 7), ORR_INVALID_ARGUMENT, "0x2");
    assert_refused(check_one(good, .item = rules->goods.count + 1), ORR_NOT_FOUND, "goods");
    orr_rules_free(rules);
}

TEST(players_join_up_to_the_limit) {
    orr_world *world = make_world("maze", "a", "clock.event_ring=2");
    for (uint32_t player = 2; player <= 256; player++) {
        orr_result foreseen = {.size = sizeof foreseen}, result = foreseen;
        assert_ok(
            orr_world_check(world, ORR_HOST, A_COMMAND(ORR_ADD_PLAYER), &foreseen, &last_error));
        assert_ok(order(world, A_COMMAND(ORR_ADD_PLAYER), &result));
        assert_true(result.id == player && foreseen.id == player);
    }
    assert_refused(refusal_of(world, ORR_HOST, A_COMMAND(ORR_ADD_PLAYER)), ORR_LIMIT_EXCEEDED,
                   "256");
    orr_world_free(world);
}

TEST(shorter_commands_and_results_work) {
    orr_world *world = make_world("maze", "a");
    const uint32_t command[2] = {sizeof command, ORR_ADD_PLAYER};
    void *shorter = memcpy(malloc(sizeof command), command, sizeof command);
    orr_result result = {.size = offsetof(orr_result, total), .total = 7};
    assert_ok(orr_world_intervene(world, shorter, &result, &last_error));
    assert_true(result.id == 2 && result.total == 7);
    assert_refused(order(world, A_COMMAND(ORR_ADD_PLAYER), &(orr_result){0}), ORR_INVALID_ARGUMENT,
                   "sizeof(orr_result)");
    assert_int_equal(read_row(orr_world_info, world, ORR_INSPECT_WORLD).players, 2);
    free(shorter);
    orr_world_free(world);
}

TEST(rows_are_cut_or_padded_to_any_stride) {
    orr_world *world = world_with(.seed = "a", .players = 3);
    orr_player *players = read_rows(orr_player, NULL, world, ORR_VIEW_PLAYERS);
    for (size_t stride = 1; stride < 2 * sizeof *players; stride++) {
        unsigned char *bytes = memset(malloc(3 * stride), 0xee, 3 * stride);
        orr_rows rows = {.stride = stride, .capacity = 2, .data = bytes};
        assert_ok(ask(world, A_QUERY(ORR_VIEW_PLAYERS), &rows));
        assert_true(rows.count == 2 && rows.total == 3);
        for (size_t at = 0; at < 3 * stride; at++) {
            const unsigned char *row = (const unsigned char *)&players[at / stride];
            const int expected = at % stride < sizeof *players ? row[at % stride] : 0;
            assert_int_equal(bytes[at], at < 2 * stride ? expected : 0xee);
        }
        free(bytes);
    }
    assert_refused(
        ask(world, A_QUERY(ORR_VIEW_PLAYERS), (&(orr_rows){.capacity = 1, .data = players})),
        ORR_INVALID_ARGUMENT, "stride");
    assert_refused(ask(world, A_QUERY(ORR_VIEW_PLAYERS), (&(orr_rows){.capacity = 1, .stride = 8})),
                   ORR_INVALID_ARGUMENT, "data");
    free(players);
    orr_world_free(world);
}

TEST(content_lists_a_catalog_in_order) {
    orr_world *world = make_world("trader", "a", "goods.ore.label=Rock");
    size_t count;
    orr_content *goods =
        read_rows(orr_content, &count, world, ORR_VIEW_CONTENT, .option = ORR_CATALOG_GOODS);
    assert_int_equal(count, world->rules->goods.count);
    const orr_content *ore = &goods[world->rules->economy.ore];
    assert_int_equal(ore->item, ore - goods + 1);
    assert_string_equal(ore->key, "ore");
    assert_string_equal(ore->label, "Rock");
    assert_refused(ask(world, A_QUERY(ORR_VIEW_CONTENT), &(orr_rows){0}), ORR_INVALID_ARGUMENT,
                   "catalog is required");
    free(goods);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_short_printable_text),
        cmocka_unit_test(kinds_and_players_are_checked),
        cmocka_unit_test(every_byte_that_a_kind_does_not_read_must_be_zero),
        cmocka_unit_test(a_method_of_a_module_that_is_off_says_so),
        cmocka_unit_test(parameters_are_held_to_their_descriptions),
        cmocka_unit_test(players_join_up_to_the_limit),
        cmocka_unit_test(shorter_commands_and_results_work),
        cmocka_unit_test(rows_are_cut_or_padded_to_any_stride),
        cmocka_unit_test(content_lists_a_catalog_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
