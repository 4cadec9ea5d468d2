// Where and when the tables put packs, and what it costs to have them.
#include "combat/fights.h"
#include "gates/gates.h"
#include "world/presence/theatres.h"

#define TABLES "combat.hostiles=true", "economy.enabled=false", "galaxy.systems=30"
#define ONLY(table) "combat.spawns=null", ("{\"combat\": {\"spawns\": {\"only\": {" table "}}}}")
#define SURE(doctrine, site)                                                                       \
    ONLY("\"doctrine\": \"" doctrine "\", \"site\": \"" site "\", \"chance\": 1, \"at_home\": "    \
         "true")

static size_t leaders_in(orr_world *world, orr_id system, orr_warship *leaders) {
    put(world, 0, system, 0);
    step(world, 1);
    size_t count, packs = 0;
    orr_warship *all = read_rows(orr_warship, &count, world, ORR_INSPECT_WARSHIPS);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(all[i].system, system);
        if (all[i].leader == all[i].id) leaders[packs++] = all[i];
    }
    free(all);
    return packs;
}

static void set_all_dangers(orr_world *world, double danger) {
    size_t count;
    orr_lane *lanes = read_rows(orr_lane, &count, world, ORR_INSPECT_LANES);
    for (size_t i = 0; i < count; i++)
        give(world, ORR_SET_LANE_DANGER, .target = lanes[i].id, .value = danger);
    free(lanes);
}

TEST(pirates_appear_with_lane_danger) {
    static const double dangers[] = {0, 0.1, 0.6};
    for (size_t level = 0; level < COUNT_OF(dangers); level++) {
        orr_world *world = clearing(TABLES);
        const uint32_t pirates = item_with_key(world, ORR_CATALOG_DOCTRINES, "pirates");
        const orr_id home = read_row(orr_galaxy, world, ORR_VIEW_GALAXY).home;
        set_all_dangers(world, dangers[level]);
        double gates = 0, packs = 0;
        for (orr_id visit = 0; visit < 600; visit++) {
            orr_warship leaders[32];
            const orr_id system = 1 + visit % 30;
            const size_t count = leaders_in(world, system, leaders);
            for (size_t i = 0; i < count; i++) packs += leaders[i].doctrine == pirates;
            assert_true(system != home || count == 0);
            if (system != home)
                gates += (double)count_rows(world, ORR_INSPECT_LANES, .target = system);
            if (system == 30) step(world, 6200);
        }
        const double chance = 0.8 * dangers[level];
        assert_near(packs / gates, chance, 4 * sqrt(chance * (1 - chance) / gates));
        orr_world_free(world);
    }
}

TEST(tables_go_by_zone) {
    orr_world *world =
        clearing(TABLES, SURE("optimizers", "gate"), "combat.spawns.only.zones.middle=0");
    for (orr_id system = 1; system <= 30; system++) {
        orr_warship leaders[32];
        const bool middle =
            read_row(orr_system, world, ORR_INSPECT_SYSTEMS, .target = system).zone ==
            ORR_ZONE_MIDDLE;
        assert_int_equal(leaders_in(world, system, leaders),
                         middle ? 0 : count_rows(world, ORR_INSPECT_LANES, .target = system));
    }
    orr_world_free(world);
}

#define SURE_WATCHERS                                                                              \
    "combat.spawns.hole_watchers.chance=1", "combat.spawns.fold_watchers.chance=1",                \
        "combat.spawns.repair_watchers.chance=1", "combat.spawns.lane_pirates=null",               \
        "combat.spawns.station_optimizers=null", "combat.spawns.planet_hunters=null"

static void assert_watched(orr_world *world, double x, double y, double distance) {
    size_t count;
    orr_warship *all = read_rows(orr_warship, &count, world, ORR_INSPECT_WARSHIPS);
    assert_in_range(count, 1, 3);
    assert_int_equal(all->doctrine, item_with_key(world, ORR_CATALOG_DOCTRINES, "watchers"));
    assert_near(hypot(all->x - x, all->y - y), distance, 400);
    free(all);
}

TEST(watchers_loiter_at_a_black_hole_a_recent_fold_and_a_gate_under_repair) {
    orr_world *world = make_world("tutorial", "watchers", "combat.hostiles=true", SURE_WATCHERS,
                                  "{\"fold\": {\"capability\": \"\"}}");
    enum { EMBER = 2, THE_MAW };
    orr_world *folded = clone_world(world), *mending = clone_world(world);
    put(world, 0, THE_MAW, 0);
    step(world, 1);
    assert_watched(world, 0, 0, 1800 + 520);

    give(folded, ORR_FOLD, .target = EMBER);
    await_event(folded, ORR_EVENT_ARRIVED, 100);
    assert_watched(folded, the_ship(folded).x, the_ship(folded).y, 1500);
    step(folded, 13000);
    assert_int_equal(warship_count(folded), 0);

    const orr_gate gate = true_gate(mending, EMBER, THE_MAW);
    give(mending, ORR_SET_GATE_STATE, .target = gate.id, .option = ORR_GATE_STATE_DORMANT);
    give(mending, ORR_PLACE_SHIP, .target = EMBER, .x = -1900, .y = 4900);
    step(mending, 100);
    assert_int_equal(warship_count(mending), 0);
    give(mending, ORR_WAKE_GATE, .target = gate.id);
    await_event(mending, ORR_EVENT_REPAIR_STARTED, 100);
    step(mending, 1);
    assert_watched(mending, -1900, 5200, 1596);
    orr_world_free(mending);
    orr_world_free(folded);
    orr_world_free(world);
}

static void assert_same_warships(const orr_world *a, const orr_world *b) {
    size_t count, other_count;
    orr_warship *one = read_rows(orr_warship, &count, a, ORR_INSPECT_WARSHIPS);
    orr_warship *other = read_rows(orr_warship, &other_count, b, ORR_INSPECT_WARSHIPS);
    assert_true(count > 0 && count == other_count);
    assert_memory_equal(one, other, count * sizeof *one);
    free(one);
    free(other);
}

// Leaves system 1, saves and loads, and comes back.
static orr_world *leave_and_return(orr_world *world) {
    put(world, 0, 2, 0);
    assert_int_equal(count_rows(world, ORR_INSPECT_WARSHIPS, .target = 1), 0);
    step(world, 10);
    world = reload_world(world);
    put(world, 0, 1, 0);
    step(world, 1);
    return world;
}

TEST(leaving_or_reloading_rolls_nothing_again_and_raises_no_dead) {
    orr_world *world = clearing(TABLES, SURE("pirates", "gate"), "combat.period=1e6", DOOM,
                                ARMED("\"doom\""), "combat.doctrines.pirates.min_escorts=2", TOUGH);
    step(world, 1);
    orr_world *stayed = clone_world(world);
    world = leave_and_return(world);
    assert_same_warships(world, stayed);

    orr_warship leaders[32];
    leaders_in(world, 1, leaders);
    const uint64_t before = warship_count(world);
    const orr_id victim = nth_of_pack(leaders->id, 1);
    give(world, ORR_PLACE_SHIP, .x = leaders->x, .y = leaders->y);
    give(world, ORR_ATTACK, .target = victim);
    await_event(world, ORR_EVENT_WRECKED, 5);
    for (int round = 0; round < 2; round++) {
        world = leave_and_return(world);
        assert_true(warship_count(world) == before - 1 && !warship(world, victim).id);
    }
    step(world, 10000000 + 200);
    assert_true(warship_count(world) == before && !warship(world, leaders->id).id);
    orr_world_free(stayed);
    orr_world_free(world);
}

TEST(pirates_that_were_paid_stay_away) {
    orr_world *world =
        clearing(SURE("pirates", "gate"), "combat.hostiles=true", "combat.period=1e6", TOUGH);
    orr_warship leaders[32];
    const size_t packs = leaders_in(world, 1, leaders);
    give(world, ORR_PLACE_SHIP, .x = leaders->x, .y = leaders->y);
    give(world, ORR_GIVE_CARGO, .item = 1, .amount = 9);
    await_event(world, ORR_EVENT_HAILED, 5);
    give(world, ORR_PAY_OFF);
    world = leave_and_return(world);
    assert_int_equal(leaders_in(world, 1, leaders), packs - 1);
    orr_world_free(world);
}

TEST(packs_sleep_while_no_ship_is_near) {
    orr_world *world = clearing(TABLES, SURE("fold_hunters", "gate"), "combat.period=1e6");
    step(world, 10);
    assert_true(warship_count(world) > 0);
    assert_true(world->combat.due > 100000 && world->next_sweep == INT64_MAX);
    give(world, ORR_STEER, .value = 1);
    step(world, 10);
    assert_true(world->combat.due > 1000 && world->next_sweep > 1000);
    orr_world_free(world);
}

enum { PERIOD = 60000 };

// The flagship stays in the first system, and the scout keeps watch in the second.
static orr_world *picket(orr_id *scout) {
    orr_world *world = clearing(TABLES, SURE("watchers", "gate"), "combat.period=6000",
                                "combat.doctrines.watchers.notice=0", "tethers.enabled=false",
                                "keys.enabled=false", "discovery.enabled=false");
    *scout = new_ship(world, 0, "scout");
    put(world, *scout, 2, 0);
    give(world, ORR_KEEP_WATCH, .ship = *scout, .target = 2);
    step(world, 2);
    return world;
}

static orr_id first_warship_in(const orr_world *world, orr_id system) {
    return first_row(orr_warship, world, ORR_INSPECT_WARSHIPS, .target = system).id;
}

static uint32_t ticks_spent_leaving(orr_world *world, orr_id id) {
    uint32_t ticks = 0;
    for (orr_warship ship; (ship = warship(world, id)).id; step(world, 1))
        ticks += ship.stance == ORR_STANCE_LEAVING;
    return ticks;
}

TEST(a_pack_flies_off_from_a_flown_ship_and_vanishes_among_schedules) {
    orr_id scout;
    orr_world *world = picket(&scout), *other = clone_world(world);
    assert_true(ticks_spent_leaving(world, first_warship_in(world, 1)) > 0);
    assert_int_equal(ticks_spent_leaving(other, first_warship_in(other, 2)), 0);
    assert_true(the_tick(other) <= PERIOD + 2);
    orr_world_free(other);
    orr_world_free(world);
}

// No new pack comes in its place, to call for a sweep.
TEST(a_pack_that_vanishes_in_sight_is_lost_at_the_next_sweep) {
    orr_world *world = clearing(
        TABLES, ONLY("\"doctrine\": \"pirates\", \"site\": \"gate\", \"per_danger\": 2"),
        "combat.spawns.only.at_home=true", "ship_templates.scout.stats.scanner_range=1000000");
    set_all_dangers(world, 0.6);
    const orr_id scout = new_ship(world, 0, "scout");
    put(world, scout, 2, 0);
    give(world, ORR_KEEP_WATCH, .ship = scout, .target = 2);
    step(world, SWEEP);
    set_all_dangers(world, 0);
    const orr_id pirate = first_warship_in(world, 2);
    assert_int_equal(in_sight(world, pirate).id, pirate);
    while (warship(world, pirate).id) step(world, 1);
    const uint64_t last_seen = (the_tick(world) - 1) / SWEEP * SWEEP;
    step(world, SWEEP);
    orr_world *loaded = reload_world(clone_world(world));
    step(world, SWEEP);
    step(loaded, SWEEP);
    assert_same_state(world, loaded);
    assert_int_equal(last_known(world, pirate).tick, last_seen);
    orr_world_free(loaded);
    orr_world_free(world);
}

TEST(packs_that_a_schedule_leaves_behind_wait_out_their_period_at_no_cost) {
    orr_id scout;
    orr_world *world = picket(&scout);
    const orr_warship before = warship(world, first_warship_in(world, 2));
    give(world, ORR_TRAVEL, .ship = scout, .target = 1);
    while (read_row(orr_ship, world, ORR_VIEW_SHIP, .target = scout).system == 2) step(world, 10);
    world = reload_world(world);
    const orr_warship after = warship(world, before.id);
    assert_true(after.id && after.x == before.x && after.y == before.y);
    step(world, 10);
    assert_true(flashpoint_in(world, 1)->due > (int64_t)the_tick(world) + 1);
    step(world, PERIOD);
    assert_int_equal(count_rows(world, ORR_INSPECT_WARSHIPS, .target = 2), 0);
    orr_world_free(world);
}

TEST(with_hostiles_off_no_table_is_read) {
    orr_world *world = clearing(SURE("pirates", "gate"));
    step(world, 10);
    assert_true(warship_count(world) == 0 && world->combat.due == INT64_MAX);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pirates_appear_with_lane_danger),
        cmocka_unit_test(tables_go_by_zone),
        cmocka_unit_test(watchers_loiter_at_a_black_hole_a_recent_fold_and_a_gate_under_repair),
        cmocka_unit_test(leaving_or_reloading_rolls_nothing_again_and_raises_no_dead),
        cmocka_unit_test(pirates_that_were_paid_stay_away),
        cmocka_unit_test(packs_sleep_while_no_ship_is_near),
        cmocka_unit_test(a_pack_flies_off_from_a_flown_ship_and_vanishes_among_schedules),
        cmocka_unit_test(a_pack_that_vanishes_in_sight_is_lost_at_the_next_sweep),
        cmocka_unit_test(packs_that_a_schedule_leaves_behind_wait_out_their_period_at_no_cost),
        cmocka_unit_test(with_hostiles_off_no_table_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
