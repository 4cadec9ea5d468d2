// A listed galaxy is what its author wrote, and plays as a generated one does.
#include "progress/play.h"
#include "support/economy.h"
#include "support/journal.h"
#include "support/pilots.h"
#include "support/scenario.h"

#include <stdio.h>

#define system_row(world, id) read_row(orr_system, world, ORR_INSPECT_SYSTEMS, .target = (id))

static void assert_object(const orr_object *object, uint32_t kind, const char *name, double x,
                          double y) {
    assert_int_equal(object->kind, kind);
    assert_string_equal(object->name, name);
    assert_true(object->x == x && object->y == y);
}

TEST(systems_are_as_listed) {
    orr_world *world = make_world("frontier", "a", narrows(), "scenario.systems.vega.nebula=3");
    const orr_galaxy galaxy = read_row(orr_galaxy, world, ORR_VIEW_GALAXY);
    assert_true(galaxy.home == SOL && galaxy.systems == 4 && galaxy.lanes == 4);
    assert_true(galaxy.width == 5.5 && galaxy.height == 3.5);
    const orr_system sol = system_row(world, SOL), maw = system_row(world, MAW);
    assert_true(sol.x == 1 && sol.y == 2 && sol.d == 0 && sol.stars == 1 && sol.nebula == 0);
    assert_int_equal(sol.type, item_with_key(world, ORR_CATALOG_ARCHETYPES, "habitable"));
    assert_int_equal(first_row(orr_faction, world, ORR_VIEW_FACTIONS).capital, SOL);
    assert_int_equal(system_row(world, VEGA).nebula, 3);
    assert_string_equal(maw.name, "The Maw");
    assert_true(maw.barren && maw.gates == 1);
    assert_int_equal(maw.star_class, item_with_key(world, ORR_CATALOG_STAR_CLASSES, "black_hole"));

    orr_lane lanes[4];
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_LANES), &(orr_rows)ORR_ROWS(lanes)));
    const orr_lane listed[] = {{.a = SOL, .b = VEGA},
                               {.a = SOL, .b = RIGEL, .danger = 0.2, .loop = 1},
                               {.a = VEGA, .b = RIGEL, .danger = 0.05},
                               {.a = RIGEL, .b = MAW, .danger = 0.4}};
    for (int i = 0; i < 4; i++)
        assert_true(lanes[i].a == listed[i].a && lanes[i].b == listed[i].b &&
                    lanes[i].danger == listed[i].danger && lanes[i].loop == listed[i].loop);
#define EAST .left = 2.9, .top = 1.9, .right = 5, .bottom = 3
    assert_int_equal(count_rows(world, ORR_INSPECT_STARS, EAST), 2);
    assert_int_equal(count_rows(world, ORR_INSPECT_LANES, EAST), 3);
    orr_world_free(world);
}

TEST(objects_are_as_listed) {
    orr_world *world =
        make_world("frontier", "a", narrows(), "scenario.systems.sol.planets.jove.owner=synod");
    const Objects sol = objects_by(world, ORR_INSPECT_OBJECTS, SOL);
    const orr_object *earth = sol.items, *jove = earth + 1, *relay = earth + 2;
    assert_int_equal(sol.count, 7);
    assert_object(earth, ORR_OBJECT_HOME, "Earth", 0, 0);
    assert_object(jove, ORR_OBJECT_PLANET, "Jove", 7000, 0);
    assert_object(relay, ORR_OBJECT_STATION, "Relay", 3500, 6000);
    assert_object(&sol.items[3], ORR_OBJECT_GATE, "Vega Gate", 9000, -4000);
    assert_object(&sol.items[4], ORR_OBJECT_GATE, "Rigel Gate", 11000, 1000);
    assert_object(&sol.items[5], ORR_OBJECT_ASTEROIDS, "Sol Asteroids 1", -3000, 0);
    assert_true(earth->radius == 280 && earth->moons == 1 && !earth->belt && earth->habitable);
    assert_true(jove->radius == 500 && jove->belt && jove->population == 9000);
    assert_int_equal(jove->settlement, ORR_SETTLEMENT_CLOUD_BASE);
    assert_int_equal(jove->owner, item_with_key(world, ORR_CATALOG_FACTIONS, "synod"));
    assert_true(sol.items[3].anchor == jove->id && sol.items[5].anchor == earth->id);
    assert_false(relay->port || objects_by(world, ORR_INSPECT_OBJECTS, VEGA).items[1].port);

    const uint32_t food = item_with_key(world, ORR_CATALOG_GOODS, "food");
    const uint32_t ore = item_with_key(world, ORR_CATALOG_GOODS, "ore");
    for (uint32_t good = 1; good <= GOODS; good++) {
        const uint32_t unless_food = good == ore ? ORR_ROLE_CONSUMER : ORR_ROLE_NEUTRAL;
        assert_int_equal(stock_at(world, earth->id, good).role,
                         good == food ? ORR_ROLE_PRODUCER : unless_food);
    }
    orr_world_free(world);
}

static void write_objects(FILE *out, const orr_world *world, orr_id system) {
    static const char *const lists[] = {[ORR_OBJECT_PLANET] = "planets",
                                        [ORR_OBJECT_STATION] = "stations",
                                        [ORR_OBJECT_GATE] = "gates",
                                        [ORR_OBJECT_ASTEROIDS] = "asteroids"};
    static const char *const classes[] = {"", "rocky", "ice", "lava", "toxic", "gas"};
    const Objects all = objects_by(world, ORR_INSPECT_OBJECTS, system);
    for (uint32_t kind = ORR_OBJECT_PLANET; kind <= ORR_OBJECT_ASTEROIDS; kind++) {
        const bool named = kind < ORR_OBJECT_GATE;
        fprintf(out, ",\"%s\":%c", lists[kind], named ? '{' : '[');
        int written = 0;
        for (const orr_object *it = all.items; it < all.items + all.count; it++) {
            if (MAX(it->kind, ORR_OBJECT_PLANET) != kind) continue;
            fputs(written++ ? "," : "", out);
            if (named) fprintf(out, "\"%d\":", written + 10 * (int)kind);
            fprintf(out, "{\"x\":%.17g,\"y\":%.17g,", it->x, it->y);
            if (it->planet_class) fprintf(out, "\"class\":\"%s\",", classes[it->planet_class]);
            if (it->to) fprintf(out, "\"to\":\"%d\"}", (int)it->to);
            if (!it->to) fprintf(out, "\"radius\":%.17g}", it->radius);
        }
        fputc(named ? '}' : ']', out);
    }
}

// A world's galaxy as a scenario, which the caller frees.
static char *transcribe(const orr_world *world) {
    FILE *out = tmpfile();
    assert_non_null(out);
    fprintf(out, "{\"scenario\":{\"enabled\":true,\"home\":\"%d\",\"systems\":{",
            (int)home_of(world));
    for (orr_id id = 1; id <= count_rows(world, ORR_INSPECT_STARS); id++) {
        const orr_system star = system_row(world, id);
        fprintf(out, "%s\"%d\":{\"x\":%.17g,\"y\":%.17g,\"barren\":%s", id > 1 ? "," : "", (int)id,
                star.x, star.y, star.barren ? "true" : "false");
        write_objects(out, world, id);
        fputc('}', out);
    }
    fputs("},\"lanes\":{", out);
    size_t count;
    orr_lane *lanes = read_rows(orr_lane, &count, world, ORR_INSPECT_LANES);
    for (size_t i = 0; i < count; i++)
        fprintf(out, "%s\"%zu\":{\"a\":\"%d\",\"b\":\"%d\"}", i ? "," : "", i, (int)lanes[i].b,
                (int)lanes[i].a);
    fputs("}}}", out);
    free(lanes);
    const size_t length = (size_t)ftell(out);
    char *text = calloc(length + 1, 1);
    assert_int_equal(fseek(out, 0, SEEK_SET), 0);
    assert_int_equal(fread(text, 1, length, out), length);
    (void)fclose(out);
    return text;
}

// So the checks ask no more of an author than the generator gives.
TEST(whatever_is_generated_can_be_listed) {
    for (uint32_t seed = 1; seed <= 12; seed++) {
        orr_world *generated = make_world("maze", nth_seed(seed), "galaxy.loop_lanes=0.25");
        char *text = transcribe(generated);
        orr_world *listed = make_world("maze", "another seed", text);
        for (orr_id system = 1; system <= 90; system++) {
            const Objects theirs = objects_by(generated, ORR_INSPECT_OBJECTS, system);
            const Objects ours = objects_by(listed, ORR_INSPECT_OBJECTS, system);
            assert_int_equal(ours.count, theirs.count);
            for (const orr_object *a = ours.items, *b = theirs.items; a < ours.items + ours.count;
                 a++, b++)
                assert_true(a->id == b->id && a->kind == b->kind && a->x == b->x && a->y == b->y &&
                            a->radius == b->radius && a->lane == b->lane && a->facing == b->facing);
        }
        free(text);
        orr_world_free(generated);
        orr_world_free(listed);
    }
}

TEST(the_explorer_finishes_it_under_the_real_tethers) {
    for (uint32_t seed = 1; seed <= 5; seed++) {
        orr_world *world = make_world("maze", nth_seed(seed), narrows());
        const orr_career career = play_out(world, ORR_PILOT_EXPLORER);
        assert_true(career.won && career.systems_visited == 4);
        orr_world_free(world);
    }
}

TEST(it_is_saved_cloned_and_journalled) {
    orr_world *world = make_world("frontier", "a", narrows(), "traders.count=12");
    char *journal = NULL;
    start_journal(world, .hash_every = 100);
    Random random = random_stream(1, 0, 0);
    play_moves(world, &random, 100);
    assert_ok(orr_journal_stop(world, &last_error));
    drain_journal(world, &journal);
    assert_replays_as(journal, world);
    assert_sound(world, 0);
    step_with_a_save(world, 2000);
    assert_true(totals_of(world).trips > 0);
    free(journal);
    orr_world_free(world);
}

TEST(the_state_hash_covers_what_is_listed_but_not_its_labels) {
    enum { WORLDS = 5 };
    orr_world *worlds[WORLDS] = {
        make_world("maze", "a", narrows()),
        make_world("maze", "a", narrows(), "scenario.systems.sol.label=Helios"),
        make_world("maze", "a", narrows(), "scenario.systems.sol.planets.jove.y=1"),
        make_world("maze", "a", narrows(), "scenario.enabled=false"), make_world("maze", "a")};
    assert_same_state(worlds[0], worlds[1]);
    assert_int_not_equal(orr_world_state_hash(worlds[0]), orr_world_state_hash(worlds[2]));
    assert_same_state(worlds[3], worlds[4]);
    for (size_t i = 0; i < WORLDS; i++) orr_world_free(worlds[i]);
}

TEST(a_row_of_two_stars_with_one_port_runs) {
    orr_world *world =
        make_world("frontier", "a", "galaxy.gate_cap=1",
                   "{\"scenario\": {\"enabled\": true, \"home\": \"b\", \"systems\": {"
                   "\"a\": {\"x\": 0, \"y\": 0, \"barren\": true},"
                   "\"b\": {\"x\": 1, \"y\": 0, \"planets\": {\"p\": {\"class\": \"ice\"}}}},"
                   "\"lanes\": {\"l\": {\"a\": \"a\", \"b\": \"b\"}}}}");
    assert_int_equal(flagship(world).system, 2);
    assert_true(system_row(world, 1).d > 0 && system_row(world, 1).d <= 1);
    step_days(world, 5);
    assert_sound(world, 0);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(systems_are_as_listed),
        cmocka_unit_test(objects_are_as_listed),
        cmocka_unit_test(whatever_is_generated_can_be_listed),
        cmocka_unit_test(the_explorer_finishes_it_under_the_real_tethers),
        cmocka_unit_test(it_is_saved_cloned_and_journalled),
        cmocka_unit_test(the_state_hash_covers_what_is_listed_but_not_its_labels),
        cmocka_unit_test(a_row_of_two_stars_with_one_port_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
