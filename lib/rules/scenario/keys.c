#include "base/id.h"
#include "base/json.h"
#include "rules/scenario/checks.h"

#include <string.h>

#define SYSTEMS "scenario.systems"

#define PLACE_KEYS(S)                                                                              \
    KEY_REAL(S, x, -1e7, 1e7, "Its distance east of the system's centre, in px.",                  \
             .fallback = "0"),                                                                     \
        KEY_REAL(S, y, -1e7, 1e7, "Its distance south.", .fallback = "0")
#define RADIUS_KEY(S)                                                                              \
    KEY_REAL(S, radius, 0, 1e6, "Its radius, or 0 for the middle of its kind's range.",            \
             .fallback = "0")
#define GOODS_KEY(member, doc)                                                                     \
    KEY_REFERENCES(AuthoredSite, member, "goods", doc, .most = MAX_GOODS, .fallback = "[]")
#define SITE_KEYS                                                                                  \
    PLACE_KEYS(AuthoredSite), RADIUS_KEY(AuthoredSite),                                            \
        KEY_INT64(AuthoredSite, population, 0, 1e14, "Its people, or 0 to draw them.",             \
                  .fallback = "0"),                                                                \
        KEY_REFERENCE(AuthoredSite, owner, "factions", "Its owner, which is otherwise drawn.",     \
                      .optional = true),                                                           \
        GOODS_KEY(produces, "What its market produces. With neither list, roles are drawn."),      \
        GOODS_KEY(consumes, "What its market consumes.")

// A radius of 0 becomes the middle of the range.
static orr_status settle_radius(double *radius, const Extent *range, Check *check) {
    if (*radius == 0) *radius = (range->min + range->max) / 2;
    if (*radius >= range->min && *radius <= range->max) return ORR_OK;
    return REFUSE_RULES(check, *radius, *range, "must be from %s to %s, as for others of its kind",
                        json_real_text(range->min).text, json_real_text(range->max).text);
}

static orr_status check_market(const AuthoredSite *site, bool is_port, Check *check) {
    if (!is_port && site->produces.count + site->consumes.count > 0)
        return REFUSE_RULE(check, *site, "has no market, so it can't produce or consume");
    for (uint32_t i = 0; i < site->produces.count; i++)
        for (uint32_t j = 0; j < site->consumes.count; j++)
            if (site->produces.items[i] == site->consumes.items[j])
                return REFUSE_RULE(check, site->consumes.items[j], "is among its `produces` too");
    return ORR_OK;
}

static orr_status check_planet(void *section, Check *check) {
    AuthoredSite *planet = section;
    const PlanetClass *class = &check->rules->planet_classes.items[planet->class];
    if (planet->habitable && !class->can_be_habitable)
        return REFUSE_RULES(check, planet->habitable, class->can_be_habitable,
                            "can't be true of a planet of the class \"%s\"", class->entry.key);
    if (planet->moons > class->max_moons)
        return REFUSE_RULES(check, planet->moons, class->max_moons,
                            "is more than its class's max_moons of %d", (int)class->max_moons);
    if (!planet->settled && (planet->population > 0 || planet->owner != NO_INDEX))
        return REFUSE_RULE(check, planet->settled, "must be true for a population or an owner");
    TRY(check_market(planet, planet->settled, check));
    return settle_radius(&planet->radius, &class->radius, check);
}

static const Key planet_keys[] = {
    KEY_REFERENCE(AuthoredSite, class, "planet_classes", "Its class."),
    SITE_KEYS,
    KEY_BOOL(AuthoredSite, habitable, "Whether it is fit for a colony. The home world always is.",
             .fallback = "false"),
    KEY_BOOL(AuthoredSite, settled, "Whether it has the settlement that fits it, and so a market.",
             .fallback = "true"),
    KEY_INT(AuthoredSite, moons, 0, 16, "Its number of moons.", .fallback = "0"),
    KEY_BOOL(AuthoredSite, belt, "Whether it has a belt.", .fallback = "false"),
};

static const Section planet_section = SECTION(AuthoredSite, planet_keys, check_planet);

static orr_status check_station(void *section, Check *check) {
    AuthoredSite *station = section;
    TRY(check_market(station, !station->waypoint, check));
    return settle_radius(&station->radius, &check->rules->systems.stations.radius, check);
}

static const Key station_keys[] = {
    SITE_KEYS,
    KEY_BOOL(AuthoredSite, waypoint, "Whether it is without a market.", .fallback = "false"),
};

static const Section station_section = SECTION(AuthoredSite, station_keys, check_station);

static const Key gate_keys[] = {
    KEY_REFERENCE(AuthoredGate, to, SYSTEMS, "The system that its lane leads to."),
    PLACE_KEYS(AuthoredGate),
};

static const Section gate_section = SECTION(AuthoredGate, gate_keys, NULL);

static orr_status check_cluster(void *section, Check *check) {
    AuthoredCluster *cluster = section;
    return settle_radius(&cluster->radius, &check->rules->systems.clusters.radius, check);
}

static const Key cluster_keys[] = {PLACE_KEYS(AuthoredCluster), RADIUS_KEY(AuthoredCluster)};

static const Section cluster_section = SECTION(AuthoredCluster, cluster_keys, check_cluster);

static orr_status check_horizon(const AuthoredSystem *system, Check *check) {
    const Rules *rules = check->rules;
    if (system->horizon == 0) return ORR_OK;
    if (system->star_class == NO_INDEX || !rules->star_classes.items[system->star_class].black_hole)
        return REFUSE_RULE(check, system->horizon, "needs a star_class that is a black hole");
    const double widest = rules->systems.core_radius / rules->black_holes.well;
    if (system->horizon <= widest) return ORR_OK;
    return REFUSE_RULES(check, system->horizon, rules->systems.core_radius,
                        "must be at most %lld, to keep its well within systems.core_radius",
                        (long long)widest);
}

static orr_status check_system(void *section, Check *check) {
    const AuthoredSystem *system = section;
    const IndexList *hues = &check->rules->systems.stars.nebula_hues;
    if (strlen(system->entry.label) > STAR_NAME_BYTES)
        return REFUSE_RULE(check, *system,
                           "needs a label of at most %d bytes, for its gates' names to fit",
                           STAR_NAME_BYTES);
    if (system->stars == 3) return REFUSE_RULE(check, system->stars, "must be 1, 2 or 4");
    if (system->nebula > (int32_t)hues->count)
        return REFUSE_RULES(check, system->nebula, *hues, "is past the last of %u nebula hues",
                            (unsigned)hues->count);
    return check_horizon(system, check);
}

static const Key system_keys[] = {
    KEY_REAL(AuthoredSystem, x, 0, 1000, "Its distance east on the map, in minimum spacings."),
    KEY_REAL(AuthoredSystem, y, 0, 1000, "Its distance south."),
    KEY_REFERENCE(AuthoredSystem, type, "archetypes", "Its type, which is otherwise drawn.",
                  .optional = true),
    KEY_REFERENCE(AuthoredSystem, star_class, "star_classes",
                  "Its class of star, which is otherwise drawn.", .optional = true),
    KEY_INT(AuthoredSystem, stars, 0, 4, "Its 1, 2 or 4 stars, or 0 to draw the number.",
            .fallback = "0"),
    KEY_INT(AuthoredSystem, nebula, NEBULA_DRAWN, 255,
            "Its nebula's hue, from 1. 0 is none, and -1 draws it.", .fallback = "-1"),
    KEY_REAL(AuthoredSystem, horizon, 0, 1e6, "The radius of its black hole, or 0 to draw it.",
             .fallback = "0"),
    KEY_BOOL(AuthoredSystem, barren, "Whether it is a dead end with no planet or station.",
             .fallback = "false"),
    KEY_BOOL(AuthoredSystem, derelict, "Whether a derelict lies near one of its planets.",
             .fallback = "false", .needs = "raids.enabled"),
    KEY_CATALOG(AuthoredSystem, planets, planet_section,
                "Its planets, of which home's first is the home world. With none, its planets and "
                "stations are generated.",
                .most = MAX_SITES, .fallback = "{}"),
    KEY_CATALOG(AuthoredSystem, stations, station_section, "Its stations.", .most = MAX_SITES - 1,
                .fallback = "{}"),
    KEY_SECTIONS(AuthoredSystem, gates, gate_section,
                 "Where each lane's gate stands. With none, they are placed as if generated.",
                 .most = MAX_GATES, .fallback = "[]"),
    KEY_SECTIONS(AuthoredSystem, asteroids, cluster_section,
                 "Its asteroid clusters. With none, they are generated.", .most = MAX_CLUSTERS,
                 .fallback = "[]"),
};

static const Section system_section = SECTION(AuthoredSystem, system_keys, check_system);

static const Key lane_keys[] = {
    KEY_REFERENCE(AuthoredLane, a, SYSTEMS, "The system at one end."),
    KEY_REFERENCE(AuthoredLane, b, SYSTEMS, "The system at the other."),
    KEY_CHANCE(AuthoredLane, danger, "Its danger, to four places.", .fallback = "0"),
    KEY_CHOICE(AuthoredLane, gate_a, gate_state_names, "The state of its gate in `a`.",
               .fallback = "\"operational\"", .needs = "gates.enabled"),
    KEY_CHOICE(AuthoredLane, gate_b, gate_state_names, "The state of its gate in `b`.",
               .fallback = "\"operational\"", .needs = "gates.enabled"),
};

static const Section lane_section = SECTION(AuthoredLane, lane_keys, NULL);

static orr_status check_scenario(void *section, Check *check) {
    Scenario *scenario = section;
    if (!scenario->enabled && scenario->systems.count == 0) return ORR_OK;
    TRY(check_scenario_map(scenario, check));
    for (uint32_t system = 0; system < scenario->systems.count; system++)
        TRY(check_scenario_objects(scenario, system, check));
    return ORR_OK;
}

static const Key scenario_keys[] = {
    KEY_SWITCH(Scenario, enabled, "Whether the galaxy is the one listed here.",
               .fallback = "false"),
    KEY_REFERENCE(Scenario, home, SYSTEMS, "Where players start, if not in the first system.",
                  .optional = true),
    KEY_REFERENCES(Scenario, capitals, SYSTEMS,
                   "The capitals of the first factions, in their order. The rest are drawn.",
                   .most = MAX_FACTIONS, .fallback = "[]"),
    KEY_CATALOG(Scenario, systems, system_section, "The systems, whose ids count from 1.",
                .most = MAX_AUTHORED_SYSTEMS, .fallback = "{}"),
    KEY_CATALOG(Scenario, lanes, lane_section, "The lanes between them.",
                .most = MAX_AUTHORED_SYSTEMS * MAX_GATES / 2, .fallback = "{}"),
};

const Section scenario_section = SECTION(Scenario, scenario_keys, check_scenario);
