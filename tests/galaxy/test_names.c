// The names of stars, galaxies, objects, ships and pilots.
#include "galaxy/names.h"
#include "support/survey.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

typedef char Name[ORR_NAME_SIZE];

static int by_text(const void *a, const void *b) {
    return strcmp(a, b);
}

static size_t count_different(Name *names, size_t count) {
    qsort(names, count, sizeof *names, by_text);
    size_t different = 1;
    for (size_t i = 1; i < count; i++) different += strcmp(names[i - 1], names[i]) != 0;
    return different;
}

typedef struct Bank {
    char json[4096];
} Bank;

static Bank read_bank(const Survey *survey, const char *path) {
    Bank bank;
    uint64_t needed;
    assert_ok(orr_rules_dump(survey->rules, path, bank.json, sizeof bank, &needed, &last_error));
    return bank;
}

static bool is_in(const Bank *bank, const char *name) {
    char quoted[ORR_NAME_SIZE + 2];
    snprintf(quoted, sizeof quoted, "\"%s\"", name);
    return strstr(bank->json, quoted);
}

static void check_no_repeats(const Place *place) {
    for (const orr_object *a = place->objects; a < place->objects + place->count; a++) {
        require(a->name[0] && !a->name[ORR_NAME_SIZE - 1]);
        for (const orr_object *b = place->objects; b < a; b++)
            require(strcmp(a->name, b->name) != 0);
    }
}

static void check_gates(const Survey *survey, const Place *place) {
    for (size_t i = 0; i < place->gates; i++) {
        const orr_object *gate = &place->objects[place->sites + i];
        const orr_system to =
            read_row(orr_system, survey->world, ORR_VIEW_SYSTEMS, .target = gate->to);
        const size_t length = strlen(to.name);
        require(strncmp(gate->name, to.name, length) == 0);
        require(strncmp(gate->name + length, " Gate", 5) == 0);
    }
}

static void check_galaxy(const Survey *survey) {
    const Bank banks[2][2] = {
        {read_bank(survey, "names.planets.alien"), read_bank(survey, "names.planets.colonial")},
        {read_bank(survey, "names.stations.outlaw"), read_bank(survey, "names.stations.official")}};
    EACH_PLACE(place, survey) {
        require(isupper((unsigned char)place.system.name[0]));
        check_no_repeats(&place);
        check_gates(survey, &place);
        for (size_t i = 0; i < place.sites; i++) {
            const orr_object *site = &place.objects[i];
            require(is_in(&banks[i >= place.planets][site->owner != 0], site->name));
        }
    }
}

TEST(objects_are_named_from_their_banks_and_destinations) {
    survey_seeds(700, check_galaxy);
}

static void check_repeats_alone(const Survey *survey) {
    EACH_PLACE(place, survey) check_no_repeats(&place);
}

TEST(no_name_repeats_in_any_system_of_a_giant_galaxy) {
    survey_giant(check_repeats_alone);
}

static void check_stars_differ(const Survey *survey) {
    Name *names = calloc(survey->count, sizeof *names);
    assert_non_null(names);
    EACH_PLACE(place, survey) memcpy(names[place.system.id - 1], place.system.name, sizeof *names);
    assert_int_equal(count_different(names, survey->count), survey->count);
    free(names);
}

TEST(stars_differ_until_the_syllables_run_out) {
    survey_one("a", "galaxy.systems=50400", check_stars_differ); // 50 x 28 x 36
}

static void check_clashing_gates(const Survey *survey) {
    static const char *const expected[] = {"Sol Gate", "Sol Gate 2", "Sol Gate 3"};
    EACH_PLACE(place, survey) {
        assert_string_equal(place.system.name, "Sol");
        for (size_t i = 0; i < place.gates && i < 3; i++)
            assert_string_equal(place.objects[place.sites + i].name, expected[i]);
        assert_string_equal(place.objects[place.sites + place.gates].name, "Sol Asteroids 1");
    }
}

TEST(gates_are_numbered_on_a_clash) {
    survey_one(
        "a",
        "{\"names\": {\"stars\": {\"first\": [\"S\"], \"middle\": [\"\"], \"last\": [\"ol\"]}}}",
        check_clashing_gates);
}

#define SYLLABLE "[\"Ångströmer\"]"
#define WORD "\"abcdefghijklmnopqrstuv\""

static void check_longest_names(const Survey *survey) {
    assert_int_equal(strlen(read_row(orr_galaxy, survey->world, ORR_VIEW_GALAXY).name), 59);
    EACH_PLACE(place, survey) {
        check_no_repeats(&place);
        assert_int_equal(strlen(place.objects[place.count - 1].name), 61);
    }
}

TEST(the_longest_names_that_rules_allow_fit) {
    survey_one("a",
               "{\"names\": {\"stars\": {\"first\": " SYLLABLE ", \"middle\": " SYLLABLE
               ", \"last\": " SYLLABLE "}, \"galaxies\": [" WORD "], \"gate\": " WORD
               ", \"cluster\": \"zyxwvutsrqponmlkjihgfe\"}}",
               check_longest_names);
}

static Name galaxy_names[500];
static size_t galaxy_count;

static void note_galaxy_name(const Survey *survey) {
    const orr_galaxy galaxy = read_row(orr_galaxy, survey->world, ORR_VIEW_GALAXY);
    require(strchr(galaxy.name, ' '));
    memcpy(galaxy_names[galaxy_count++], galaxy.name, sizeof galaxy.name);
}

TEST(galaxies_seldom_share_a_name) {
    survey_seeds(100, note_galaxy_name);
    assert_true(count_different(galaxy_names, galaxy_count) + 3 >= galaxy_count);
}

TEST(ships_and_pilots_use_every_pair_of_words) {
    enum { KEYS = 50000 };
    orr_rules *rules = make_rules("frontier");
    Name *names = calloc(KEYS, sizeof *names);
    assert_non_null(names);
    for (uint64_t key = 0; key < KEYS; key++) ship_name(rules, key, names[key]);
    assert_int_equal(count_different(names, KEYS), 40 * 40);
    assert_string_equal(names[0], "Amber Albatross");
    for (uint64_t key = 0; key < KEYS; key++) pilot_name(rules, key << 40, names[key]);
    assert_int_equal(count_different(names, KEYS), 48 * 48);
    assert_string_equal(names[0], "Ada Abara");
    free(names);
    orr_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(objects_are_named_from_their_banks_and_destinations),
        cmocka_unit_test(no_name_repeats_in_any_system_of_a_giant_galaxy),
        cmocka_unit_test(stars_differ_until_the_syllables_run_out),
        cmocka_unit_test(gates_are_numbered_on_a_clash),
        cmocka_unit_test(the_longest_names_that_rules_allow_fit),
        cmocka_unit_test(galaxies_seldom_share_a_name),
        cmocka_unit_test(ships_and_pilots_use_every_pair_of_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
