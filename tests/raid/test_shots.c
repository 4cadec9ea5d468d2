// Shot modifiers and fields, against targets that stand still in the bare first room.
#include "raid/raids.h"

static const char range[] =
    "{\"raids\": {\"floor\": {\"wake\": 0}, \"ability\": {\"range\": 1}, \"dash\": {\"speed\": 0},"
    " \"drone\": {\"shot_life\": 0.55, \"stats\": {\"damage\": 10, \"shockwave\": 5000}},"
    " \"enemies\": {\"dummy\": {\"hull\": 1000, \"radius\": 16},"
    "               \"frail\": {\"hull\": 10, \"radius\": 16}}}}";

// The default upgrades' numbers.
#define BURN 7.0
#define BURN_TIME 3.0
#define VIRAL 18.0
#define HEAT 0.06
#define FIELD_DAMAGE 12.0

#define make_range(...) range_with((const char *const[]){__VA_ARGS__, NULL})

static orr_world *range_with(const char *const *upgrades) {
    orr_world *world = make_world("raid", "range", range);
    for (; *upgrades; upgrades++) give_upgrade(world, *upgrades);
    return world;
}

// One shot, and half a second.
static void shoot(orr_world *world, double east) {
    give(world, ORR_DRONE_AIM, .x = east);
    give(world, ORR_DRONE_FIRE, .option = 1);
    step(world, 1);
    give(world, ORR_DRONE_FIRE);
    step(world, 4);
}

static double lost(const orr_world *world, uint32_t number) {
    return 1000 - the_enemy(world, number).health;
}

TEST(a_plain_shot_stops_at_the_first_enemy_or_wall) {
    orr_world *world = make_range(NULL);
    const uint32_t near = spawn(world, "dummy", 100, 0), far = spawn(world, "dummy", 200, 0);
    shoot(world, 1);
    assert_true(lost(world, near) == 10 && lost(world, far) == 0);
    assert_int_equal(the_enemy(world, near).marks, 0);
    give(world, ORR_PLACE_DRONE, .x = 380);
    shoot(world, 1);
    assert_true(lost(world, far) == 0 && live_entities(world) == 3);
    orr_world_free(world);
}

TEST(the_fastest_shot_misses_nothing_between_two_steps) {
    orr_world *world =
        make_world("raid", "range", range, "raids.drone.shot_speed=5000", "raids.substeps=1");
    const uint32_t target = spawn(world, "dummy", 150, 0);
    shoot(world, 1);
    assert_true(lost(world, target) == 10);
    orr_world_free(world);
}

TEST(burn_goes_on_after_the_hit_and_then_ends) {
    orr_world *world = make_range("burn");
    const uint32_t target = spawn(world, "dummy", 100, 0);
    shoot(world, 1);
    const double before = lost(world, target);
    assert_int_equal(the_enemy(world, target).marks, ORR_MARK_BURN);
    step(world, 10);
    assert_near(lost(world, target) - before, BURN, 1e-6);
    step(world, 100);
    assert_near(lost(world, target), 10 + BURN * BURN_TIME, 1e-6);
    assert_int_equal(the_enemy(world, target).marks, 0);
    orr_world_free(world);
}

TEST(viral_bursts_run_from_one_death_to_the_next_and_no_farther_than_their_range) {
    orr_world *world = make_range("viral");
    spawn(world, "frail", 100, 0);
    spawn(world, "frail", 100, 140);
    const uint32_t next = spawn(world, "dummy", 100, 280), aloof = spawn(world, "dummy", 100, -160);
    shoot(world, 1);
    assert_int_equal(the_drone(world).kills, 2);
    assert_true(lost(world, next) == VIRAL && lost(world, aloof) == 0);
    assert_true(the_enemy(world, next).marks == ORR_MARK_VIRAL && !the_enemy(world, aloof).marks);
    orr_world_free(world);
}

TEST(a_burst_hands_on_a_fire) {
    orr_world *world = make_range("viral", "burn");
    spawn(world, "frail", 100, 0);
    const uint32_t next = spawn(world, "dummy", 100, 140);
    shoot(world, 1);
    step(world, 50);
    assert_near(lost(world, next), VIRAL + BURN * BURN_TIME, 1e-6);
    orr_world_free(world);
}

TEST(a_bounce_mirrors_a_shot_once_for_each_upgrade) {
    for (uint32_t bounces = 0; bounces <= 3; bounces++) {
        orr_world *world = make_world("raid", "range", range, "raids.drone.shot_life=60");
        for (uint32_t i = 0; i < bounces; i++) give_upgrade(world, "bounce");
        give(world, ORR_PLACE_DRONE, .y = 420 * sqrt(0.5)); // so that it runs round a square
        shoot(world, 1);
        for (uint32_t side = 1; side <= bounces; side++) {
            orr_thing shot = {0};
            assert_int_equal(things_of(world, ORR_THING_SHOT, 0, &shot), 1);
            assert_near(shot.vx, side == 2 ? -720 : 0, 0.1);
            assert_near(shot.vy, side == 1 ? -720 : side == 3 ? 720 : 0, 0.1);
            step(world, 9);
        }
        assert_int_equal(things_of(world, ORR_THING_SHOT, 0, NULL), 0);
        orr_world_free(world);
    }
}

TEST(a_pillar_stops_a_shot_or_bounces_it) {
    orr_world *world = make_world("raid", "range", range, NO_FIGHTS, "raids.drone.shot_life=9");
    orr_thing pillar = {0}, shot = {0};
    while (!things_of(world, ORR_THING_PILLAR, 0, &pillar))
        raid_until(world, ORR_EVENT_ROOM_ENTERED);
    assert_int_equal(the_drone(world).phase, ORR_RAID_CHOOSING);
    give(world, ORR_DRONE_MOVE);
    for (size_t bounces = 0; bounces <= 1; bounces++) {
        give(world, ORR_PLACE_DRONE, .y = pillar.y);
        if (bounces) give_upgrade(world, "bounce");
        give(world, ORR_DRONE_AIM, .x = pillar.x);
        give(world, ORR_DRONE_FIRE, .option = 1);
        step(world, 1);
        give(world, ORR_DRONE_FIRE);
        step(world, 2);
        assert_int_equal(things_of(world, ORR_THING_SHOT, 0, &shot), bounces);
    }
    assert_near(shot.vx, pillar.x > 0 ? -720 : 720, 1e-6);
    orr_world_free(world);
}

TEST(a_fork_throws_off_two_half_shots_which_never_fork) {
    orr_world *world = make_range("fork");
    spawn(world, "dummy", 100, 0);
    const uint32_t left = spawn(world, "dummy", 80 + 100 * cos(0.5), -100 * sin(0.5));
    const uint32_t right = spawn(world, "dummy", 80 + 100 * cos(0.5), 100 * sin(0.5));
    shoot(world, 1);
    assert_true(lost(world, 1) == 10 && lost(world, left) == 5 && lost(world, right) == 5);
    assert_int_equal(things_of(world, ORR_THING_SHOT, 0, NULL), 0);
    orr_world_free(world);
}

TEST(forks_keep_the_bounces_and_pierces_that_their_shot_had_left) {
    orr_world *world = make_range("fork", "bounce", "pierce");
    spawn(world, "dummy", 100, 0);
    shoot(world, 1);
    size_t count, forks = 0;
    orr_thing *things = read_rows(orr_thing, &count, world, ORR_VIEW_RAID_THINGS);
    for (const orr_thing *shot = things; shot < things + count; shot++)
        forks += shot->damage == 5 && shot->marks == (ORR_MARK_BOUNCE | ORR_MARK_PIERCE);
    assert_int_equal(forks, 2);
    free(things);
    orr_world_free(world);
}

TEST(a_shot_pierces_one_enemy_for_each_upgrade_and_hits_each_once) {
    orr_world *world = make_range("pierce", "pierce");
    for (int i = 1; i <= 4; i++) spawn(world, "dummy", 70 * i, 0);
    shoot(world, 1);
    for (uint32_t i = 1; i <= 4; i++) assert_near(lost(world, i), i <= 3 ? 10 : 0, 0);
    orr_world_free(world);
}

TEST(a_shot_that_has_bounced_can_hit_the_same_enemy_again) {
    orr_world *world = make_range("pierce", "bounce");
    const uint32_t target = spawn(world, "dummy", 350, 0);
    give(world, ORR_PLACE_DRONE, .x = 300);
    shoot(world, 1);
    assert_true(lost(world, target) == 20);
    orr_world_free(world);
}

TEST(heat_builds_to_its_limit_and_cools) {
    orr_world *world = make_range("heat");
    const uint32_t target = spawn(world, "dummy", 100, 0);
    for (int hit = 0; hit < 9; hit++) {
        if (hit == 8) step(world, 20);
        const double before = lost(world, target);
        shoot(world, 1);
        assert_near(lost(world, target) - before, 10 * (1 + HEAT * MIN(hit % 8, 5)), 1e-9);
    }
    orr_world_free(world);
}

// Two shots fly west at `front`, by way of the east wall if they can bounce.
static void try_combination(uint32_t set) {
    static const char *const keys[] = {"burn", "viral", "bounce", "fork", "pierce", "heat"};
    orr_world *world = make_range(NULL);
    for (uint32_t i = 0; i < COUNT_OF(keys); i++)
        if (set >> i & 1) give_upgrade(world, keys[i]);
    const uint32_t front = spawn(world, "dummy", 300, 0), back = spawn(world, "dummy", 200, 0);
    const uint32_t aside = spawn(world, "dummy", 320 - 120 * cos(0.5), 120 * sin(0.5));
    give(world, ORR_PLACE_DRONE, .x = 380);
    for (int i = 0; i < 2; i++) shoot(world, set & ORR_MARK_BOUNCE ? 1 : -1);
    const uint32_t lasting = set & (ORR_MARK_BURN | ORR_MARK_VIRAL | ORR_MARK_HEAT);
    assert_int_equal(the_enemy(world, front).marks, lasting);
    assert_int_equal(the_enemy(world, back).marks, set & ORR_MARK_PIERCE ? lasting : 0);
    assert_int_equal(the_enemy(world, aside).marks, set & ORR_MARK_FORK ? lasting : 0);
    step(world, 50);
    const double hits = set & ORR_MARK_HEAT ? 20 + 10 * HEAT : 20;
    const double fire = set & ORR_MARK_BURN ? BURN * (0.5 + BURN_TIME) : 0;
    assert_near(lost(world, front), hits + fire, 1e-6);
    give(world, ORR_PLACE_DRONE, .x = 300);
    give(world, ORR_DRONE_ABILITY);
    const double burst = set & ORR_MARK_VIRAL ? VIRAL : 0;
    assert_near(lost(world, back), burst + (set & ORR_MARK_PIERCE ? hits + fire : 0), 1e-6);
    assert_near(lost(world, aside), burst + (set & ORR_MARK_FORK ? hits / 2 + fire : 0), 1e-6);
    orr_world_free(world);
}

TEST(every_set_of_modifiers_has_all_their_effects) {
    for (uint32_t set = 0; set < 64; set++) try_combination(set);
}

static void try_field(bool amplified) {
    const double radius = amplified ? 84 : 48, period = amplified ? 0.28 : 0.58;
    orr_world *world = make_range("field", amplified ? "amplifier" : NULL);
    const uint32_t inside = spawn(world, "dummy", radius + 15, 0);
    const uint32_t outside = spawn(world, "dummy", 0, radius + 17);
    give(world, ORR_DRONE_DASH);
    orr_thing field = {0};
    assert_int_equal(things_of(world, ORR_THING_FIELD, 0, &field), 1);
    assert_true(field.radius == radius && field.x == 0 && field.y == 0);
    for (int tick = 1; tick <= 50; tick++) {
        step(world, 1);
        const double pulses = floor((MIN(tick, 35) / 10.0 + 1 / 120.0) / period); // to a half step
        assert_near(lost(world, inside), FIELD_DAMAGE * pulses, 0);
        assert_near(events_of_kind(world, ORR_EVENT_FIELD_PULSED, NULL), pulses, 0);
    }
    assert_true(lost(world, outside) == 0 && things_of(world, ORR_THING_FIELD, 0, NULL) == 0);
    orr_world_free(world);
}

TEST(a_field_pulses_within_its_radius) {
    try_field(false);
}

TEST(an_amplifier_widens_and_quickens_it) {
    try_field(true);
}

TEST(without_the_upgrade_a_dash_leaves_no_field) {
    orr_world *world = make_range("amplifier");
    give(world, ORR_DRONE_DASH);
    assert_int_equal(live_entities(world), 1);
    orr_world_free(world);
}

TEST(a_field_adds_to_a_fire_and_its_kill_sets_off_a_burst) {
    orr_world *world = make_world("raid", "range", range, "raids.enemies.frail.hull=24",
                                  "raids.drone.upgrades=[\"field\", \"burn\", \"viral\"]");
    spawn(world, "frail", 50, 0);
    const uint32_t next = spawn(world, "dummy", 180, 0);
    give(world, ORR_DRONE_DASH);
    shoot(world, 1);
    assert_int_equal(the_drone(world).kills, 0);
    step(world, 1); // 10 from the shot, nearly 4 from the fire, and 12 from the first pulse
    assert_int_equal(the_drone(world).kills, 1);
    assert_int_equal(the_enemy(world, next).marks, ORR_MARK_BURN | ORR_MARK_VIRAL);
    assert_near(lost(world, next), VIRAL, 0.5);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_shot_stops_at_the_first_enemy_or_wall),
        cmocka_unit_test(the_fastest_shot_misses_nothing_between_two_steps),
        cmocka_unit_test(burn_goes_on_after_the_hit_and_then_ends),
        cmocka_unit_test(
            viral_bursts_run_from_one_death_to_the_next_and_no_farther_than_their_range),
        cmocka_unit_test(a_burst_hands_on_a_fire),
        cmocka_unit_test(a_bounce_mirrors_a_shot_once_for_each_upgrade),
        cmocka_unit_test(a_pillar_stops_a_shot_or_bounces_it),
        cmocka_unit_test(a_fork_throws_off_two_half_shots_which_never_fork),
        cmocka_unit_test(forks_keep_the_bounces_and_pierces_that_their_shot_had_left),
        cmocka_unit_test(a_shot_pierces_one_enemy_for_each_upgrade_and_hits_each_once),
        cmocka_unit_test(a_shot_that_has_bounced_can_hit_the_same_enemy_again),
        cmocka_unit_test(heat_builds_to_its_limit_and_cools),
        cmocka_unit_test(every_set_of_modifiers_has_all_their_effects),
        cmocka_unit_test(a_field_pulses_within_its_radius),
        cmocka_unit_test(an_amplifier_widens_and_quickens_it),
        cmocka_unit_test(without_the_upgrade_a_dash_leaves_no_field),
        cmocka_unit_test(a_field_adds_to_a_fire_and_its_kill_sets_off_a_burst),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
