// A scenario for each thing that a doctrine promises.
#include "combat/fights.h"

// ---- Pirates

#define load(world, id, good, units)                                                               \
    give(world, ORR_GIVE_CARGO, .ship = (id), .item = (good), .amount = (units))
#define PRICES "goods.ore.price=10", "goods.food.price=1000"
#define good_named(world, key) item_with_key(world, ORR_CATALOG_GOODS, key)

// The flagship is nearest and has the most units, but a hauler's few are worth more.
static orr_id pirates_choose(orr_world *world, orr_id *hauler) {
    *hauler = station(world, "hauler", -800);
    load(world, 0, good_named(world, "ore"), 50);
    load(world, *hauler, good_named(world, "food"), 2);
    const orr_id pirate = spawn(world, "pirates", 2000, 1);
    step(world, 1);
    const orr_id target = warship(world, pirate).target;
    orr_world_free(world);
    return target;
}

TEST(pirates_with_a_cargo_scanner_pick_the_richest_hold) {
    orr_id hauler;
    const orr_id scanned = pirates_choose(clearing(PRICES), &hauler);
    assert_int_equal(scanned, hauler);
    assert_int_equal(
        pirates_choose(clearing(PRICES, "ship_templates.raider.modules=[\"autocannon\"]"), &hauler),
        id_pack(ID_SHIP, 0, 0));
}

TEST(pirates_leave_an_empty_hold_alone) {
    orr_world *world = clearing(TOUGH);
    const orr_id pirate = spawn(world, "pirates", 1000, 3);
    step(world, 600);
    assert_int_equal(warship(world, pirate).stance, ORR_STANCE_LOITERING);
    refuses(world, ORR_NO_DEMAND, "nobody", ORR_PAY_OFF);
    load(world, 0, 1, 1);
    await_event(world, ORR_EVENT_HAILED, 5);
    orr_world_free(world);
}

TEST(pirates_leave_when_paid_off_and_attack_when_not) {
    orr_world *world = clearing(TOUGH);
    load(world, 0, 1, 40);
    load(world, 0, 2, 1);
    const orr_id pirate = spawn(world, "pirates", 2900, 3);
    const orr_event demand = await_event(world, ORR_EVENT_HAILED, 100);
    assert_true(demand.item == ORR_ANSWER_DEMAND && demand.target == pirate && demand.amount == 11);
    const orr_parley parley = read_row(orr_parley, world, ORR_VIEW_PARLEY);
    assert_true(parley.tribute == 11 && strstr(parley.words, "quarter"));

    orr_world *stubborn = clone_world(world);
    assert_int_equal(await_event(stubborn, ORR_EVENT_ENGAGED, 200).tick, demand.tick + 100);
    await_event(stubborn, ORR_EVENT_DAMAGED, 100);
    give(stubborn, ORR_PAY_OFF);
    step(stubborn, 101);
    assert_int_equal(warship_count(stubborn), 0);
    orr_world_free(stubborn);

    give(world, ORR_PAY_OFF);
    assert_int_equal(the_ship(world).cargo, 30);
    refuses(world, ORR_NO_DEMAND, "nobody", ORR_PAY_OFF);
    step(world, 50);
    assert_true(range_of(world, pirate) > 3000);
    step(world, 600);
    assert_int_equal(warship_count(world), 0);
    assert_int_equal(times_told(world, DAMAGED), 0);
    orr_world_free(world);
}

// ---- Watchers

#define SCANNERS "\"cargo_scanner\", \"battle_scanner\""

TEST(watchers_hold_still_track_the_player_and_never_hail_or_fire_first) {
    orr_world *world = clearing(ARMED(BEAM "," SCANNERS));
    load(world, 0, 1, 50);
    const orr_id watcher = spawn(world, "watchers", 700, 3);
    const orr_warship posted = warship(world, nth_of_pack(watcher, 2));
    for (int leg = 0; leg < 12; leg++) {
        give(world, ORR_FLY_TO, .x = 700 + 600 * cos(leg), .y = CLEARING + 600 * sin(leg));
        for (int tick = 0; tick < 40; tick++) {
            step(world, 1);
            const orr_warship now = warship(world, posted.id);
            const orr_ship ship = the_ship(world);
            assert_true(now.x == posted.x && now.y == posted.y &&
                        now.stance == ORR_STANCE_WATCHING);
            assert_near(now.heading, atan2(ship.y - now.y, ship.x - now.x), 1e-9);
        }
    }
    assert_int_equal(times_told(world, HAILED), 0);
    give(world, ORR_SCAN_SHIP, .target = watcher, .option = ORR_SCANNER_HOLD);
    give(world, ORR_ATTACK, .target = spawn(world, "pirates", 900, 1));
    step(world, 6000);
    assert_int_equal(times_told(world, WRECKED), 1);
    for (uint32_t member = 0; member < 3; member++)
        assert_int_equal(hits_from(world, nth_of_pack(watcher, member)), 0);
    orr_event hail = {0};
    assert_true(!events_of_kind(world, ORR_EVENT_HAILED, &hail) || hail.target != watcher);
    orr_world_free(world);
}

TEST(shooting_or_battle_scanning_a_watcher_provokes_it) {
    const orr_command affronts[] = {*A_COMMAND(ORR_ATTACK),
                                    *A_COMMAND(ORR_SCAN_SHIP, .option = ORR_SCANNER_BATTLE)};
    for (size_t i = 0; i < COUNT_OF(affronts); i++) {
        orr_world *world = clearing(ARMED(CANNON "," SCANNERS));
        station(world, "scout", 90000); // or the system would be emptied
        orr_command affront = affronts[i];
        affront.target = spawn(world, "watchers", i ? 14000 : 1000, 1);
        step(world, 100);
        assert_ok(order(world, &affront, NULL));
        await_event(world, ORR_EVENT_ENGAGED, 2);
        await_event(world, ORR_EVENT_DESTROYED, 300);
        await_stance(world, affront.target, ORR_STANCE_LOITERING, 2);
        orr_world_free(world);
    }
}

TEST(one_watcher_outfights_three_frigates) {
    orr_world *world = clearing(TOUGH);
    const orr_id watcher = spawn(world, "watchers", 5000, 1);
    for (int i = 0; i < 3; i++)
        give(world, ORR_ATTACK, .ship = station(world, "frigate", 4000 + 50 * i),
             .target = watcher);
    step(world, 600);
    assert_int_equal(times_told(world, DESTROYED), 3);
    assert_near(left_of(world, watcher).hull, 1500, 0);
    orr_world_free(world);
}

TEST(every_scan_of_a_watcher_reads_unknown) {
    orr_world *world = clearing(ARMED(SCANNERS), TOUGH);
    const orr_id watcher = spawn(world, "watchers", 3000, 1);
    const orr_blip blip = in_sight(world, watcher);
    assert_true(blip.kind == ORR_BLIP_WARSHIP && !blip.shown && !blip.model && blip.max_hull == 0);
    assert_string_equal(blip.name, "unknown");
    assert_string_equal(blip.pilot, "unknown");
    assert_string_equal(blip.ship_class, "unknown");
    const orr_warship row = read_row(orr_warship, world, ORR_VIEW_WARSHIPS);
    assert_true(row.id == watcher && !row.doctrine && !row.model);
    for (uint32_t probe = ORR_SCANNER_HOLD; probe <= ORR_SCANNER_BATTLE; probe++) {
        orr_event scan;
        give(world, ORR_SCAN_SHIP, .target = watcher, .option = probe);
        events_of_kind(world, ORR_EVENT_SCANNED, &scan);
        assert_true(scan.item == 0 && scan.value == 0);
    }
    orr_world_free(world);
}

static int64_t deal(orr_world *world, uint32_t which) {
    const int64_t before = the_ship(world).credits;
    give(world, ORR_TRADE_DATA, .option = which);
    return the_ship(world).credits - before;
}

TEST(hailing_a_watcher_opens_a_trade_in_market_and_chart_data) {
    orr_world *world =
        clearing("discovery.enabled=true", "combat.doctrines.watchers.trade.reach=1");
    const orr_id watcher = spawn(world, "watchers", 3000, 1);
    refuses(world, ORR_NOT_OFFERED, "hailed", ORR_TRADE_DATA, .option = ORR_DEAL_BUY_MARKETS);
    assert_int_equal(count_rows(world, ORR_VIEW_DATA_OFFERS), 0);
    step(world, 333);
    give(world, ORR_HAIL, .target = watcher);
    assert_int_equal(read_row(orr_parley, world, ORR_VIEW_PARLEY).answer, ORR_ANSWER_OFFER);
    assert_int_equal(count_rows(world, ORR_VIEW_DATA_OFFERS), 3);

    size_t count;
    orr_lane *lanes = read_rows(orr_lane, &count, world, ORR_INSPECT_LANES, .target = 1);
    const orr_id next = lanes->a + lanes->b - 1;
    const int64_t systems = (int64_t)count + 1;
    free(lanes);
    assert_int_equal(deal(world, ORR_DEAL_BUY_CHARTS), -400 * systems);
    assert_int_equal(count_rows(world, ORR_VIEW_OBJECTS, .target = next),
                     count_rows(world, ORR_INSPECT_OBJECTS, .target = next));
    assert_int_equal(deal(world, ORR_DEAL_BUY_MARKETS), -50 * systems);
    orr_known_price *prices =
        read_rows(orr_known_price, &count, world, ORR_VIEW_PRICES, .target = next);
    assert_true(count > 0);
    for (size_t i = 0; i < count; i++) assert_int_equal(prices[i].tick, 333);
    free(prices);

    const int64_t visited = (int64_t)read_row(orr_career, world, ORR_VIEW_CAREER).systems_visited;
    assert_int_equal(deal(world, ORR_DEAL_SELL_CHARTS), 150 * visited);
    world = reload_world(world);
    refuses(world, ORR_NOT_OFFERED, "no system", ORR_TRADE_DATA, .option = ORR_DEAL_SELL_CHARTS);
    give(world, ORR_GIVE_CREDITS, .amount = -the_ship(world).credits);
    refuses(world, ORR_NOT_ENOUGH_CREDITS, "more", ORR_TRADE_DATA, .option = ORR_DEAL_BUY_MARKETS);
    orr_world_free(world);
}

// ---- Optimizers

TEST(optimizers_are_one_core_and_two_to_six_drones) {
    orr_world *world = clearing(TOUGH);
    const uint32_t core = item_with_key(world, ORR_CATALOG_SHIP_TEMPLATES, "optimizer_core");
    uint32_t sizes = 0;
    for (int pack = 0; pack < 40; pack++) {
        const orr_id leader = spawn(world, "optimizers", 50000, 0);
        assert_int_equal(warship(world, leader).model, core);
        uint32_t drones = 0;
        while (warship(world, nth_of_pack(leader, drones + 1)).model == core + 1) drones++;
        sizes |= 1U << drones;
    }
    assert_int_equal(sizes, 0x7c);
    orr_world_free(world);
}

TEST(optimizers_close_to_scan_range_and_hold_there_before_they_judge) {
    orr_world *world = clearing(TOUGH);
    const orr_id core = spawn(world, "optimizers", 3400, 4);
    await_stance(world, core, ORR_STANCE_CLOSING, 1);
    await_stance(world, core, ORR_STANCE_HOLDING, 100);
    step(world, 119);
    assert_near(range_of(world, core), 1800, 1);
    assert_true(warship(world, core).vx == 0 && times_told(world, DAMAGED) == 0);
    await_stance(world, core, ORR_STANCE_DISABLING, 1);
    orr_world_free(world);
}

// The flagship has fired first at a pirate far away, or has not.
static uint32_t verdict_on(orr_world *world, bool aggressive) {
    if (aggressive) {
        give(world, ORR_ATTACK, .target = spawn(world, "pirates", -800, 1));
        await_event(world, ORR_EVENT_WRECKED, 200);
    }
    const orr_id core = spawn(world, "optimizers", 1900, 3);
    step(world, 125);
    const uint32_t stance = warship(world, core).stance;
    orr_world_free(world);
    return stance;
}

#define SPARE_SHRINES                                                                              \
    ("{\"tags\": {\"shrine\": {}}, \"ship\": {\"tags\": [\"shrine\"]}, \"combat\": "               \
     "{\"doctrines\":"                                                                             \
     "{\"optimizers\": {\"verdicts\": [{\"tags\": [\"shrine\"], \"response\": \"leave\"}]}}}}")

TEST(optimizers_judge_by_the_tags_in_the_rules) {
    assert_int_equal(verdict_on(clearing(TOUGH, ARMED(BEAM)), true), ORR_STANCE_ATTACKING);
    assert_int_equal(verdict_on(clearing(TOUGH, ARMED(BEAM)), false), ORR_STANCE_DISABLING);
    assert_int_equal(verdict_on(clearing(TOUGH, ARMED(BEAM), "combat.aggression=5"), true),
                     ORR_STANCE_DISABLING);
    assert_int_equal(verdict_on(clearing(SPARE_SHRINES), false), ORR_STANCE_LEAVING);
}

TEST(a_threat_meets_the_focused_fire_of_all) {
    orr_world *world = clearing(TOUGH);
    const orr_id threat = station(world, "frigate", 300),
                 core = spawn(world, "optimizers", 1500, 7);
    give(world, ORR_ATTACK, .ship = threat, .target = core);
    await_event(world, ORR_EVENT_ENGAGED, 3);
    for (uint32_t member = 0; member < 7; member++)
        assert_int_equal(warship(world, nth_of_pack(core, member)).target, threat);
    assert_int_equal(await_event(world, ORR_EVENT_DESTROYED, 200).ship, threat);
    for (uint32_t member = 0; member < 7; member++)
        assert_true(hits_from(world, nth_of_pack(core, member)) > 0);
    assert_near(the_arms(world).hull, 100000, 0);
    orr_world_free(world);
}

TEST(salvage_is_disabled_worn_down_grappled_and_lost) {
    orr_world *world = clearing(ARMED(BEAM), "ship.stats.hull=400", "ship.stats.speed=100");
    const orr_id core = spawn(world, "optimizers", 1900, 5);
    await_event(world, ORR_EVENT_ENGAGED, 200);
    give(world, ORR_STEER, .x = 1.5, .value = 1);
    assert_int_equal(await_event(world, ORR_EVENT_DISABLED, 200).item, ORR_AIM_ENGINES);
    refuses(world, ORR_ENGINES_DISABLED, "until tick", ORR_FLY_TO, .x = 0);
    assert_int_equal(await_event(world, ORR_EVENT_DISABLED, 200).item, ORR_AIM_WEAPONS);
    assert_true(the_arms(world).hull > 150);

    const orr_event grapple = await_event(world, ORR_EVENT_GRAPPLED, 200);
    assert_true(grapple.target == core && range_of(world, core) < 300);
    assert_true(the_ship(world).vx == 0 && the_ship(world).vy == 0);
    assert_int_equal(the_arms(world).capture_tick, grapple.tick + 300);
    for (int tick = 0; tick < 299; tick++) {
        step(world, 1);
        assert_near(the_arms(world).hull, 0.15 * 400, 1e-9);
        refuses(world, ORR_ENGINES_DISABLED, "", ORR_STEER, .value = 1);
    }
    await_event(world, ORR_EVENT_CAPTURED, 1);
    assert_int_equal(the_ship(world).state, ORR_SHIP_DESTROYED);
    orr_world_free(world);
}

// A ship with one great shot, which optimizers can't see. It holds its fire until it is told.
#define SNIPER DOOM, "ship_templates.scout.modules=[\"doom\"]", "modules.doom.weapon.range=50000"

static void snipe(orr_world *world, orr_id target) {
    give(world, ORR_ATTACK, .ship = station(world, "scout", -30000), .target = target);
    assert_int_equal(await_event(world, ORR_EVENT_WRECKED, 1).target, target);
}

TEST(without_the_core_the_drones_cannot_capture) {
    orr_world *world = clearing(SNIPER);
    const orr_id core = spawn(world, "optimizers", 1900, 5);
    await_event(world, ORR_EVENT_GRAPPLED, 500);
    step(world, 100);
    snipe(world, core);
    await_stance(world, nth_of_pack(core, 1), ORR_STANCE_LEAVING, 1);
    assert_int_equal(the_arms(world).capture_tick, 0);
    step(world, 600);
    assert_true(warship_count(world) == 0 && times_told(world, CAPTURED) == 0);
    give(world, ORR_FLY_TO, .x = 0);
    orr_world_free(world);
}

TEST(drones_that_had_judged_a_threat_fight_on_singly) {
    orr_world *world = clearing(SNIPER, TOUGH, ARMED(BEAM), "ship_templates.hauler.stats.hull=1e5");
    const orr_id core = spawn(world, "optimizers", 800, 7);
    give(world, ORR_ATTACK, .target = core);
    step(world, 2);
    // One hauler is put beside each of two drones.
    orr_id haulers[2];
    for (uint32_t i = 0; i < 2; i++) {
        const orr_warship drone = warship(world, nth_of_pack(core, 3 + 2 * i));
        haulers[i] = new_ship(world, 0, "hauler");
        give(world, ORR_PLACE_SHIP, .ship = haulers[i], .x = drone.x, .y = drone.y);
    }
    snipe(world, core);
    step(world, 100);
    for (uint32_t i = 0; i < 2; i++) {
        const orr_warship drone = warship(world, nth_of_pack(core, 3 + 2 * i));
        assert_true(drone.stance == ORR_STANCE_ATTACKING && drone.leader == 0);
        assert_int_equal(drone.target, haulers[i]);
        assert_true(arms_of(world, haulers[i]).hull < 1e5 - 50);
    }
    orr_world_free(world);
}

TEST(every_scan_of_an_optimizer_shows_everything) {
    orr_world *world = clearing(TOUGH);
    const orr_id core = spawn(world, "optimizers", 9000, 3),
                 pirate = spawn(world, "pirates", 9000, 1);
    const orr_blip blip = in_sight(world, core);
    assert_int_equal(blip.shown, ORR_SCAN_IDENTITY | ORR_SCAN_HOLD | ORR_SCAN_BATTLE);
    assert_near(blip.max_hull, 200, 0);
    assert_int_equal(count_rows(world, ORR_VIEW_SCANNED_MODULES, .target = core), 3);
    assert_int_equal(in_sight(world, pirate).shown, ORR_SCAN_IDENTITY);
    orr_world_free(world);
}

TEST(a_hail_to_optimizers_is_answered_and_changes_nothing) {
    orr_world *world = clearing(TOUGH);
    const orr_id core = spawn(world, "optimizers", 3000, 4);
    orr_world *silent = clone_world(world);
    for (int round = 0; round < 10; round++) {
        orr_event answer;
        give(world, ORR_HAIL, .target = core);
        events_of_kind(world, ORR_EVENT_ANSWERED, &answer);
        assert_true(answer.item == ORR_ANSWER_GREETING && answer.tick == the_tick(world));
        step(world, 30);
        step(silent, 30);
        const orr_warship hailed = warship(world, core), other = warship(silent, core);
        assert_memory_equal(&hailed, &other, sizeof hailed);
        assert_near(the_arms(world).hull, the_arms(silent).hull, 0);
    }
    assert_non_null(strstr(read_row(orr_parley, world, ORR_VIEW_PARLEY).words, "noted"));
    orr_world_free(silent);
    orr_world_free(world);
}

// ---- Fold hunters

TEST(only_the_leader_folds_and_hunts_with_the_usual_charge_and_drain) {
    orr_world *world = clearing(TOUGH);
    const orr_id leader = spawn(world, "fold_hunters", 5500, 4);
    step(world, 1);
    assert_int_equal(warship(world, leader).fold_tick, 1 + 30);
    assert_near(left_of(world, leader).capacitor, 0, 0);
    uint32_t locked = 0, leaps = 0;
    for (int tick = 0; tick < 300; tick++) {
        orr_warship before[4];
        for (uint32_t i = 0; i < 4; i++) before[i] = warship(world, nth_of_pack(leader, i));
        step(world, 1);
        for (uint32_t i = 0; i < 4; i++) {
            const orr_warship now = warship(world, before[i].id);
            const bool leapt = hypot(now.x - before[i].x, now.y - before[i].y) > 60;
            assert_true(i == 0 || (!leapt && !now.folding && !now.fold_tick));
            locked += now.folding;
            leaps += leapt;
            if (leapt) assert_true(the_tick(world) == 38 && range_of(world, leader) <= 600);
        }
    }
    assert_true(leaps == 1 && locked == 14 && hits_from(world, leader) > 0);
    const orr_warship head = warship(world, leader);
    for (uint32_t i = 1; i < 4; i++) {
        const orr_warship hound = warship(world, nth_of_pack(leader, i));
        assert_true(hypot(hound.x - head.x, hound.y - head.y) < 350);
        assert_int_equal(hits_from(world, hound.id), 0);
    }
    orr_world_free(world);
}

TEST(folds_are_short_and_land_at_random_near_their_aim) {
    orr_world *world = clearing(TOUGH, "combat.doctrines.fold_hunters.hunt.fold_range=3000");
    enum { PACKS = 40 };
    orr_id leaders[PACKS];
    for (int i = 0; i < PACKS; i++) leaders[i] = spawn(world, "fold_hunters", 5500, 1);
    step(world, 38);
    double squares = 0;
    int north = 0;
    for (int i = 0; i < PACKS; i++) {
        const orr_warship landed = warship(world, leaders[i]);
        const double miss = hypot(landed.x - 2500, landed.y - CLEARING);
        assert_true(miss <= 600);
        squares += miss * miss / (600 * 600);
        north += landed.y < CLEARING;
    }
    assert_near(squares / PACKS, 0.5, 0.15);
    assert_in_range(north, 10, 30);
    orr_world_free(world);
}

TEST(the_hunt_stops_while_an_ally_is_near) {
    orr_world *world = clearing(TOUGH);
    const orr_id leader = spawn(world, "fold_hunters", 5500, 3);
    step(world, 20);
    assert_true(warship(world, leader).fold_tick > 0);
    const orr_id ally = station(world, "scout", -2400);
    for (int tick = 0; tick < 300; tick++) {
        step(world, 1);
        const orr_warship now = warship(world, leader);
        assert_true(now.stance == ORR_STANCE_LOITERING && !now.fold_tick && now.x == 5500);
    }
    give(world, ORR_FLY_TO, .ship = ally, .x = -2600, .y = CLEARING);
    await_event(world, ORR_EVENT_DAMAGED, 200);
    give(world, ORR_FLY_TO, .ship = ally, .x = -1000, .y = CLEARING);
    step(world, 20);
    const uint32_t hits = times_told(world, DAMAGED);
    step(world, 300);
    assert_int_equal(times_told(world, DAMAGED), hits);
    orr_world_free(world);
}

TEST(another_players_ship_is_an_ally_too) {
    orr_world *world = clearing_from(make_rules("trader", FIGHTS, TOUGH), 2);
    put(world, RIVAL, 1, -2400);
    const orr_id leader = spawn(world, "fold_hunters", 5500, 2);
    step(world, 50);
    assert_int_equal(warship(world, leader).stance, ORR_STANCE_LOITERING);
    put(world, RIVAL, 1, -2600);
    await_stance(world, leader, ORR_STANCE_ATTACKING, 2);
    orr_world_free(world);
}

TEST(hounds_return_fire) {
    orr_world *world = clearing(TOUGH, ARMED(BEAM));
    const orr_id leader = spawn(world, "fold_hunters", 700, 2);
    give(world, ORR_ATTACK, .target = leader);
    step(world, 40);
    assert_true(hits_from(world, nth_of_pack(leader, 1)) > 0);
    orr_world_free(world);
}

// ---- Every doctrine

TEST(a_pack_gives_up_past_its_leash_unless_it_was_provoked) {
    for (int provoked = 0; provoked < 2; provoked++) {
        orr_world *world = clearing(TOUGH, ARMED(BEAM), "combat.doctrines.optimizers.leash=2000");
        const orr_id core = spawn(world, "optimizers", 800, 3);
        if (provoked) give(world, ORR_ATTACK, .target = core);
        step(world, 3);
        give(world, ORR_CEASE_FIRE);
        assert_int_equal(warship(world, core).target, the_ship(world).id);
        put(world, 0, 1, -1300);
        step(world, 100);
        const orr_warship now = warship(world, core);
        assert_int_equal(now.stance, provoked ? ORR_STANCE_ATTACKING : ORR_STANCE_LOITERING);
        assert_true(provoked ? now.x < 0 : now.x == 800);
        orr_world_free(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pirates_with_a_cargo_scanner_pick_the_richest_hold),
        cmocka_unit_test(pirates_leave_an_empty_hold_alone),
        cmocka_unit_test(pirates_leave_when_paid_off_and_attack_when_not),
        cmocka_unit_test(watchers_hold_still_track_the_player_and_never_hail_or_fire_first),
        cmocka_unit_test(shooting_or_battle_scanning_a_watcher_provokes_it),
        cmocka_unit_test(one_watcher_outfights_three_frigates),
        cmocka_unit_test(every_scan_of_a_watcher_reads_unknown),
        cmocka_unit_test(hailing_a_watcher_opens_a_trade_in_market_and_chart_data),
        cmocka_unit_test(optimizers_are_one_core_and_two_to_six_drones),
        cmocka_unit_test(optimizers_close_to_scan_range_and_hold_there_before_they_judge),
        cmocka_unit_test(optimizers_judge_by_the_tags_in_the_rules),
        cmocka_unit_test(a_threat_meets_the_focused_fire_of_all),
        cmocka_unit_test(salvage_is_disabled_worn_down_grappled_and_lost),
        cmocka_unit_test(without_the_core_the_drones_cannot_capture),
        cmocka_unit_test(drones_that_had_judged_a_threat_fight_on_singly),
        cmocka_unit_test(every_scan_of_an_optimizer_shows_everything),
        cmocka_unit_test(a_hail_to_optimizers_is_answered_and_changes_nothing),
        cmocka_unit_test(only_the_leader_folds_and_hunts_with_the_usual_charge_and_drain),
        cmocka_unit_test(folds_are_short_and_land_at_random_near_their_aim),
        cmocka_unit_test(the_hunt_stops_while_an_ally_is_near),
        cmocka_unit_test(another_players_ship_is_an_ally_too),
        cmocka_unit_test(hounds_return_fire),
        cmocka_unit_test(a_pack_gives_up_past_its_leash_unless_it_was_provoked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
