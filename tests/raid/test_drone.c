// The drone's actions, what a hit does, and how each enemy fights.
#include "raid/raids.h"

static orr_world *bare_room(const char *change) {
    return make_world("raid", "room", "raids.floor.wake=0", "raids.drone.stats.hull=100", change);
}

TEST(it_flies_at_its_top_speed_and_slides_along_the_rim) {
    orr_world *world = bare_room("{}");
    give(world, ORR_DRONE_MOVE, .x = 1, .y = 1);
    step(world, 5);
    assert_near(hypot(the_drone(world).vx, the_drone(world).vy), 240, 1e-9);
    step(world, 50);
    assert_near(hypot(the_drone(world).x, the_drone(world).y), 420 - 14, 1e-3);
    give(world, ORR_DRONE_MOVE, .x = -0.5);
    step(world, 5);
    assert_near(the_drone(world).vx, -120, 1e-9);
    orr_world_free(world);
}

TEST(a_tick_is_six_substeps) {
    orr_world *world = bare_room("{}");
    give(world, ORR_DRONE_MOVE, .x = 1);
    step(world, 1);
    assert_near(the_drone(world).x, 2400.0 / 60 / 60 * (1 + 2 + 3 + 4 + 5 + 6), 1e-9);
    orr_world_free(world);
}

TEST(a_hit_throws_it_back_staggers_it_and_spares_it_for_a_moment) {
    orr_world *world = bare_room("{}");
    spawn(world, "sentry", 100, 0);
    const orr_event hit = await_event(world, ORR_EVENT_DRONE_HIT, 5);
    orr_raid drone = the_drone(world);
    assert_true(hit.value == 14 && drone.hull == 86 && drone.vx == -320);
    assert_int_equal(drone.marks, ORR_MARK_STAGGERED | ORR_MARK_INVULNERABLE);
    refuse(world, ORR_STAGGERED, "reeling", ORR_DRONE_DASH);
    step(world, 3);
    drone = the_drone(world);
    assert_int_equal(drone.marks, ORR_MARK_INVULNERABLE);
    spawn(world, "ripper", drone.x, drone.y);
    step(world, 1);
    assert_true(the_drone(world).hull == 86);
    assert_in_range(await_event(world, ORR_EVENT_DRONE_HIT, 30).tick - hit.tick, 6, 30);
    orr_world_free(world);
}

TEST(a_hit_throws_back_and_staggers_an_enemy_too) {
    orr_world *world = bare_room("raids.enemies.drone.stagger=1");
    const uint32_t enemy = spawn(world, "drone", 60, 0);
    give(world, ORR_DRONE_FIRE, .option = 1);
    await_event(world, ORR_EVENT_ENEMY_HIT, 3);
    assert_true(the_enemy(world, enemy).vx == 320);
    assert_int_equal(the_enemy(world, enemy).marks, ORR_MARK_STAGGERED);
    orr_world_free(world);
}

TEST(a_dash_passes_through_a_shot_and_must_cool) {
    orr_world *world = bare_room("{}");
    spawn(world, "sentry", 220, 0);
    step(world, 3);
    give(world, ORR_DRONE_DASH);
    step(world, 1);
    assert_near(the_drone(world).x, 76, 1e-9);
    orr_result result = {.size = sizeof result};
    assert_refused(order(world, A_COMMAND(ORR_DRONE_DASH), &result), ORR_NOT_READY, "14 ticks");
    step(world, 2);
    orr_thing shot = {0};
    things_of(world, ORR_THING_ENEMY_SHOT, 0, &shot);
    assert_true(shot.x < 0 && the_drone(world).hull == 100);
    orr_world_free(world);
    world = bare_room("{}");
    give(world, ORR_DRONE_DASH);
    step(world, 14);
    refuse(world, ORR_NOT_READY, "dash", ORR_DRONE_DASH);
    step(world, 1);
    give(world, ORR_DRONE_DASH);
    orr_world_free(world);
}

TEST(the_shockwave_strikes_and_clears_what_is_near) {
    orr_world *world = bare_room("{}");
    const uint32_t near = spawn(world, "sentry", 190, 0), far = spawn(world, "sentry", 0, 300);
    step(world, 1);
    assert_int_equal(things_of(world, ORR_THING_ENEMY_SHOT, 0, NULL), 1);
    give(world, ORR_DRONE_ABILITY);
    assert_int_equal(things_of(world, ORR_THING_ENEMY_SHOT, 0, NULL), 0);
    assert_true(the_enemy(world, near).health == 15 && the_enemy(world, far).health == 40);
    refuse(world, ORR_NOT_READY, "140 ticks", ORR_DRONE_ABILITY);
    orr_world_free(world);
}

TEST(a_repair_takes_a_kit_and_damage) {
    orr_world *world = bare_room("{}");
    refuse(world, ORR_ALREADY_DONE, "whole", ORR_DRONE_REPAIR);
    spawn(world, "sentry", 100, 0);
    for (int i = 0; i < 2; i++) await_event(world, ORR_EVENT_DRONE_HIT, 30);
    give(world, ORR_DRONE_REPAIR);
    assert_true(the_drone(world).hull == 100 - 28 + 20);
    refuse(world, ORR_NO_REPAIR_KIT, "no repair kit", ORR_DRONE_REPAIR);
    orr_world_free(world);
}

TEST(shields_take_a_hit_first_and_a_siphon_mends_with_each_kill) {
    orr_world *world = bare_room("raids.drone.upgrades=[\"deflector\", \"siphon\", \"nova\"]");
    spawn(world, "sentry", 60, 0);
    await_event(world, ORR_EVENT_DRONE_HIT, 30);
    assert_near(the_drone(world).shields, 6, 0.1);
    assert_true(the_drone(world).hull == 100);
    await_event(world, ORR_EVENT_DRONE_HIT, 30);
    step(world, 2);
    const double hull = the_drone(world).hull;
    give(world, ORR_PLACE_DRONE);
    give(world, ORR_DRONE_ABILITY);
    assert_true(hull < 98 && the_drone(world).kills == 1);
    assert_near(the_drone(world).hull, hull + 2, 1e-9);
    orr_world_free(world);
}

typedef struct Habits {
    size_t volley;
    double distance; // from the drone, after four seconds
    uint32_t marks;
} Habits;

static Habits watch(const char *kind) {
    orr_world *world =
        make_world("raid", "room", "raids.floor.wake=0", STURDY, "raids.hits.knockback=0");
    Habits habits = {0};
    const uint32_t number = spawn(world, kind, 360, 0);
    for (int tick = 0; tick < 40; tick++) {
        step(world, 1);
        if (!habits.volley) habits.volley = things_of(world, ORR_THING_ENEMY_SHOT, 0, NULL);
        habits.marks |= the_enemy(world, number).marks;
    }
    habits.distance = hypot(the_enemy(world, number).x, the_enemy(world, number).y);
    assert_true(the_drone(world).hull < the_drone(world).max_hull);
    orr_world_free(world);
    return habits;
}

TEST(each_enemy_has_its_own_habits) {
    const uint32_t lunges = ORR_MARK_WINDING_UP | ORR_MARK_DASHING;
    const Habits sentry = watch("sentry"), drone = watch("drone"), ripper = watch("ripper"),
                 enforcer = watch("enforcer"), boss = watch("boss");
    assert_true(sentry.volley == 1 && sentry.distance == 360 && !sentry.marks);
    assert_true(drone.volley == 1 && fabs(drone.distance - 220) < 20);
    assert_true(ripper.volley == 0 && ripper.marks == lunges);
    assert_true(enforcer.volley == 3 && fabs(enforcer.distance - 150) < 20);
    assert_true(boss.volley == 9 && boss.marks == lunges);
}

static size_t boss_shots_after_a_blow_of(const char *shockwave) {
    orr_world *world = make_world("raid", "room", "raids.floor.wake=0", STURDY, shockwave,
                                  "raids.enemies.boss.gun.speed=10", "raids.enemies.boss.speed=0",
                                  "raids.enemies.boss.lunge.range=0", "raids.ability.range=400");
    spawn(world, "boss", 360, 0);
    give(world, ORR_DRONE_ABILITY);
    step(world, 35);
    const size_t shots = things_of(world, ORR_THING_ENEMY_SHOT, 0, NULL);
    orr_world_free(world);
    return shots;
}

// Its shields and armour take the first 300, and half its hull is 350.
TEST(the_boss_fires_more_often_once_half_its_hull_is_gone) {
    assert_int_equal(boss_shots_after_a_blow_of("raids.drone.stats.shockwave=640"), 3 * 9);
    assert_int_equal(boss_shots_after_a_blow_of("raids.drone.stats.shockwave=660"), 5 * 9);
}

TEST(upgrades_raise_the_hull_speed_damage_and_rate_of_fire) {
    orr_world *world =
        bare_room("raids.drone.upgrades=[\"plating\", \"thrusters\", \"slugs\", \"autoloader\"]");
    give(world, ORR_DRONE_MOVE, .y = 1);
    give(world, ORR_DRONE_FIRE, .option = 1);
    step(world, 5);
    orr_thing shot = {0};
    assert_int_equal(things_of(world, ORR_THING_SHOT, 0, &shot), 3);
    assert_true(shot.damage == 11 && the_drone(world).hull == 120);
    assert_near(the_drone(world).vy, 270, 1e-9);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_flies_at_its_top_speed_and_slides_along_the_rim),
        cmocka_unit_test(a_tick_is_six_substeps),
        cmocka_unit_test(a_hit_throws_it_back_staggers_it_and_spares_it_for_a_moment),
        cmocka_unit_test(a_hit_throws_back_and_staggers_an_enemy_too),
        cmocka_unit_test(a_dash_passes_through_a_shot_and_must_cool),
        cmocka_unit_test(the_shockwave_strikes_and_clears_what_is_near),
        cmocka_unit_test(a_repair_takes_a_kit_and_damage),
        cmocka_unit_test(shields_take_a_hit_first_and_a_siphon_mends_with_each_kill),
        cmocka_unit_test(each_enemy_has_its_own_habits),
        cmocka_unit_test(the_boss_fires_more_often_once_half_its_hull_is_gone),
        cmocka_unit_test(upgrades_raise_the_hull_speed_damage_and_rate_of_fire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
