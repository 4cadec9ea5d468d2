// The parts of a galaxy that a scenario lists. Its rules have checked them all.
#ifndef ORRERY_GALAXY_AUTHORED_H
#define ORRERY_GALAXY_AUTHORED_H

#include "galaxy/bodies.h"

// NULL in a generated galaxy.
static inline const AuthoredSystem *authored_system(const Galaxy *galaxy, uint32_t system) {
    return galaxy->authored ? &galaxy->authored[system] : NULL;
}

// NULL unless the system's planets and stations are listed.
static inline const AuthoredSystem *authored_sites(const Galaxy *galaxy, uint32_t system) {
    const AuthoredSystem *listed = authored_system(galaxy, system);
    return listed && listed->planets.count ? listed : NULL;
}

// Fills in the stars, home and lanes, and each system's number of gates in `first_link`. False if
// memory runs out.
bool author_map(Galaxy *galaxy);

// These do what the generator's place_sites, place_gates and clusters do.
void author_sites(const Galaxy *galaxy, uint32_t system, Layout *layout);
void author_gates(const Galaxy *galaxy, uint32_t system, Layout *layout);
void author_clusters(const Galaxy *galaxy, uint32_t system, Bodies *bodies);

#endif
