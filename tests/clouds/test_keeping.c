// Belief through saves, split steps, limits and the host's interventions.
#include "support/clouds.h"
#include "support/helm.h"
#include "support/play.h"

#define SMALL "galaxy.systems=10", "traders.count=30"

static size_t contact_count(const orr_world *world, uint32_t player) {
    orr_rows rows = {.stride = sizeof(orr_contact)};
    assert_ok(orr_world_view(world, player, A_QUERY(ORR_VIEW_CONTACTS), &rows, &last_error));
    return (size_t)rows.total;
}

// A twin is saved, loaded, copied and stepped in pieces. Returns the most clouds that there were.
static size_t assert_unbroken(orr_world *world) {
    orr_world *twin = clone_world(world), *spare = clone_world(world);
    Random random = {8};
    size_t most = 0;
    for (int round = 0; round < (tests_are_light() ? 20 : 60); round++) {
        Random same = random;
        roam(world, &random);
        roam(twin, &same);
        const uint32_t ticks = random_below(&random, round % 8 ? 8 * STEP : 100 * STEP);
        step(world, ticks);
        for (uint32_t left = ticks, piece; left > 0; left -= piece)
            step(twin, piece = 1 + random_below(&random, MIN(left, 2 * STEP)));
        assert_ok(orr_world_copy(spare, twin, &last_error));
        twin = reload_world(twin);
        assert_same_state(twin, world);
        assert_int_equal(belief_digest(twin, 1), belief_digest(world, 1));
        assert_int_equal(belief_digest(spare, 1), belief_digest(world, 1));
        const size_t clouds = assert_clouds_hold_the_truth(world);
        most = MAX(most, clouds);
    }
    orr_world_free(twin);
    orr_world_free(spare);
    orr_world_free(world);
    return most;
}

TEST(saves_and_split_steps_change_no_belief) {
    assert_true(assert_unbroken(make_world("trader", "saves", SMALL, PERILOUS)) > 15);
    assert_true(assert_unbroken(
                    make_world("trader", "saves", SMALL, "news.reach=3", "news.delay=60")) > 15);
}

TEST(a_full_logbook_follows_no_more_traders) {
    assert_int_equal(
        assert_unbroken(make_world("trader", "full", SMALL, PERILOUS, "clouds.max_followed=6")), 6);
}

static void assert_every_nth_is_followed(const char *limit, uint32_t nth) {
    orr_world *world =
        make_world("trader", "crowd", "galaxy.systems=3", "traders.count=400", limit);
    step_days(world, 4);
    size_t count;
    orr_sighting *seen = read_rows(orr_sighting, &count, world, ORR_VIEW_TRADERS);
    for (size_t i = 0; i < count; i++) {
        const bool followed = ask(world, A_QUERY(ORR_VIEW_CONTACTS, .target = seen[i].trader),
                                  &(orr_rows){.stride = sizeof(orr_contact)}) == ORR_OK;
        assert_int_equal(followed, id_index(seen[i].trader, ID_TRADER) % nth == 0);
    }
    assert_true(count > 30);
    assert_clouds_hold_the_truth(world);
    free(seen);
    orr_world_free(world);
}

TEST(a_crowd_is_thinned_only_if_it_is_too_large_to_follow) {
    assert_every_nth_is_followed("clouds.max_followed=400", 1);
    assert_every_nth_is_followed("clouds.max_followed=399", 3);
}

TEST(each_player_believes_what_they_would_alone) {
    orr_world *roamer = make_world("trader", "company", SMALL, PERILOUS);
    orr_world *hopper = clone_world(roamer), *joined = clone_world(roamer);
    give(joined, ORR_ADD_PLAYER);
    orr_ship ships[2];
    assert_ok(ask(joined, A_QUERY(ORR_INSPECT_SHIPS), &(orr_rows)ORR_ROWS(ships)));
    Random random = {9}, same = random;
    for (uint32_t round = 0; round < 40; round++) {
        const orr_id system = 1 + round * 7 % 10;
        appear_in(hopper, system);
        give(joined, ORR_PLACE_SHIP, .ship = ships[1].id, .target = system);
        roam_for(roamer, &random, 9);
        step(hopper, 9 * STEP);
        roam_for(joined, &same, 9);
        if (round % 4 == 0) joined = reload_world(joined);
        assert_int_equal(belief_digest(joined, 1), belief_digest(roamer, 1));
        assert_int_equal(belief_digest(joined, 2), belief_digest(hopper, 1));
    }
    assert_int_not_equal(belief_digest(joined, 2), belief_digest(joined, 1));
    orr_world_free(roamer);
    orr_world_free(hopper);
    orr_world_free(joined);
}

static void close_every_lane(orr_world *world, uint32_t closures, orr_id spared_system) {
    size_t count;
    orr_lane *lanes = read_rows(orr_lane, &count, world, ORR_INSPECT_LANES);
    for (const orr_lane *lane = lanes; lane < lanes + count; lane++)
        if (lane->a != spared_system && lane->b != spared_system)
            give(world, ORR_SET_LANE_CLOSURES, .target = lane->id, .option = closures);
    free(lanes);
}

TEST(what_was_heard_is_kept_when_the_news_stops) {
    for (int spare_home = 0; spare_home < 2; spare_home++) {
        orr_world *world = make_world("trader", "silence", SMALL, "hazards.enabled=false");
        step(world, 180 * STEP);
        uint64_t filed[30] = {0};
        for (int steps = 0; steps < 20; steps++) {
            if (steps == 1)
                close_every_lane(world, ORR_CLOSED_TO_NEWS,
                                 spare_home ? the_ship(world).system : 0);
            size_t count;
            orr_contact *contacts = read_rows(orr_contact, &count, world, ORR_VIEW_CONTACTS);
            assert_true(count > 15);
            for (const orr_contact *contact = contacts; contact < contacts + count; contact++) {
                uint64_t *latest = &filed[id_index(contact->trader, ID_TRADER)];
                assert_true(contact->filed >= *latest);
                *latest = contact->filed;
            }
            free(contacts);
            step(world, STEP);
        }
        orr_world_free(world);
    }
}

TEST(clouds_end_when_no_more_can_be_heard) {
    orr_world *world = make_world("trader", "fading", SMALL);
    step_days(world, 5);
    assert_true(contact_count(world, 1) > 15);
    give(world, ORR_DAMAGE_SHIP, .value = 1e9);
    step_days(world, 5);
    assert_int_equal(contact_count(world, 1), 0);
    orr_world_free(world);
}

TEST(changing_lanes_leave_the_clouds_true) {
    orr_world *world = make_world("trader", "changes", SMALL, PERILOUS);
    size_t count;
    orr_lane *lanes = read_rows(orr_lane, &count, world, ORR_INSPECT_LANES);
    Random random = {10};
    for (int round = 0; round < 200; round++) {
        const orr_id lane = lanes[random_below(&random, (uint32_t)count)].id;
        give(world, ORR_SET_LANE_DANGER, .target = lane, .value = random_below(&random, 3) / 2.0);
        give(world, ORR_SET_LANE_CLOSURES, .target = lane,
             .option = random_chance(&random, 0.3) ? random_below(&random, 4) : 0);
        if (round % 4 == 0) call_at(world, random_port(world, 0, &random));
        step(world, random_below(&random, 5 * STEP));
        assert_clouds_hold_the_truth(world);
    }
    assert_sound(world, 0);
    free(lanes);
    orr_world_free(world);
}

static void assert_lost(const orr_world *world, orr_id trader) {
    const orr_cloud_part part = read_row(orr_cloud_part, world, ORR_VIEW_CLOUDS, .target = trader);
    assert_int_equal(part.state, ORR_TRADER_LOST_TRACK);
    assert_near(part.mass, 1, 0);
    size_t count;
    free(read_rows(orr_smear, &count, world, ORR_VIEW_SMEARS, .target = trader));
    assert_int_equal(count, 0);
    assert_near(first_row(orr_branch, world, ORR_VIEW_BRANCHES, .target = trader).posterior, 0, 0);
}

TEST(a_trader_that_vanishes_in_sight_is_lost_track_of) {
    orr_world *world = make_world("trader", "vanish", SMALL);
    step(world, 2 * DAY + 10);
    const orr_id trader = first_row(orr_sighting, world, ORR_VIEW_TRADERS).trader;
    give(world, ORR_REMOVE_TRADER, .target = trader);
    assert_lost(world, trader);
    world = reload_world(world);
    step(world, 20 * STEP);
    assert_lost(world, trader);
    step_days(world, 5);
    assert_refused(ask(world, A_QUERY(ORR_VIEW_CLOUDS, .target = trader), &(orr_rows){.stride = 8}),
                   ORR_NOT_FOUND, "not a trader that the player follows");
    orr_world_free(world);
}

TEST(one_removed_out_of_sight_is_lost_only_once_it_is_overdue) {
    orr_world *world = make_world("trader", "overdue", SMALL, "hazards.enabled=false");
    step_days(world, 5);
    size_t count, at = 0;
    orr_cloud_part *parts = read_rows(orr_cloud_part, &count, world, ORR_VIEW_CLOUDS);
    while (parts[at].mass > 0.9) assert_true(++at < count);
    const orr_id trader = parts[at].trader;
    free(parts);
    const orr_trader trip = read_row(orr_trader, world, ORR_INSPECT_TRADERS, .target = trader);
    const uint64_t belief = belief_digest(world, 1);
    give(world, ORR_REMOVE_TRADER, .target = trader);
    assert_int_equal(belief_digest(world, 1), belief);
    step(world, trip.latest + 8 * NEWS_DELAY - tick_now(world));
    assert_lost(world, trader);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saves_and_split_steps_change_no_belief),
        cmocka_unit_test(a_full_logbook_follows_no_more_traders),
        cmocka_unit_test(a_crowd_is_thinned_only_if_it_is_too_large_to_follow),
        cmocka_unit_test(each_player_believes_what_they_would_alone),
        cmocka_unit_test(what_was_heard_is_kept_when_the_news_stops),
        cmocka_unit_test(clouds_end_when_no_more_can_be_heard),
        cmocka_unit_test(changing_lanes_leave_the_clouds_true),
        cmocka_unit_test(a_trader_that_vanishes_in_sight_is_lost_track_of),
        cmocka_unit_test(one_removed_out_of_sight_is_lost_only_once_it_is_overdue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
