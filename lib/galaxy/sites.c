#include "galaxy/sites.h"

#include "galaxy/streams.h"
#include "geometry/vec.h"

static double station_chance(const Galaxy *galaxy, uint32_t system) {
    const StationRules *rules = &galaxy->rules->systems.stations;
    const double by_depth = rules->chance - rules->decline * galaxy_depth(galaxy, system);
    return MAX(by_depth, rules->floor) * system_archetype(galaxy, system)->station_odds;
}

// Sets the number of sites, and returns how many of them are planets.
static uint32_t draw_counts(const Galaxy *galaxy, uint32_t system, Layout *layout) {
    const SystemRules *rules = &galaxy->rules->systems;
    Random random = system_stream(galaxy, STREAM_SITE_COUNTS, system);
    if (system == galaxy->home) {
        const uint32_t planets = 1 + rules->home.planets.count;
        layout->site_count = planets + random_chance(&random, rules->home.station_chance);
        return planets;
    }
    const RealList *weights = &rules->object_weights;
    layout->site_count = 1 + random_weighted(&random, weights->items, weights->count);
    const double chance = station_chance(galaxy, system);
    const uint32_t tries = MIN((uint32_t)rules->stations.most, layout->site_count - 1);
    uint32_t planets = layout->site_count;
    for (uint32_t i = 0; i < tries; i++) planets -= random_chance(&random, chance);
    return planets;
}

static uint32_t choose_class(const Galaxy *galaxy, uint32_t system, uint32_t slot, Random *random) {
    const Rules *rules = galaxy->rules;
    const HomeRules *home = &rules->systems.home;
    if (system == galaxy->home) return slot ? home->planets.items[slot - 1] : home->world_class;
    return random_weighted(random, system_archetype(galaxy, system)->planet_classes,
                           rules->planet_classes.count);
}

static void make_planets(const Galaxy *galaxy, uint32_t system, Site *planets, uint32_t count) {
    const double habitability = system_archetype(galaxy, system)->habitability;
    Random random = system_stream(galaxy, STREAM_PLANETS, system);
    for (uint32_t slot = 0; slot < count; slot++) {
        const uint32_t index = choose_class(galaxy, system, slot, &random);
        const PlanetClass *class = &galaxy->rules->planet_classes.items[index];
        const bool is_home = system == galaxy->home && slot == 0;
        const bool fertile = random_chance(&random, habitability);
        planets[slot] = (Site){.radius = random_within(&random, class->radius),
                               .kind = is_home ? ORR_OBJECT_HOME : ORR_OBJECT_PLANET,
                               .planet_class = (uint8_t)index,
                               .habitable = is_home || (fertile & class->can_be_habitable)};
    }
}

const SettlementKind *settlement_kind(const SettlementRules *rules, uint32_t settlement) {
    switch (settlement) {
    case ORR_SETTLEMENT_COLONY: return &rules->colony;
    case ORR_SETTLEMENT_CLOUD_BASE: return &rules->cloud_base;
    case ORR_SETTLEMENT_MINING_STATION: return &rules->mining_station;
    case ORR_SETTLEMENT_DEEP_SPACE: return &rules->deep_space;
    default: return &rules->waypoint;
    }
}

static void settle_planets(const Galaxy *galaxy, uint32_t system, Site *planets, uint32_t count) {
    const Rules *rules = galaxy->rules;
    for (Site *planet = planets; planet < planets + count; planet++)
        planet->settlement = fitting_settlement(rules, planet);
    const SettlementRules *settlements = &rules->systems.settlements;
    if (!settlements->by_chance) return;
    Random random = system_stream(galaxy, STREAM_SETTLEMENTS, system);
    for (Site *planet = planets; planet < planets + count; planet++) {
        const double chance = settlement_kind(settlements, planet->settlement)->chance;
        if (!random_chance(&random, chance) && planet->kind != ORR_OBJECT_HOME)
            planet->settlement = ORR_SETTLEMENT_NONE;
    }
}

static void make_stations(const Galaxy *galaxy, uint32_t system, Site *stations, uint32_t count) {
    const StationRules *rules = &galaxy->rules->systems.stations;
    Random random = system_stream(galaxy, STREAM_STATIONS, system);
    for (uint32_t i = 0; i < count; i++) {
        const bool waypoint = random_chance(&random, rules->waypoint_share);
        stations[i] =
            (Site){.radius = random_within(&random, rules->radius),
                   .kind = ORR_OBJECT_STATION,
                   .settlement = waypoint ? ORR_SETTLEMENT_WAYPOINT : ORR_SETTLEMENT_DEEP_SPACE};
    }
}

// Deals the corners of a regular polygon out to the sites, in a shuffled order.
static void arrange_sites(const Galaxy *galaxy, uint32_t system, Site *sites, uint32_t count) {
    const SystemRules *rules = &galaxy->rules->systems;
    const bool is_home = system == galaxy->home;
    const Polygon *polygon = is_home ? &rules->home_polygons[count] : &rules->polygons[count];
    Random random = system_stream(galaxy, STREAM_POLYGON, system);
    const double radius = random_within(&random, polygon->radius);
    Vec2 corner = vec_scale(maths_direction(random_between(&random, 0, TAU)), radius);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t other = random_below(&random, i + 1);
        sites[i].position = sites[other].position;
        sites[other].position = corner;
        corner = vec_turn(corner, polygon->turn);
    }
    if (!is_home) return;
    const Vec2 home_world = sites[0].position;
    for (uint32_t i = 0; i < count; i++) sites[i].position = vec_sub(sites[i].position, home_world);
}

void count_sites(const Galaxy *galaxy, uint32_t system, Layout *layout) {
    layout->site_count = 0;
    layout->planet_count = galaxy->barren[system] ? 0 : draw_counts(galaxy, system, layout);
}

void place_sites(const Galaxy *galaxy, uint32_t system, Layout *layout) {
    count_sites(galaxy, system, layout);
    if (galaxy->barren[system]) return;
    const uint32_t planets = layout->planet_count;
    make_planets(galaxy, system, layout->sites, planets);
    settle_planets(galaxy, system, layout->sites, planets);
    make_stations(galaxy, system, layout->sites + planets, layout->site_count - planets);
    arrange_sites(galaxy, system, layout->sites, layout->site_count);
}
