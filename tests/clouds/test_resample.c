// A resampled clone looks the same to its player, and has nothing of the old future in it.
#include "base/hash.h"
#include "support/clouds.h"
#include "support/helm.h"
#include "support/play.h"
#include "support/reliability.h"
#include "world/dispatch/registry.h"

#include <math.h>
#include <string.h>

#define SMALL "galaxy.systems=12", "traders.count=40"

static orr_world *resampled(const orr_world *world, uint64_t number) {
    char seed[24];
    snprintf(seed, sizeof seed, "%llu", (unsigned long long)number);
    orr_world *clone = clone_world(world);
    give(clone, ORR_RESAMPLE, .player = 1, .text = seed);
    return clone;
}

static void assert_same_view(const orr_world *a, const orr_world *b, const ViewSpec *spec,
                             orr_id target) {
    const orr_query *query = A_QUERY(spec->method.kind, .target = target);
    if (view_digest(a, 1, query) != view_digest(b, 1, query))
        fail_msg("%s differs for the target %llu", spec->method.name, (unsigned long long)target);
}

static void assert_same_views(const orr_world *a, const orr_world *b, Random *random) {
    size_t count;
    orr_id *ids = all_ids(a, &count);
    EACH_VIEW (spec) {
        if (is_for_host(&spec->method)) continue;
        assert_same_view(a, b, spec, 0);
        assert_same_view(a, b, spec, ids[random_below(random, (uint32_t)count)]);
        // The traders come last.
        for (size_t i = count - 40; i < count && spec->method.module == MODULE_CLOUDS; i++)
            assert_same_view(a, b, spec, ids[i]);
    }
    free(ids);
}

static void assert_same_choices(const orr_world *a, const orr_world *b, Random *random) {
    size_t count, other_count;
    orr_command *legal = legal_commands(a, 1, 0, &count);
    orr_command *other = legal_commands(b, 1, 0, &other_count);
    assert_int_equal(count, other_count);
    assert_memory_equal(legal, other, count * sizeof *legal);
    free(legal);
    free(other);
    EACH_COMMAND (spec) {
        if (is_for_host(&spec->method)) continue;
        const Move move = guess_move(a, spec, random);
        const orr_status status = check_move(a, &move, NULL);
        const orr_error refusal = last_error;
        assert_int_equal(check_move(b, &move, NULL), status);
        if (status) assert_string_equal(last_error.message, refusal.message);
    }
}

static uint64_t events_digest(const orr_world *world) {
    static orr_event events[4096];
    orr_rows rows = ORR_ROWS(events);
    assert_ok(orr_world_events(world, 1, 0, &rows, &last_error));
    return hash_bytes(events, rows.count * sizeof *events, 0);
}

static void assert_nothing_leaks(orr_world *world) {
    Random random = {4};
    for (uint32_t round = 0; round < (tests_are_light() ? 3U : 10U); round++) {
        roam_for(world, &random, 23);
        step(world, random_below(&random, STEP));
        orr_world *clone = resampled(world, round);
        assert_sound(clone, 0);
        assert_same_views(world, clone, &random);
        assert_same_choices(world, clone, &random);
        assert_int_equal(events_digest(clone), events_digest(world));
        step(clone, 2 * DAY);
        orr_world *plain = clone_world(world);
        step(plain, 2 * DAY);
        assert_int_not_equal(totals_of(clone).profit, totals_of(plain).profit);
        orr_world_free(plain);
        orr_world_free(clone);
    }
    orr_world_free(world);
}

TEST(its_player_sees_no_difference_until_the_future_comes) {
    assert_nothing_leaks(make_world("trader", "leaks", SMALL, PERILOUS));
    assert_nothing_leaks(make_world("frontier", "leaks", SMALL, ALL_OPEN, "news.epoch=120"));
}

TEST(that_holds_with_clouds_off) {
    assert_nothing_leaks(make_world("trader", "leaks", SMALL, "clouds.enabled=false"));
}

TEST(its_future_owes_nothing_to_the_hidden_outcomes) {
    orr_world *world = make_world("trader", "hidden", SMALL, PERILOUS);
    roam_for(world, &(Random){5}, 100);
    orr_world *twin = resampled(world, 1);
    orr_world *clones[] = {resampled(world, 2), resampled(twin, 2)};
    assert_int_not_equal(orr_world_history_hash(world), orr_world_history_hash(twin));
    for (int i = 0; i < 2; i++) roam_for(clones[i], &(Random){6}, 100);
    assert_int_equal(orr_world_history_hash(clones[0]), orr_world_history_hash(clones[1]));
    assert_int_equal(belief_digest(clones[0], 1), belief_digest(clones[1], 1));
    assert_clouds_hold_the_truth(clones[0]);
    for (int i = 0; i < 2; i++) orr_world_free(clones[i]);
    orr_world_free(twin);
    orr_world_free(world);
}

TEST(later_trips_follow_the_new_seed) {
    // The trips under way can go only one way.
    orr_world *world = make_world("trader", "later", SMALL, "hazards.enabled=false",
                                  "traders.jitter=0", "galaxy.loop_lanes=0");
    orr_world *clone = resampled(world, 1);
    step_days(world, 2);
    step_days(clone, 2);
    assert_int_not_equal(totals_of(clone).profit, totals_of(world).profit);
    orr_world_free(clone);
    orr_world_free(world);
}

TEST(a_ship_in_a_lane_meets_new_hazards) {
    orr_world *world = make_world("trader", "lane", SMALL, PERILOUS);
    const orr_object gate = first_object(world, ORR_OBJECT_GATE);
    give(world, ORR_SET_LANE_DANGER, .target = gate.lane, .value = 0.5);
    give(world, ORR_JUMP, .target = gate.id);
    await_event(world, ORR_EVENT_JUMP_STARTED, DAY);
    uint32_t hazards = 0;
    for (uint32_t number = 0; number < 100; number++) {
        orr_world *clone = resampled(world, number);
        step(clone, DAY);
        hazards += events_of_kind(clone, ORR_EVENT_HAZARD, NULL);
        orr_world_free(clone);
    }
    assert_in_range(hazards, 30, 70);
    orr_world_free(world);
}

enum { CLONES = 150 };

// One trip that is under way, as each of a world's resampled clones has it.
typedef struct Redraws {
    const orr_world *world;
    orr_contact contact;
    Reliability *score;
    double under_way; // the chance that the cloud gave to that
    orr_trader_place places[CLONES];
    uint64_t dockings[CLONES]; // 0 for a wreck
} Redraws;

// Each chance must be near its own frequency, which a trip that kept its outcome would not be. The
// pooled score finds the smaller errors.
static void assert_frequency(const Redraws *redraws, double mass, uint32_t hits) {
    const double chance = fmin(mass / redraws->under_way, 1);
    assert_near(hits, CLONES * chance, 5 * sqrt(CLONES * chance * (1 - chance)) + 3);
    for (uint32_t i = 0; i < CLONES; i++) reliability_add(redraws->score, chance, i < hits);
}

static void check_places(Redraws *redraws) {
    size_t count;
    orr_cloud_part *parts = read_rows(orr_cloud_part, &count, redraws->world, ORR_VIEW_CLOUDS,
                                      .target = redraws->contact.trader);
    for (const orr_cloud_part *part = parts; part < parts + count; part++)
        if (part->state != ORR_TRADER_MOVED_ON) redraws->under_way += part->mass;
    for (const orr_cloud_part *part = parts; part < parts + count; part++) {
        uint32_t hits = 0;
        for (int i = 0; i < CLONES; i++) hits += part_holds(part, &redraws->places[i]);
        assert_frequency(redraws, part->state == ORR_TRADER_MOVED_ON ? 0 : part->mass, hits);
    }
    free(parts);
}

static void check_dockings(const Redraws *redraws) {
    const orr_contact *contact = &redraws->contact;
    size_t count;
    orr_expected_arrival *rows =
        read_rows(orr_expected_arrival, &count, redraws->world, ORR_VIEW_EXPECTED_ARRIVALS,
                  .target = contact->destination_system);
    for (const orr_expected_arrival *row = rows; row < rows + count; row++) {
        if (row->trader != contact->trader || row->object != contact->destination) continue;
        uint32_t hits = 0;
        for (int i = 0; i < CLONES; i++) hits += redraws->dockings[i] == row->tick;
        assert_frequency(redraws, row->probability, hits);
    }
    free(rows);
}

static void check_trip(Redraws *redraws, orr_world *const *clones) {
    const orr_query *query = A_QUERY(ORR_INSPECT_TRADERS, .target = redraws->contact.trader);
    orr_trader trip;
    if (ask(redraws->world, query, &(orr_rows)ORR_ROW(&trip)) || trip.trip != redraws->contact.trip)
        return;
    for (int i = 0; i < CLONES; i++) {
        assert_ok(ask(clones[i], query, &(orr_rows)ORR_ROW(&trip)));
        redraws->places[i] = true_place(clones[i], &redraws->contact);
        redraws->dockings[i] = trip.outcome == ORR_OUTCOME_DESTROYED ? 0 : trip.ends;
    }
    check_places(redraws);
    check_dockings(redraws);
}

TEST(its_traders_lie_where_the_cloud_said_given_that_they_are_under_way) {
    Reliability score = {0};
    Random random = {7};
    for (uint32_t number = 0; number < (tests_are_light() ? 2U : 12U); number++) {
        const char seed[] = {(char)('a' + number), 0};
        orr_world *world = make_world("trader", seed, SMALL, PERILOUS), *clones[CLONES];
        roam_for(world, &random, 80 + number);
        for (int i = 0; i < CLONES; i++) clones[i] = resampled(world, random_bits(&random));
        size_t count;
        orr_contact *contacts = read_rows(orr_contact, &count, world, ORR_VIEW_CONTACTS);
        for (size_t i = 0; i < count; i++)
            check_trip(&(Redraws){.world = world, .contact = contacts[i], .score = &score}, clones);
        free(contacts);
        for (int i = 0; i < CLONES; i++) orr_world_free(clones[i]);
        orr_world_free(world);
    }
    assert_true(all_samples(&score) > 100 * CLONES);
    assert_true(is_calibrated(&score));
}

TEST(other_players_keep_only_what_they_see) {
    orr_world *world = make_world("trader", "others", SMALL);
    give(world, ORR_ADD_PLAYER);
    step_days(world, 5);
    const uint64_t belief = belief_digest(world, 2);
    give(world, ORR_RESAMPLE, .player = 2, .text = "anew");
    assert_int_equal(belief_digest(world, 2), belief);
    size_t seen;
    free(read_rows(orr_sighting, &seen, world, ORR_VIEW_TRADERS));
    assert_int_equal(assert_clouds_hold_the_truth(world), seen);
    assert_int_not_equal(belief_digest(world, 1), belief);
    assert_refused(order(world, A_COMMAND(ORR_RESAMPLE, .player = 3, .text = "anew"), NULL),
                   ORR_NO_SUCH_PLAYER, "player 3");
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_player_sees_no_difference_until_the_future_comes),
        cmocka_unit_test(that_holds_with_clouds_off),
        cmocka_unit_test(its_future_owes_nothing_to_the_hidden_outcomes),
        cmocka_unit_test(later_trips_follow_the_new_seed),
        cmocka_unit_test(a_ship_in_a_lane_meets_new_hazards),
        cmocka_unit_test(its_traders_lie_where_the_cloud_said_given_that_they_are_under_way),
        cmocka_unit_test(other_players_keep_only_what_they_see),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
