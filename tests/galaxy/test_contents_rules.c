// Rules that would break a promise about systems are refused, and those that pass keep them all.
#include "base/random.h"
#include "support/survey.h"

#include <math.h>
#include <stdio.h>

static orr_status try_rules(const char *change) {
    const orr_overlay overlay = {.kind = *change == '{' ? ORR_OVERLAY_JSON : ORR_OVERLAY_SETTING,
                                 .text = change};
    const orr_rules_desc desc = {.size = sizeof desc,
                                 .overlay_count = 1,
                                 .overlay_stride = sizeof overlay,
                                 .overlays = &overlay};
    orr_rules *rules = NULL;
    const orr_status status = orr_rules_create(&desc, &rules, &last_error);
    orr_rules_free(rules);
    return status;
}

TEST(impossible_numbers_are_refused_by_name) {
    static const char *const cases[][2] = {
        {"systems.object_weights=[0,0]", "systems.object_weights"},
        {"systems.object_weights=[0,0,0,0,0,0,0,1]", "no regular polygon of 8"},
        {"systems.spacing.min=16000", "systems.spacing.min"},
        {"systems.spacing.max=10000", "no regular polygon of 5"},
        {"systems.home.spacing.max=9000", "systems.home.spacing.max"},
        {"systems.core_radius=3000", "could stand in the core"},
        {"systems.outer_radius=15000", "must be at least 15360"},
        {"systems.home.safe_star=black_hole", "is a black hole"},
        {"systems.home.planets=[\"ocean\"]", "ocean"},
        {"systems.gates.anchor_distance=500", "must be at least 856"},
        {"systems.gates.anchor_distance=6000", "must be at least 6856"},
        {"systems.gates.anchor_distance=2200", "room for 3 gates"},
        {"systems.gates.barren_distance=2000", "systems.gates.barren_distance"},
        {"planet_classes.gas.radius.max=1100", "to clear the next"},
        {"systems.clusters.reach=3000", "systems.clusters.reach"},
        {"systems.clusters.drift=6000", "room for a cluster"},
        {"systems.settlements.colony.max_population=10", "colony.min_population"},
        {"archetypes.giant.star_classes={\"red_giant\":0,\"blue_giant\":0}", "giant.star_classes"},
        {"{\"archetypes\": {\"x\": {\"star_classes\": {\"red_dwarf\": 1}, \"planet_classes\": "
         "{}}}}",
         "archetypes.x.planet_classes"},
        {"{\"archetypes\": {\"main_sequence\": null, \"binary\": null, \"habitable\": null,"
         " \"giant\": null, \"nebula\": null, \"void\": {\"zone_weights\": {\"near\": 0}}}}",
         "in the near zone"},
        {"names.planets.alien=[\"A\",\"B\"]", "names.planets.alien"},
        {"names.stations.outlaw=[\"A\",\"B\",\"C\",\"D\",\"E\",\"F\",\"G\",\"Amity\"]",
         "\"Amity\" again"},
        {"names.stars.first=[\"Thirteenbytes\"]", "names.stars.first"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(try_rules(cases[i][0]), ORR_BAD_RULES, cases[i][1]);
}

static void check_new_content(const Survey *survey) {
    size_t oceans = 0;
    EACH_PLACE(place, survey) {
        if (place.system.type != 7) continue;
        const bool is_home = place.system.id == survey->home;
        require(place.system.star_class == (is_home ? 3 : 9));
        for (size_t i = 0; !is_home && i < place.planets; i++, oceans++)
            require(place.objects[i].planet_class == 6 && place.objects[i].moons == 0);
    }
    assert_true(oceans > 100);
}

TEST(an_overlay_adds_a_type_and_a_class) {
    survey_one("a",
               "{\"planet_classes\": {\"ocean\": {\"max_moons\": 0}}, \"archetypes\": {\"abyss\":"
               " {\"weight\": 1000000, \"star_classes\": {\"black_hole\": 1},"
               " \"planet_classes\": {\"ocean\": 1}}}}",
               check_new_content);
}

static struct { double core, clearance, gate_radius, anchor_distance, drift, reach; } tried;

static double room_needed(const orr_object *object) {
    return object->radius + (object->kind == ORR_OBJECT_ASTEROIDS ? tried.drift : 0);
}

static void check_pair(const orr_object *later, const orr_object *earlier) {
    const double distance = hypot(later->x - earlier->x, later->y - earlier->y);
    require(distance - room_needed(later) - room_needed(earlier) > tried.clearance - 1e-6);
    if (later->anchor != earlier->id) return;
    if (later->kind == ORR_OBJECT_GATE)
        require(fabs(distance - tried.anchor_distance) < 1e-6);
    else
        require(distance + room_needed(later) < tried.reach + 1e-6);
}

static void check_room(const Survey *survey) {
    EACH_PLACE(place, survey) {
        for (const orr_object *a = place.objects; a < place.objects + place.count; a++) {
            require(a->kind == ORR_OBJECT_HOME ||
                    hypot(a->x, a->y) - room_needed(a) > tried.core - 1e-6);
            for (const orr_object *b = place.objects; b < a; b++) check_pair(a, b);
        }
    }
}

TEST(any_rules_that_pass_leave_room) {
    Random random = {1};
    unsigned passed = 0;
    for (unsigned attempt = 0; attempt < 400; attempt++) {
        tried.core = random_below(&random, 2700);
        tried.clearance = random_below(&random, 500);
        tried.gate_radius = 1 + random_below(&random, 300);
        tried.anchor_distance = 1000 + random_below(&random, 5000);
        tried.drift = random_below(&random, 500);
        tried.reach = 2000 + random_below(&random, 6000);
        char patch[500];
        snprintf(patch, sizeof patch,
                 "{\"tethers\": {\"enabled\": false}, \"jumps\": {\"throat\": 1},"
                 " \"ship\": {\"radius\": 0}, \"flight\": {\"standoff\": 1},"
                 " \"galaxy\": {\"gate_cap\": %u, \"loop_lanes\": 3}, \"systems\": {"
                 "\"object_weights\": [1, 1, 1, 1, 1, 1, 1], \"core_radius\": %.0f,"
                 " \"clearance\": %.0f, \"gates\": {\"radius\": %.0f, \"anchor_distance\": %.0f},"
                 " \"clusters\": {\"drift\": %.0f, \"reach\": %.0f}}}",
                 3 + attempt % 6, tried.core, tried.clearance, tried.gate_radius,
                 tried.anchor_distance, tried.drift, tried.reach);
        if (try_rules(patch) != ORR_OK) continue;
        survey_one("a", patch, check_room);
        passed++;
    }
    assert_in_range(passed, 80, 320);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(impossible_numbers_are_refused_by_name),
        cmocka_unit_test(an_overlay_adds_a_type_and_a_class),
        cmocka_unit_test(any_rules_that_pass_leave_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
