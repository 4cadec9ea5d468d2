// What fights may change of traders, and that they run alike however a world is stepped or saved.
#include "combat/fights.h"
#include "support/saves.h"
#include "world/presence/sweeps.h"
#include "world/presence/theatres.h"

#define WAR                                                                                        \
    "combat.hostiles=true", "combat.period=60", "combat.spawns.lane_pirates.chance=0.5",           \
        "combat.spawns.lane_pirates.at_home=true",                                                 \
        ("{\"combat\": {\"spawns\": {\"hunters\": {\"doctrine\": \"fold_hunters\", \"site\":"      \
         "\"planet\", \"chance\": 0.3, \"at_home\": true}, \"cores\": {\"doctrine\":"              \
         "\"optimizers\", \"site\": \"gate\", \"chance\": 0.3}, \"eyes\": {\"doctrine\":"          \
         "\"watchers\", \"site\": \"planet\", \"chance\": 0.3}}}}"),                               \
        ARMED(BEAM "," CANNON ", \"battle_scanner\""), "ship.stats.hull=1500",                     \
        "clock.event_ring=16"

static orr_world *war(uint32_t seed, const orr_allocator *allocator) {
    orr_rules *rules = make_rules("trader", FIGHTS, WAR, "galaxy.systems=4", "orbits.enabled=true",
                                  "black_holes.enabled=true");
    orr_world *world =
        world_with(.seed = nth_seed(seed), .rules = rules, .players = 2, .allocator = allocator);
    orr_rules_free(rules);
    give(world, ORR_GIVE_CARGO, .item = 1, .amount = 40);
    give(world, ORR_ESCORT, .ship = new_ship(world, 0, "corvette"));
    new_ship(world, RIVAL, "frigate");
    return world;
}

// A legal order of flight or of combat, which is aimed at no trader.
static Move war_move(const orr_world *world, Random *random) {
    static const uint32_t kinds[] = {ORR_APPROACH, ORR_APPROACH, ORR_JUMP,       ORR_DOCK,
                                     ORR_MINE,     ORR_ATTACK,   ORR_CEASE_FIRE, ORR_PAY_OFF,
                                     ORR_HAIL,     ORR_STEER,    ORR_SCAN_SHIP,  ORR_KEEP_WATCH};
    for (;;) {
        Move move = {.player = 1 + random_below(random, 2)};
        move.ticks = 1 + random_below(random, 150);
        const orr_id flagship = id_pack(ID_SHIP, move.player - 1, 0);
        if (true_ship(world, flagship).state == ORR_SHIP_DESTROYED)
            return (Move){ORR_HOST, *A_COMMAND(ORR_RESPAWN_SHIP, .ship = flagship), 1};
        size_t count;
        orr_command *legal = legal_commands(world, move.player,
                                            kinds[random_below(random, COUNT_OF(kinds))], &count);
        if (count) move.command = legal[random_below(random, (uint32_t)count)];
        free(legal);
        if (move.command.kind == ORR_STEER) move.command.value = 1;
        if (move.command.kind == ORR_ATTACK) move.command.option = random_below(random, 3);
        if (count && id_index(move.command.target, ID_TRADER) == NO_INDEX) return move;
        if (!count && random_chance(random, 0.01))
            return (Move){move.player, *A_COMMAND(ORR_CEASE_FIRE), move.ticks};
    }
}

static void wake_everything(orr_world *world) {
    assert_true(theatres_reserve(world));
    EACH_RECORD (Theatre, theatre, &world->combat.theatres) theatre_wake(world, theatre->system);
    world->doubted = WHOLE_BRACKET;
    sweeps_wake(world, NULL);
}

typedef struct Reloads {
    uint32_t in_fights, in_folds;
} Reloads;

// Runs one tick awake, and may then load or copy the world, the more likely in a fight or a fold.
static orr_world *step_restlessly(orr_world *world, Random *random, Reloads *reloads) {
    wake_everything(world);
    step(world, 1);
    bool folding = false;
    EACH_RECORD (const Pack, pack, &world->combat.packs) folding |= pack->fold.phase != FOLD_NONE;
    const bool fighting = world->combat.shots.count > 0;
    if (!random_chance(random, 0.001 + 0.01 * fighting + 0.03 * folding)) return world;
    reloads->in_folds += folding;
    reloads->in_fights += fighting;
    world = reload_world(world);
    orr_world *copy = clone_world(world);
    orr_world_free(world);
    return copy;
}

TEST(fights_run_alike_however_they_are_stepped_and_leave_history_alone) {
    Reloads reloads = {0};
    for (uint32_t seed = 0; seed < combat_seeds(6); seed++) {
        orr_world *world = war(seed, NULL), *woken = clone_world(world), *idle = clone_world(world);
        Random random = {seed}, restless = {~(uint64_t)seed};
        for (int round = 0; round < 60; round++) {
            const Move move = war_move(world, &random);
            make_move(world, &move);
            assert_ok(give_move(woken, &move, NULL));
            for (uint64_t tick = 0; tick < move.ticks; tick++)
                woken = step_restlessly(woken, &restless, &reloads);
            assert_same_state(world, woken);
            assert_sound(world, ORR_VERIFY_QUICK);
        }
        assert_true(same_saves(world, woken));
        step(idle, the_tick(world));
        assert_int_equal(orr_world_history_hash(world), orr_world_history_hash(idle));
        orr_world_free(idle);
        orr_world_free(woken);
        orr_world_free(world);
    }
    assert_true(reloads.in_fights > 0 && reloads.in_folds > 0);
}

// With one player, nothing but the worked-out times calls for a sweep.
TEST(a_fleet_on_schedule_meets_and_sees_the_same_however_little_is_woken) {
    static const uint32_t kinds[] = {ORR_HAUL, ORR_MINE_AND_DELIVER, ORR_KEEP_WATCH};
    static const char *const models[] = {"hauler", "miner", "scout", "corvette"};
    orr_rules *rules = make_rules("trader", FIGHTS, WAR, "galaxy.systems=4", "traders.count=0");
    Reloads reloads = {0};
    uint64_t orders = 0, records = 0;
    for (uint32_t seed = 0; seed < combat_seeds(4); seed++) {
        orr_world *world = world_with(.seed = nth_seed(seed), .rules = rules);
        for (size_t i = 0; i < COUNT_OF(models); i++) new_ship(world, 0, models[i]);
        orr_world *woken = clone_world(world);
        Random random = {seed};
        for (int round = 0; round < 12; round++) {
            size_t count;
            orr_command *legal = legal_commands(world, 1, kinds[round % 3], &count);
            const Move move = {1,
                               count ? legal[random_below(&random, (uint32_t)count)]
                                     : *A_COMMAND(ORR_CEASE_FIRE),
                               300};
            free(legal);
            assert_int_equal(give_move(world, &move, NULL), give_move(woken, &move, NULL));
            step(world, move.ticks);
            for (uint64_t tick = 0; tick < move.ticks; tick++)
                woken = step_restlessly(woken, &random, &reloads);
            assert_same_state(world, woken);
            assert_true(same_saves(world, woken));
            orders += count_rows(world, ORR_VIEW_STANDING_ORDERS);
            records += count_rows(world, ORR_VIEW_LAST_KNOWN);
        }
        orr_world_free(woken);
        orr_world_free(world);
    }
    assert_true(orders > 0 && records > 0);
    orr_rules_free(rules);
}

TEST(a_step_that_runs_out_of_memory_can_be_taken_up_again) {
    Counter counter;
    counter_start(&counter);
    orr_world *world = war(1, NULL), *starved = war(1, &counter.allocator);
    Random random = {1};
    uint32_t failures = 0;
    for (int round = 0; round < 30; round++) {
        const Move move = war_move(world, &random);
        make_move(world, &move);
        counter.fail_at = 0;
        assert_ok(give_move(starved, &move, NULL));
        for (uint64_t spared = 1; orr_world_tick(starved) < orr_world_tick(world); spared++) {
            counter.fail_at = counter.calls + spared;
            failures += orr_world_step(starved, orr_world_tick(world) - orr_world_tick(starved),
                                       NULL, NULL) == ORR_OUT_OF_MEMORY;
        }
        assert_same_state(world, starved);
    }
    assert_true(failures > 3);
    orr_world_free(starved);
    orr_world_free(world);
    assert_int_equal(counter.blocks, 0);
}

TEST(a_damaged_save_of_a_fight_is_refused_or_runs_soundly) {
    orr_world *world =
        clearing(TOUGH, ARMED(CANNON), "economy.enabled=false", "clock.event_ring=8");
    spawn(world, "fold_hunters", 5000, 2);
    give(world, ORR_ATTACK, .target = spawn(world, "optimizers", 1000, 2));
    step(world, 3);
    const Blob save = save_world(world), wars = save_section(save, "WARS");
    uint32_t refused = 0;
    Random random = {7};
    for (uint32_t round = 0; round < 40 * combat_seeds(8); round++) {
        unsigned char *byte = wars.bytes + random_below(&random, (uint32_t)wars.length);
        const unsigned char flip = (unsigned char)(1U << random_below(&random, 8));
        *byte ^= flip;
        save_seal(save);
        orr_world *loaded = NULL;
        if (orr_world_load(save.bytes, save.length, NULL, &loaded, NULL) == ORR_OK) {
            step(loaded, 50);
            assert_sound(loaded, 0);
        }
        refused += !loaded;
        orr_world_free(loaded);
        *byte ^= flip;
    }
    assert_true(refused > 0);
    free(save.bytes);
    orr_world_free(world);
}

// ---- Attacks on traders

#define TRADERS_AND_GUNS                                                                           \
    "traders.count=60", DOOM, "modules.doom.weapon.range=1e5", ARMED("\"doom\"")
#define true_trader(world, id) read_row(orr_trader, world, ORR_INSPECT_TRADERS, .target = (id))

// Puts the flagship beside a laden trader that has some way to fly in its system.
static orr_id stalk_trader(orr_world *world) {
    for (orr_id found = 0;; step(world, 20)) {
        size_t count;
        orr_sighting *seen = read_rows(orr_sighting, &count, world, ORR_VIEW_TRADERS);
        for (const orr_sighting *at = seen; at < seen + count && !found; at++) {
            const orr_trader trader = true_trader(world, at->trader);
            if (at->state != ORR_TRADER_FLYING || fabs(at->progress - 0.4) > 0.2 ||
                trader.amount < 10 || id_index(trader.destination, ID_OBJECT) == 0)
                continue;
            found = at->trader;
            give(world, ORR_PLACE_SHIP, .x = at->x + 100, .y = at->y);
        }
        free(seen);
        if (found) return found;
        assert_true(the_tick(world) < 100000);
    }
}

static bool is_pending(const orr_world *world, orr_id trader) {
    size_t count;
    orr_pending *rows = read_rows(orr_pending, &count, world, ORR_VIEW_PENDING);
    bool found = false;
    for (size_t i = 0; i < count; i++) found |= rows[i].trader == trader;
    free(rows);
    return found;
}

// What the ledger of the trip's destination says that it brought.
static int64_t await_delivery(orr_world *world, orr_trader trader) {
    for (orr_trader now = trader; now.trip == trader.trip; step(world, 10))
        assert_ok(ask(world, A_QUERY(ORR_INSPECT_TRADERS, .target = trader.id),
                      &(orr_rows)ORR_ROW(&now)));
    size_t count;
    orr_arrival *ledger =
        read_rows(orr_arrival, &count, world, ORR_INSPECT_LEDGER, .target = trader.destination);
    int64_t units = -1;
    for (size_t i = 0; i < count; i++)
        if (ledger[i].trader == trader.id) units = (int64_t)ledger[i].amount;
    free(ledger);
    return units;
}

TEST(an_attack_voids_the_delivery_and_costs_standing_once) {
    orr_world *world = clearing(TRADERS_AND_GUNS, "modules.doom.weapon.damage=1",
                                "modules.doom.weapon.reload=0.5");
    const orr_trader trader = true_trader(world, stalk_trader(world));
    const uint32_t faction = in_sight(world, trader.id).faction;
    orr_world *peace = clone_world(world);
    assert_true(is_pending(world, trader.id));
    give(world, ORR_ATTACK, .target = trader.id);
    assert_int_equal(orr_world_history_hash(world), orr_world_history_hash(peace));
    step(world, 12);
    orr_event standing = {0};
    assert_true(times_told(world, HIT) == 3 &&
                events_of_kind(world, ORR_EVENT_STANDING_CHANGED, &standing) == 1);
    assert_true(standing.item == faction && standing.amount == -3 && !is_pending(world, trader.id));
    assert_sound(world, 0);
    give(world, ORR_RESAMPLE, .player = 1, .text = "another future");
    assert_int_equal(await_delivery(world, trader), 0);
    assert_int_equal(await_delivery(peace, trader), trader.amount);
    assert_sound(world, 0);
    orr_world_free(peace);
    orr_world_free(world);
}

TEST(a_destroyed_trader_is_replaced_and_word_takes_its_time) {
    orr_world *world = clearing_from(make_rules("trader", FIGHTS, TRADERS_AND_GUNS), 2);
    const uint64_t hops = count_rows(world, ORR_INSPECT_ROUTE, .origin = 1, .target = 8) - 1;
    assert_true(hops >= 2);
    put(world, RIVAL, 8, 0);
    const orr_id trader = stalk_trader(world);
    give(world, ORR_ATTACK, .target = trader);
    const orr_event wreck = await_event(world, ORR_EVENT_WRECKED, 1);
    assert_true(wreck.target == trader && !in_sight(world, trader).id);
    assert_int_equal(count_rows(world, ORR_INSPECT_TRADERS), 60);
    assert_int_equal(read_row(orr_attack_report, world, ORR_VIEW_ATTACK_REPORTS).trader, trader);
    assert_sound(world, 0);

    orr_attack_report report = {0};
    orr_rows rows = ORR_ROW(&report);
    for (int ticks = 0; !rows.count && ticks < 5000; ticks++) {
        step(world, 1);
        assert_ok(orr_world_view(world, 2, A_QUERY(ORR_VIEW_ATTACK_REPORTS), &rows, &last_error));
    }
    assert_int_equal(the_tick(world), wreck.tick + 150 * hops);
    assert_true(report.player == 1 && report.system == 1 && report.tick == wreck.tick);
    step_days(world, 100);
    assert_int_equal(count_rows(world, ORR_VIEW_ATTACK_REPORTS), 0);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fights_run_alike_however_they_are_stepped_and_leave_history_alone),
        cmocka_unit_test(a_fleet_on_schedule_meets_and_sees_the_same_however_little_is_woken),
        cmocka_unit_test(a_step_that_runs_out_of_memory_can_be_taken_up_again),
        cmocka_unit_test(a_damaged_save_of_a_fight_is_refused_or_runs_soundly),
        cmocka_unit_test(an_attack_voids_the_delivery_and_costs_standing_once),
        cmocka_unit_test(a_destroyed_trader_is_replaced_and_word_takes_its_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
