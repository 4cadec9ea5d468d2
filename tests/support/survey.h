// Walks the systems of many galaxies through the public API, for tests of what they hold.
#ifndef ORRERY_TESTS_SURVEY_H
#define ORRERY_TESTS_SURVEY_H

#include "support/world.h"

// A ruleset to survey, and what it promises where rulesets differ.
typedef struct Variant {
    const char *preset, *change;
    size_t most_planets;
    bool by_chance;
} Variant;

typedef struct Survey {
    const Variant *variant;
    const orr_rules *rules;
    const orr_world *world;
    orr_id home;
    size_t count;
    const orr_star *stars; // that of id `i` is at `i - 1`
} Survey;

// One system. Its objects are planets, then stations, gates and clusters.
typedef struct Place {
    orr_system system;
    size_t count, planets, sites, gates, clusters;
    orr_object objects[32];
    orr_object derelict; // its id is 0 if there is none
} Place;

typedef void (*SurveyVisit)(const Survey *survey);

// Visits `seeds` galaxies at each of 2, 3, 5, 25 and 90 systems, taking the variants in turn.
// With ORRERY_TEST_LIGHT=1 it visits a tenth as many.
void survey_seeds(unsigned seeds, SurveyVisit visit);
// Visits one galaxy of 1,000,000 systems, or of 50,000 with ORRERY_TEST_LIGHT=1.
void survey_giant(SurveyVisit visit);
// Visits one galaxy made with a JSON patch on the default rules.
void survey_one(const char *seed, const char *patch, SurveyVisit visit);

void read_place(const Survey *survey, orr_id system, Place *place);
// Sets any derelict apart, counts each kind among the rest, and requires them in order.
void count_kinds(Place *place);

#define EACH_PLACE(place, survey)                                                                  \
    for (Place place = {.system.id = 0}; next_place(survey, &(place));)
bool next_place(const Survey *survey, Place *place);

// An assertion that is quick when it holds, and names the galaxy and the system when it doesn't.
#define require(condition) ((condition) ? (void)0 : survey_fail(#condition, __FILE__, __LINE__))
void survey_fail(const char *condition, const char *file, int line);

// Compares how often something happened with the sum of its chances.
typedef struct Tally {
    double happened, expected, variance;
} Tally;

void tally(Tally *counts, double chance, bool happened);
// Within 4.5 standard deviations.
#define assert_fair(counts) assert_near((counts).happened, (counts).expected, tally_margin(counts))
double tally_margin(Tally counts);

#endif
