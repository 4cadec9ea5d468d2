// A large fleet among warships takes short cuts in a long step: its turns run in a loop of their
// own, its escorts keep their aim, and its ways keep their times. A twin that can take none of
// them must come out the same.
#include "fleet/fleets.h"
#include "support/pilots.h"
#include "world/state/ships.h"

enum { SYSTEMS = 12, CONVOYS = 16, LEGS = 300 };

static orr_id ship_in(orr_world *world, const char *model, orr_id system) {
    const orr_id ship = new_ship(world, model);
    give(world, ORR_PLACE_SHIP, .ship = ship, .target = system);
    return ship;
}

// Watchers that notice a ship have work in each tick, so the fleet has long runs only with few.
static const char *const dangers[] = {"combat.doctrines.watchers.notice=600",
                                      "combat.hostiles=false",
                                      "combat.doctrines.watchers.notice=2500"};

// Each hauler has a file of two escorts, the second of which follows the first. They are slow, so
// that their leaders often turn while they are under way.
static orr_world *convoys(uint32_t seed) {
    orr_world *world = make_world(
        "frontier", nth_seed(seed), "galaxy.systems=12", "galaxy.barren_share=0", "traders.count=6",
        "ship.credits=1e9", "tethers.enabled=false", "keys.enabled=false",
        "discovery.enabled=false", "gates.enabled=false", "fleets.turnaround=2",
        "combat.period=300", "fog.max_records=8", "clock.event_ring=64",
        "combat.doctrines.pirates.notice=300", "ship_templates.corvette.stats.speed=400",
        "ship_templates.corvette.stats.boost_speed=500", dangers[seed % COUNT_OF(dangers)],
        ("{\"combat\": {\"spawns\": {\"eyes\": {\"doctrine\": \"watchers\", \"site\": \"planet\","
         "\"chance\": 0.05}}}}"));
    Random random = {seed};
    for (uint32_t i = 0; i < CONVOYS; i++) {
        const orr_id from = 1 + i % SYSTEMS;
        const orr_id to = 1 + (from + random_below(&random, SYSTEMS - 1)) % SYSTEMS;
        orr_id leader = ship_in(world, "hauler", from);
        give(world, ORR_HAUL, .ship = leader, .target = port_in(world, from),
             .destination = port_in(world, to), .item = ORE);
        for (int rank = 0; rank < 2; rank++) {
            const orr_id escort = ship_in(world, "corvette", from);
            give(world, ORR_ESCORT, .ship = escort, .target = leader);
            leader = escort;
        }
    }
    return world;
}

static void forget_times(Duty *duty) {
    for (FleetWay *way = duty->ways; way < duty->ways + STOP_COUNT; way++)
        for (uint32_t i = 0; i < way->count; i++) way->stretches[i].ticks = 0;
}

// Returns how many escorts had an aim to forget.
static uint64_t step_warily(orr_world *world, uint64_t ticks) {
    const Fleet *fleet = &world->players.items->fleet;
    uint64_t forgotten = 0;
    for (; ticks > 0; ticks--) {
        EACH_RECORD (FleetShip, member, &fleet->ships) {
            forgotten += member->duty.aimed_for != 0;
            member->duty.aimed_for = 0;
            forget_times(&member->duty);
        }
        step(world, 1);
    }
    return forgotten;
}

TEST(convoys_among_warships_are_the_same_in_long_steps_as_tick_by_tick) {
    uint64_t forgotten = 0, records = 0;
    for (uint32_t seed = 0; seed < FULL_OR_LIGHT(6U, 1U); seed++) {
        orr_world *world = convoys(seed), *twin = clone_world(world);
        Random random = {seed};
        for (int leg = 0; leg < LEGS; leg++) {
            const uint64_t ticks = 1 + random_below(&random, 120);
            step(world, ticks);
            forgotten += step_warily(twin, ticks);
            assert_same_state(world, twin);
        }
        assert_true(same_saves(world, twin));
        records += world->players.items->recollection.records.count;
        orr_world_free(twin);
        orr_world_free(world);
    }
    assert_true(forgotten > 100 && records > 0);
}

static uint64_t ticks_to_a_sale(orr_world *world, uint64_t at_a_time) {
    orr_stop stop = {.size = sizeof stop, .until = {[ORR_EVENT_SOLD] = 1}};
    uint64_t ticks = 0;
    for (; !stop.event && ticks < A_ROUND; ticks += stop.ticks)
        assert_ok(orr_world_step(world, at_a_time, &stop, NULL));
    assert_int_equal(stop.event, ORR_EVENT_SOLD);
    return ticks;
}

TEST(a_long_step_stops_in_the_tick_of_a_fleets_sale) {
    orr_world *world = convoys(1), *twin = clone_world(world);
    for (int sale = 0; sale < 20; sale++)
        assert_int_equal(ticks_to_a_sale(world, A_ROUND), ticks_to_a_sale(twin, 1));
    assert_same_state(world, twin);
    orr_world_free(twin);
    orr_world_free(world);
}

// With no traders, nothing but the fleet has work.
static orr_world *ferries(int count) {
    orr_world *world = fleet_world(AT_SOL("dormant"), "traders.count=0", "fleets.turnaround=2",
                                   "ship_templates.hauler.stats.boost_speed=9000",
                                   "ship_templates.hauler.stats.thrust=9000");
    for (int i = 0; i < count; i++) {
        give(world, ORR_HAUL, .ship = new_ship(world, "hauler"), .target = port_in(world, SOL),
             .destination = port_in(world, VEGA), .item = ORE);
        step(world, 70);
    }
    step(world, A_ROUND); // by when all their ways are planned
    return world;
}

TEST(a_gate_that_a_busy_fleet_wakes_in_a_long_step_opens_on_time) {
    orr_world *world = ferries(6);
    give(world, ORR_REPAIR_GATE, .ship = new_ship(world, "scout"),
         .target = true_gate(world, SOL, VEGA).id);
    orr_world *twin = clone_world(world);
    step(world, A_FLIGHT);
    step_warily(twin, A_FLIGHT);
    assert_int_equal(true_gate(world, SOL, VEGA).state, OPERATIONAL);
    assert_true(same_saves(world, twin));
    orr_world_free(twin);
    orr_world_free(world);
}

// The pace is what an escort takes from a leader that it has caught up with.
TEST(a_known_way_is_timed_anew_at_another_pace) {
    orr_world *world = ferries(1), *faster = clone_world(world);
    fleet_ship(&world->players.items->fleet, 1)->duty.pace = 300;
    orr_world *twin = clone_world(world);
    step(world, A_ROUND);
    step(faster, A_ROUND);
    step_warily(twin, A_ROUND);
    assert_same_state(world, twin);
    assert_true(world->events.rings->told < faster->events.rings->told);
    orr_world_free(faster);
    orr_world_free(twin);
    orr_world_free(world);
}

static size_t trades_logged(uint64_t steps, uint64_t ticks) {
    orr_world *world = ferries(1); // for which the least room is made at a time
    assert_ok(orr_world_set_meters(world, ORR_METER_TRADES, NULL));
    for (; steps > 0; steps--) step(world, ticks);
    size_t count;
    free(read_rows(orr_trade_record, &count, world, ORR_INSPECT_TRADES));
    orr_world_free(world);
    return count;
}

TEST(a_long_step_makes_room_to_log_each_of_a_fleets_trades) {
    const size_t count = trades_logged(1, A_ROUND);
    assert_int_equal(count, trades_logged(A_ROUND, 1));
    assert_true(count > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(convoys_among_warships_are_the_same_in_long_steps_as_tick_by_tick),
        cmocka_unit_test(a_long_step_stops_in_the_tick_of_a_fleets_sale),
        cmocka_unit_test(a_gate_that_a_busy_fleet_wakes_in_a_long_step_opens_on_time),
        cmocka_unit_test(a_known_way_is_timed_anew_at_another_pace),
        cmocka_unit_test(a_long_step_makes_room_to_log_each_of_a_fleets_trades),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
