#include "rules/archetypes.h"

#include "rules/key.h"
#include "rules/rules.h"

bool any_weight_is_positive(const double *weights, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (weights[i] > 0) return true;
    return false;
}

static orr_status check_extent(void *section, Check *check) {
    const Extent *extent = section;
    if (extent->min > extent->max)
        return REFUSE_RULES(check, extent->min, extent->max, "is greater than max");
    return ORR_OK;
}

static const Key extent_keys[] = {
    KEY_REAL(Extent, min, 1, 1e6, "The least, in px."),
    KEY_REAL(Extent, max, 1, 1e6, "The most, in px."),
};

const Section extent_section = SECTION(Extent, extent_keys, check_extent);

static const Key star_class_keys[] = {
    KEY_COLOUR(StarClass, color, "The colour to draw it in.", .fallback = "\"#ffffff\""),
    KEY_BOOL(StarClass, black_hole, "Whether it is a black hole, which home's star never is.",
             .fallback = "false"),
};

const Section star_class_section = SECTION(StarClass, star_class_keys, NULL);

static const Key planet_class_keys[] = {
    KEY_SECTION(PlanetClass, radius, extent_section, "The radius of a planet.",
                .fallback = "{\"min\":200,\"max\":320}"),
    KEY_BOOL(PlanetClass, gas_giant, "Whether it is settled with a cloud base.",
             .fallback = "false"),
    KEY_BOOL(PlanetClass, can_be_habitable, "Whether it may be fit for a colony.",
             .fallback = "false"),
    KEY_INT(PlanetClass, max_moons, 0, 16, "The most moons that a planet has.", .fallback = "2"),
    KEY_INT(PlanetClass, faces, 1, 256, "The number of pictures that a frontend has for it.",
            .fallback = "16"),
};

const Section planet_class_section = SECTION(PlanetClass, planet_class_keys, NULL);

static const char *const zones[] = {"near", "middle", "far", NULL};

static orr_status check_zones(const Archetypes *types, Check *check) {
    for (size_t zone = 0; zones[zone]; zone++) {
        double total = 0;
        for (const Archetype *type = types->items; type < types->items + types->count; type++)
            total += type->weight * type->zone_weights[zone];
        if (total == 0)
            return REFUSE_RULE(check, *types, "needs a type with a weight above 0 in the %s zone",
                               zones[zone]);
    }
    return ORR_OK;
}

static orr_status check_archetype(void *section, Check *check) {
    const Archetype *type = section;
    if (!any_weight_is_positive(type->star_classes, check->rules->star_classes.count))
        return REFUSE_RULE(check, type->star_classes, "needs a class with a weight above 0");
    if (!any_weight_is_positive(type->planet_classes, check->rules->planet_classes.count))
        return REFUSE_RULE(check, type->planet_classes, "needs a class with a weight above 0");
    // A catalog has no check of its own, so its first entry speaks for it.
    const Archetypes *types = &check->rules->archetypes;
    return type == types->items ? check_zones(types, check) : ORR_OK;
}

static const Key archetype_keys[] = {
    KEY_REAL(Archetype, weight, 0, 1e6, "How common it is among the types.", .fallback = "10"),
    KEY_WEIGHTS_BY(Archetype, zone_weights, zones, 0, 1e6,
                   "What its weight is multiplied by in each zone.", .absent = 1, .fallback = "{}"),
    KEY_WEIGHTS(Archetype, star_classes, "star_classes", 0, 1e6,
                "How common each class of star is."),
    KEY_WEIGHTS(Archetype, planet_classes, "planet_classes", 0, 1e6,
                "How common each class of planet is."),
    KEY_CHANCE(Archetype, companion_chance, "The chance of more than one star.", .fallback = "0"),
    KEY_CHANCE(Archetype, nebula_chance, "The chance of a nebula.", .fallback = "0"),
    KEY_CHANCE(Archetype, moon_chance, "The chance that a planet has moons.", .fallback = "0.4"),
    KEY_CHANCE(Archetype, belt_chance, "The chance that a planet has a belt.", .fallback = "0.15"),
    KEY_CHANCE(Archetype, habitability, "The chance that a planet which can be habitable is.",
               .fallback = "0.3"),
    KEY_REAL(Archetype, hazard, 0, 1, "How hostile such a system is.", .fallback = "0.1"),
    KEY_REAL(Archetype, station_odds, 0, 100, "What the chance of a station is multiplied by.",
             .fallback = "1"),
    KEY_COLOUR(Archetype, color, "Its colour on a map.", .fallback = "\"#ffffff\""),
    KEY_REAL(Archetype, pulse, 0, 100, "Its beats a second on a map.", .fallback = "0"),
};

const Section archetype_section = SECTION(Archetype, archetype_keys, check_archetype);
