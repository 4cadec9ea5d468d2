#include "galaxy/looks.h"

#include "base/id.h"
#include "galaxy/authored.h"
#include "galaxy/streams.h"

#include <math.h>

static Suns draw_suns(const Galaxy *galaxy, uint32_t system) {
    const Rules *rules = galaxy->rules;
    const Archetype *type = system_archetype(galaxy, system);
    Random random = system_stream(galaxy, STREAM_SUNS, system);
    uint32_t class = random_weighted(&random, type->star_classes, rules->star_classes.count);
    if (system == galaxy->home && rules->star_classes.items[class].black_hole)
        class = rules->systems.home.safe_star;
    const bool has_companion = random_chance(&random, type->companion_chance);
    const uint32_t several = random_chance(&random, rules->systems.stars.quadruple_chance) ? 4 : 2;
    const bool has_nebula = random_chance(&random, type->nebula_chance);
    const uint32_t hue = random_below(&random, rules->systems.stars.nebula_hues.count);
    return (Suns){class, has_companion ? several : 1, has_nebula ? hue : NO_INDEX};
}

Suns system_suns(const Galaxy *galaxy, uint32_t system) {
    Suns suns = draw_suns(galaxy, system);
    const AuthoredSystem *listed = authored_system(galaxy, system);
    if (!listed) return suns;
    if (listed->star_class != NO_INDEX) suns.star_class = listed->star_class;
    if (listed->stars) suns.count = (uint32_t)listed->stars;
    if (listed->nebula != NEBULA_DRAWN) suns.nebula = (uint32_t)listed->nebula - 1;
    return suns;
}

// Just over sqrt(2), so that no cell holds two stars.
static const double CELLS_A_SPACING = 1.42;

// Faces tile the map in cells, so neighbours differ without asking one another. The second planet
// of a class in a system is half the faces away, where few near cells reach.
static uint32_t choose_face(const Galaxy *galaxy, uint32_t system, uint32_t class, uint32_t twins) {
    const uint32_t faces = (uint32_t)galaxy->rules->planet_classes.items[class].faces;
    Random random = random_stream(galaxy->key, STREAM_FACES, class);
    const uint32_t row_shift = MAX(2, (uint32_t)sqrt(faces - 1));
    const Star star = galaxy->stars[system];
    const uint32_t cell =
        (uint32_t)(star.x * CELLS_A_SPACING) + row_shift * (uint32_t)(star.y * CELLS_A_SPACING);
    const uint32_t twin_shift = twins % 2 * ((faces + 1) / 2) + twins / 2;
    return (random_below(&random, faces) + cell + twin_shift) % faces;
}

void planet_looks(const Galaxy *galaxy, uint32_t system, const Layout *layout,
                  PlanetLooks looks[MAX_SITES]) {
    const Archetype *type = system_archetype(galaxy, system);
    const AuthoredSystem *listed = authored_sites(galaxy, system);
    Random random = system_stream(galaxy, STREAM_MOONS, system);
    for (uint32_t i = 0; i < layout->planet_count; i++) {
        const uint32_t class = layout->sites[i].planet_class;
        const uint32_t most = (uint32_t)galaxy->rules->planet_classes.items[class].max_moons;
        const bool has_moons = random_chance(&random, type->moon_chance) && most > 0;
        const uint32_t moons = 1 + random_below(&random, most);
        uint32_t twins = 0;
        for (uint32_t j = 0; j < i; j++) twins += layout->sites[j].planet_class == class;
        looks[i] = (PlanetLooks){.moons = has_moons ? moons : 0,
                                 .face = choose_face(galaxy, system, class, twins),
                                 .belt = random_chance(&random, type->belt_chance)};
        if (!listed) continue;
        looks[i].moons = (uint32_t)listed->planets.items[i].moons;
        looks[i].belt = listed->planets.items[i].belt;
    }
}
