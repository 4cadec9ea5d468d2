// Each test gives one value of a busy world what play never could. Its save has a right checksum,
// and must be refused for that cause.
#include "combat/quarry.h"
#include "economy/state.h"
#include "support/bustle.h"
#include "support/saves.h"
#include "world/play/raids.h"
#include "world/state/ships.h"

static orr_world *busy, *world;

#define refused(change, words)                                                                     \
    (world = clone_world(busy), (change),                                                          \
     assert_refused(try_save(save_world(world)), ORR_BAD_SAVE, words), orr_world_free(world))

static Player *player(uint32_t number) {
    return &world->players.items[number - 1];
}

static void *first_of(const Table *table) {
    assert_true(table->count > 0);
    return table->records;
}

static void *append(Table *table, const void *record) {
    assert_true(table_reserve(table, &world->host.allocator, table->count + 1));
    return memcpy(table_insert(table, table->count), record, table->record_size);
}

static orr_id nobodys_ship(void) {
    return flagship_id(BUSTLE_PLAYERS);
}

// ---- Fights

static Ship *flagship(void) {
    return &player(BUSTLE_ADMIRAL)->flagship;
}

static Pack *pack(void) {
    return combat_first_pack(&world->combat, flagship()->system);
}

// As if the first of the spawn tables had rolled it.
static Pack *rolled_pack(void) {
    Pack *first = pack();
    first->tag = pack_tag(0, 0, 0);
    first->doctrine = world->rules->combat.spawns.items[0].doctrine;
    first->expires = world->tick;
    return first;
}

static Scar *scar(void) {
    return append(&world->combat.scars, &(Scar){.lost = 1});
}

static Shot *shot(void) {
    return append(&world->combat.shots,
                  &(Shot){.place = flagship()->system, .shooter = flagship()->id});
}

static Prey *prey(void) {
    return append(&world->combat.prey,
                  &(Prey){flagship()->system, id_pack(ID_TRADER, 0, 0), .until = world->tick + 1});
}

static AttackReport *report(void) {
    return append(&world->combat.reports, &(AttackReport){.trader = id_pack(ID_TRADER, 0, 0)});
}

TEST(the_records_that_the_tests_add_are_possible) {
    world = clone_world(busy);
    rolled_pack(), scar(), shot(), prey(), report();
    assert_ok(try_save(save_world(world)));
    orr_world_free(world);
}

TEST(packs) {
    refused(pack()->system = 99, "where no ship is");
    refused(pack()->tag = TAG_LIMIT, "out of order");
    refused(pack()[1].tag = pack()->tag, "out of order");
    refused(pack()->lost = (1U << pack()->size) - 1, "pack of warships");
    refused(pack()->expires = 5, "no roll");
    refused(rolled_pack()->tag = pack_tag(HOST_TABLE - 1, 0, 0), "no roll");
    refused(rolled_pack()->doctrine++, "no roll");
    refused(rolled_pack()->expires = INT64_MAX, "no roll");
    refused(pack()->stance = 0, "what a pack is doing");
    refused(pack()->stance = ORR_STANCE_LEAVING + 1, "what a pack is doing");
    refused(pack()->deadline = -1, "what a pack is doing");
    refused(pack()->fold.phase = 99, "what a pack is doing");
    refused(pack()->target = nobodys_ship(), "pack's target");
    refused(pack()->assailant = warship_id(pack(), 0), "pack's target");
    refused(pack()->ships[0].guns.target = 1, "pack's target");
    refused(pack()->ships[0].guns.aim = ORR_AIM_WEAPONS + 1, "weapons");
    refused(pack()->ships[0].velocity.y = 1e8, "speed");
    refused(pack()->ships[0].condition.hull_damage = 1e8, "warship's condition");
    refused(world->combat.host_packs = HOST_TAGS, "host's packs");
}

TEST(rolls_and_scars) {
    refused(((Theatre *)first_of(&world->combat.theatres))->muster_at = world->tick, "overdue");
    refused(((Theatre *)first_of(&world->combat.theatres))->muster_at = MAX_EXACT, "too far off");
    refused(scar()->system = 99, "where no ship is");
    refused(scar()->tag = UINT32_MAX, "pack's losses");
    refused(scar()->lost = 0, "pack's losses");
    refused(scar()->expires = -1, "pack's losses");
    refused(scar()->expires = INT64_MAX, "pack's losses");
}

TEST(shots_and_arms) {
    refused(shot()->side = 1, "no ship of its side");
    refused(shot()->side = NO_PLAYERS_SIDE, "no ship of its side");
    refused(shot()->shooter = UINT64_MAX, "no ship of its side");
    refused(shot()->life = -1, "shot is impossible");
    refused(shot()->damage = -1, "shot is impossible");
    refused(shot()->restraint = 2, "shot is impossible");
    refused(shot()->aim = ORR_AIM_WEAPONS + 1, "shot is impossible");
    refused(flagship()->arms.guns.target = flagship()->id, "aimed at");
    refused(flagship()->arms.guns.target = nobodys_ship(), "aimed at");
    refused(flagship()->arms.guns.target = id_pack(ID_WARSHIP, 99, 0), "aimed at");
    refused(flagship()->arms.parley = flagship_id(1), "hailed");
    refused(flagship()->arms.aggressive_until = -1, "part in a fight");
    refused(player(1)->charts_sold = 99, "charts");
}

TEST(attacks_on_traders) {
    refused(prey()->trader = id_pack(ID_TRADER, 99, 0), "never was");
    refused(prey()->until = world->tick, "under fire");
    refused(prey()->until = INT64_MAX, "under fire");
    refused(prey()->condition.drained = -1, "under fire");
    refused(report()->player = BUSTLE_PLAYERS, "never was");
    refused(report()->heard[0] = 1 << BUSTLE_PLAYERS, "never was");
    refused(report()->trader = flagship()->id, "never was");
    refused(report()->tick = -1, "word of an attack");
    refused(report()->tick = world->tick + 1, "word of an attack");
}

// ---- Ships

static Duty *duty(uint32_t kind) {
    EACH_SHIP (ship, player(BUSTLE_ADMIRAL))
        if (!is_flagship(ship) && duty_of(world, ship)->kind == kind) return duty_of(world, ship);
    fail_msg("no ship has the order %u", (unsigned)kind);
    return NULL;
}

#define hauler duty(ORR_ORDER_HAUL)
#define miner duty(ORR_ORDER_MINE_AND_DELIVER)
#define escort duty(ORR_ORDER_ESCORT)

static uint32_t far_lane(void) {
    uint32_t lane = 0;
    while (galaxy_gate_of(world->galaxy, flagship()->system, lane) != NO_INDEX) lane++;
    assert_true(lane < world->galaxy->lane_count);
    return lane;
}

TEST(ships) {
    refused(flagship()->on_schedule = true, "state or system");
    refused(flagship()->errand = ERRAND_JUMP + 1, "state or system");
    refused(flagship()->moved_at = -1, "clock");
    refused(flagship()->nose.x += 3, "motion");
    refused(flagship()->controls.throttle = -1, "motion");
    refused(flagship()->cargo[0] = -1, "holds");
    refused(flagship()->minerals = INT32_MAX, "holds");
    refused(flagship()->condition.strain[0] = -1, "hull");
    refused(flagship()->condition.since = world->tick + 1, "hull");
    refused(flagship()->fitting.modules[0] = 200, "module");
    refused(flagship()->target = 999, "target");
    refused(flagship()->gateway.spent = 0, "charge");
    refused(flagship()->gateway.charging = 0, "charge");
    refused(flagship()->fold.phase = FOLD_EMERGING, "fold");
}

TEST(standing_orders) {
    refused(hauler->kind = 99, "order is impossible");
    refused(miner->stage = STAGE_FLOWN + 1, "order is impossible");
    refused(miner->bound_for = STOP_COUNT, "order is impossible");
    refused(miner->obstacle = 9999, "order is impossible");
    refused(miner->goal = ORR_ROUTE_SAFEST + 1, "order is impossible");
    refused(miner->good = 1, "order is impossible");
    refused(hauler->good = MAX_GOODS, "order is impossible");
    refused(hauler->max_price = -1, "order is impossible");
    refused(escort->station = MAX_SHIPS, "order is impossible");
    refused(miner->kind = 0, "doesn't go with its order");
    refused(miner->leader = flagship()->id, "leader");
    refused(escort->leader = flagship_id(1), "leader");
    refused(miner->stops[SINK].system = 99, "stop");
    refused(miner->stops[SOURCE].slot = 0, "stop");
    refused(hauler->stops[SINK].slot = FIRST_GATE_SLOT, "stop");
    refused(escort->stops[SINK].slot = 0, "stop");
    refused(miner->until = world->tick, "not where");
    refused(miner->until++, "not where");
    refused(miner->stage = STAGE_IDLE, "not where");
    refused(miner->stage = STAGE_PLANNING, "not where");
    refused(miner->stage = STAGE_WORKING, "not where");
    refused(miner->next = MAX_STRETCHES, "not where");
    refused(duty_way(miner)->origin.system = 99, "way is impossible");
    refused(duty_way(miner)->stretches[0].drag = 0, "way is impossible");
    refused(duty_way(miner)->stretches[0].lane = far_lane(), "lane that isn't there");
}

// ---- Raids

static Raid *raid(void) {
    return raid_of(world, BUSTLE_RAIDER - 1);
}

static Foe *foe(void) {
    assert_true(raid()->live.foes[0].alive);
    return raid()->live.foes;
}

static Bolt *bolt(void) {
    assert_true(raid()->live.bolt_count > 0);
    return raid()->live.bolts;
}

TEST(raids) {
    refused(raid()->began = world->tick + 1, "yet to begin");
    refused(raid()->room = MAX_ROOMS, "rooms");
    refused(raid()->visited = 0, "rooms");
    refused(raid()->spent = UINT32_MAX, "rooms");
    refused(raid()->credits = -1, "carries");
    refused(raid()->repair_kits = 99, "carries");
    refused(raid()->upgrades[0] = 99, "carries");
    refused(raid()->drone.body.position.x = 5000, "in a wall");
    refused(raid()->drone.aim = ((Vec2){0, 0}), "controls");
    refused(raid()->drone.input = ((Vec2){1, 1}), "controls");
    refused(raid()->drone.loaded_at = INT64_MAX, "a time in a raid");
    refused(foe()->heat = 99, "too hot");
    refused(foe()->body.condition.hull_damage = 1e6, "impossible hull");
    refused(bolt()->velocity = ((Vec2){0, 0}), "shot in a raid");
    refused(bolt()->damage = -1, "shot in a raid");
    refused(player(1)->raids.unlocked = 1, "no lock");
}

// ---- What players know

static Progress *progress(void) {
    return &player(BUSTLE_ADMIRAL)->progress;
}

static SystemRecord *known_system(void) {
    return first_of(&progress()->systems);
}

static Glimpse *known_ship(void) {
    return first_of(&player(BUSTLE_ADMIRAL)->recollection.glimpses);
}

static SystemRecord *raided_system(void) {
    return table_find(&player(BUSTLE_RAIDER)->progress.systems, raid()->system);
}

TEST(progress_and_records) {
    refused(raided_system()->found = 0, "dock is undiscovered");
    refused(known_system()->first_tick = -1, "of a system");
    refused(known_system()->travelled = UINT8_MAX, "of a system");
    refused(known_system()->tethers[0] = MAX_TETHER_LEVEL + 1, "tether");
    refused(progress()->next_news = world->tick, "news is overdue");
    refused(progress()->itinerary.goal = ORR_ROUTE_SAFEST + 1, "route");
    refused(progress()->itinerary.destination = 99, "route");
    refused(progress()->researched[0] = 99, "too often");
    refused(progress()->research = ((Project){.finish = 0}), "unknown or overdue");
    refused(progress()->build = ((Project){.finish = MAX_EXACT}), "build");
    refused(progress()->won_tick = 1, "won");
    refused(progress()->objectives = UINT64_MAX, "rules lack");
    refused(known_ship()->id = system_id(0), "scanned ship");
    refused(known_ship()->system = 99, "scanned ship");
    refused(known_ship()->shown = UINT32_MAX, "scanned ship");
}

// ---- The economy

static Trader *trader(void) {
    return world->economy->traders.items;
}

TEST(traders) {
    refused(trader()->generation = UINT32_MAX, "trader's id");
    refused(trader()->credits = -1, "trader is impossible");
    refused(trader()->cargo_cost = INT64_MAX, "trader is impossible");
    refused(world->economy->traders.dues[0].step = NEVER - 1, "trader is impossible");
    refused(world->economy->traders.dues[0].step += 200, "takes so long");
    refused(trader()->fate.branch = MAX_ROUTES, "no such route");
    refused(trader()->plan.origin = 999, "plan");
    refused(trader()->plan.destination = 999, "plan");
    refused(trader()->plan.filed = 999, "plan");
    refused(trader()->plan.good = MAX_GOODS, "plan");
    refused(trader()->plan.expected = -1, "plan");
    refused(trader()->plan.group = 99, "plan");
}

static int stir_frontier(void **state) {
    (void)state;
    busy = bustling(0, NULL);
    return 0;
}

// Its gates need no keys, so its whole fleet is under way.
static int stir_trader(void **state) {
    (void)state;
    busy = bustling(2, NULL);
    return 0;
}

static int free_the_world(void **state) {
    (void)state;
    orr_world_free(busy);
    return 0;
}

#define IN(preset, test) cmocka_unit_test_setup_teardown(test, stir_##preset, free_the_world)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN(frontier, the_records_that_the_tests_add_are_possible),
        IN(frontier, packs),
        IN(frontier, rolls_and_scars),
        IN(frontier, shots_and_arms),
        IN(frontier, attacks_on_traders),
        IN(frontier, ships),
        IN(trader, standing_orders),
        IN(frontier, raids),
        IN(frontier, progress_and_records),
        IN(frontier, traders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
