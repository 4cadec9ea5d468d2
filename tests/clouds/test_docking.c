// A ledger kills branches, in a case that can be worked by hand.
//
// Legs go to plan, no bulletin comes, and a loaded ship has one lane to cross: it is destroyed
// there with chance 0.1, robbed 0.15, delayed for long 0.25, and safe 0.5. The player sees it file
// its plan, looks away, and comes to its destination when it would have been and gone.
#include "support/clouds.h"
#include "support/helm.h"

enum { DELAY = 24 * STEP, LOOK_AWAY = 8 * STEP };

static orr_world *world;
static orr_trader trip;

static orr_world *simple_world(void) {
    orr_world *simple = make_world(
        "trader", "ledger", "galaxy.systems=8", "traders.count=24", PERILOUS, "galaxy.loop_lanes=0",
        "traders.jitter=0", "hazards.delay=120", "news.epoch=3600", "markets.ledger_length=64");
    size_t count;
    orr_lane *lanes = read_rows(orr_lane, &count, simple, ORR_INSPECT_LANES);
    for (size_t i = 0; i < count; i++)
        give(simple, ORR_SET_LANE_DANGER, .target = lanes[i].id, .value = 0.5);
    free(lanes);
    return simple;
}

static bool ends_thus(const orr_trader *trader, uint32_t branch) {
    if (branch == ORR_BRANCH_DESTROYED) return trader->outcome == ORR_OUTCOME_DESTROYED;
    if (branch == ORR_BRANCH_CARGO_LOST) return trader->outcome == ORR_OUTCOME_CARGO_LOST;
    return trader->outcome == ORR_OUTCOME_SAFE &&
           trader->ends == trader->earliest + (branch == ORR_BRANCH_DELAYED ? DELAY : 0);
}

// Plays the story out for `trip`, up to just before docking. False if the player meets it again.
static bool follow(const orr_world *start) {
    const orr_id origin = system_of_port(start, trip.origin);
    const orr_id destination = system_of_port(start, trip.destination);
    if (lanes_between(start, origin, destination) != 1) return false;
    orr_id elsewhere = 1;
    while (elsewhere == origin || elsewhere == destination) elsewhere++;
    world = clone_world(start);
    appear_in(world, origin);
    appear_in(world, elsewhere);
    step(world, trip.earliest + LOOK_AWAY - trip.filed);
    appear_in(world, destination);
    orr_contact contact;
    if (!ask(world, A_QUERY(ORR_VIEW_CONTACTS, .target = trip.id), &(orr_rows)ORR_ROW(&contact)) &&
        contact.trip == trip.trip)
        return true;
    orr_world_free(world);
    return false;
}

static void find_case(uint32_t branch) {
    orr_world *start = simple_world();
    for (bool found = false; !found;) {
        step(start, STEP);
        assert_true(tick_now(start) < 20 * DAY);
        size_t count;
        orr_trader *traders = read_rows(orr_trader, &count, start, ORR_INSPECT_TRADERS);
        for (size_t i = 0; i < count && !found; i++) {
            trip = traders[i];
            found = trip.filed == tick_now(start) && trip.amount && ends_thus(&trip, branch) &&
                    follow(start);
        }
        free(traders);
    }
    orr_world_free(start);
}

static void assert_cloud(double moved_on, double flying, double destroyed) {
    size_t count;
    orr_cloud_part *parts =
        read_rows(orr_cloud_part, &count, world, ORR_VIEW_CLOUDS, .target = trip.id);
    double masses[ORR_TRADER_LOST_TRACK + 1] = {0};
    for (size_t i = 0; i < count; i++) masses[parts[i].state] += parts[i].mass;
    free(parts);
    assert_int_equal(count, (moved_on > 0) + (flying > 0) + (destroyed > 0));
    assert_near(masses[ORR_TRADER_MOVED_ON], moved_on, 1e-12);
    assert_near(masses[ORR_TRADER_FLYING], flying, 1e-12);
    assert_near(masses[ORR_TRADER_DESTROYED], destroyed, 1e-12);
}

static double pending_chance(void) {
    size_t count;
    orr_pending *rows =
        read_rows(orr_pending, &count, world, ORR_VIEW_PENDING, .target = trip.destination);
    double chance = 0;
    for (size_t i = 0; i < count; i++)
        if (rows[i].trader == trip.id) chance = rows[i].probability;
    free(rows);
    return chance;
}

// The posteriors of destroyed, robbed, delayed and safe.
static void assert_lane(const double *posteriors) {
    static const double priors[] = {0.1, 0.15, 0.25, 0.5};
    orr_branch node = read_row(orr_branch, world, ORR_VIEW_BRANCHES, .target = trip.id);
    node = read_row(orr_branch, world, ORR_VIEW_BRANCHES, .target = trip.id,
                    .amount = (int64_t)node.node);
    size_t count;
    orr_branch *lane = read_rows(orr_branch, &count, world, ORR_VIEW_BRANCHES, .target = trip.id,
                                 .amount = (int64_t)node.node);
    assert_int_equal(count, 4);
    for (uint32_t i = 0; i < 4; i++) {
        assert_int_equal(lane[i].kind, ORR_BRANCH_DESTROYED + i);
        assert_near(lane[i].prior, priors[i], 1e-12);
        assert_near(lane[i].posterior, posteriors[i], 1e-12);
    }
    free(lane);
}

static void dock_in_case(uint32_t branch) {
    find_case(branch);
    assert_cloud(0.65, 0.25, 0.1);
    assert_near(pending_chance(), 0.25, 1e-12);
    assert_lane((double[]){0.1, 0.15, 0.25, 0.5});
    call_at(world, trip.destination);
}

TEST(an_absence_kills_the_prompt_branches_whichever_of_the_others_is_true) {
    const uint32_t truths[] = {ORR_BRANCH_DELAYED, ORR_BRANCH_DESTROYED};
    for (int i = 0; i < 2; i++) {
        dock_in_case(truths[i]);
        assert_cloud(0, 5.0 / 7, 2.0 / 7);
        assert_near(pending_chance(), 5.0 / 7, 1e-12);
        assert_lane((double[]){2.0 / 7, 0, 5.0 / 7, 0});
        orr_world_free(world);
    }
}

TEST(an_entry_shows_whether_the_cargo_came) {
    for (int robbed = 0; robbed < 2; robbed++) {
        dock_in_case(robbed ? ORR_BRANCH_CARGO_LOST : ORR_BRANCH_SAFE);
        assert_cloud(1, 0, 0);
        assert_near(pending_chance(), 0, 0);
        assert_lane((double[]){0, robbed, 0, !robbed});
        orr_world_free(world);
    }
}

TEST(a_wreck_is_awaited_until_its_window_closes) {
    dock_in_case(ORR_BRANCH_DESTROYED);
    appear_in(world, system_of_port(world, trip.origin));
    step(world, trip.latest - 1 - tick_now(world));
    assert_near(pending_chance(), 5.0 / 7, 1e-12);
    step(world, 1);
    assert_near(pending_chance(), 0, 0);
    assert_cloud(5.0 / 7, 0, 2.0 / 7);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_absence_kills_the_prompt_branches_whichever_of_the_others_is_true),
        cmocka_unit_test(an_entry_shows_whether_the_cargo_came),
        cmocka_unit_test(a_wreck_is_awaited_until_its_window_closes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
