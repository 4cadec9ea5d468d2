#include "world/turns/battles.h"

#include "world/battle/battle.h"
#include "world/battle/musters.h"
#include "world/battle/trader_attacks.h"
#include "world/state/ships.h"
#include "world/turns/turns.h"

bool battles_reserve(World *world, int64_t tick) {
    Combat *combat = &world->combat;
    const Allocator *allocator = &world->host.allocator;
    const bool mustering = combat->musters.next <= tick;
    if (mustering && !musters_roll(world, tick)) return false;
    const uint32_t coming = mustering ? MIN(combat->rolls.count, MAX_PACKS) : 0;
    combat->most_warships = (combat->packs.count + coming) * MAX_PACK;
    const uint32_t fighters = ships_in_world(world) + combat->most_warships;
    return combat_reserve_packs(combat, allocator, coming) &&
           fray_reserve(&combat->room, allocator, fighters + combat->prey.count) &&
           table_reserve(&combat->shots, allocator,
                         combat->shots.count + (uint64_t)fighters * MAX_SLOTS) &&
           (!combat->prey.count || trader_attacks_reserve(world));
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
            !flashpoint_first_pack(&world->combat, spot))
            table_remove(flashpoints, spot->system);
        else
            i++;
    }
    return due;
}

void battles_run(World *world) {
    Combat *combat = &world->combat;
    bool shaken[MAX_PLAYERS] = {0};
    turns_use_up_room(world);
    const int64_t fights = run_flashpoints(world, shaken);
    const int64_t news = trader_attacks_spread_word(world);
    combat->due = MIN(fights, news);
    // Settling can close a theatre, so it waits until they have all run.
    for (uint32_t player = 0; player < world->players.count; player++)
        if (shaken[player]) turns_settle(world, player);
}
