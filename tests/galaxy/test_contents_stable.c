// Contents don't depend on when they are asked for, on the platform, or on unrelated rules.
#include "support/survey.h"

#include <string.h>

typedef enum Kind {
    SUNS,
    SITES,
    SETTLEMENTS,
    LOOKS,
    GATES,
    CLUSTERS,
    POPULATIONS,
    TERRITORIES,
    NAMES,
    DERELICTS,
    KINDS
} Kind;

static const char *const kind_names[KINDS] = {"suns",  "sites",    "settlements", "looks",
                                              "gates", "clusters", "populations", "territories",
                                              "names", "derelicts"};

// A change to one of these is a new version of the generator.
static const uint64_t golden[KINDS] = {
    0xe453546358991568, // suns
    0x528ed65b8f0d5a68, // sites
    0xba4f4c036087f803, // settlements
    0x80ea34762bd7555a, // looks
    0x2d3f03da24f3da86, // gates
    0x6d7242c63110d141, // clusters
    0xd2582fd9046630db, // populations
    0x11510ed72f6bf895, // territories
    0x1532477fce2ebdf2, // names
    0xf8365f33b7e71b4e, // derelicts
};

static uint64_t hashes[KINDS];

// Every number in a row is exact as a double, whose bits are the same in any byte order.
static void add_numbers(Kind kind, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t bits;
        memcpy(&bits, &numbers[i], sizeof bits);
        hashes[kind] = (hashes[kind] ^ bits) * UINT64_C(0x9fb21c651e98df25) + 1;
        hashes[kind] ^= hashes[kind] >> 29;
    }
}

#define ADD(kind, ...)                                                                             \
    add_numbers(kind, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))

static void add_name(const char *name) {
    for (; *name; name++) ADD(NAMES, (unsigned char)*name);
}

static void add_object(const orr_object *object) {
    const Kind kind = object->kind == ORR_OBJECT_GATE        ? GATES
                      : object->kind == ORR_OBJECT_ASTEROIDS ? CLUSTERS
                                                             : SITES;
    ADD(kind, (double)object->id, object->kind, object->x, object->y, object->radius,
        (double)object->anchor, (double)object->to, object->facing, object->planet_class);
    if (kind == CLUSTERS) return;
    add_name(object->name);
    if (kind == GATES) return;
    ADD(SETTLEMENTS, object->settlement, object->habitable, object->port);
    ADD(LOOKS, object->moons, object->belt, object->face);
    ADD(POPULATIONS, (double)object->population);
    ADD(TERRITORIES, object->owner);
}

static void add_galaxy(const Survey *survey) {
    const orr_galaxy galaxy = read_row(orr_galaxy, survey->world, ORR_VIEW_GALAXY);
    add_name(galaxy.name);
    EACH_PLACE(place, survey) {
        const orr_system *system = &place.system;
        ADD(SUNS, system->star_class, system->stars, system->nebula);
        ADD(TERRITORIES, system->faction, system->territory, system->rival,
            system->faction_strength);
        add_name(system->name);
        for (size_t i = 0; i < place.count; i++) add_object(&place.objects[i]);
        const orr_object *wreck = &place.derelict;
        ADD(DERELICTS, (double)wreck->id, wreck->x, wreck->y, wreck->radius, (double)wreck->anchor);
    }
}

static void hash_galaxy(const char *seed, const char *patch) {
    memset(hashes, 0, sizeof hashes);
    survey_one(seed, patch, add_galaxy);
}

TEST(each_kind_has_its_golden_hash) {
    hash_galaxy("andromeda", "{}");
    survey_one("Étoile 銀河 🚀",
               "{\"galaxy\": {\"systems\": 2000, \"gate_cap\": 8, \"loop_lanes\": 3}}", add_galaxy);
    survey_one("settlers", "systems.settlements.by_chance=true", add_galaxy);
    for (size_t kind = 0; kind < KINDS; kind++)
        if (hashes[kind] != golden[kind])
            print_error("    0x%016llx, // %s\n", (unsigned long long)hashes[kind],
                        kind_names[kind]);
    assert_memory_equal(hashes, golden, sizeof golden);
}

TEST(a_change_to_one_kind_leaves_the_others_alone) {
    static const struct {
        const char *setting;
        unsigned changes;
    } cases[] = {
        {"systems.stars.quadruple_chance=1", 1 << SUNS},
        {"systems.clusters.second_chance=1", 1 << CLUSTERS},
        {"archetypes.binary.moon_chance=1", 1 << LOOKS},
        {"systems.settlements.colony.max_population=60000", 1 << POPULATIONS},
        {"systems.stations.waypoint_share=0", 1 << SETTLEMENTS | 1 << POPULATIONS},
        {"systems.gates.barren_distance=9000", 1 << GATES | 1 << CLUSTERS},
        {"territory.border_width=0", 1 << TERRITORIES},
        {"raids.derelicts.chance=1", 1 << DERELICTS},
        {"names.gate=Portal", 1 << NAMES},
    };
    uint64_t before[KINDS];
    hash_galaxy("a", "{}");
    memcpy(before, hashes, sizeof before);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        hash_galaxy("a", cases[i].setting);
        for (unsigned kind = 0; kind < KINDS; kind++)
            if ((hashes[kind] != before[kind]) != (cases[i].changes >> kind & 1))
                fail_msg("%s has the wrong effect on %s", cases[i].setting, kind_names[kind]);
    }
}

static Place first_answers[90];

static void ask_in_order(const Survey *survey) {
    EACH_PLACE(place, survey) first_answers[place.system.id - 1] = place;
}

static void ask_out_of_order(const Survey *survey) {
    for (size_t i = 0; i < 3 * survey->count; i++) {
        Place place;
        read_place(survey, (i * 37 + 50) % survey->count + 1, &place);
        const Place *first = &first_answers[place.system.id - 1];
        assert_int_equal(place.count, first->count);
        assert_memory_equal(&place.system, &first->system, sizeof place.system);
        assert_memory_equal(place.objects, first->objects, place.count * sizeof *place.objects);
    }
}

static void ask_in_bulk(const Survey *survey) {
    size_t count;
    orr_system *systems = read_rows(orr_system, &count, survey->world, ORR_INSPECT_SYSTEMS);
    assert_int_equal(count, survey->count);
    for (size_t i = 0; i < count; i++)
        assert_memory_equal(&systems[i], &first_answers[i].system, sizeof *systems);
    free(systems);
}

TEST(the_order_of_asking_makes_no_difference) {
    survey_one("a", "{}", ask_in_order);
    hash_galaxy("b", "{}");
    survey_one("a", "{}", ask_out_of_order);
    survey_one("a", "{}", ask_in_bulk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_has_its_golden_hash),
        cmocka_unit_test(a_change_to_one_kind_leaves_the_others_alone),
        cmocka_unit_test(the_order_of_asking_makes_no_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
