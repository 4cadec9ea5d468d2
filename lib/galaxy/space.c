#include "galaxy/space.h"

#include "galaxy/area.h"

Vec2 shift_between(const Galaxy *galaxy, uint32_t from, uint32_t to) {
    return vec_scale(vec_sub(star_place(galaxy, from), star_place(galaxy, to)),
                     galaxy->rules->space.scale);
}

uint32_t nearest_other_star(const Galaxy *galaxy, uint32_t own, Vec2 place, double *distance) {
    const double scale = galaxy->rules->space.scale;
    const Vec2 map = vec_scale(galaxy_space_place(galaxy, own, place), 1 / scale);
    AreaScan scan =
        systems_in(galaxy, box_grown((Box){map.x, map.y, map.x, map.y}, *distance / scale));
    uint32_t nearest = NO_INDEX;
    for (uint32_t system; next_system(&scan, &system);) {
        const double apart = vec_length(vec_add(place, shift_between(galaxy, own, system)));
        if (system == own || apart >= *distance) continue;
        nearest = system;
        *distance = apart;
    }
    return nearest;
}
