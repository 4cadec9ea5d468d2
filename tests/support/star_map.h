// A galaxy's map as the public API gives it, and checks of its rules that share no code with the
// generator.
#ifndef ORRERY_TESTS_STAR_MAP_H
#define ORRERY_TESTS_STAR_MAP_H

#include "support/world.h"

// What a ruleset should give, written out apart from data/.
typedef struct Terms {
    const char *preset, *change;
    unsigned gate_cap;
    unsigned loops_percent, barren_percent;
    double home_x, home_y; // in shares of the field, or below 0 for anywhere
} Terms;

enum { PRESET_COUNT = 3 };
extern const Terms preset_terms[PRESET_COUNT]; // frontier, maze and trader

// With the economy off.
orr_rules *rules_of_terms(const Terms *terms, unsigned systems);

typedef struct StarMap {
    orr_galaxy galaxy;
    orr_star *stars; // that of id `i` is at `i - 1`
    orr_lane *lanes;
    size_t star_count, lane_count;

    // A list of stars for each square of the map.
    size_t columns, rows;
    int32_t *heads, *next;
} StarMap;

StarMap star_map_of_world(const orr_world *world);
StarMap star_map_of_seed(const orr_rules *rules, unsigned seed);
// Lists the stars by square, again if they have been changed.
void star_map_index(StarMap *map);
void star_map_free(StarMap *map);

enum { MOST_NEARBY = 512 };

// The indices of the stars strictly within `radius` of a place.
size_t star_map_nearby(const StarMap *map, double x, double y, double radius,
                       uint32_t found[MOST_NEARBY]);
double star_distance(const orr_star *a, const orr_star *b);

// Each names the first rule that is broken, or gives NULL.
typedef const char *(*StarMapCheck)(const StarMap *map, const Terms *terms);
const char *star_fault(const StarMap *map, const Terms *terms);
const char *lane_fault(const StarMap *map, const Terms *terms);

// Fails the test unless the galaxy of each seed below `seeds` passes.
void check_seeds(const Terms *terms, unsigned systems, unsigned seeds, StarMapCheck check);
// Does so on 10,000 seeds of each preset at 2, 3, 5, 25 and 90 systems.
void check_many_seeds(StarMapCheck check);

#endif
