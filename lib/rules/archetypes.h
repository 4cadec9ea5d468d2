// The types of system, and the classes of star and planet that they are made of.
#ifndef ORRERY_RULES_ARCHETYPES_H
#define ORRERY_RULES_ARCHETYPES_H

#include "rules/content.h"

// The most entries in each of the three catalogs, so that an index fits in a byte.
enum { MAX_CLASSES = 255 };

// A range of lengths, in px.
typedef struct Extent {
    double min, max;
} Extent;

typedef struct StarClass {
    Entry entry;
    uint32_t color;
    bool black_hole;
} StarClass;

typedef struct PlanetClass {
    Entry entry;
    Extent radius;
    bool gas_giant;
    bool can_be_habitable;
    int32_t max_moons;
    int32_t faces;
} PlanetClass;

typedef struct Archetype {
    Entry entry;
    double weight;
    Weights zone_weights; // near, middle and far
    Weights star_classes;
    Weights planet_classes;
    double companion_chance;
    double nebula_chance;
    double moon_chance;
    double belt_chance;
    double habitability;
    double hazard;
    double station_odds;
    uint32_t color;
    double pulse;
} Archetype;

typedef LIST_OF(StarClass) StarClasses;
typedef LIST_OF(PlanetClass) PlanetClasses;
typedef LIST_OF(Archetype) Archetypes;

extern const struct Section extent_section, star_class_section, planet_class_section,
    archetype_section;

bool any_weight_is_positive(const double *weights, uint32_t count);

#endif
