// Adding, removing and referring to entries, and what the dump and the hashes make of them.
#include "base/id.h"
#include "rules/loader/dump.h"
#include "toy.h"

TEST(a_new_entry_needs_only_what_has_no_fallback) {
    const Toy *t = toy("metals.gold.price=50");
    const Metal *gold = &t->metals.items[2];
    assert_int_equal(t->metals.count, 3);
    assert_string_equal(gold->entry.key, "gold");
    assert_string_equal(gold->entry.label, "gold");
    assert_string_equal(t->metals.items[1].entry.label, "Tin");
    assert_true(gold->price == 50 && gold->ore == NO_INDEX && gold->alloys.count == 0);
    assert_null(gold->entry.meta);
    assert_true(t->mine.yields[0] == 1 && t->mine.yields[1] == 3 && t->mine.yields[2] == 0);
    assert_true(t->mine.seasons[0] == 1 && t->mine.seasons[1] == 1);
}

TEST(references_may_point_forward) {
    const Toy *t =
        toy("metals.iron={'ore': 'gold', 'alloys': ['gold', 'tin']}", "metals.gold.price=50");
    const Metal *iron = &t->metals.items[0];
    assert_true(iron->ore == 2 && iron->alloys.items[0] == 2 && iron->alloys.items[1] == 1);
}

TEST(bad_entries_are_refused) {
    assert_bad("mod1: metals.gold: needs the key \"price\"", "metals.gold.label=Gold");
    assert_bad("metals.irn: a new entry needs the key \"price\"; or did you mean \"iron\"?",
               "metals.irn.label=Fe");
    assert_bad("metals.a.b: an entry's key must", "{'metals': {'a.b': {'price': 1}}}");
    assert_bad("an entry's key must", "{'metals': {'': {'price': 1}}}");
    assert_bad("an entry's key must",
               "metals.0123456789012345678901234567890123456789012345678901234567890123.price=1");
    assert_bad("metals: must have at most 4 entries, not 5", "metals.a.price=1", "metals.b.price=1",
               "metals.c.price=1");
    assert_bad("mod2: metals: must have at least 1 entry, not 0", "metals.iron=null",
               "metals.tin=null");
}

TEST(dangling_names_are_refused) {
    assert_bad("mod1: mine.best: there is no \"tinn\" in metals; did you mean \"tin\"?",
               "mine.best=tinn");
    assert_bad("mine.best: there is no \"\" in metals; the choices are iron, tin", "mine.best=");
    assert_bad("mine.yields.lead: there is no \"lead\" in metals", "mine.yields.lead=1",
               "metals.iron=null");
    assert_bad("mod1: mine.best: names \"tin\", which mod1 removed from metals; name another",
               "metals.tin=null", "tax=0");
    assert_bad("mod2: mine.yields.iron: names \"iron\", which mod1 removed from metals; leave",
               "metals.iron=null", "mine.yields.iron=2");
}

TEST(removing_an_entry_removes_its_weights) {
    const Toy *t = toy("metals.iron=null", "metals.iron=null", "metals.never=null");
    assert_true(t->metals.count == 1 && t->mine.best == 0 && t->mine.yields[0] == 3);
    JsonWriter json = {0};
    rules_write_json(&t->rules, &json);
    assert_null(strstr(json.text, "iron"));
    json_writer_release(&json);
}

TEST(an_entry_that_comes_back_starts_afresh_at_the_end) {
    const Toy *t = toy("metals.iron.label=Fe", "metals.iron=null", "metals.iron.price=7");
    assert_string_equal(t->metals.items[1].entry.label, "iron");
    assert_true(t->mine.best == 0 && t->mine.yields[0] == 3);
}

TEST(replace_discards_what_is_under_it) {
    const Toy *t = toy("{'metals': {'gold': {'price': 1}, 'tin': {'price': 2}, '$replace': true}}");
    assert_int_equal(t->metals.count, 2);
    assert_string_equal(t->metals.items[1].entry.label, "tin");
    assert_true(t->mine.yields[0] == 0 && t->mine.yields[1] == 3);
    assert_int_equal(toy("{'metals': {'$replace': false, 'gold': {'price': 1}}}")->metals.count, 3);
}

// RFC 7396 defines each result. `meta` is where any JSON may stand.
TEST(meta_merges_as_a_patch) {
    static const char *const cases[][3] = {
        {"{'a':1,'b':2}", "{'a':null,'c':'x'}", "{'b':2,'c':'x'}"},
        {"{'a':{'b':1,'c':2}}", "{'a':{'c':null,'d':0.1}}", "{'a':{'b':1,'d':0.1}}"},
        {"{'a':[1,{'b':2}]}", "{'a':[null,{'c':null}]}", "{'a':[null,{'c':null}]}"},
        {"{'a':[1]}", "{'a':{'b':{'c':null}}}", "{'a':{'b':{}}}"},
        {"{'a':{'b':1}}", "{'a':false,'_note':1}", "{'a':false}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char changes[2][80];
        for (int j = 0; j < 2; j++)
            (void)snprintf(changes[j], sizeof changes[j], "metals.tin.meta=%s", cases[i][j]);
        char *expected = requoted(cases[i][2]);
        assert_string_equal(toy(changes[0], changes[1])->metals.items[1].entry.meta, expected);
        free(expected);
    }
}

TEST(a_dump_reads_back_whatever_was_removed_or_reordered) {
    const Rules *rules =
        &toy("{'metals': {'$replace': true, 'zinc': {'price': 9007199254740991, 'ore': 'tin',"
             " 'meta': {'n': [0.30000000000000004, null, '\\n']}}, 'tin': {'price': 1}}}",
             "mine.depth=0.12345678901234568", "mine.seasons.winter=0")
             ->rules;
    const uint64_t hash = rules->hash;
    JsonWriter dump = {0};
    assert_ok(dump_write(rules, NULL, &dump, &last_error));
    const Toy *again = toy("metals.lead.price=3", dump.text);
    assert_true(again->rules.hash == hash);
    assert_true(again->metals.count == 2 && again->metals.items[0].price == MAX_EXACT);
    assert_near(again->mine.depth, 0.12345678901234568, 0);
    json_writer_release(&dump);
}

TEST(the_hash_follows_values_and_not_their_spelling) {
    const uint64_t plain = toy("tax=0")->rules.hash;
    assert_true(
        plain ==
        toy("{'$schema': 'x', '_': 1, '_': 2, 'tax': -0.0, 'mine': {'_why': [], 'most': 0.5e1}}")
            ->rules.hash);
    assert_true(
        plain ==
        toy("tax=0", "metals.iron={'label': 'iron', 'colour': '#808080', 'meta': {}}")->rules.hash);
    assert_true(plain ==
                toy("tax=0", "mine.yields={'$replace': true, 'iron': 1, 'tin': 3}")->rules.hash);
    assert_true(plain != toy("tax=1e-300")->rules.hash);
    assert_true(plain != toy("tax=0", "metals.tin.meta.a=1")->rules.hash);
}

TEST(the_effect_hash_skips_what_cannot_matter) {
    const uint64_t on = toy("{}")->rules.effect_hash,
                   off = toy("mine.enabled=false")->rules.effect_hash;
    assert_true(on != off);
    assert_true(
        on ==
        toy("metals.tin={'label': 'Sn', 'meta': {'a': 1}}", "slogans=['a']")->rules.effect_hash);
    assert_true(on != toy("tax=0.2")->rules.effect_hash);
    assert_true(on != toy("mine.depth=9")->rules.effect_hash);
    assert_true(off == toy("mine.enabled=false", "tax=0.2", "mine.depth=9")->rules.effect_hash);
    assert_true(off != toy("mine.enabled=false", "metals.tin.price=2")->rules.effect_hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_entry_needs_only_what_has_no_fallback),
        cmocka_unit_test(references_may_point_forward),
        cmocka_unit_test(bad_entries_are_refused),
        cmocka_unit_test(dangling_names_are_refused),
        cmocka_unit_test(removing_an_entry_removes_its_weights),
        cmocka_unit_test(an_entry_that_comes_back_starts_afresh_at_the_end),
        cmocka_unit_test(replace_discards_what_is_under_it),
        cmocka_unit_test(meta_merges_as_a_patch),
        cmocka_unit_test(a_dump_reads_back_whatever_was_removed_or_reordered),
        cmocka_unit_test(the_hash_follows_values_and_not_their_spelling),
        cmocka_unit_test(the_effect_hash_skips_what_cannot_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
