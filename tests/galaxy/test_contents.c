// What must hold in every system, with the default figures written out afresh.
#include "galaxy/report.h"
#include "support/survey.h"

#include <math.h>

#define DEGREE (3.14159265358979323846 / 180)

static const double ROUNDING = 1e-6, CORE = 2048, REACH = 5120, CLEARANCE = 240, DRIFT = 96;

enum { ROCKY = 1, GAS = 5, BLACK_HOLE = 9 };

static const orr_object centre;

static double apart(const orr_object *a, const orr_object *b) {
    const double x = a->x - b->x, y = a->y - b->y;
    return sqrt(x * x + y * y);
}

static bool within(double value, double low, double high) {
    return value >= low - ROUNDING && value <= high + ROUNDING;
}

static const orr_object *anchor_of(const Place *place, const orr_object *object) {
    const orr_object *anchor = place->objects;
    while (anchor < object && anchor->id != object->anchor) anchor++;
    require(anchor < object);
    return anchor;
}

static void check_counts(const Survey *survey, const Place *place) {
    const bool is_home = place->system.id == survey->home;
    require(place->gates == place->system.gates);
    require((place->objects[0].kind == ORR_OBJECT_HOME) == is_home);
    require(place->objects[1].kind != ORR_OBJECT_HOME);
    if (place->system.barren) {
        require(place->sites == 0 && place->gates == 1);
        require(place->clusters == 1 || place->clusters == 2);
        return;
    }
    require(place->sites >= 2 && place->sites <= 5 && place->sites - place->planets <= 2);
    require(place->planets >= 1 && place->planets <= survey->variant->most_planets);
    require(place->clusters == place->gates + is_home);
}

static void check_home(const Place *place) {
    const orr_object *world = &place->objects[0];
    require(world->x == 0 && world->y == 0);
    require(world->planet_class == ROCKY && world->settlement == ORR_SETTLEMENT_COLONY);
    require(place->planets == 3 && place->sites <= 4);
    require(world[1].planet_class == GAS && world[2].planet_class == ROCKY);
    require(place->system.star_class != BLACK_HOLE);
}

// Points on one circle are a regular polygon if no two are nearer than its side.
static void check_polygon(const Place *place, bool is_home) {
    const double corners = (double)place->sites;
    orr_object middle = centre;
    for (size_t i = 0; is_home && i < place->sites; i++) {
        middle.x += place->objects[i].x / corners;
        middle.y += place->objects[i].y / corners;
    }
    const double radius = apart(&middle, place->objects);
    const double side = 2 * radius * sin(180 * DEGREE / corners);
    for (const orr_object *a = place->objects; a < place->objects + place->sites; a++) {
        require(within(apart(a, &middle), radius, radius));
        for (const orr_object *b = place->objects; b < a; b++)
            require(within(apart(a, b), fmax(6400, side), is_home ? 10240 : 15360));
    }
}

static uint32_t expected_settlement(const orr_object *planet) {
    if (planet->planet_class == GAS) return ORR_SETTLEMENT_CLOUD_BASE;
    return planet->habitable ? ORR_SETTLEMENT_COLONY : ORR_SETTLEMENT_MINING_STATION;
}

static void check_settlements(const Survey *survey, const Place *place) {
    int64_t population = 0;
    for (size_t i = 0; i < place->count; i++) {
        const orr_object *object = &place->objects[i];
        const uint32_t settlement = object->settlement;
        if (i < place->planets)
            require(settlement == expected_settlement(object) ||
                    (settlement == ORR_SETTLEMENT_NONE && survey->variant->by_chance));
        else if (i < place->sites)
            require(settlement == ORR_SETTLEMENT_DEEP_SPACE ||
                    settlement == ORR_SETTLEMENT_WAYPOINT);
        else
            require(settlement == ORR_SETTLEMENT_NONE);
        require(i < place->planets ? within(object->planet_class, 1, 5)
                                   : !object->planet_class && !object->moons && !object->belt);
        require(!object->habitable || object->planet_class == ROCKY);
        require(object->port == (settlement && settlement != ORR_SETTLEMENT_WAYPOINT));
        require(settlement ? object->population > 0 : object->population == 0);
        population += object->population;
    }
    require(place->system.population == population);
}

static void check_gate(const Survey *survey, const Place *place, const orr_object *gate) {
    require(gate->to >= 1 && gate->to <= survey->count && gate->radius == 96);
    const orr_star *to = &survey->stars[gate->to - 1];
    const double east = to->x - place->system.x, south = to->y - place->system.y;
    require(fabs(remainder(gate->facing - atan2(south, east), 360 * DEGREE)) < 1e-9);
    const bool barren = place->system.barren;
    const orr_object *from = barren ? &centre : anchor_of(place, gate);
    const double distance = barren ? 8192 : 5120, leeway = barren ? 0 : 75 * DEGREE;
    const double along = ((gate->x - from->x) * east + (gate->y - from->y) * south) /
                         sqrt(east * east + south * south);
    require(barren ? gate->anchor == 0 : from->planet_class != 0);
    require(within(apart(gate, from), distance, distance));
    require(within(along, distance * cos(leeway), distance));
    require(within(apart(gate, &centre), 2048, 20480));
}

static double room_needed(const orr_object *object) {
    return object->radius + (object->kind == ORR_OBJECT_ASTEROIDS ? DRIFT : 0);
}

static bool has_cluster_in_reach(const Place *place, const orr_object *object) {
    for (size_t i = place->count - place->clusters; i < place->count; i++) {
        const orr_object *cluster = &place->objects[i];
        if (cluster->anchor == object->id)
            return within(apart(cluster, object) + room_needed(cluster), 0, REACH);
    }
    return false;
}

static void check_room(const Place *place) {
    for (const orr_object *a = place->objects; a < place->objects + place->count; a++) {
        require(a->system == place->system.id && a->radius > 0);
        if (a->kind == ORR_OBJECT_HOME || a->kind == ORR_OBJECT_GATE)
            require(has_cluster_in_reach(place, a));
        if (a->kind != ORR_OBJECT_HOME)
            require(apart(a, &centre) - room_needed(a) >= CORE - ROUNDING);
        for (const orr_object *b = place->objects; b < a; b++) {
            require(a->id != b->id);
            require(apart(a, b) - room_needed(a) - room_needed(b) >= CLEARANCE - ROUNDING);
        }
    }
}

static void check_place(const Survey *survey, const Place *place) {
    const orr_system *system = &place->system;
    const orr_star *star = &survey->stars[system->id - 1];
    require(system->x == star->x && system->y == star->y && system->d == star->d);
    require(system->type == star->type && system->zone == star->zone);
    require(system->barren == star->barren);
    require(system->stars == 1 || system->stars == 2 || system->stars == 4);
    require(within(system->star_class, 1, 9) && system->nebula <= 8);
    check_counts(survey, place);
    if (system->id == survey->home) check_home(place);
    if (!system->barren) check_polygon(place, system->id == survey->home);
    check_settlements(survey, place);
    for (size_t i = 0; i < place->gates; i++)
        check_gate(survey, place, &place->objects[place->sites + i]);
    check_room(place);
}

static void check_gates_match_lanes(const Survey *survey, const Place *place) {
    orr_lane lanes[8];
    orr_rows rows = ORR_ROWS(lanes);
    const orr_id here = place->system.id;
    require(ask(survey->world, A_QUERY(ORR_INSPECT_LANES, .target = here), &rows) == ORR_OK);
    require(rows.total == place->gates);
    for (const orr_lane *lane = lanes; lane < lanes + rows.count; lane++) {
        size_t gates = 0;
        for (const orr_object *gate = place->objects; gate < place->objects + place->count; gate++)
            gates += gate->lane == lane->id && gate->to == (lane->a == here ? lane->b : lane->a);
        require(gates == 1);
    }
}

static void check_galaxy(const Survey *survey) {
    EACH_PLACE(place, survey) {
        check_place(survey, &place);
        check_gates_match_lanes(survey, &place);
    }
}

TEST(every_rule_holds_on_many_seeds) {
    survey_seeds(10000, check_galaxy);
}

TEST(every_rule_holds_in_a_giant_galaxy) {
    survey_giant(check_galaxy);
}

// No generated network is this cruel: all of a system's eight lanes leave within a few degrees.
TEST(eight_gates_on_one_bearing_find_room) {
    orr_rules *rules = make_rules("frontier", "galaxy.gate_cap=8");
    Star stars[9] = {{0, 0}};
    orr_star rows[9] = {{.id = 1}};
    Link links[8];
    for (uint32_t i = 1; i <= 8; i++) {
        stars[i] = (Star){(float)i, (float)i * (1 + (float)i / 100)};
        rows[i] = (orr_star){.id = i + 1, .x = stars[i].x, .y = stars[i].y};
        links[i - 1] = (Link){i, i - 1};
    }
    Galaxy galaxy = {.rules = rules,
                     .system_count = 9,
                     .width = 20,
                     .height = 10,
                     .stars = stars,
                     .archetypes = (uint8_t[9]){0},
                     .barren = (bool[9]){0},
                     .first_link = (uint32_t[]){0, 8},
                     .links = links};
    for (galaxy.key = 0; galaxy.key < 5000; galaxy.key++) {
        galaxy.home = galaxy.key % 2;
        const Survey survey = {&(Variant){.most_planets = 5}, .home = galaxy.home + 1, .count = 9,
                               .stars = rows};
        Place place;
        report_system(&galaxy, 0, &place.system);
        place.count = report_objects(&galaxy, 0, 0, place.objects);
        count_kinds(&place);
        rows[0] = (orr_star){.d = place.system.d, .type = 1, .zone = place.system.zone};
        check_place(&survey, &place);
    }
    orr_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rule_holds_on_many_seeds),
        cmocka_unit_test(every_rule_holds_in_a_giant_galaxy),
        cmocka_unit_test(eight_gates_on_one_bearing_find_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
