// A release that adds keys must open older saves, and give them the hashes that they had.
#include "rules/loader/dump.h"
#include "rules/toy.h"

typedef struct Ore {
    Entry entry;
    int32_t price;
    double purity;
    TextList uses;
} Ore;

typedef struct Pump {
    bool enabled;
    double rate;
} Pump;

typedef struct Game {
    Rules rules;
    LIST_OF(Ore) ores;
    Weights seasons;
    int32_t crew;
    Duration nap;
    Pump pump;
    LIST_OF(Ore) gems;
} Game;

static const Key first_ore_keys[] = {KEY_INT(Ore, price, 1, 9, "Price.")};
static const Section first_ore = SECTION(Ore, first_ore_keys, NULL);
static const Key first_keys[] = {
    KEY_SECTION(Rules, clock, clock_section, "Clock."),
    KEY_CATALOG(Game, ores, first_ore, "Ores."),
    KEY_WEIGHTS_BY(Game, seasons, seasons, 0, 9, "Seasons.", .absent = 1),
};
static const Section first_release = SECTION(Game, first_keys, NULL);

static const Key later_ore_keys[] = {
    KEY_CHANCE(Ore, purity, "Purity.", ADDED("0.25")),
    KEY_INT(Ore, price, 1, 99, "Price."),
    KEY_TEXTS(Ore, uses, 1, 9, "Uses.", ADDED("[\"fuel\"]")),
};
static const Section later_ore = SECTION(Ore, later_ore_keys, NULL);
static const Key pump_keys[] = {
    KEY_SWITCH(Pump, enabled, "On.", ADDED("false")),
    KEY_CHANCE(Pump, rate, "Rate.", ADDED("1")),
};
static const Section pump_section = SECTION(Pump, pump_keys, NULL);
static const char *const more_seasons[] = {"summer", "winter", "monsoon", NULL};
static const Key later_keys[] = {
    KEY_SECTION(Rules, clock, clock_section, "Clock."),
    KEY_CHOICE(Game, crew, crews, "Crew.", ADDED("\"robot\"")),
    KEY_CATALOG(Game, ores, later_ore, "Ores."),
    KEY_SECTION(Game, pump, pump_section, "Pump.", ADDED("{}")),
    KEY_WEIGHTS_BY(Game, seasons, more_seasons, 0, 9, "Seasons.", .absent = 1),
    KEY_DURATION(Game, nap, 0, 9, "Nap.", ADDED("2.5")),
    KEY_CATALOG(Game, gems, later_ore, "Gems.", ADDED("{}")),
};
static const Section later_release = SECTION(Game, later_keys, NULL);

static Rules *old;

static Rules *resolve(Document *document, const Section *release) {
    Rules *rules = NULL;
    assert_ok(resolve_document(document, release, &rules));
    arena_release(&document->arena);
    return rules;
}

static int make_old(void **state) {
    (void)state;
    Document document = {.error = &last_error};
    assert_ok(toy_apply(
        &document, "defaults",
        "{'clock': {'ticks_per_second': 10, 'day': 60, 'catch_up_seconds': 1, 'event_ring': 8},"
        " 'ores': {'tin': {'price': 3}, 'lead': {'price': 4}}, 'seasons': {'winter': 2}}"));
    old = resolve(&document, &first_release);
    return 0;
}

static int free_old(void **state) {
    (void)state;
    rules_release(old);
    return 0;
}

static Rules *reopened(const Rules *saved, const char *change) {
    Document document = {.error = &last_error};
    assert_ok(overlay_packed(&document, "saved", saved->packed, saved->packed_length));
    assert_ok(toy_apply(&document, "change", change));
    return resolve(&document, &later_release);
}

static void assert_hashes_as_of_old(const Rules *rules) {
    assert_int_equal(rules->hash, old->hash);
    assert_int_equal(rules->effect_hash, old->effect_hash);
    rules_release(rules);
}

TEST(an_older_save_gets_the_values_from_before_and_keeps_its_hashes) {
    const Game *game = (const Game *)reopened(old, "{}");
    assert_true(game->crew == 1 && game->nap.ticks == 25 && game->gems.count == 0);
    assert_true(!game->pump.enabled && game->seasons[1] == 2 && game->seasons[2] == 1);
    assert_true(game->ores.items[1].price == 4 && game->ores.items[1].purity == 0.25);
    assert_string_equal(game->ores.items[0].uses.items[0], "fuel");
    assert_true(game->rules.packed_length > old->packed_length);
    assert_hashes_as_of_old(reopened(&game->rules, "{}")); // saved again, with every key
    assert_hashes_as_of_old(&game->rules);
}

TEST(an_older_dump_or_journal_keeps_its_hashes) {
    JsonWriter dump = {0};
    assert_ok(dump_write(old, NULL, &dump, &last_error));
    Document document = {.error = &last_error};
    assert_ok(overlay_json(&document, "dump", dump.text, dump.length));
    assert_hashes_as_of_old(resolve(&document, &later_release));
    json_writer_release(&dump);
}

TEST(a_new_key_counts_once_it_differs) {
    const char *const changes[] = {
        "crew=human",         "nap=2.6",          "pump.enabled=true", "seasons.monsoon=0",
        "ores.lead.purity=0", "ores.tin.uses=[]", "gems.ruby.price=9"};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        const Rules *rules = reopened(old, changes[i]);
        assert_true(rules->hash != old->hash && rules->effect_hash != old->effect_hash);
        rules_release(rules);
    }
    assert_hashes_as_of_old(reopened(old, "{'nap': 25e-1, 'pump': {'rate': 1}, 'crew': 'robot'}"));
}

TEST(a_new_module_that_is_off_changes_no_world) {
    const Rules *rules = reopened(old, "pump.rate=0.5");
    assert_true(rules->hash != old->hash && rules->effect_hash == old->effect_hash);
    rules_release(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_older_save_gets_the_values_from_before_and_keeps_its_hashes),
        cmocka_unit_test(an_older_dump_or_journal_keeps_its_hashes),
        cmocka_unit_test(a_new_key_counts_once_it_differs),
        cmocka_unit_test(a_new_module_that_is_off_changes_no_world),
    };
    return cmocka_run_group_tests(tests, make_old, free_old);
}
