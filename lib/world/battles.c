#include "world/battles.h"

#include "combat/muster.h"
#include "world/battle.h"
#include "world/gate_ledger.h"
#include "world/ships.h"
#include "world/trader_attacks.h"
#include "world/turns.h"

static Muster muster_of(const World *world, uint32_t system, int64_t tick) {
    return (Muster){world->galaxy, &world->lanes,
                    &world->folds, world->history_seed.key,
                    system,        gates_under_repair(world, system),
                    tick};
}

static uint32_t coming_packs(const World *world, int64_t tick) {
    uint32_t packs = 0;
    EACH_RECORD (const Theatre, theatre, &world->combat.theatres) {
        if (theatre->muster_at > tick) continue;
        const Muster muster = muster_of(world, theatre->system, tick);
        packs += muster_count(&world->combat, &muster);
    }
    return MIN(packs, MAX_PACKS);
}

bool battles_reserve(World *world, int64_t tick) {
    Combat *combat = &world->combat;
    const Allocator *allocator = &world->host.allocator;
    const uint32_t coming = combat->due <= tick ? coming_packs(world, tick) : 0;
    combat->most_warships = (combat->packs.count + coming) * MAX_PACK;
    const uint32_t fighters = ships_in_world(world) + combat->most_warships;
    return combat_reserve_packs(combat, allocator, coming) &&
           fray_reserve(&combat->room, allocator, fighters + combat->prey.count) &&
           table_reserve(&combat->shots, allocator,
                         combat->shots.count + (uint64_t)fighters * MAX_SLOTS) &&
           trader_attacks_reserve(world);
}

void battles_muster(World *world) {
    Combat *combat = &world->combat;
    EACH_RECORD (Theatre, theatre, &combat->theatres) {
        if (theatre->muster_at > world->tick) continue;
        const Muster muster = muster_of(world, theatre->system, world->tick);
        const uint32_t packs = combat->packs.count;
        muster_packs(combat, &muster);
        theatre->muster_at = muster_next_period(world->galaxy, theatre->system, world->tick);
        if (combat->packs.count > packs) theatre->due = world->tick;
    }
}

void battles_run(World *world) {
    Combat *combat = &world->combat;
    bool shaken[MAX_PLAYERS] = {0};
    int64_t due = INT64_MAX;
    EACH_RECORD (Theatre, theatre, &combat->theatres) {
        if (theatre->due <= world->tick) battle_run(world, theatre, shaken);
        due = MIN(due, MIN(theatre->due, theatre->muster_at));
    }
    const int64_t news = trader_attacks_spread_word(world);
    combat->due = MIN(due, news);
    // Settling can close a theatre, so it waits until they have all run.
    for (uint32_t player = 0; player < world->players.count; player++)
        if (shaken[player]) turns_settle(world, player);
}
