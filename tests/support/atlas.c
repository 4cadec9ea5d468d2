#include "support/atlas.h"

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

void atlas_index(Atlas *atlas) {
    atlas->columns = (size_t)(atlas->galaxy.width / SQUARE) + 1;
    atlas->rows = (size_t)(atlas->galaxy.height / SQUARE) + 1;
    const size_t squares = atlas->columns * atlas->rows;
    free(atlas->heads);
    atlas->heads = malloc((squares + atlas->star_count) * sizeof *atlas->heads);
    atlas->next = atlas->heads + squares;
    memset(atlas->heads, -1, squares * sizeof *atlas->heads);
    for (size_t i = 0; i < atlas->star_count; i++) {
        int32_t *head = &atlas->heads[square_at(atlas->stars[i].y, atlas->rows) * atlas->columns +
                                      square_at(atlas->stars[i].x, atlas->columns)];
        atlas->next[i] = *head;
        *head = (int32_t)i;
    }
}

Atlas atlas_of_world(const orr_world *world) {
    Atlas atlas = {.galaxy = read_row(orr_galaxy, world, ORR_VIEW_GALAXY)};
    atlas.stars = read_rows(orr_star, &atlas.star_count, world, ORR_INSPECT_STARS);
    atlas.lanes = read_rows(orr_lane, &atlas.lane_count, world, ORR_VIEW_LANES);
    atlas_index(&atlas);
    return atlas;
}

Atlas atlas_of_seed(const orr_rules *rules, unsigned seed) {
    char text[16];
    snprintf(text, sizeof text, "%u", seed);
    orr_world *world = world_with(.seed = text, .rules = rules);
    const Atlas atlas = atlas_of_world(world);
    orr_world_free(world);
    return atlas;
}

void atlas_free(Atlas *atlas) {
    free(atlas->stars);
    free(atlas->lanes);
    free(atlas->heads);
}

size_t atlas_nearby(const Atlas *atlas, double x, double y, double radius,
                    uint32_t found[MOST_NEARBY]) {
    const size_t west = square_at(x - radius, atlas->columns);
    const size_t east = square_at(x + radius, atlas->columns);
    const size_t south = square_at(y + radius, atlas->rows);
    size_t count = 0;
    for (size_t row = square_at(y - radius, atlas->rows); row <= south; row++)
        for (size_t column = west; column <= east; column++)
            for (int32_t i = atlas->heads[row * atlas->columns + column]; i >= 0;
                 i = atlas->next[i]) {
                const double dx = atlas->stars[i].x - x, dy = atlas->stars[i].y - y;
                if (count == MOST_NEARBY) fail_msg("too many stars are near one place");
                found[count] = (uint32_t)i;
                count += dx * dx + dy * dy < radius * radius;
            }
    return count;
}

double star_distance(const orr_star *a, const orr_star *b) {
    return sqrt((a->x - b->x) * (a->x - b->x) + (a->y - b->y) * (a->y - b->y));
}

void check_seeds(const Terms *terms, unsigned systems, unsigned seeds, AtlasCheck check) {
    orr_rules *rules = rules_of_terms(terms, systems);
    for (unsigned seed = 0; seed < seeds; seed++) {
        Atlas atlas = atlas_of_seed(rules, seed);
        const char *fault = atlas.star_count == systems ? check(&atlas, terms) : "the star count";
        if (fault)
            fail_msg("%s is wrong in seed %u of %s with %u systems and %s", fault, seed,
                     terms->preset, systems, terms->change);
        atlas_free(&atlas);
    }
    orr_rules_free(rules);
}

void check_many_seeds(AtlasCheck check) {
    static const unsigned sizes[] = {2, 3, 5, 25, 90};
    for (size_t preset = 0; preset < PRESET_COUNT; preset++)
        for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
            check_seeds(&preset_terms[preset], sizes[i], tests_are_light() ? 1000 : 10000, check);
}
