// The rules of where stars are.
#include "support/star_map.h"

#include <math.h>

#define WIDEST_HOLE 1.5

// Whether an empty circle has its centre in a rectangle. One that can't be ruled out is halved.
// NOLINTNEXTLINE(misc-no-recursion)
static bool has_hole(const StarMap *map, double x, double y, double half_x, double half_y) {
    uint32_t found[MOST_NEARBY];
    const double reach = sqrt(half_x * half_x + half_y * half_y);
    if (reach < 0.7) {
        if (star_map_nearby(map, x, y, WIDEST_HOLE - reach, found) > 0) return false;
        if (star_map_nearby(map, x, y, WIDEST_HOLE, found) == 0) return true;
    }
    if (half_x > half_y)
        return has_hole(map, x - half_x / 2, y, half_x / 2, half_y) ||
               has_hole(map, x + half_x / 2, y, half_x / 2, half_y);
    return has_hole(map, x, y - half_y / 2, half_x, half_y / 2) ||
           has_hole(map, x, y + half_y / 2, half_x, half_y / 2);
}

static const char *field_fault(const StarMap *map) {
    const double width = map->galaxy.width, height = map->galaxy.height;
    if (width != 2 * height || map->galaxy.min_spacing != 1) return "the field's shape";
    for (size_t i = 0; i < map->star_count; i++) {
        const orr_star *star = &map->stars[i];
        uint32_t found[MOST_NEARBY];
        if (star->id != i + 1) return "an id";
        if (!(star->x >= 0 && star->x <= width && star->y >= 0 && star->y <= height))
            return "a position";
        if (star_map_nearby(map, star->x, star->y, 1, found) != 1) return "the spacing";
    }
    const bool hole =
        height >= 2 * WIDEST_HOLE &&
        has_hole(map, width / 2, height / 2, width / 2 - WIDEST_HOLE, height / 2 - WIDEST_HOLE);
    return hole ? "the widest hole" : NULL;
}

// The length of [0, 1] that is nearer to `origin` than `place` is.
static double nearer_part(double place, double origin) {
    const double reach = fabs(place - origin), low = origin - reach, high = origin + reach;
    return (high < 1 ? high : 1) - (low > 0 ? low : 0);
}

static const char *home_fault(const StarMap *map, const Terms *terms) {
    const orr_galaxy *galaxy = &map->galaxy;
    if (galaxy->home < 1 || galaxy->home > map->star_count) return "home";
    const orr_star *home = &map->stars[galaxy->home - 1];
    const orr_star corner = {.x = terms->home_x * galaxy->width,
                             .y = terms->home_y * galaxy->height};
    const orr_star *origin = terms->home_x < 0 ? home : &corner;
    const double home_distance = star_distance(home, origin);
    for (const orr_star *star = map->stars; star < map->stars + map->star_count; star++) {
        if (star_distance(star, origin) < home_distance) return "home";
        const double east = nearer_part(star->x / galaxy->width, origin->x / galaxy->width);
        const double south = nearer_part(star->y / galaxy->height, origin->y / galaxy->height);
        if (!(fabs(star->d - (east + south) / 2) < 1e-12 && star->d >= 0 && star->d <= 1))
            return "d";
        const unsigned zone = star->d < 0.408   ? ORR_ZONE_NEAR
                              : star->d < 0.592 ? ORR_ZONE_MIDDLE
                                                : ORR_ZONE_FAR;
        if (star->zone != zone) return "a zone";
    }
    return NULL;
}

const char *star_fault(const StarMap *map, const Terms *terms) {
    if (map->galaxy.systems != map->star_count) return "the star count";
    const char *fault = field_fault(map);
    return fault ? fault : home_fault(map, terms);
}
