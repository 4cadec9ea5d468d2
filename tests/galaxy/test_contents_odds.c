// What systems hold is as common as the rules say.
#include "support/survey.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { TYPES = 6, STAR_CLASSES = 9, PLANET_CLASSES = 5, HUES = 8, FACES = 16, BANDS = 10 };
enum { ROCKY = 1, GAS = 5 };

// The rules of one archetype, and what became of them.
typedef struct Type {
    double star_shares[STAR_CLASSES], planet_shares[PLANET_CLASSES];
    double companion, nebula, moon, belt, habitability, station_odds;
    Tally stars[STAR_CLASSES], planets[PLANET_CLASSES];
    Tally companions, nebulas, moons, belts, habitable, stations;
} Type;

static struct {
    Type types[TYPES];
    Tally sizes[4], hues[HUES], faces[FACES], stations_at[BANDS], populous[6], settled[6];
    Tally quadruples, waypoints, second_clusters, home_stations, eastern_sites;
} seen;

// A number in the rules. A weight that is left out is 0.
static double rule(const Survey *survey, const char *type, const char *key, const char *class) {
    char path[200], text[64];
    snprintf(path, sizeof path, "archetypes.%s.%s%s%s", type, key, *class ? "." : "", class);
    uint64_t needed;
    const orr_status status = orr_rules_dump(survey->rules, path, text, sizeof text, &needed, NULL);
    assert_true(status == ORR_OK || *class);
    return status == ORR_OK ? strtod(text, NULL) : 0;
}

static orr_content *read_catalog(const Survey *survey, uint32_t catalog, size_t expected) {
    size_t count;
    orr_content *entries =
        read_rows(orr_content, &count, survey->world, ORR_VIEW_CONTENT, .option = catalog);
    assert_int_equal(count, expected);
    return entries;
}

static void read_shares(const Survey *survey, const char *type, uint32_t catalog, double *shares) {
    const bool of_stars = catalog == ORR_CATALOG_STAR_CLASSES;
    const size_t count = of_stars ? STAR_CLASSES : PLANET_CLASSES;
    orr_content *classes = read_catalog(survey, catalog, count);
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += shares[i] =
            rule(survey, type, of_stars ? "star_classes" : "planet_classes", classes[i].key);
    for (size_t i = 0; i < count; i++) shares[i] /= total;
    free(classes);
}

static void read_types(const Survey *survey) {
    orr_content *entries = read_catalog(survey, ORR_CATALOG_ARCHETYPES, TYPES);
    for (size_t i = 0; i < TYPES; i++) {
        const char *key = entries[i].key;
        Type *type = &seen.types[i];
        read_shares(survey, key, ORR_CATALOG_STAR_CLASSES, type->star_shares);
        read_shares(survey, key, ORR_CATALOG_PLANET_CLASSES, type->planet_shares);
        type->companion = rule(survey, key, "companion_chance", "");
        type->nebula = rule(survey, key, "nebula_chance", "");
        type->moon = rule(survey, key, "moon_chance", "");
        type->belt = rule(survey, key, "belt_chance", "");
        type->habitability = rule(survey, key, "habitability", "");
        type->station_odds = rule(survey, key, "station_odds", "");
    }
    free(entries);
}

static void tally_stars(Type *type, const orr_system *system) {
    for (uint32_t i = 0; i < STAR_CLASSES; i++)
        tally(&type->stars[i], type->star_shares[i], system->star_class == i + 1);
    tally(&type->companions, type->companion, system->stars > 1);
    if (system->stars > 1) tally(&seen.quadruples, 0.12, system->stars == 4);
    tally(&type->nebulas, type->nebula, system->nebula > 0);
    for (uint32_t i = 0; system->nebula && i < HUES; i++)
        tally(&seen.hues[i], 1.0 / HUES, system->nebula == i + 1);
}

static void tally_planet(Type *type, const orr_object *planet) {
    static const uint32_t most_moons[] = {2, 3, 1, 2, 5};
    for (uint32_t i = 0; i < PLANET_CLASSES; i++)
        tally(&type->planets[i], type->planet_shares[i], planet->planet_class == i + 1);
    require(planet->moons <= most_moons[planet->planet_class - 1] && planet->face < FACES);
    tally(&type->moons, type->moon, planet->moons > 0);
    tally(&type->belts, type->belt, planet->belt);
    if (planet->planet_class == ROCKY)
        tally(&type->habitable, type->habitability, planet->habitable);
}

static void tally_population(const orr_object *site) {
    static const double ranges[][2] = {{0, 0},     {5e4, 9e8}, {2000, 4e5},
                                       {200, 6e4}, {500, 8e4}, {4, 120}};
    const double *range = ranges[site->settlement], people = (double)site->population;
    require(people >= range[0] && people <= range[1]);
    const double mark = floor(sqrt(range[0] * range[1])) + 0.5;
    tally(&seen.populous[site->settlement], log(range[1] / mark) / log(range[1] / range[0]),
          people > mark);
}

static void tally_sites(Type *type, const Place *place) {
    static const double size_shares[] = {0.30, 0.35, 0.22, 0.13};
    for (size_t i = 0; i < 4; i++) tally(&seen.sizes[i], size_shares[i], place->sites == i + 2);
    const double d = place->system.d, chance = fmax(0.5 - 0.55 * d, 0.12) * type->station_odds;
    for (size_t i = 0; i < 2 && i + 1 < place->sites; i++) {
        const bool is_station = i < place->sites - place->planets;
        tally(&type->stations, chance, is_station);
        tally(&seen.stations_at[(int)(d * BANDS) % BANDS], chance, is_station);
    }
    tally(&seen.eastern_sites, 0.5, place->objects[0].x > 0);
    for (size_t i = 0; i < place->sites; i++) {
        const orr_object *site = &place->objects[i];
        tally_population(site);
        if (i < place->planets)
            tally_planet(type, site);
        else
            tally(&seen.waypoints, 0.45, site->settlement == ORR_SETTLEMENT_WAYPOINT);
    }
}

static void tally_galaxy(const Survey *survey) {
    read_types(survey);
    EACH_PLACE(place, survey) {
        if (place.system.id == survey->home) continue;
        Type *type = &seen.types[place.system.type - 1];
        tally_stars(type, &place.system);
        if (place.system.barren)
            tally(&seen.second_clusters, 0.5, place.clusters == 2);
        else
            tally_sites(type, &place);
    }
}

static int survey_once(void **state) {
    (void)state;
    survey_giant(tally_galaxy);
    return 0;
}

TEST(stars_follow_their_archetype) {
    for (const Type *type = seen.types; type < seen.types + TYPES; type++) {
        for (size_t i = 0; i < STAR_CLASSES; i++) assert_fair(type->stars[i]);
        assert_fair(type->companions);
        assert_fair(type->nebulas);
    }
    assert_fair(seen.quadruples);
    for (size_t i = 0; i < HUES; i++) assert_fair(seen.hues[i]);
}

TEST(planets_follow_their_archetype) {
    for (const Type *type = seen.types; type < seen.types + TYPES; type++) {
        for (size_t i = 0; i < PLANET_CLASSES; i++) assert_fair(type->planets[i]);
        assert_fair(type->moons);
        assert_fair(type->belts);
        assert_fair(type->habitable);
    }
}

TEST(sizes_and_populations_follow_their_weights) {
    for (size_t i = 0; i < 4; i++) assert_fair(seen.sizes[i]);
    for (size_t i = 1; i < 6; i++) assert_fair(seen.populous[i]);
    assert_fair(seen.second_clusters);
    assert_fair(seen.eastern_sites);
}

TEST(stations_thin_out_to_a_floor) {
    for (size_t i = 0; i < BANDS; i++) {
        assert_true(seen.stations_at[i].happened > 0);
        assert_fair(seen.stations_at[i]);
    }
    for (size_t i = 0; i < TYPES; i++) assert_fair(seen.types[i].stations);
    assert_fair(seen.waypoints);
}

static void tally_settlers(const Survey *survey) {
    EACH_PLACE(place, survey) {
        for (const orr_object *site = place.objects; site < place.objects + place.planets; site++) {
            if (site->kind == ORR_OBJECT_HOME) continue;
            const size_t kind = site->habitable ? 0 : 1 + (site->planet_class != GAS);
            tally(&seen.settled[kind], (const double[]){0.9, 0.5, 0.6}[kind], site->settlement);
        }
    }
}

TEST(the_switch_makes_settlement_a_matter_of_chance) {
    survey_one("settlers",
               "{\"galaxy\": {\"systems\": 20000},"
               " \"systems\": {\"settlements\": {\"by_chance\": true}}}",
               tally_settlers);
    for (size_t kind = 0; kind < 3; kind++) assert_fair(seen.settled[kind]);
}

static void tally_home(const Survey *survey) {
    Place home;
    read_place(survey, survey->home, &home);
    tally(&seen.home_stations, 0.6, home.sites > home.planets);
}

TEST(home_has_its_station_by_chance) {
    survey_seeds(1000, tally_home);
    assert_fair(seen.home_stations);
}

static double neighbour_pairs, shared_faces;

static void compare_faces(const Place *here, const Place *there) {
    const bool same_system = here->system.id == there->system.id;
    for (const orr_object *a = here->objects; a < here->objects + here->planets; a++) {
        for (const orr_object *b = there->objects; b < there->objects + there->planets; b++) {
            if (a->id == b->id || a->planet_class != b->planet_class) continue;
            require(!same_system || a->face != b->face);
            neighbour_pairs += !same_system;
            shared_faces += a->face == b->face;
        }
    }
}

static void tally_faces(const Survey *survey) {
    EACH_PLACE(here, survey) {
        compare_faces(&here, &here);
        for (size_t i = 0; i < here.planets; i++) seen.faces[here.objects[i].face].happened++;
        for (size_t i = 0; i < here.gates; i++) {
            Place there;
            read_place(survey, here.objects[here.sites + i].to, &there);
            compare_faces(&here, &there);
        }
    }
}

TEST(neighbours_rarely_share_a_face) {
    survey_seeds(300, tally_faces);
    print_message("%.2f%% of pairs across a lane\n", 100 * shared_faces / neighbour_pairs);
    assert_true(shared_faces / neighbour_pairs < 0.25 / FACES); // blind draws give 1 / FACES
    for (size_t i = 0; i < FACES; i++)
        assert_near(seen.faces[i].happened / seen.faces[0].happened, 1, 0.25);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stars_follow_their_archetype),
        cmocka_unit_test(planets_follow_their_archetype),
        cmocka_unit_test(sizes_and_populations_follow_their_weights),
        cmocka_unit_test(stations_thin_out_to_a_floor),
        cmocka_unit_test(the_switch_makes_settlement_a_matter_of_chance),
        cmocka_unit_test(home_has_its_station_by_chance),
        cmocka_unit_test(neighbours_rarely_share_a_face),
    };
    return cmocka_run_group_tests(tests, survey_once, NULL);
}
