// Whole raids: how the raider fares, and that a raid keeps the engine's promises.
#include "raid/raids.h"
#include "support/journal.h"
#include "support/saves.h"

#include <stdio.h>

TEST(the_raider_gets_out_of_some_raids_and_dies_in_the_rest) {
    orr_rules *rules = make_rules("raid");
    const uint32_t seeds = raid_seeds(200);
    uint32_t extractions = 0;
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        orr_world *world = world_with(.seed = nth_seed(seed), .rules = rules);
        const orr_career career = play_out(world, ORR_PILOT_RAIDER);
        const orr_raid_record record = read_row(orr_raid_record, world, ORR_VIEW_RAID_LOG);
        assert_int_equal(record.outcome, career.won ? ORR_ENDED_EXTRACTED : ORR_ENDED_DESTROYED);
        assert_true(career.won != career.lost && record.seconds < 600);
        extractions += career.won;
        orr_world_free(world);
    }
    printf("%u extractions in %u raids\n", (unsigned)extractions, (unsigned)seeds);
    assert_in_range(100 * extractions, 30 * seeds, 70 * seeds);
    orr_rules_free(rules);
}

TEST(auto_plays_the_preset_as_the_raider_does) {
    orr_world *world = make_world("raid", "auto"), *twin = clone_world(world);
    play_out(world, ORR_PILOT_AUTO);
    play_out(twin, ORR_PILOT_RAIDER);
    assert_same_state(world, twin);
    orr_world_free(world);
    orr_world_free(twin);
}

TEST(auto_finds_derelicts_in_the_galaxy_for_an_objective) {
    orr_world *world = make_world(
        "frontier", "seek", STURDY, "raids.derelicts.chance=0.5", "economy.enabled=false",
        "combat.enabled=false", "hazards.enabled=false",
        "{\"objectives\": {\"$replace\": true, \"two\": {\"kind\": \"raid\", \"goal\": 2}}}");
    assert_true(play_out(world, ORR_PILOT_AUTO).won);
    size_t count;
    free(read_rows(orr_raid_record, &count, world, ORR_VIEW_RAID_LOG));
    assert_int_equal(count, 2);
    assert_sound(world, 0);
    orr_world_free(world);
}

static const char arsenal[] = "raids.drone.upgrades=[\"burn\", \"viral\", \"prism\", \"pierce\", "
                              "\"heat\", \"field\", \"deflector\"]";

TEST(reloading_copying_and_any_split_of_the_ticks_change_nothing) {
    orr_world *whole = make_world("raid", "split", arsenal, "clock.event_ring=8");
    orr_world *pieces = clone_world(whole), *spare = clone_world(whole);
    start_journal(pieces, .hash_every = 7);
    orr_pilot pilot = A_PILOT(ORR_PILOT_RAIDER);
    char *text = NULL;
    play_out(pieces, ORR_PILOT_RAIDER);
    assert_ok(orr_journal_stop(pieces, &last_error));
    drain_journal(pieces, &text);
    assert_replays_as(text, pieces);
    for (Random random = {1}; !pilot.finished;) {
        let_fly(spare, &pilot, 1 + random_below(&random, tests_are_light() ? 99 : 19));
        assert_ok(orr_world_copy(whole, spare, &last_error));
        orr_world_free(spare);
        spare = clone_world(whole = reload_world(whole));
    }
    assert_same_state(whole, pieces);
    free(text);
    orr_world_free(whole);
    orr_world_free(pieces);
    orr_world_free(spare);
}

TEST(a_raid_and_its_copies_allocate_nothing) {
    Counter counter;
    counter_start(&counter);
    orr_rules *rules = make_rules("raid", arsenal);
    orr_world *world = world_with(.seed = "lean", .rules = rules, .allocator = &counter.allocator);
    raid_until(world, ORR_EVENT_ROOM_ENTERED);
    orr_world *copy = clone_world(world);
    const uint64_t calls = counter.calls;
    raid_until(world, ORR_EVENT_ROOM_CLEARED);
    assert_ok(orr_world_copy(copy, world, &last_error));
    raid_until(world, ORR_EVENT_RAID_ENDED);
    assert_int_equal(counter.calls, calls);
    orr_world_free(world);
    orr_world_free(copy);
    orr_rules_free(rules);
}

// It would take hours, if each tick were run.
TEST(a_raid_that_is_still_costs_nothing_per_tick) {
    orr_world *world = make_world("raid", "still", "clock.day=86400");
    give(world, ORR_DRONE_DASH);
    step(world, 100000000000);
    give(world, ORR_DRONE_DASH);
    step(world, 1);
    assert_sound(world, 0);
    orr_world_free(world);
}

static orr_command any_control(Random *random) {
    orr_command command = *A_COMMAND(ORR_DRONE_MOVE + random_below(random, 6));
    if (command.kind == ORR_DRONE_FIRE) command.option = random_chance(random, 0.7);
    if (command.kind > ORR_DRONE_AIM) return command;
    command.x = random_between(random, -1, 1);
    command.y = random_between(random, -1, 1);
    return command;
}

TEST(wild_play_under_extreme_rules_breaks_no_invariant) {
    static const char *const extremes[] = {
        "{}", "{\"raids\": {\"substeps\": 1, \"dash\": {\"speed\": 5000}, \"hits\": "
              "{\"knockback\": 5000},"
              " \"floor\": {\"room_radius\": 300, \"threat\": 1000}, \"enemies\": {\"drone\": "
              "{\"radius\": 48}},"
              " \"drone\": {\"radius\": 40, \"shot_speed\": 5000, \"shot_life\": 60,"
              "             \"stats\": {\"fire_rate\": 60, \"fork\": 4, \"bounce\": 8, \"pierce\": "
              "8}}}}"};
    for (uint32_t seed = 0; seed < raid_seeds(4); seed++) {
        orr_world *world = make_world("raid", nth_seed(seed), STURDY, arsenal, extremes[seed % 2]);
        orr_pilot pilot = A_PILOT(ORR_PILOT_RAIDER);
        Random random = {seed};
        for (int round = 0; round < 40 && !pilot.finished; round++) {
            let_fly(world, &pilot, 20);
            for (int i = 0; i < 5; i++) {
                const orr_command command = any_control(&random);
                order(world, &command, NULL);
                step(world, 1);
            }
            assert_sound(world, 0);
        }
        orr_world_free(world);
    }
}

TEST(a_save_that_is_damaged_in_mid_fight_is_refused_or_playable) {
    orr_world *world = make_world("raid", "damage", STURDY, arsenal, "clock.event_ring=8");
    raid_until(world, ORR_EVENT_FIELD_PULSED);
    const Blob save = save_world(world), section = save_section(save, "SHIP");
    size_t refused = 0, tried = 0;
    for (size_t at = 0; at < section.length; at += tests_are_light() ? 23 : 5, tried++) {
        const unsigned char flip = (unsigned char)(at % 3 ? 0x40 : 0x81);
        section.bytes[at] ^= flip;
        save_seal(save);
        orr_world *loaded = NULL;
        if (orr_world_load(save.bytes, save.length, NULL, &loaded, &last_error) == ORR_OK) {
            step(loaded, 20);
            assert_sound(loaded, 0);
        } else {
            assert_int_equal(last_error.status, ORR_BAD_SAVE);
            refused++;
        }
        orr_world_free(loaded);
        section.bytes[at] ^= flip;
    }
    assert_in_range(refused, tried / 5, tried - tried / 5);
    free(save.bytes);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_raider_gets_out_of_some_raids_and_dies_in_the_rest),
        cmocka_unit_test(auto_plays_the_preset_as_the_raider_does),
        cmocka_unit_test(auto_finds_derelicts_in_the_galaxy_for_an_objective),
        cmocka_unit_test(reloading_copying_and_any_split_of_the_ticks_change_nothing),
        cmocka_unit_test(a_raid_and_its_copies_allocate_nothing),
        cmocka_unit_test(a_raid_that_is_still_costs_nothing_per_tick),
        cmocka_unit_test(wild_play_under_extreme_rules_breaks_no_invariant),
        cmocka_unit_test(a_save_that_is_damaged_in_mid_fight_is_refused_or_playable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
