// The words that names are made from.
#ifndef ORRERY_RULES_NAMES_H
#define ORRERY_RULES_NAMES_H

#include "rules/content.h"

enum { STAR_NAME_BYTES = 36 };

typedef struct Syllables {
    TextList first, middle, last;
} Syllables;

// The two banks that one kind of site is named from.
typedef struct PlanetNames {
    TextList colonial, alien;
} PlanetNames;

typedef struct StationNames {
    TextList official, outlaw;
} StationNames;

// A name of two words, one from each list.
typedef struct WordPairs {
    TextList first, last;
} WordPairs;

typedef struct NameRules {
    Syllables stars;
    TextList galaxies;
    PlanetNames planets;
    StationNames stations;
    Text gate, cluster;
    WordPairs ships, pilots;
} NameRules;

extern const struct Section names_section;

#endif
