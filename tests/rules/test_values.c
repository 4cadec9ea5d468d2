// Every type of key: what it reads as, and how it is refused.
#include "toy.h"

TEST(scalars_reach_their_members) {
    const Toy *t = toy(
        "{'mine': {'enabled': false, 'least': -5, 'most': 1e2, 'depth': 0.1, 'motto': 'h\\u00e9'},"
        " 'metals': {'tin': {'price': 9007199254740991, 'colour': '#0aF01b'}}}");
    assert_false(t->mine.enabled);
    assert_true(t->mine.least == -5 && t->mine.most == 100 && *t->mine.span == 105);
    assert_near(t->mine.depth, 0.1, 0);
    assert_string_equal(t->mine.motto, "h\xc3\xa9");
    assert_true(t->metals.items[1].price == MAX_EXACT);
    assert_int_equal(t->metals.items[1].colour, 0x0af01b);
}

TEST(durations_round_to_ticks_but_never_to_nothing) {
    const Toy *t =
        toy("clock.ticks_per_second=60",
            "mine.shifts=[{'length': 0}, {'length': 0.001}, {'length': 1.01, 'crew': 'robot'}]");
    const Shift *shifts = t->mine.shifts.items;
    assert_int_equal(t->rules.clock.day.ticks, 3600);
    assert_int_equal(t->mine.shifts.count, 3);
    assert_true(shifts[0].length.ticks == 0 && shifts[1].length.ticks == 1 &&
                shifts[2].length.ticks == 61);
    assert_true(shifts[0].crew == 0 && shifts[2].crew == 1);
}

TEST(wrong_types_are_named) {
    assert_bad("mod1: mine.enabled: must be true or false, not 1", "mine.enabled=1");
    assert_bad("mod1: mine.least: must be a whole number from -5 to 100, not the text \"3\"",
               "{'mine': {'least': '3'}}");
    assert_bad("mine.depth: must be a number from -1 to 1000000, not true", "mine.depth=true");
    assert_bad("mine.motto: must be text, not 7", "{'mine': {'motto': 7}}");
    assert_bad("mine.best: must be a name in quotes, not a list", "mine.best=[]");
    assert_bad("mine.yields: must be an object of numbers by name, not 3", "mine.yields=3");
    assert_bad("mine.shifts: must be a whole list, in [ ], not an object",
               "mine.shifts.0.length=3");
    assert_bad("mine.shifts[1]: must be an object with keys such as \"length\", not null",
               "mine.shifts=[{'length': 1}, null]");
    assert_bad("mod1: mine: must be an object with keys such as \"enabled\"", "mine=false");
    assert_bad("metals: must be an object of named entries, not a list", "metals=['tin']");
    assert_bad("metals.tin.meta: must be an object, not 3", "metals.tin.meta=3");
    assert_bad("mine.$replace: must be true or false, not 1", "{'mine': {'$replace': 1}}");
}

TEST(ranges_are_inclusive) {
    assert_bad("mine.least: must be a whole number from -5 to 100, not -6", "mine.least=-6");
    assert_bad("not 2.5", "mine.least=2.5");
    assert_bad("not 4294967299", "mine.least=4294967299");
    assert_bad("to 9007199254740991, not 9007199254740992", "metals.tin.price=9007199254740992");
    assert_bad("mine.shifts[0].length: must be a number of seconds from 0 to 100",
               "mine.shifts=[{'length': -1}]");
    assert_bad("mine.yields.tin: must be a number from 0 to 10, not 11", "mine.yields.tin=11");
    assert_bad("mine.motto: must have 1 to 12 bytes of UTF-8, not 0", "mine.motto=");
    assert_bad("slogans[1]: must have 0 to 8 bytes of UTF-8, not 9",
               "slogans=['12345678', '123456789']");
    assert_bad("mine.shifts: must have at least 1 item, not 0", "mine.shifts=[]");
    assert_bad("alloys: must have at most 2 items, not 3",
               "metals.tin.alloys=['tin', 'tin', 'tin']");
}

TEST(colours_and_choices_are_checked) {
    assert_bad("must be a colour such as", "metals.tin.colour=red");
    assert_bad("must be a colour such as", "metals.tin.colour=#fff");
    assert_bad("must be a colour such as", "metals.tin.colour=#ffffffx");
    assert_bad("crew: \"robto\" is not a choice here; did you mean \"robot\"?",
               "mine.shifts=[{'length': 1, 'crew': 'robto'}]");
    assert_bad("mine.seasons.x: \"x\" is not a choice here; the choices are summer, winter",
               "mine.seasons.x=1");
}

TEST(unknown_keys_get_the_nearest) {
    assert_bad("mod2: mine.dpeth: unknown key; did you mean \"depth\"?", "tax=0", "mine.dpeth=1");
    assert_bad("mod1: Mine: unknown key; did you mean \"mine\"?", "Mine.depth=1");
    assert_bad("metals.tin.lable: unknown key; did you mean \"label\"?", "metals.tin.lable=x");
    assert_bad("depth: unknown key; did you mean \"mine.depth\"?", "depth=1");
    assert_bad("the choices are clock, mine, metals, slogans, tax", "qqqqq=1");
    assert_bad("in a file, write a.b as", "{'mine.depth': 1}");
    assert_bad("mine.dpeth: unknown key", "mine.dpeth=null");
    assert_bad("mine.label: unknown key", "mine.label=x");
}

TEST(only_the_end_result_must_be_valid) {
    assert_int_equal(
        toy("mine.least=50", "mine.junk=1", "mine.most=60", "mine.junk=null")->mine.least, 50);
}

TEST(a_removed_key_falls_back_or_is_missed) {
    assert_int_equal(
        toy("metals.tin.colour=#000001", "metals.tin.colour=null")->metals.items[1].colour,
        0x808080);
    assert_bad("mod2: mine.depth: is required", "tax=0", "mine.depth=null", "tax=0");
    assert_bad("mod1: clock: is required", "{'$replace': true}");
    assert_bad("mine.shifts[0]: needs the key \"length\"", "mine.shifts=[{}]");
}

TEST(a_check_blames_whoever_made_the_clash) {
    assert_bad("mod1: mine.least: exceeds most", "mine.least=9", "tax=0");
    assert_bad("mod2: mine.least: exceeds most (after the change to mine.most)", "tax=0",
               "mine.most=1", "tax=0");
    assert_bad("mod1: mine.yields.tin: is 0", "mine.yields.tin=0");
    assert_bad("mod1: mine.yields: is 0", "mine.yields.tin=null");
    assert_bad("mod1: mine.shifts[1]: is unlucky", "mine.shifts=[{'length': 1}, {'length': 1.3}]");
    assert_bad("mod1: mine.depth: can't be paid for", "tax=1");
    assert_bad("mod2 or an earlier overlay: mine.depth: can't", "tax=1", "mine.most=9");
}

TEST(a_setting_is_json_or_else_text) {
    assert_string_equal(toy(" mine.motto = a=b, c \r\n")->mine.motto, "a=b, c");
    assert_string_equal(toy("mine.motto=1.50")->mine.motto, "1.50");
    assert_string_equal(toy("mine.motto=true")->mine.motto, "true");
    assert_string_equal(toy("mine.motto=' null '")->mine.motto, " null ");
    assert_string_equal(toy("mine.motto=[a] \\b")->mine.motto, "[a] \\b");
    assert_int_equal(toy("mine={'most': 7}")->mine.least, 2);
    assert_bad("mine.motto: must be text, not 7", "mine={'motto': 7}");
    assert_bad("mine.depth: must be a number from -1 to 1000000, not the text \"1,5\"",
               "mine.depth=1,5");
    assert_bad("mod1: in the value, line 1, column 5: JSON allows no comma", "slogans=['a',]");
    assert_bad("mod1: \"tax\" has no value; write key.path=value", "tax");
    assert_bad("mod1: a key in the path is empty", "mine..depth=1");
    assert_bad("mod1: a key in the path is empty", "=1");
    assert_bad("mod1: this is not UTF-8", "mine.motto=caf\xe9");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scalars_reach_their_members),
        cmocka_unit_test(durations_round_to_ticks_but_never_to_nothing),
        cmocka_unit_test(wrong_types_are_named),
        cmocka_unit_test(ranges_are_inclusive),
        cmocka_unit_test(colours_and_choices_are_checked),
        cmocka_unit_test(unknown_keys_get_the_nearest),
        cmocka_unit_test(only_the_end_result_must_be_valid),
        cmocka_unit_test(a_removed_key_falls_back_or_is_missed),
        cmocka_unit_test(a_check_blames_whoever_made_the_clash),
        cmocka_unit_test(a_setting_is_json_or_else_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
