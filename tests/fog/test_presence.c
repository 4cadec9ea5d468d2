// What a player gains by having ships in many systems, and what they don't.
#include "fog/fog.h"

#include "support/forecasts.h"

#include <string.h>

#define GALAXY "galaxy.systems=8", "traders.count=40"

static orr_id system_of_place(const orr_trader_place *place) {
    const uint32_t system = id_index(place->from, ID_OBJECT);
    return system == id_index(place->to, ID_OBJECT) ? system_id(system) : 0;
}

TEST(traders_are_seen_in_just_the_systems_that_hold_a_ship) {
    orr_world *world = make_world("trader", "present", GALAXY);
    put(world, 0, 1, 0);
    put(world, new_ship(world, 0, "scout"), 4, 0);
    put(world, new_ship(world, 0, "scout"), 6, 0);
    uint64_t seen = 0;
    for (int look = 0; look < 20; look++) {
        step(world, STEP + 7);
        size_t count;
        uint64_t expected[9] = {0};
        orr_trader *traders = read_rows(orr_trader, &count, world, ORR_INSPECT_TRADERS);
        for (const orr_trader *trader = traders; trader < traders + count; trader++) {
            const orr_trader_place place =
                read_row(orr_trader_place, world, ORR_INSPECT_TRADER, .target = trader->id);
            const orr_id system = system_of_place(&place);
            const bool present = system == 1 || system == 4 || system == 6;
            assert_int_equal(in_sight(world, trader->id).system, present ? system : 0);
            expected[system] += present;
            seen += present;
        }
        for (orr_id system = 1; system <= 8; system++)
            assert_int_equal(count_rows(world, ORR_VIEW_TRADERS, .target = system),
                             expected[system]);
        free(traders);
    }
    assert_true(seen > 50);
    orr_world_free(world);
}

TEST(a_watched_system_is_bright_and_one_watched_end_lights_a_lane) {
    orr_world *world = make_world("trader", "lights", GALAXY);
    put(world, 0, 1, 0);
    new_ship(world, 0, "scout");
    put(world, new_ship(world, 0, "scout"), 5, 0);
    const orr_id lost = new_ship(world, 0, "scout");
    put(world, lost, 7, 0);
    give(world, ORR_DAMAGE_SHIP, .ship = lost, .value = 1000);
    const uint32_t ships[9] = {[1] = 2, [5] = 1};
    for (orr_id system = 1; system <= 8; system++) {
        const orr_system_light light =
            read_row(orr_system_light, world, ORR_VIEW_SYSTEM_LIGHTS, .target = system);
        assert_int_equal(light.ships, ships[system]);
        assert_near(light.brightness, ships[system] ? 1 : 0.35, 0);
    }
    size_t count;
    orr_lane *lanes = read_rows(orr_lane, &count, world, ORR_VIEW_LANES);
    orr_lane_light *lights = read_rows(orr_lane_light, NULL, world, ORR_VIEW_LANE_LIGHTS);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(lights[i].lane, lanes[i].id);
        assert_near(lights[i].brightness, ships[lanes[i].a] || ships[lanes[i].b] ? 1 : 0.35, 0);
    }
    free(lanes);
    free(lights);
    orr_world_free(world);
}

TEST(seeing_a_place_gives_no_prices) {
    orr_world *world = make_world("trader", "apart", GALAXY), *blind = clone_world(world);
    for (orr_id system = 1; system <= 8; system++)
        put(world, new_ship(world, 0, "scout"), system, 0);
    step_days(world, 1);
    step_days(blind, 1);
    assert_int_equal(view_digest(world, 1, A_QUERY(ORR_VIEW_PRICES)),
                     view_digest(blind, 1, A_QUERY(ORR_VIEW_PRICES)));
    assert_true(count_rows(world, ORR_VIEW_IN_SIGHT) > count_rows(blind, ORR_VIEW_IN_SIGHT));
    orr_world_free(world);
    orr_world_free(blind);
}

TEST(knowing_its_prices_shows_nothing_of_a_place) {
    orr_world *world = make_world("trader", "apart", GALAXY, "discovery.enabled=true");
    step_days(world, 2);
    const orr_id far = the_ship(world).system % 8 + 1;
    assert_true(count_rows(world, ORR_VIEW_PRICES, .target = far) > 0);
    assert_int_equal(count_rows(world, ORR_VIEW_IN_SIGHT, .target = far), 0);
    assert_int_equal(count_rows(world, ORR_VIEW_LAST_KNOWN, .target = far), 0);
    assert_int_equal(ask(world, A_QUERY(ORR_VIEW_OBJECTS, .target = far), &(orr_rows){0}),
                     ORR_NOT_VISITED);
    orr_world_free(world);
}

TEST(watching_changes_no_history_and_survives_saves_and_split_steps) {
    orr_world *idle = make_world("trader", "watched", GALAXY, PERILOUS), *whole = clone_world(idle);
    for (int i = 0; i < 4; i++) new_ship(whole, 0, "scout");
    orr_world *split = clone_world(whole);
    Random random = {3};
    for (int round = 0; round < (tests_are_light() ? 20 : 100); round++) {
        const orr_id ship = id_pack(ID_SHIP, 0, random_below(&random, 5));
        const orr_id system = 1 + random_below(&random, 8);
        const uint32_t ticks = 1 + random_below(&random, round % 10 ? 4 * STEP : 100 * STEP);
        const uint32_t first = random_below(&random, ticks);
        put(whole, ship, system, 0);
        put(split, ship, system, 0);
        step(idle, ticks);
        step(whole, ticks);
        step(split, first);
        split = reload_world(split);
        step(split, ticks - first);
        assert_same_state(whole, split);
        assert_int_equal(belief_digest(whole, 1), belief_digest(split, 1));
        assert_true(assert_clouds_hold_the_truth(whole) > 0);
        assert_int_equal(orr_world_history_hash(whole), orr_world_history_hash(idle));
    }
    orr_world_free(idle);
    orr_world_free(whole);
    orr_world_free(split);
}

// Player 2's haulers meet player 1's. A command before each tick leaves no sweep to be skipped.
TEST(ships_on_standing_orders_see_and_are_seen) {
    orr_world *whole = rivals("ship.credits=1000000", "hazards.enabled=false");
    Random random = {5};
    for (uint32_t i = 0; i < 6; i++) {
        const orr_id ship = new_ship(whole, i % 2 ? RIVAL : 0, "hauler");
        const orr_id from = random_port(whole, 1 + i % 3, &random),
                     to = random_port(whole, 4 + i % 2, &random);
        give(whole, ORR_PLACE_SHIP, .ship = ship, .target = system_of_port(whole, from));
        assert_ok(orr_world_command(
            whole, 1 + i % 2,
            A_COMMAND(ORR_HAUL, .ship = ship, .item = 1, .target = from, .destination = to), NULL,
            &last_error));
    }
    orr_world *split = clone_world(whole);
    for (int round = 0; round < (tests_are_light() ? 10 : 40); round++) {
        step(whole, 203);
        for (int tick = 0; tick < 203; tick++) {
            give(split, ORR_SET_NAME, .text = "Player 1");
            step(split, 1);
        }
        split = reload_world(split);
        assert_same_state(whole, split);
        assert_true(assert_clouds_hold_the_truth(whole) > 0);
    }
    assert_true(events_of_kind(whole, ORR_EVENT_CONTACT_LOST, NULL) > 0);
    orr_world_free(whole);
    orr_world_free(split);
}

TEST(resampling_keeps_what_every_ship_sees) {
    for (int clouds = 0; clouds <= 1; clouds++) {
        orr_world *world = make_world("trader", "again", GALAXY,
                                      clouds ? "clouds.enabled=true" : "clouds.enabled=false");
        for (orr_id system = 2; system <= 8; system += 2)
            put(world, new_ship(world, 0, "scout"), system, 0);
        step(world, 3 * DAY + 17);
        const uint64_t belief = belief_digest(world, 1), history = orr_world_history_hash(world);
        const uint64_t sight = view_digest(world, 1, A_QUERY(ORR_VIEW_IN_SIGHT));
        give(world, ORR_RESAMPLE, .player = 1, .text = "other");
        assert_int_equal(belief_digest(world, 1), belief);
        assert_int_equal(view_digest(world, 1, A_QUERY(ORR_VIEW_IN_SIGHT)), sight);
        assert_int_not_equal(orr_world_history_hash(world), history);
        orr_world_free(world);
    }
}

// ---- Calibration

enum { STEPS_PER_WORLD = 300, PATIENCE = 12 };

static uint32_t samples_wanted = 60;

static orr_world *watched_world(uint32_t number) {
    char seed[16];
    (void)snprintf(seed, sizeof seed, "%u", number);
    orr_world *world =
        number % 2 ? make_world("trader", seed) : make_world("trader", seed, PERILOUS);
    Random random = {number};
    for (uint32_t ships = 2 + random_below(&random, 12); ships > 0; ships--)
        put(world, new_ship(world, 0, "scout"), 1 + random_below(&random, system_count(world)), 0);
    return world;
}

TEST(clouds_stay_calibrated_with_ships_in_many_systems) {
    static Reliability scores[FORECAST_KINDS];
    const uint32_t kinds = 1U << CLOUD_PARTS | 1U << PENDING_DELIVERIES | 1U << MOVED_ON_PARTS;
    for (uint32_t number = 0; fewest_samples(&scores[CLOUD_PARTS]) < samples_wanted; number++) {
        orr_world *world = watched_world(number);
        score_forecasts(scores, kinds, world, STEPS_PER_WORLD, PATIENCE);
        orr_world_free(world);
    }
    for (uint32_t kind = 0; kind < FORECAST_KINDS; kind++)
        if (kinds >> kind & 1)
            printf("%u trips, at least %u a tenth, worst gap %.2f points\n",
                   all_samples(&scores[kind]), fewest_samples(&scores[kind]),
                   worst_gap(&scores[kind]));
    for (uint32_t kind = 0; kind < FORECAST_KINDS; kind++)
        assert_true(!(kinds >> kind & 1) || is_calibrated(&scores[kind]));
}

// With --full, each tenth of the calibration gets 10,000 samples.
int main(int count, char **arguments) {
    if (tests_are_light()) samples_wanted = 8;
    if (count > 1 && strcmp(arguments[1], "--full") == 0) samples_wanted = FULL_TENTH;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(traders_are_seen_in_just_the_systems_that_hold_a_ship),
        cmocka_unit_test(a_watched_system_is_bright_and_one_watched_end_lights_a_lane),
        cmocka_unit_test(seeing_a_place_gives_no_prices),
        cmocka_unit_test(knowing_its_prices_shows_nothing_of_a_place),
        cmocka_unit_test(watching_changes_no_history_and_survives_saves_and_split_steps),
        cmocka_unit_test(ships_on_standing_orders_see_and_are_seen),
        cmocka_unit_test(resampling_keeps_what_every_ship_sees),
        cmocka_unit_test(clouds_stay_calibrated_with_ships_in_many_systems),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
