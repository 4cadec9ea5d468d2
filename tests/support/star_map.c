#include "support/star_map.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define SQUARE 2.0

const Terms preset_terms[PRESET_COUNT] = {{"frontier", "{}", 3, 25, 10, 1, 1},
                                          {"maze", "{}", 3, 0, 10, 1, 1},
                                          {"trader", "{}", 4, 50, 0, 1, 1}};

orr_rules *rules_of_terms(const Terms *terms, unsigned systems) {
    char size[40];
    snprintf(size, sizeof size, "galaxy.systems=%u", systems);
    return make_rules(terms->preset, size, terms->change, "economy.enabled=false");
}

static size_t square_at(double coordinate, size_t count) {
    const size_t square = coordinate > 0 ? (size_t)(coordinate / SQUARE) : 0;
    return square < count ? square : count - 1;
}

void star_map_index(StarMap *map) {
    map->columns = (size_t)(map->galaxy.width / SQUARE) + 1;
    map->rows = (size_t)(map->galaxy.height / SQUARE) + 1;
    const size_t squares = map->columns * map->rows;
    free(map->heads);
    map->heads = malloc((squares + map->star_count) * sizeof *map->heads);
    map->next = map->heads + squares;
    memset(map->heads, -1, squares * sizeof *map->heads);
    for (size_t i = 0; i < map->star_count; i++) {
        int32_t *head = &map->heads[square_at(map->stars[i].y, map->rows) * map->columns +
                                    square_at(map->stars[i].x, map->columns)];
        map->next[i] = *head;
        *head = (int32_t)i;
    }
}

StarMap star_map_of_world(const orr_world *world) {
    StarMap map = {.galaxy = read_row(orr_galaxy, world, ORR_VIEW_GALAXY)};
    map.stars = read_rows(orr_star, &map.star_count, world, ORR_INSPECT_STARS);
    map.lanes = read_rows(orr_lane, &map.lane_count, world, ORR_VIEW_LANES);
    star_map_index(&map);
    return map;
}

StarMap star_map_of_seed(const orr_rules *rules, unsigned seed) {
    char text[16];
    snprintf(text, sizeof text, "%u", seed);
    orr_world *world = world_with(.seed = text, .rules = rules);
    const StarMap map = star_map_of_world(world);
    orr_world_free(world);
    return map;
}

void star_map_free(StarMap *map) {
    free(map->stars);
    free(map->lanes);
    free(map->heads);
}

size_t star_map_nearby(const StarMap *map, double x, double y, double radius,
                       uint32_t found[MOST_NEARBY]) {
    const size_t west = square_at(x - radius, map->columns);
    const size_t east = square_at(x + radius, map->columns);
    const size_t south = square_at(y + radius, map->rows);
    size_t count = 0;
    for (size_t row = square_at(y - radius, map->rows); row <= south; row++)
        for (size_t column = west; column <= east; column++)
            for (int32_t i = map->heads[row * map->columns + column]; i >= 0; i = map->next[i]) {
                const double dx = map->stars[i].x - x, dy = map->stars[i].y - y;
                if (count == MOST_NEARBY) fail_msg("too many stars are near one place");
                found[count] = (uint32_t)i;
                count += dx * dx + dy * dy < radius * radius;
            }
    return count;
}

double star_distance(const orr_star *a, const orr_star *b) {
    return sqrt((a->x - b->x) * (a->x - b->x) + (a->y - b->y) * (a->y - b->y));
}

void check_seeds(const Terms *terms, unsigned systems, unsigned seeds, StarMapCheck check) {
    orr_rules *rules = rules_of_terms(terms, systems);
    for (unsigned seed = 0; seed < seeds; seed++) {
        StarMap map = star_map_of_seed(rules, seed);
        const char *fault = map.star_count == systems ? check(&map, terms) : "the star count";
        if (fault)
            fail_msg("%s is wrong in seed %u of %s with %u systems and %s", fault, seed,
                     terms->preset, systems, terms->change);
        star_map_free(&map);
    }
    orr_rules_free(rules);
}

void check_many_seeds(StarMapCheck check) {
    static const unsigned sizes[] = {2, 3, 5, 25, 90};
    for (size_t preset = 0; preset < PRESET_COUNT; preset++)
        for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
            check_seeds(&preset_terms[preset], sizes[i], tests_are_light() ? 1000 : 10000, check);
}
