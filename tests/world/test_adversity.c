// Random play while memory runs out, and from saves that are damaged behind a right checksum.
#include "fleet/fleets.h"
#include "support/journal.h"
#include "support/saves.h"
#include "world/dispatch/registry.h"
#include "world/state_parts.h"
#include "world/turns/turns.h"

static Counter counter;
static uint64_t failures;

typedef orr_status (*Attempt)(orr_world *world, const void *what);

// Unlike the other attempts, this keeps the work that it did before it failed.
static orr_status catch_up(orr_world *world, const void *twin) {
    return orr_world_step(world, orr_world_tick(twin) - orr_world_tick(world), NULL, &last_error);
}

// A route that found no memory is plotted by the next step or command, whatever comes of that.
static bool awaits_a_route(const orr_world *world) {
    uint32_t stale = 0;
    for (uint32_t i = 0; i < world->players.count; i++)
        stale += world->players.items[i].progress.itinerary.stale;
    return stale > 0;
}

static uint64_t hash_once_plotted(const orr_world *world) {
    if (!awaits_a_route(world)) return orr_world_state_hash(world);
    orr_world *spare = clone_world(world);
    assert_true(turns_mend_routes(spare));
    const uint64_t hash = orr_world_state_hash(spare);
    orr_world_free(spare);
    return hash;
}

// Fails each allocation of an attempt in turn, until it succeeds.
static void persevere(Attempt attempt, orr_world *world, const void *what) {
    for (uint64_t allowed = 0;; allowed++, failures++) {
        const uint64_t hash = hash_once_plotted(world);
        counter.fail_at = counter.calls + allowed + 1;
        const orr_status status = attempt(world, what);
        counter.fail_at = 0;
        if (status == ORR_OK) return;
        assert_refused(status, ORR_OUT_OF_MEMORY, "out of memory");
        if (attempt != catch_up) assert_int_equal(hash_once_plotted(world), hash);
        assert_sound(world, ORR_VERIFY_QUICK);
    }
}

static orr_status attempt_move(orr_world *world, const void *move) {
    return give_move(world, move, NULL);
}

static orr_status copy(orr_world *world, const void *source) {
    return orr_world_copy(world, source, &last_error);
}

static orr_status start(orr_world *world, const void *desc) {
    return orr_journal_start(world, desc, &last_error);
}

static orr_status look(orr_world *world, const void *nothing) {
    (void)nothing;
    TRY(orr_world_legal(world, 1, 0, &(orr_rows){0}, &last_error));
    return orr_world_verify(world, 0, &(orr_verdict){.size = sizeof(orr_verdict)}, &last_error);
}

static orr_status replay(orr_world *world, const void *text) {
    const orr_world_desc desc = {.size = sizeof desc, .allocator = &counter.allocator};
    orr_world *replayed;
    TRY(orr_journal_replay(text, strlen(text), &desc, &replayed, NULL, &last_error));
    assert_same_state(replayed, world);
    orr_world_free(replayed);
    return ORR_OK;
}

static void play_short_of_memory(uint32_t number, int moves, Attempt finally) {
    counter_start(&counter);
    orr_world *world = arena(number, &counter.allocator), *twin = arena(number, NULL);
    Random random = {number};
    persevere(start, world, &(orr_journal_desc){sizeof(orr_journal_desc), .hash_every = 50});
    for (int i = 0; i < moves; i++) {
        const Move move = pick_move(twin, &random);
        make_move(twin, &move);
        persevere(attempt_move, world, &move);
        persevere(catch_up, world, twin);
        assert_int_equal(hash_once_plotted(world), orr_world_state_hash(twin));
    }
    play_moves(twin, &random, moves);
    persevere(copy, world, twin);
    char *text = NULL;
    drain_journal(world, &text);
    assert_replays_as(text, twin);
    assert_int_equal(last_replay.commands, moves);
    persevere(finally, world, text);
    free(text);
    orr_world_free(world);
    orr_world_free(twin);
    assert_int_equal(counter.blocks, 0);
}

TEST(a_failed_allocation_loses_no_command_and_changes_no_outcome) {
    for (uint32_t number = 0; number < arena_count(1); number++) {
        failures = 0;
        play_short_of_memory(number, FULL_OR_LIGHT(300, 80), look);
        assert_true(failures > 10);
    }
    play_short_of_memory(0, FULL_OR_LIGHT(20, 4), replay);
}

// The second player's order comes between the first's route going stale and its next tick.
TEST(a_route_that_found_no_memory_is_plotted_before_anything_else_happens) {
    counter_start(&counter);
    orr_rules *rules = narrows_rules("traders.count=0");
    orr_world *world =
        world_with(.seed = "a", .rules = rules, .players = 2, .allocator = &counter.allocator);
    give(world, ORR_ESCORT, .ship = new_ship(world, "scout"));
    give(world, ORR_TRAVEL, .target = VEGA);
    step(world, 10);
    orr_world *twin = clone_world(world);
    const Move moves[] = {{.command = *A_COMMAND(ORR_SET_GATE_STATE, .option = BROKEN,
                                                 .target = true_gate(world, SOL, VEGA).id)},
                          {.player = 2, .command = *A_COMMAND(ORR_TRAVEL, .target = RIGEL)}};
    for (int i = 0; i < 2; i++) {
        make_move(twin, &moves[i]);
        persevere(attempt_move, world, &moves[i]);
        assert_int_equal(awaits_a_route(world), i == 0);
    }
    assert_same_state(world, twin);
    orr_world_free(twin);
    orr_world_free(world);
    orr_rules_free(rules);
}

static void damage(Blob save, Random *random) {
    size_t parts = 0;
    while (state_parts[parts].walk) parts++;
    Blob section = {NULL, 0};
    while (!section.length)
        section = save_section(save, state_parts[random_below(random, (uint32_t)parts)].tag);
    unsigned char *byte = section.bytes + random_below(random, (uint32_t)section.length);
    *byte ^= (unsigned char)(random_chance(random, 0.7) ? 1 << random_below(random, 8) : 0xff);
    save_seal(save);
}

// Whatever loads can be played, and saves to something that loads again.
static bool survives(Blob save, Random *random) {
    orr_world *world = NULL;
    const orr_status status = orr_world_load(save.bytes, save.length, NULL, &world, &last_error);
    if (status != ORR_OK) {
        assert_refused(status, ORR_BAD_SAVE, "damaged");
        return false;
    }
    orr_verdict verdict = {.size = sizeof verdict};
    assert_ok(orr_world_verify(world, ORR_VERIFY_QUICK, &verdict, &last_error));
    if (world->last_tick - world->tick > 10000) {
        step(world, 100);
        play_moves(world, random, 6);
    }
    EACH_VIEW (spec) ask(world, A_QUERY(spec->method.kind), &(orr_rows){1, 1, .data = &(char){0}});
    orr_world_free(reload_world(world));
    return true;
}

TEST(a_damaged_save_from_mid_play_is_refused_or_playable) {
    for (uint32_t number = 0; number < arena_count(1); number++) {
        orr_world *world = arena(number, NULL);
        Random random = {number};
        const char *asked = getenv("ORRERY_TEST_ROUNDS");
        const long rounds = asked ? strtol(asked, NULL, 10) : FULL_OR_LIGHT(300, 40);
        int loaded = 0;
        for (long round = 0; round < rounds; round++) {
            play_moves(world, &random, 1);
            const Blob save = save_world(world);
            damage(save, &random);
            loaded += survives(save, &random);
            free(save.bytes);
        }
        assert_in_range(loaded, rounds / 20, rounds - rounds / 20);
        orr_world_free(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_allocation_loses_no_command_and_changes_no_outcome),
        cmocka_unit_test(a_route_that_found_no_memory_is_plotted_before_anything_else_happens),
        cmocka_unit_test(a_damaged_save_from_mid_play_is_refused_or_playable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
