// Plans and their outcomes against the map, with every number worked out again from the views.
#include "support/economy.h"

#include <math.h>

enum { MOST_STEPS = 3 * 13, MOST_OBJECTS = 32 };

typedef struct Way {
    const orr_plan_step *steps;
    size_t lanes;
    uint64_t ticks;
    double danger, cargo_chance;
} Way;

// The object `id`, or else the gate of the lane `id`, in one system.
static orr_object find_object(const orr_world *world, orr_id system, orr_id id) {
    orr_object objects[MOST_OBJECTS];
    orr_rows rows = ORR_ROWS(objects);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_OBJECTS, .target = system), &rows));
    size_t at = 0;
    while (at < rows.count && objects[at].id != id && objects[at].lane != id) at++;
    assert_true(at < rows.count);
    return objects[at];
}

static uint64_t leg_ticks(const orr_world *world, orr_id system, orr_id from, orr_id to) {
    const orr_object a = find_object(world, system, from), b = find_object(world, system, to);
    return STEP * (uint64_t)fmax(2, round(hypot(a.x - b.x, a.y - b.y) / 600 / 5));
}

static Way measure_way(const orr_world *world, const orr_trader *trader, const orr_plan_step *steps,
                       size_t count) {
    Way way = {.steps = steps, .ticks = STEP, .cargo_chance = 1};
    while (way.lanes + 1 < count && steps[way.lanes + 1].route == steps->route) way.lanes++;
    for (size_t i = 0; i <= way.lanes; i++) {
        way.ticks += leg_ticks(world, steps[i].system, i ? steps[i].lane : trader->origin,
                               i < way.lanes ? steps[i + 1].lane : trader->destination);
        way.ticks += i ? STEP : 0;
        way.danger += steps[i].danger;
        way.cargo_chance *= 1 - 0.06 * steps[i].danger;
        for (size_t earlier = 0; earlier < i; earlier++)
            assert_int_not_equal(steps[earlier].system, steps[i].system);
    }
    assert_in_range(way.lanes, 0, 3);
    return way;
}

typedef struct Tree {
    orr_plan_step steps[MOST_STEPS];
    Way ways[3];
    size_t count, taken;
} Tree;

static void read_tree(Tree *tree, const orr_world *world, const orr_trader *trader) {
    orr_rows rows = ORR_ROWS(tree->steps);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_PLAN, .target = trader->id), &rows));
    tree->count = 0;
    for (size_t at = 0; at < rows.count; at += tree->ways[tree->count++].lanes + 1) {
        assert_true(tree->count < 3);
        tree->ways[tree->count] = measure_way(world, trader, tree->steps + at, rows.count - at);
        if (tree->steps[at].taken) tree->taken = tree->count;
    }
}

typedef void (*TripCheck)(const orr_trader *trader, const Tree *tree, void *sums);

// Hands over every plan that is filed in a few days, once.
static void each_trip(orr_world *world, TripCheck check, void *sums) {
    while (orr_world_tick(world) < 30ULL * DAY) {
        step(world, STEP);
        size_t count;
        orr_trader *traders = read_rows(orr_trader, &count, world, ORR_INSPECT_TRADERS);
        for (const orr_trader *trader = traders; trader < traders + count; trader++) {
            if (trader->filed != orr_world_tick(world)) continue;
            Tree tree;
            read_tree(&tree, world, trader);
            check(trader, &tree, sums);
        }
        free(traders);
    }
    orr_world_free(world);
}

static double odds_of(const Way *way, double caution) {
    return pow((double)way->ticks * (1 + caution * way->danger), -4);
}

static void check_tree(const orr_trader *trader, const Tree *tree, void *branching) {
    const double caution = trader->group == 1 ? 2 : 0;
    double all_odds = 0, chance = 0, earliest = INFINITY, latest = 0;
    for (const Way *way = tree->ways; way < tree->ways + tree->count; way++) {
        const double legs = (double)way->lanes + 1;
        all_odds += odds_of(way, caution);
        chance += way->steps->probability * way->cargo_chance;
        earliest = fmin(earliest, (double)way->ticks - legs * STEP);
        latest = fmax(latest, (double)way->ticks + legs * STEP + (legs - 1) * 200);
    }
    for (const Way *way = tree->ways; way < tree->ways + tree->count; way++)
        assert_near(way->steps->probability, odds_of(way, caution) / all_odds, 1e-12);
    assert_near(trader->probability, chance, 1e-6);
    assert_int_equal(trader->earliest - trader->filed, (uint64_t)earliest);
    assert_int_equal(trader->latest - trader->filed, (uint64_t)latest);
    assert_in_range(trader->ends, trader->earliest, trader->latest);
    if (trader->outcome == ORR_OUTCOME_DESTROYED) assert_int_equal(trader->ends, trader->latest);
    ((int *)branching)[tree->count]++;
}

TEST(a_plan_has_up_to_three_weighted_routes_and_a_window) {
    int branching[4] = {0};
    each_trip(make_world("trader", "trees", "galaxy.loop_lanes=1", "hazards.destroyed=0.05",
                         "hazards.cargo_lost=0.01"),
              check_tree, branching);
    for (int routes = 1; routes <= 3; routes++) assert_true(branching[routes] > 50);
}

// How often something happened, beside how often it should have.
typedef struct Tally {
    double seen, expected, variance;
} Tally;

static void tally(Tally *sum, bool happened, double chance) {
    sum->seen += happened;
    sum->expected += chance;
    sum->variance += chance * (1 - chance);
}

enum { FIRST_ROUTE, SAFE, EARLY, LATE, ON_TIME_BY_LANE, TALLIES };

static void tally_outcome(const orr_trader *trader, const Tree *tree, void *context) {
    Tally *tallies = context;
    const Way *way = &tree->ways[tree->taken];
    const uint64_t planned = trader->filed + way->ticks;
    tally(&tallies[FIRST_ROUTE], tree->taken == 0, tree->steps->probability);
    tally(&tallies[SAFE], trader->outcome == ORR_OUTCOME_SAFE, way->cargo_chance);
    if (way->lanes == 0) {
        tally(&tallies[EARLY], trader->ends == planned - STEP, 0.25);
        tally(&tallies[LATE], trader->ends == planned + STEP, 0.25);
    }
    // Two legs are on time together with chance 3/8, and a delay is too long to make up.
    if (way->lanes == 1)
        tally(&tallies[ON_TIME_BY_LANE], trader->ends == planned, 0.375 * (1 - 0.31 * way->danger));
}

TEST(outcomes_come_as_often_as_the_tree_says) {
    Tally tallies[TALLIES] = {{0}};
    each_trip(make_world("trader", "luck", "galaxy.loop_lanes=1", "traders.count=400"),
              tally_outcome, tallies);
    for (const Tally *sum = tallies; sum < tallies + TALLIES; sum++) {
        assert_true(sum->variance > 50);
        assert_near(sum->seen, sum->expected, 4 * sqrt(sum->variance));
    }
}

static void check_punctual(const orr_trader *trader, const Tree *tree, void *trips) {
    assert_int_equal(trader->outcome, ORR_OUTCOME_SAFE);
    assert_int_equal(trader->ends, trader->filed + tree->ways[tree->taken].ticks);
    ++*(int *)trips;
}

TEST(without_hazards_or_jitter_every_trip_runs_to_plan) {
    int trips = 0;
    each_trip(make_world("frontier", "calm", "hazards.enabled=false", "traders.jitter=0"),
              check_punctual, &trips);
    assert_true(trips > 5000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plan_has_up_to_three_weighted_routes_and_a_window),
        cmocka_unit_test(outcomes_come_as_often_as_the_tree_says),
        cmocka_unit_test(without_hazards_or_jitter_every_trip_runs_to_plan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
