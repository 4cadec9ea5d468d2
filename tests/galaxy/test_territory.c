// Capitals, borders and owners, against a search of every capital.
#include "support/survey.h"

#include <math.h>

enum { FACTIONS = 5, BANDS = 5 };

static Tally owned_at[BANDS], held_by_rival;
static size_t unclaimed_with_people;

typedef struct Nearest {
    uint32_t faction;
    double distance;
} Nearest;

static Nearest find_nearest(const Survey *survey, const orr_faction *factions,
                            const orr_system *system, uint32_t except) {
    Nearest nearest = {0, INFINITY};
    for (const orr_faction *faction = factions; faction < factions + FACTIONS; faction++) {
        if (!faction->capital || faction->faction == except) continue;
        const orr_star *capital = &survey->stars[faction->capital - 1];
        const double x = capital->x - system->x, y = capital->y - system->y;
        const double distance = sqrt(x * x + y * y);
        if (distance < nearest.distance) nearest = (Nearest){faction->faction, distance};
    }
    return nearest;
}

static void check_capitals(const Survey *survey, const orr_faction *factions) {
    size_t inhabited = 0;
    for (size_t i = 0; i < survey->count; i++) inhabited += !survey->stars[i].barren;
    for (size_t i = 0; i < FACTIONS; i++) {
        const orr_id capital = factions[i].capital;
        require(factions[i].faction == i + 1 && (capital != 0) == (i < inhabited));
        if (!capital) continue;
        require(capital <= survey->count && !survey->stars[capital - 1].barren);
        require(survey->stars[capital - 1].faction == i + 1);
    }
}

// Returns whether anything has an owner.
static bool check_owners(const Place *place, bool is_capital, double strength) {
    const orr_system *system = &place->system;
    bool any = false;
    for (const orr_object *site = place->objects; site < place->objects + place->count; site++) {
        any |= site->owner != 0;
        if (site->settlement == ORR_SETTLEMENT_NONE) {
            require(site->owner == 0);
        } else if (is_capital || site->kind == ORR_OBJECT_HOME) {
            require(site->owner == system->territory);
        } else {
            require(!site->owner || site->owner == system->territory ||
                    site->owner == system->rival);
            tally(&owned_at[(int)(system->d * BANDS) % BANDS], strength, site->owner != 0);
            if (site->owner && system->contested)
                tally(&held_by_rival, 0.4, site->owner == system->rival);
        }
    }
    return any;
}

static void check_claim(const Survey *survey, const orr_faction *factions, const Place *place) {
    const orr_system *system = &place->system;
    const Nearest first = find_nearest(survey, factions, system, 0);
    const Nearest second = find_nearest(survey, factions, system, first.faction);
    require(system->territory == first.faction);
    require(survey->stars[system->id - 1].faction == first.faction);
    const bool is_capital = first.distance == 0;
    const bool contested = second.distance - first.distance < 0.75;
    require(system->contested == contested && system->rival == (contested ? second.faction : 0));
    const double strength = 0.95 - 0.6 * system->d;
    const bool claimed = check_owners(place, is_capital, strength) || is_capital;
    require(system->faction == (claimed ? first.faction : 0));
    require(fabs(system->faction_strength - (claimed ? strength : 0)) < 1e-12);
    unclaimed_with_people += !claimed && system->population > 0;
}

static void check_galaxy(const Survey *survey) {
    orr_faction factions[FACTIONS];
    orr_rows rows = ORR_ROWS(factions);
    require(ask(survey->world, A_QUERY(ORR_VIEW_FACTIONS), &rows) == ORR_OK);
    require(rows.total == FACTIONS);
    check_capitals(survey, factions);
    EACH_PLACE(place, survey) check_claim(survey, factions, &place);
}

TEST(systems_belong_to_the_nearest_capital) {
    survey_seeds(10000, check_galaxy);
    survey_giant(check_galaxy);
    for (size_t i = 0; i < BANDS; i++) assert_fair(owned_at[i]);
    assert_true(held_by_rival.happened > 0 && unclaimed_with_people > 0);
    assert_fair(held_by_rival);
}

static void check_nobody_rules(const Survey *survey) {
    orr_rows rows = {.stride = sizeof(orr_faction)};
    assert_ok(ask(survey->world, A_QUERY(ORR_VIEW_FACTIONS), &rows));
    assert_int_equal(rows.total, 0);
    EACH_PLACE(place, survey) {
        require(!place.system.faction && !place.system.territory && !place.system.contested);
        require(!survey->stars[place.system.id - 1].faction);
        for (size_t i = 0; i < place.count; i++) require(place.objects[i].owner == 0);
    }
}

#define OTHER_FACTIONS_GONE                                                                        \
    "\"combine\": null, \"freeholds\": null, \"synod\": null, \"marches\": null"

TEST(without_factions_all_is_unclaimed) {
    survey_one("a", "{\"factions\": {\"concord\": null, " OTHER_FACTIONS_GONE "}}",
               check_nobody_rules);
}

static void check_one_rules(const Survey *survey) {
    EACH_PLACE(place, survey) require(place.system.territory == 1 && !place.system.contested);
}

TEST(a_lone_faction_has_no_borders) {
    survey_one("a", "{\"factions\": {" OTHER_FACTIONS_GONE "}}", check_one_rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(systems_belong_to_the_nearest_capital),
        cmocka_unit_test(without_factions_all_is_unclaimed),
        cmocka_unit_test(a_lone_faction_has_no_borders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
