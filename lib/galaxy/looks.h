// What a system's stars and planets look like.
#ifndef ORRERY_GALAXY_LOOKS_H
#define ORRERY_GALAXY_LOOKS_H

#include "galaxy/layout.h"

// What shines at a system's centre.
typedef struct Suns {
    uint32_t star_class; // an index into the rules' classes
    uint32_t count;      // 1, 2 or 4
    uint32_t nebula;     // an index into the rules' hues, or NO_INDEX
} Suns;

Suns system_suns(const Galaxy *galaxy, uint32_t system);

typedef struct PlanetLooks {
    uint32_t moons, face;
    bool belt;
} PlanetLooks;

// Fills in one for each planet.
void planet_looks(const Galaxy *galaxy, uint32_t system, const Layout *layout,
                  PlanetLooks looks[MAX_SITES]);

#endif
