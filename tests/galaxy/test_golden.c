// A seed gives one galaxy, everywhere and always. Saves rely on it, so a change to these hashes
// needs a new generator version.
#include "base/thread.h"
#include "support/world.h"

typedef struct Golden {
    const char *preset, *size, *seed;
    uint64_t hash;
} Golden;

static const Golden goldens[] = {
    {"frontier", "galaxy.systems=90", "andromeda", 0x93f14f9426ba315d},
    {"frontier", "galaxy.systems=90", "Andromeda", 0x51d31fc70914a7e3},
    {"frontier", "galaxy.systems=90", "Andromède", 0x0dd4dfe813f69636},
    {"frontier", "galaxy.systems=90", "銀河", 0x84572099776ff29d},
    {"frontier", "galaxy.systems=90", "🌌", 0x7562345c56d69d0e},
    {"frontier", "galaxy.systems=2", "andromeda", 0x50f9bdcec069ef9b},
    {"frontier", "galaxy.systems=50000", "andromeda", 0x0fc6e40ffdfbc2d2},
    {"maze", "galaxy.systems=90", "andromeda", 0x72b649ffd786a70c},
    {"trader", "galaxy.systems=25", "andromeda", 0xd3739d06c200353b},
};

enum { GOLDEN_COUNT = sizeof goldens / sizeof *goldens };

static orr_rules *rules_of(const Golden *golden) {
    return make_rules(golden->preset, golden->size, "economy.enabled=false");
}

// 0 on failure, since it runs on threads, where cmocka can't.
static uint64_t hash_of(const orr_rules *rules, const char *seed, const char *history_seed) {
    const orr_world_desc desc = {sizeof desc, .seed = seed, .history_seed = history_seed,
                                 .rules = rules};
    orr_world *world = NULL;
    orr_galaxy_stats stats = {0};
    if (orr_world_create(&desc, &world, NULL) == ORR_OK)
        orr_world_inspect(world, A_QUERY(ORR_INSPECT_GALAXY_STATS), &(orr_rows)ORR_ROW(&stats),
                          NULL);
    orr_world_free(world);
    return stats.hash;
}

TEST(seeds_give_their_golden_galaxies) {
    for (const Golden *golden = goldens; golden < goldens + GOLDEN_COUNT; golden++) {
        orr_rules *rules = rules_of(golden);
        assert_int_equal(hash_of(rules, golden->seed, NULL), golden->hash);
        orr_rules_free(rules);
    }
}

TEST(a_galaxy_depends_on_its_seed_alone) {
    orr_rules *rules = rules_of(goldens);
    const uint64_t first = hash_of(rules, "A", NULL);
    assert_int_not_equal(hash_of(rules, "B", NULL), first);
    assert_int_equal(hash_of(rules, "A", NULL), first);
    assert_int_equal(hash_of(rules, " A\n", NULL), first);
    assert_int_equal(hash_of(rules, "A", "another history"), first);
    orr_rules_free(rules);
}

typedef struct Race {
    orr_rules *rules[GOLDEN_COUNT];
    unsigned matches[2];
} Race;

enum { LAPS = 3 };

static void make_goldens(void *context, uint32_t part) {
    Race *race = context;
    for (uint32_t i = part; i < part + LAPS * GOLDEN_COUNT; i++) {
        const uint32_t which = i % GOLDEN_COUNT;
        race->matches[part] +=
            hash_of(race->rules[which], goldens[which].seed, NULL) == goldens[which].hash;
    }
}

TEST(two_threads_make_the_same_galaxies) {
    Race race = {0};
    for (size_t i = 0; i < GOLDEN_COUNT; i++) race.rules[i] = rules_of(&goldens[i]);
    threads_run(make_goldens, &race, 2);
    assert_int_equal(race.matches[0] + race.matches[1], 2 * LAPS * GOLDEN_COUNT);
    for (size_t i = 0; i < GOLDEN_COUNT; i++) orr_rules_free(race.rules[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(seeds_give_their_golden_galaxies),
                                       cmocka_unit_test(a_galaxy_depends_on_its_seed_alone),
                                       cmocka_unit_test(two_threads_make_the_same_galaxies)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
