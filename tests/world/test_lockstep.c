// Worlds that are played alike stay alike, however they are stepped, read, saved or rolled back.
#include "support/play.h"
#include "world/dispatch/registry.h"

#define MOVES FULL_OR_LIGHT(300, 80)

// Makes a move on `twin` in some other way than make_move does. It may replace the world.
typedef orr_world *(*Manner)(orr_world *twin, const Move *move, Random *random);

static void play_twins(Manner manner, uint32_t rounds) {
    for (uint32_t number = 0; number < arena_count(rounds); number++) {
        orr_world *world = arena(number, NULL), *twin = arena(number, NULL);
        Random random = {number}, whims = {number + 1000};
        for (int i = 0; i < MOVES; i++) {
            const Move move = pick_move(world, &random);
            make_move(world, &move);
            twin = manner(twin, &move, &whims);
            if (orr_world_state_hash(world) != orr_world_state_hash(twin))
                fail_msg("arena %u differs after move %d, %s", (unsigned)number, i,
                         command_of_kind(move.command.kind)->method.name);
        }
        assert_true(same_saves(world, twin));
        orr_world_free(world);
        orr_world_free(twin);
    }
}

static orr_world *in_pieces(orr_world *twin, const Move *move, Random *random) {
    assert_ok(give_move(twin, move, NULL));
    const uint32_t longest = 1U << random_below(random, 7);
    const uint64_t end = orr_world_tick(twin) + move->ticks;
    while (orr_world_tick(twin) < end) {
        const uint64_t piece = random_below(random, longest + 1);
        orr_stop stop = {.size = sizeof stop};
        const uint64_t awaited = random_bits(random);
        for (size_t kind = 0; kind < sizeof stop.until; kind++)
            stop.until[kind] = kind >= 64 || awaited >> kind & 1;
        assert_ok(orr_world_step(twin, MIN(piece, end - orr_world_tick(twin)), &stop, &last_error));
    }
    return twin;
}

TEST(any_split_of_the_ticks_gives_the_same_world) {
    play_twins(in_pieces, 4);
}

// Loading takes far longer than a tick, so only some moves have it at every one.
static orr_world *through_saves(orr_world *twin, const Move *move, Random *random) {
    assert_ok(give_move(twin, move, NULL));
    const bool every_tick = !tests_are_light() && random_chance(random, 0.03);
    const uint64_t reloads = MIN(move->ticks, every_tick ? 100 : 0);
    for (uint64_t i = 0; i < reloads; i++) step(twin = reload_world(twin), 1);
    step(twin, move->ticks - reloads);
    return random_chance(random, 0.5) ? reload_world(twin) : twin;
}

TEST(saving_and_loading_equals_an_unbroken_run) {
    play_twins(through_saves, 1);
}

static void read_everything(const orr_world *world, Random *random) {
    static unsigned char room[1 << 14];
    size_t count;
    orr_id *ids = all_ids(world, &count);
    const uint32_t player = 1 + random_below(random, world->players.count);
    EACH_VIEW (spec) {
        orr_query query = *A_QUERY(spec->method.kind);
        EACH_FIELD (field, spec->method.parameters)
            if (field->type == FIELD_ID && (field->required || random_chance(random, 0.3)))
                field_set_whole(field, &query, ids[random_below(random, (uint32_t)count)]);
        orr_rows rows = {spec->row->size, sizeof room / spec->row->size, .data = room};
        if (is_for_host(&spec->method))
            orr_world_inspect(world, &query, &rows, NULL);
        else
            orr_world_view(world, player, &query, &rows, NULL);
    }
    free(ids);
    free(legal_commands(world, player, 0, &count));
}

static orr_world *while_reading(orr_world *twin, const Move *move, Random *random) {
    assert_ok(give_move(twin, move, NULL));
    step(twin, move->ticks / 2);
    read_everything(twin, random);
    step(twin, move->ticks - move->ticks / 2);
    return twin;
}

TEST(reading_changes_nothing) {
    play_twins(while_reading, 1);
}

// The checkpoint is also a world that has been elsewhere, so nothing may linger in either.
static orr_world *after_a_rollback(orr_world *twin, const Move *move, Random *random) {
    orr_world *checkpoint = clone_world(twin);
    play_moves(checkpoint, random, 1);
    assert_ok(orr_world_copy(checkpoint, twin, &last_error));
    play_moves(twin, random, 2);
    assert_ok(orr_world_copy(twin, checkpoint, &last_error));
    orr_world_free(checkpoint);
    make_move(twin, move);
    return twin;
}

TEST(a_rollback_leaves_no_trace) {
    play_twins(after_a_rollback, 1);
}

TEST(a_reset_world_plays_as_a_new_one) {
    for (uint32_t number = 0; number < arena_count(2); number++) {
        orr_world *fresh = arena(number, NULL), *used = arena(number, NULL);
        play_moves(used, &(Random){1}, MOVES);
        char seed[64]; // the moves include resampling, which replaces the history seed
        uint64_t length;
        assert_ok(orr_world_data(fresh, ORR_DATA_HISTORY_SEED, seed, sizeof seed, &length, NULL));
        assert_ok(orr_world_reset(used, seed, &last_error));
        assert_true(same_saves(fresh, used));
        play_moves(used, &(Random){2}, MOVES);
        play_moves(fresh, &(Random){2}, MOVES);
        assert_true(same_saves(fresh, used));
        orr_world_free(fresh);
        orr_world_free(used);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_split_of_the_ticks_gives_the_same_world),
        cmocka_unit_test(saving_and_loading_equals_an_unbroken_run),
        cmocka_unit_test(reading_changes_nothing),
        cmocka_unit_test(a_rollback_leaves_no_trace),
        cmocka_unit_test(a_reset_world_plays_as_a_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
