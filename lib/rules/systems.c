#include "rules/systems.h"

#include "rules/room.h"

static const Key star_keys[] = {
    KEY_CHANCE(StarRules, quadruple_chance, "The chance that a system of several stars has four."),
    KEY_COLOURS(StarRules, nebula_hues, "The colours that a nebula may have.", .fewest = 1,
                .most = 255),
};

static const Section stars_section = SECTION(StarRules, star_keys, NULL);

static const Key station_keys[] = {
    KEY_INT(StationRules, most, 0, MAX_SITES - 1, "The most objects that may be stations."),
    KEY_CHANCE(StationRules, chance, "The chance that each of those is one, at d = 0."),
    KEY_REAL(StationRules, decline, 0, 100, "What the chance loses from d = 0 to d = 1."),
    KEY_CHANCE(StationRules, floor, "The chance never falls below this."),
    KEY_CHANCE(StationRules, waypoint_share, "The share of stations that have no market."),
    KEY_SECTION(StationRules, radius, extent_section, "The radius of a station."),
};

static const Section stations_section = SECTION(StationRules, station_keys, NULL);

static const Key home_keys[] = {
    KEY_REFERENCE(HomeRules, world_class, "planet_classes", "The class of the home world."),
    KEY_REFERENCES(HomeRules, planets, "planet_classes", "The class of each other planet.",
                   .most = MAX_SITES - 2),
    KEY_CHANCE(HomeRules, station_chance, "The chance of one station."),
    KEY_REFERENCE(HomeRules, safe_star, "star_classes",
                  "The class of home's star where the draw gives a black hole."),
    KEY_SECTION(HomeRules, spacing, extent_section,
                "The distance between any two planets or stations."),
    KEY_INT64(HomeRules, population, 1, 1e14, "The people on the home world."),
};

static const Section home_section = SECTION(HomeRules, home_keys, NULL);

static orr_status check_settlement_kind(void *section, Check *check) {
    const SettlementKind *kind = section;
    if (kind->min_population > kind->max_population)
        return REFUSE_RULES(check, kind->min_population, kind->max_population,
                            "is greater than max_population");
    return ORR_OK;
}

// Planets and stations share the range of a population, but only planets can be left empty.
#define POPULATION_KEYS                                                                            \
    KEY_INT64(SettlementKind, min_population, 1, 1e14, "The fewest people in one."),               \
        KEY_INT64(SettlementKind, max_population, 1, 1e14, "The most people in one.")

static const Key on_planet_keys[] = {
    KEY_CHANCE(SettlementKind, chance, "The chance that a planet which it fits has one.",
               .needs = "systems.settlements.by_chance"),
    POPULATION_KEYS,
};
static const Key in_space_keys[] = {POPULATION_KEYS};

static const Section on_planet = SECTION(SettlementKind, on_planet_keys, check_settlement_kind);
static const Section in_space = SECTION(SettlementKind, in_space_keys, check_settlement_kind);

static const Key settlement_keys[] = {
    KEY_BOOL(SettlementRules, by_chance, "Whether planets besides the home world may be empty."),
    KEY_SECTION(SettlementRules, colony, on_planet, "On a habitable planet."),
    KEY_SECTION(SettlementRules, cloud_base, on_planet, "On a gas giant."),
    KEY_SECTION(SettlementRules, mining_station, on_planet, "On any other planet."),
    KEY_SECTION(SettlementRules, deep_space, in_space, "A station with a market."),
    KEY_SECTION(SettlementRules, waypoint, in_space, "A station without one."),
};

static const Section settlements_section = SECTION(SettlementRules, settlement_keys, NULL);

static const Key gate_keys[] = {
    KEY_REAL(GateRules, radius, 1, 1e6, "The radius of a gate."),
    KEY_REAL(GateRules, anchor_distance, 1, 1e6, "The distance from a gate to its anchor planet."),
    KEY_REAL(GateRules, barren_distance, 1, 1e6,
             "The distance from the centre of a barren system to its gate."),
};

static const Section gates_section = SECTION(GateRules, gate_keys, NULL);

static const Key cluster_keys[] = {
    KEY_SECTION(ClusterRules, radius, extent_section, "The radius of a cluster."),
    KEY_REAL(ClusterRules, drift, 0, 1e6, "The room that is kept for a cluster to drift in."),
    KEY_REAL(ClusterRules, reach, 1, 1e6,
             "A cluster lies wholly within this of the home world, and of each gate."),
    KEY_CHANCE(ClusterRules, second_chance, "The chance that a barren system has two clusters."),
};

static const Section clusters_section = SECTION(ClusterRules, cluster_keys, NULL);

static const Key system_keys[] = {
    KEY_REALS(SystemRules, object_weights, 0, 1e6,
              "How common it is to hold 1, 2, 3 and so on planets and stations.", .fewest = 1,
              .most = MAX_SITES),
    KEY_SECTION(SystemRules, spacing, extent_section,
                "The distance between any two planets or stations."),
    KEY_REAL(SystemRules, core_radius, 0, 1e6, "The room that is kept empty around the centre."),
    KEY_REAL(SystemRules, outer_radius, 1, 1e7, "No gate is farther than this from the centre."),
    KEY_REAL(SystemRules, clearance, 0, 1e6, "The least gap between the rims of two objects."),
    KEY_SECTION(SystemRules, stars, stars_section, "The stars at the centre."),
    KEY_SECTION(SystemRules, stations, stations_section, "Deep-space stations and waypoints."),
    KEY_SECTION(SystemRules, home, home_section, "The system where players start."),
    KEY_SECTION(SystemRules, settlements, settlements_section, "Who lives where."),
    KEY_SECTION(SystemRules, gates, gates_section, "Where gates stand."),
    KEY_SECTION(SystemRules, clusters, clusters_section, "Asteroid clusters."),
};

const Section systems_section = SECTION(SystemRules, system_keys, check_room);
