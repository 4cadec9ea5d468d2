// A seed gives one galaxy, everywhere and always. Saves rely on it, so a change to these hashes
// needs a new generator version.
#include "base/thread.h"
#include "support/world.h"

typedef struct Golden {
    const char *preset, *size, *seed;
    uint64_t hash;
} Golden;

static const Golden goldens[] = {
    {"frontier", "galaxy.systems=90", "andromeda", 0x04084d61df4df3eb},
    {"frontier", "galaxy.systems=90", "Andromeda", 0x57af8cfd6ae7aedd},
    {"frontier", "galaxy.systems=90", "Andromède", 0xd5036ab3f0c5ade7},
    {"frontier", "galaxy.systems=90", "銀河", 0x5c32df236b8ab82f},
    {"frontier", "galaxy.systems=90", "🌌", 0xe8c4b470d147a4e5},
    {"frontier", "galaxy.systems=2", "andromeda", 0x38029d722758a89c},
    {"frontier", "galaxy.systems=50000", "andromeda", 0xb6d84c47650be1bd},
    {"frontier", "galaxy.systems=90", "9342", 0x06f5125ac33f363e}, // which needs a splice
    {"maze", "galaxy.systems=90", "andromeda", 0x6918dd451fdf5b7e},
    {"trader", "galaxy.systems=25", "andromeda", 0xe7cbb71d566bdc16},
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
