#include "support/survey.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const Variant variants[] = {
    {"frontier", "{}", 5, false},
    {"maze", "{}", 5, false},
    {"trader", "{}", 3, false},
    {"frontier", "{\"galaxy\": {\"gate_cap\": 8, \"loop_lanes\": 3}}", 5, false},
    {"frontier", "systems.settlements.by_chance=true", 5, true},
    {"trader", "{\"galaxy\": {\"gate_cap\": 6, \"loop_lanes\": 2, \"home\": \"centre\"}}", 3,
     false},
    {"maze", "{\"galaxy\": {\"gate_cap\": 5, \"home\": \"random\"}}", 5, false},
};

static char current_galaxy[200];
static orr_id current_system;

void survey_fail(const char *condition, const char *file, int line) {
    print_error("%s fails in system %llu of %s\n", condition, (unsigned long long)current_system,
                current_galaxy);
    _fail(file, line);
}

static orr_rules *rules_of_size(const Variant *variant, unsigned systems) {
    char size[40];
    snprintf(size, sizeof size, "galaxy.systems=%u", systems);
    return make_rules(variant->preset, size, variant->change, "economy.enabled=false");
}

static void survey_galaxy(const Variant *variant, const orr_rules *rules, const char *seed,
                          SurveyVisit visit) {
    orr_world *world = world_with(.seed = seed, .rules = rules);
    Survey survey = {variant, rules, world,
                     .home = read_row(orr_galaxy, world, ORR_VIEW_GALAXY).home};
    orr_star *stars = read_rows(orr_star, &survey.count, world, ORR_INSPECT_STARS);
    survey.stars = stars;
    snprintf(current_galaxy, sizeof current_galaxy, "%zu, seed %s, %s with %s", survey.count, seed,
             variant->preset, variant->change);
    visit(&survey);
    free(stars);
    orr_world_free(world);
}

void survey_seeds(unsigned seeds, SurveyVisit visit) {
    static const unsigned sizes[] = {2, 3, 5, 25, 90};
    const unsigned variant_count = sizeof variants / sizeof *variants;
    if (tests_are_light()) seeds /= 10;
    for (size_t size = 0; size < sizeof sizes / sizeof *sizes; size++) {
        for (unsigned first = 0; first < variant_count; first++) {
            orr_rules *rules = rules_of_size(&variants[first], sizes[size]);
            for (unsigned number = first; number < seeds; number += variant_count) {
                char seed[32];
                snprintf(seed, sizeof seed, "%u/%u", sizes[size], number);
                survey_galaxy(&variants[first], rules, seed, visit);
            }
            orr_rules_free(rules);
        }
    }
}

void survey_giant(SurveyVisit visit) {
    orr_rules *rules = rules_of_size(&variants[0], tests_are_light() ? 50000 : 1000000);
    survey_galaxy(&variants[0], rules, "giant", visit);
    orr_rules_free(rules);
}

void survey_one(const char *seed, const char *patch, SurveyVisit visit) {
    const Variant variant = {"frontier", patch, 5, false};
    orr_rules *rules = rules_of_size(&variant, 90);
    survey_galaxy(&variant, rules, seed, visit);
    orr_rules_free(rules);
}

void count_kinds(Place *place) {
    const bool wrecked = place->objects[place->count - 1].kind == ORR_OBJECT_DERELICT;
    place->derelict = wrecked ? place->objects[--place->count] : (orr_object){0};
    size_t counts[ORR_OBJECT_ASTEROIDS + 1] = {0};
    for (size_t i = 0; i < place->count; i++) {
        const uint32_t kind = place->objects[i].kind;
        require(kind >= ORR_OBJECT_HOME && kind <= ORR_OBJECT_ASTEROIDS);
        require(i == 0 || kind >= place->objects[i - 1].kind);
        counts[kind]++;
    }
    place->planets = counts[ORR_OBJECT_HOME] + counts[ORR_OBJECT_PLANET];
    place->sites = place->planets + counts[ORR_OBJECT_STATION];
    place->gates = counts[ORR_OBJECT_GATE];
    place->clusters = counts[ORR_OBJECT_ASTEROIDS];
}

void read_place(const Survey *survey, orr_id system, Place *place) {
    current_system = system;
    place->system = read_row(orr_system, survey->world, ORR_INSPECT_SYSTEMS, .target = system);
    orr_rows rows = ORR_ROWS(place->objects);
    require(ask(survey->world, A_QUERY(ORR_INSPECT_OBJECTS, .target = system), &rows) == ORR_OK);
    require(place->system.id == system && rows.count == rows.total);
    place->count = (size_t)rows.count;
    count_kinds(place);
}

bool next_place(const Survey *survey, Place *place) {
    if (place->system.id == survey->count) return false;
    read_place(survey, place->system.id + 1, place);
    return true;
}

void tally(Tally *counts, double chance, bool happened) {
    counts->happened += happened;
    counts->expected += chance;
    counts->variance += chance * (1 - chance);
}

double tally_margin(Tally counts) {
    return 4.5 * sqrt(counts.variance) + 1e-6;
}
