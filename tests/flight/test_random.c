// Properties that hold whatever a pilot orders.
#include "base/random.h"
#include "support/helm.h"
#include "support/saves.h"

#include <math.h>
#include <stdio.h>

static orr_command random_order(const orr_world *world, Random *random) {
    static const uint32_t kinds[] = {ORR_FLY_TO, ORR_FLY_TO,   ORR_STEER, ORR_STEER, ORR_STEER,
                                     ORR_BRAKE,  ORR_APPROACH, ORR_DOCK,  ORR_MINE,  ORR_JUMP};
    size_t count;
    orr_object *objects =
        read_rows(orr_object, &count, world, ORR_INSPECT_OBJECTS, .target = the_ship(world).system);
    const uint32_t kind = kinds[random_below(random, sizeof kinds / sizeof *kinds)];
    size_t pick = random_below(random, (uint32_t)count);
    while (kind == ORR_JUMP && objects[pick].kind != ORR_OBJECT_GATE) pick = (pick + 1) % count;
    const orr_object object = objects[pick];
    free(objects);
    const double x = object.x + random_between(random, -300, 300);
    const double y = object.y + random_between(random, -300, 300);
    const orr_ship ship = the_ship(world);
    if (kind == ORR_FLY_TO) return *A_COMMAND(kind, .x = x, .y = y);
    if (kind == ORR_STEER)
        return *A_COMMAND(kind, .x = atan2(y - ship.y, x - ship.x), .value = 1, .option = pick % 2);
    return *A_COMMAND(kind, .target = kind == ORR_BRAKE ? 0 : object.id);
}

static orr_world *random_world(uint32_t seed, const char *clock) {
    char name[16];
    (void)snprintf(name, sizeof name, "%u", (unsigned)seed);
    return make_world("frontier", name, "galaxy.systems=8", "traders.count=8", clock,
                      seed % 3 ? "discovery.enabled=false" : "discovery.enabled=true",
                      seed % 4 ? "keys.enabled=false" : "keys.enabled=true",
                      seed % 5 ? "ship.stats.speed=600" : "ship.stats.speed=5000");
}

static void fly_at_random(uint32_t seed, const char *clock, uint32_t rate) {
    orr_world *world = random_world(seed, clock);
    Random random = {seed};
    for (int round = 0; round < 20; round++) {
        const orr_command command = random_order(world, &random);
        if (order(world, &command, NULL) != ORR_OK) continue;
        orr_ship ship = the_ship(world);
        for (uint32_t left = random_below(&random, 15 * rate); left > 0; left--) {
            const orr_ship before = ship;
            step(world, 1);
            ship = the_ship(world);
            assert_legal_move(world, ship.system == before.system ? &before : &ship, &ship);
        }
    }
    orr_world_free(world);
}

// The paths among solids that move are tested with the rest of their rules.
#define STILL_AT(rate)                                                                             \
    "{\"clock\": {\"ticks_per_second\": " #rate "}, \"orbits\": {\"enabled\": false}}"

TEST(the_whole_path_is_inside_the_tethers_and_outside_every_solid) {
    const uint32_t seeds = tests_are_light() ? 2 : 12;
    for (uint32_t seed = 0; seed < 10 * seeds; seed++) fly_at_random(seed, STILL_AT(10), 10);
    for (uint32_t seed = 0; seed < seeds; seed++) fly_at_random(seed, STILL_AT(120), 120);
}

// Gives a bit for each state that was saved, and bit 0 for a charge.
static uint32_t fly_twins(uint32_t seed) {
    orr_world *whole = random_world(seed, "clock.ticks_per_second=10");
    orr_world *broken = clone_world(whole), *still = clone_world(whole);
    Random random = {seed};
    uint32_t seen = 0;
    for (int round = 0; round < 25; round++) {
        const orr_command command = random_order(whole, &random);
        assert_int_equal(order(whole, &command, NULL), order(broken, &command, NULL));
        const uint32_t ticks = random_below(&random, 150);
        step(whole, ticks);
        step(still, ticks);
        for (uint32_t tick = 0; tick < ticks; tick++) {
            step(broken, 1);
            const orr_ship ship = the_ship(broken);
            const uint32_t doing = 1U << (ship.charge > 0 ? 0 : ship.state);
            if (!(seen & doing) || (tick % 50 == 0 && !tests_are_light()))
                broken = reload_world(broken);
            seen |= doing;
        }
        assert_true(same_saves(whole, broken));
    }
    assert_int_equal(orr_world_history_hash(whole), orr_world_history_hash(still));
    orr_world_free(whole);
    orr_world_free(broken);
    orr_world_free(still);
    return seen;
}

TEST(splitting_ticks_and_reloading_change_nothing_and_flying_changes_no_history) {
    uint32_t seen = 0;
    for (uint32_t seed = 0; seed < 12; seed++) seen |= fly_twins(seed);
    assert_int_equal(seen & 0xff, 0xff);
}

TEST(a_save_with_any_byte_of_a_ship_changed_is_refused_or_flies_on) {
    static const uint32_t moments[] = {ORR_EVENT_CHARGE_STARTED, ORR_EVENT_JUMP_STARTED};
    orr_world *world = make_world("maze", "bytes", ALL_OPEN, "galaxy.systems=4");
    give(world, ORR_JUMP, .target = first_object(world, ORR_OBJECT_GATE).id);
    const size_t stride = FULL_OR_LIGHT(1, 7);
    uint32_t refused = 0;
    for (int i = 0; i < 2; i++) {
        await_event(world, moments[i], 200);
        const Blob save = save_world(world), ship = save_section(save, "SHIP");
        for (size_t at = 0; at < 2 * ship.length; at += stride) {
            const unsigned char flip = at % 2 ? 0x01 : 0x48;
            ship.bytes[at / 2] ^= flip;
            save_seal(save);
            orr_world *loaded = NULL;
            refused += orr_world_load(save.bytes, save.length, NULL, &loaded, NULL) != ORR_OK;
            if (loaded) step(loaded, 200);
            if (loaded) orr_world_free(reload_world(loaded));
            ship.bytes[at / 2] ^= flip;
        }
        free(save.bytes);
    }
    assert_true(refused > 100 / stride);
    orr_world_free(world);
}

TEST(a_flying_ship_allocates_nothing) {
    Counter counter;
    counter_start(&counter);
    orr_world *world = world_with(.seed = "lean", .allocator = &counter.allocator);
    give(world, ORR_FLY_TO, .x = -9000, .y = 50);
    const uint64_t calls = counter.calls;
    await_event(world, ORR_EVENT_ARRIVED, 200);
    assert_int_equal(counter.calls, calls);
    orr_world_free(world);
}

// A ship that has the ticks to itself runs them in one loop. A second in motion prevents that.
TEST(a_ship_flies_the_same_alone_and_in_company) {
    for (uint32_t seed = 0; seed < 12; seed++) {
        orr_world *alone = random_world(seed, "clock.ticks_per_second=10");
        assert_ok(order(alone, A_COMMAND(ORR_ADD_PLAYER), NULL));
        orr_world *in_company = clone_world(alone);
        assert_ok(orr_world_command(in_company, 2, A_COMMAND(ORR_STEER, .x = 1, .value = 1e-3),
                                    NULL, &last_error));
        Random random = {seed};
        for (int round = 0; round < 40; round++) {
            const orr_command command = random_order(alone, &random);
            const uint32_t ticks = random_below(&random, 200);
            assert_int_equal(order(alone, &command, NULL), order(in_company, &command, NULL));
            step(alone, ticks);
            step(in_company, ticks);
            const orr_ship ships[] = {the_ship(alone), the_ship(in_company)};
            assert_memory_equal(ships, ships + 1, sizeof *ships);
        }
        orr_world_free(alone);
        orr_world_free(in_company);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_flies_the_same_alone_and_in_company),
        cmocka_unit_test(the_whole_path_is_inside_the_tethers_and_outside_every_solid),
        cmocka_unit_test(
            splitting_ticks_and_reloading_change_nothing_and_flying_changes_no_history),
        cmocka_unit_test(a_save_with_any_byte_of_a_ship_changed_is_refused_or_flies_on),
        cmocka_unit_test(a_flying_ship_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
