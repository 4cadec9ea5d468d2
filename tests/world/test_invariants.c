// The invariants hold in play, and each is named when it is broken by hand.
#include "economy/state.h"
#include "support/play.h"
#include "support/rpc.h"

TEST(random_play_breaks_none) {
    for (uint32_t number = 0; number < arena_count(3); number++) {
        orr_world *world = arena(number, NULL);
        Random random = {number};
        for (int i = 0; i < FULL_OR_LIGHT(1000, 200); i++) {
            play_moves(world, &random, 1);
            assert_sound(world, i % 25 ? ORR_VERIFY_QUICK : 0);
        }
        orr_world_free(world);
    }
}

static void assert_broken(const orr_world *world, const char *invariant, uint32_t player) {
    orr_verdict verdict = {.size = sizeof verdict};
    assert_ok(orr_world_verify(world, 0, &verdict, &last_error));
    assert_string_equal(verdict.invariant, invariant);
    assert_true(!verdict.ok && verdict.player == player && *verdict.message);
}

// Each fault comes earlier in the list than the one before.
TEST(the_first_that_is_broken_is_named) {
    orr_world *world = world_with(.seed = "broken", .players = 2);
    assert_result(world, "inspect.verify", "{}",
                  "{'ok':true,'player':0,'invariant':'','message':''}");
    Player *second = &world->players.items[1];
    second->name[0] = '\n';
    assert_sound(world, ORR_VERIFY_QUICK);
    assert_broken(world, "reload", 0);
    second->flagship.arms.guns.target = second->flagship.id;
    assert_broken(world, "combat", 0);
    second->refit = true;
    assert_broken(world, "progress", 2);
    second->flagship.state = ORR_SHIP_DOCKED;
    assert_broken(world, "ship", 2);
    second->flagship.position = second->scene.solids[0].centre;
    assert_broken(world, "solids", 2);
    second->flagship.position.x += 1e6;
    assert_broken(world, "tethers", 2);
    second->flagship.cargo[0] = 1000000;
    assert_broken(world, "holds", 2);
    second->credits = -1;
    assert_broken(world, "credits", 2);
    world->economy->traders.items[0].credits = -1;
    assert_broken(world, "traders", 0);
    ++*pending_of(world->economy->markets.shelves, 0);
    assert_broken(world, "pending_cargo", 0);
    *stock_of(world->economy->markets.shelves, 0) = -1;
    assert_broken(world, "stocks", 0);
    orr_world_free(world);
}

TEST(the_counts_follow_what_is_alive) {
    orr_world *world = arena(0, NULL);
    assert_ok(order(world, A_COMMAND(ORR_ADD_TRADERS, .amount = 5), NULL));
    assert_ok(order(world, A_COMMAND(ORR_STEER, .value = 1), NULL));
    assert_ok(
        order(world, A_COMMAND(ORR_DAMAGE_SHIP, .ship = flagship_id(1), .value = 5000), NULL));
    const orr_counts counts = read_row(orr_counts, world, ORR_INSPECT_COUNTS);
    assert_true(counts.players == 3 && counts.ships == 2 && counts.moving_ships == 1);
    assert_int_equal(counts.traders, 17);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_breaks_none),
        cmocka_unit_test(the_first_that_is_broken_is_named),
        cmocka_unit_test(the_counts_follow_what_is_alive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
