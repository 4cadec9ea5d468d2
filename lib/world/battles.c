#include "world/battles.h"

#include "combat/muster.h"
#include "world/battle.h"
#include "world/gate_ledger.h"
#include "world/ships.h"
#include "world/theatres.h"
#include "world/trader_attacks.h"
#include "world/turns.h"

static Muster muster_of(const World *world, uint32_t system, int64_t tick) {
    return (Muster){world->galaxy, &world->lanes,
                    &world->folds, world->history_seed.key,
                    system,        gates_under_repair(world, system),
                    tick};
}

static uint32_t coming_packs(World *world, int64_t tick) {
    uint32_t packs = 0;
    EACH_RECORD (Theatre, theatre, &world->combat.theatres) {
        if (theatre->muster_at > tick) continue;
        const Muster muster = muster_of(world, theatre->system, tick);
        theatre->coming = muster_count(&world->combat, &muster);
        packs += theatre->coming;
    }
    return MIN(packs, MAX_PACKS);
}

bool battles_reserve(World *world, int64_t tick) {
    Combat *combat = &world->combat;
    const Allocator *allocator = &world->host.allocator;
    const uint32_t coming = combat->next_muster <= tick ? coming_packs(world, tick) : 0;
    combat->most_warships = (combat->packs.count + coming) * MAX_PACK;
    const uint32_t fighters = ships_in_world(world) + combat->most_warships;
    return combat_reserve_packs(combat, allocator, coming) &&
           fray_reserve(&combat->room, allocator, fighters + combat->prey.count) &&
           table_reserve(&combat->shots, allocator,
                         combat->shots.count + (uint64_t)fighters * MAX_SLOTS) &&
           trader_attacks_reserve(world);
}

static void muster_in(World *world, Theatre *theatre) {
    theatre->muster_at = muster_next_period(world->galaxy, theatre->system, world->tick);
    if (!theatre->coming) return;
    const Muster muster = muster_of(world, theatre->system, world->tick);
    muster_packs(&world->combat, &muster, &theatre_wake(world, theatre->system)->cover);
}

void battles_muster(World *world) {
    const int64_t now = world->tick;
    int64_t next = INT64_MAX;
    Theatre *theatres = world->combat.theatres.records;
    for (uint32_t i = 0, count = world->combat.theatres.count; i < count; i++) {
        if (theatres[i].muster_at <= now) muster_in(world, &theatres[i]);
        next = MIN(next, theatres[i].muster_at);
    }
    world->combat.next_muster = next;
}

// Runs those that are due, drops those that are spent, and gives the next tick that any has work.
static int64_t run_flashpoints(World *world, bool shaken[MAX_PLAYERS]) {
    Table *flashpoints = &world->combat.flashpoints;
    int64_t due = INT64_MAX;
    for (uint32_t i = 0; i < flashpoints->count;) {
        Flashpoint *spot = (Flashpoint *)flashpoints->records + i;
        if (spot->due <= world->tick) battle_run(world, spot, shaken);
        due = MIN(due, spot->due);
        if (spot->due == INT64_MAX && spot->sweep_due == INT64_MAX &&
            !combat_first_pack(&world->combat, spot->system))
            table_cut(flashpoints, i);
        else
            i++;
    }
    return due;
}

void battles_run(World *world) {
    Combat *combat = &world->combat;
    bool shaken[MAX_PLAYERS] = {0};
    const int64_t fights = run_flashpoints(world, shaken);
    const int64_t due = MIN(fights, combat->next_muster);
    const int64_t news = trader_attacks_spread_word(world);
    combat->due = MIN(due, news);
    // Settling can close a theatre, so it waits until they have all run.
    for (uint32_t player = 0; player < world->players.count; player++)
        if (shaken[player]) turns_settle(world, player);
}
