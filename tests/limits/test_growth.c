// At ten times the usual size, memory grows in proportion. Time is left to bench/.
#include "support/journal.h"

#include <stdio.h>

// Arrays grow by doubling, so one can be twice as large as it need be.
enum { TIMES = 10, SLACK = 2 };

static Counter counter;

typedef void (*Work)(int size);

static uint64_t peak_of(Work work, int size) {
    counter_start(&counter);
    work(size);
    assert_int_equal(counter.blocks, 0);
    return counter.peak_bytes;
}

// What is there at the least size is left out, as it would hide the growth.
static void assert_proportional(Work work, int least, int usual) {
    const uint64_t fixed = peak_of(work, least);
    const uint64_t small = peak_of(work, least + usual) - fixed;
    const uint64_t large = peak_of(work, least + TIMES * usual) - fixed;
    assert_in_range(large, small * 2, small * TIMES * SLACK);
}

static orr_world *counted_world(uint32_t players, const char *change, const char *other) {
    orr_rules *rules = make_rules("frontier", "combat.hostiles=false", change, other);
    orr_world *world = world_with(.seed = "growth", .rules = rules, .players = players,
                                  .allocator = &counter.allocator);
    orr_rules_free(rules);
    return world;
}

// Runs it, clones it and frees it.
static void use(orr_world *world) {
    step_days(world, 2);
    orr_world_free(clone_world(world));
    orr_world_free(world);
}

static const char *setting(const char *key, int value) {
    static char text[64];
    (void)snprintf(text, sizeof text, "%s=%d", key, value);
    return text;
}

static void with_systems(int count) {
    use(counted_world(1, setting("galaxy.systems", count), NULL));
}

static void with_traders(int count) {
    use(counted_world(1, setting("traders.count", count), NULL));
}

static void with_players(int count) {
    use(counted_world((uint32_t)count, NULL, NULL));
}

static void with_ships(int count) {
    orr_world *world = counted_world(1, NULL, NULL);
    for (int i = 0; i < count; i++) {
        orr_result ship = {.size = sizeof ship};
        assert_ok(order(world, A_COMMAND(ORR_GIVE_SHIP, .item = 1), &ship));
        assert_ok(order(world, A_COMMAND(ORR_ESCORT, .ship = ship.id), NULL));
    }
    use(world);
}

// `start`, so many entries that are alike, and `end`. The next call overwrites it.
static const char *entries(const char *start, const char *entry, int count, const char *end) {
    static char text[1 << 20];
    char *at = text + sprintf(text, "%s", start);
    for (int i = 0; i < count; i++) at += sprintf(at, "%s\"k%d\":%s", i ? "," : "", i, entry);
    (void)sprintf(at, "%s", end);
    return text;
}

static void with_goods(int count) {
    const char *goods = entries("{\"goods\":{\"$replace\":true,", "{\"price\":50}", count, "}}");
    use(counted_world(1, goods, "economy.ore=k0"));
}

static void with_rules_of(int count) {
    const char *text = entries("{\"goods\":{\"ore\":{\"meta\":{", "[1,\"two\"]", count, "}}}}");
    const orr_rules_desc desc = {sizeof desc, .overlays = &(orr_overlay){.text = text},
                                 .overlay_count = 1, .overlay_stride = sizeof(orr_overlay),
                                 .allocator = &counter.allocator};
    orr_rules *rules;
    assert_ok(orr_rules_create(&desc, &rules, &last_error));
    orr_rules_free(rules);
}

// The caller frees it.
static char *journal_of(orr_world *world, int commands) {
    start_journal(world, .flags = ORR_JOURNAL_SPARSE);
    for (int i = 0; i < commands; i++) {
        assert_ok(order(world, A_COMMAND(ORR_SET_NAME, .text = "Zoë"), NULL));
        step(world, 1);
    }
    char *text = NULL;
    drain_journal(world, &text);
    orr_world_free(world);
    return text;
}

static void with_undrained_journal(int commands) {
    free(journal_of(counted_world(1, "economy.enabled=false", NULL), commands));
}

static void with_replay(int commands) {
    char *text = journal_of(make_world("maze", "growth"), commands);
    const orr_world_desc desc = {.size = sizeof desc, .allocator = &counter.allocator};
    orr_world *world;
    assert_ok(orr_journal_replay(text, strlen(text), &desc, &world, NULL, &last_error));
    orr_world_free(world);
    free(text);
}

TEST(systems_and_traders) {
    assert_proportional(with_systems, 10, 90);
    assert_proportional(with_traders, 128, 200); // clouds have room for that many at least
}

TEST(players_and_ships) {
    assert_proportional(with_players, 1, 8);
    assert_proportional(with_ships, 0, 12);
}

// They are laid out by eights.
TEST(goods) {
    assert_proportional(with_goods, 4, 6);
}

// The usual is about as long as all the files of a preset.
TEST(a_rules_file) {
    assert_proportional(with_rules_of, 1, 2000);
}

TEST(a_journal_grows_until_it_is_drained_and_its_replay_does_not) {
    assert_proportional(with_undrained_journal, 0, 2000);
    assert_int_equal(peak_of(with_replay, 200), peak_of(with_replay, 200 * TIMES));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(systems_and_traders),
        cmocka_unit_test(players_and_ships),
        cmocka_unit_test(goods),
        cmocka_unit_test(a_rules_file),
        cmocka_unit_test(a_journal_grows_until_it_is_drained_and_its_replay_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
