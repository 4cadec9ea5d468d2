// A null pointer, a struct with no size, an unknown flag or a stranger's number is refused by name.
#include "support/gym.h"

#include <orrery/study.h>

#define invalid(call, words) assert_refused(call, ORR_INVALID_ARGUMENT, words)
#define no_player(call) assert_refused(call, ORR_NO_SUCH_PLAYER, "no player 2")
#define SIZED(Type, ...) (&(Type){.size = sizeof(Type), __VA_ARGS__})

static orr_error *const error = &last_error;
static orr_rows no_rows;
static uint64_t needed;

TEST(of_a_world) {
    orr_world *world = make_world("trader", "misuse");
    const uint64_t hash = orr_world_state_hash(world);
    invalid(orr_world_clone(world, NULL, error), "clone");
    invalid(orr_world_copy(world, NULL, error), "source");
    invalid(orr_world_load("", 0, NULL, NULL, error), "world");
    invalid(orr_world_set_host_data(world, NULL, 1, error), "bytes");
    invalid(orr_world_step(world, 1, &(orr_stop){0}, error), "orr_stop");
    invalid(orr_world_advance(world, 1, 1, &(orr_frame){0}, error), "orr_frame");
    invalid(orr_world_command(world, 1, &(orr_command){0}, NULL, error), "orr_command");
    invalid(orr_world_view(world, 1, &(orr_query){0}, &no_rows, error), "orr_query");
    no_player(orr_world_view(world, 2, A_QUERY(ORR_VIEW_CLOCK), &no_rows, error));
    invalid(orr_world_legal(world, 1, 0, NULL, error), "rows");
    invalid(orr_world_events(world, 1, 0, NULL, error), "rows");
    invalid(orr_world_events(NULL, 1, 0, &no_rows, error), "world");
    invalid(orr_world_verify(NULL, 0, SIZED(orr_verdict, .ok = 0), error), "world");
    invalid(orr_world_verify(world, 0, NULL, error), "verdict");
    invalid(orr_world_verify(world, 0, &(orr_verdict){0}, error), "orr_verdict");
    invalid(orr_world_verify(world, 1U << 31, SIZED(orr_verdict, .ok = 0), error), "flag");
    invalid(orr_pilots_step(NULL, NULL, 0, 1, NULL, error), "world");
    invalid(orr_pilots_step(world, NULL, 0, 1, &(orr_stop){0}, error), "orr_stop");
    invalid(orr_pilots_advance(world, NULL, 0, 1, 1, &(orr_frame){0}, error), "orr_frame");
    assert_int_equal(orr_world_state_hash(world), hash);
    orr_world_free(world);
}

TEST(of_journals_profiles_and_measures) {
    orr_world *world = make_world("raid", "misuse");
    invalid(orr_journal_start(NULL, NULL, error), "world");
    invalid(orr_journal_start(world, &(orr_journal_desc){0}, error), "orr_journal_desc");
    invalid(orr_journal_start(world, SIZED(orr_journal_desc, .flags = 1U << 31), error), "flag");
    invalid(orr_journal_start(world, SIZED(orr_journal_desc, .hash_every = UINT64_MAX), error),
            "hash_every");
    invalid(orr_journal_stop(NULL, error), "world");
    assert_int_equal(orr_journal_drain(NULL, &needed, sizeof needed), 0);
    assert_int_equal(orr_journal_drain(world, NULL, sizeof needed), 0);
    invalid(orr_profile_read(NULL, 0, NULL, error), "profile");
    invalid(orr_profile_read(NULL, 0, &(orr_profile){0}, error), "orr_profile");
    invalid(orr_profile_update(NULL, 0, NULL, 1, 0, NULL, 0, &needed, error), "world");
    no_player(orr_profile_update(NULL, 0, world, 2, 0, NULL, 0, &needed, error));
    invalid(orr_profile_apply(NULL, 0, NULL, 1, error), "world");
    no_player(orr_profile_apply(NULL, 0, world, 2, error));
    invalid(orr_world_set_meters(NULL, 0, error), "world");
    invalid(orr_world_measures(NULL, 0, NULL, 0, &needed, error), "world");
    invalid(orr_world_measures(world, 99, NULL, 0, &needed, error), "99 is no");
    invalid(orr_world_summary(world, NULL, 0, 99, NULL, 0, &needed, error), "99 is no");
    orr_world_free(world);
}

TEST(of_a_union) {
    orr_union *shape = NULL;
    orr_boundary_point point;
    invalid(orr_union_create(NULL, 0, NULL, NULL, error), "shape");
    assert_ok(orr_union_create(&(orr_disc){.radius = 1}, 1, NULL, &shape, error));
    invalid(orr_union_nearest(NULL, 0, 0, &point, error), "shape");
    invalid(orr_union_nearest(shape, 0, 0, NULL, error), "nearest");
    invalid(orr_union_first_exit(NULL, 0, 0, 1, 1, &point, error), "shape");
    invalid(orr_union_first_exit(shape, 0, 0, 1, 1, NULL, error), "first");
    invalid(orr_union_arcs(NULL, &no_rows, error), "shape");
    invalid(orr_union_arcs(shape, NULL, error), "rows");
    assert_false(orr_union_contains(NULL, 0, 0));
    assert_near(orr_union_area(NULL), 0, 0);
    orr_union_free(shape);
}

TEST(of_a_gym) {
    Arcade arcade = arcade_with(.count = 1);
    orr_gym *gym = arcade.gym, *other = NULL;
    const uint64_t hash = arcade_hash(&arcade, 0);
    invalid(orr_gym_create(SIZED(orr_gym_desc, .count = 1), NULL, error), "gym");
    invalid(orr_gym_create(&(orr_gym_desc){0}, &other, error), "orr_gym_desc");
    invalid(orr_gym_create(SIZED(orr_gym_desc, .flags = 1), &other, error), "flag");
    invalid(orr_gym_measure(NULL, &arcade.shape, error), "gym");
    invalid(orr_gym_measure(gym, NULL, error), "shape");
    invalid(orr_gym_measure(gym, &(orr_gym_shape){0}, error), "orr_gym_shape");
    invalid(orr_gym_reset(NULL, NULL, NULL, &arcade.now, error), "gym");
    invalid(orr_gym_reset(gym, NULL, NULL, SIZED(orr_gym_buffers, .count = 2), error), "count");
    invalid(orr_gym_step(gym, NULL, &arcade.now, NULL, error), "actions");
    invalid(orr_gym_step(gym, &(int64_t){-1}, &arcade.now, NULL, error), "no action -1");
    invalid(orr_gym_step(gym, &(int64_t){0}, &arcade.now, &(orr_gym_buffers){0}, error),
            "orr_gym_buffers");
    invalid(orr_gym_adopt(gym, 0, NULL, &arcade.now, error), "world");
    invalid(orr_gym_clone_world(gym, 0, NULL, error), "clone");
    invalid(orr_gym_destinations(gym, 0, NULL, error), "rows");
    assert_refused(orr_gym_destinations(gym, 1, &no_rows, error), ORR_NOT_FOUND,
                   "no environment 1");
    assert_int_equal(arcade_hash(&arcade, 0), hash);
    arcade_close(&arcade);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(of_a_world),
                                       cmocka_unit_test(of_journals_profiles_and_measures),
                                       cmocka_unit_test(of_a_union), cmocka_unit_test(of_a_gym)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
