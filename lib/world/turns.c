#include "world/turns.h"

#include "flight/walk.h"
#include "progress/discovery.h"
#include "world/cloud_play.h"
#include "world/flight_errands.h"
#include "world/flight_tick.h"
#include "world/progress_play.h"
#include "world/trade_play.h"

// No tick runs until the route is plotted, so a travelling ship loses no time by the wait.
static bool mend_route(World *world, uint32_t player) {
    if (!progress_awaits_route(world, player)) return true;
    if (!progress_plot_again(world, player)) return false;
    const Helm helm = helm_of(world, player);
    errand_follow_route(&helm);
    if (ship_whereabouts(helm.ship) != NO_INDEX) helm_mind_gates(&helm);
    return true;
}

static bool reserve(World *world, uint32_t player) {
    return mend_route(world, player) && progress_reserve(world, player) &&
           trade_reserve(world, player) && clouds_reserve(world, player);
}

static void find_due(World *world, uint32_t player) {
    Player *owner = &world->players.items[player];
    const int64_t ship = flight_next_due(&owner->flagship, world->galaxy, world->tick);
    const int64_t progress = progress_next_due(world, player);
    owner->due = MIN(ship, progress);
}

static void find_first_due(Players *players) {
    players->due = INT64_MAX;
    for (uint32_t i = 0; i < players->count; i++)
        players->due = MIN(players->due, players->items[i].due);
}

static void settle(const Helm *helm) {
    Player *owner = &helm->world->players.items[helm->player];
    if (owner->refit) errand_refit(helm);
    owner->refit = false;
    errand_follow_route(helm);
    if (ship_whereabouts(helm->ship) != NO_INDEX) helm_mind_gates(helm);
    progress_review(helm->world, helm->player);
    clouds_settle(helm->world, helm->player);
}

bool turns_reserve(World *world, uint32_t player) {
    if (player != NO_INDEX) return reserve(world, player);
    for (player = 0; player < world->players.count; player++)
        if (!reserve(world, player)) return false;
    return true;
}

void turns_settle(World *world, uint32_t player) {
    const bool host = player == NO_INDEX;
    for (uint32_t i = host ? 0 : player; i < (host ? world->players.count : player + 1); i++) {
        const Helm helm = helm_of(world, i);
        world->players.items[i].refit |= host; // a lane may have opened or closed
        settle(&helm);
        find_due(world, i);
    }
    find_first_due(&world->players);
}

bool turns_reserve_due(World *world, int64_t tick) {
    for (uint32_t player = 0; player < world->players.count; player++)
        if (world->players.items[player].due <= tick && !reserve(world, player)) return false;
    return true;
}

// Whatever can meet an objective or change a route also tells an event, so a tick of plain flight
// needs no settling.
static void take_turn(World *world, uint32_t player) {
    const Helm helm = helm_of(world, player);
    const uint64_t told = events_told(world, player);
    if (flight_next_due(helm.ship, world->galaxy, world->tick - 1) <= world->tick)
        flight_run(&helm);
    const bool progress = progress_next_due(world, player) <= world->tick;
    if (progress) progress_run_due(world, player);
    if (progress || events_told(world, player) != told) settle(&helm);
    find_due(world, player);
}

void turns_run(World *world) {
    for (uint32_t player = 0; player < world->players.count; player++)
        if (world->players.items[player].due <= world->tick) take_turn(world, player);
    find_first_due(&world->players);
}

int64_t turns_cruise(World *world, int64_t last) {
    uint32_t first = NO_INDEX;
    for (uint32_t player = 0; player < world->players.count && last > world->tick; player++) {
        const int64_t due = world->players.items[player].due;
        if (first == NO_INDEX && due == world->tick + 1)
            first = player;
        else
            last = MIN(last, due - 1);
    }
    if (first == NO_INDEX || last <= world->tick) return 0;
    const int64_t progress = progress_next_due(world, first);
    const Helm helm = helm_of(world, first);
    const int64_t ticks = flight_cruise(&helm, MIN(last, progress - 1) - world->tick);
    world->players.items[first].due += ticks;
    world->players.due += ticks;
    return ticks;
}

void turns_start(World *world, uint32_t player) {
    const Helm helm = helm_of(world, player);
    world->players.items[player].credits = world->rules->ship.credits;
    helm_launch(&helm);
    progress_start(world, player);
    helm_fit(&helm);
    helm_make_room(&helm);
    world->players.items[player].refit = false;
    clouds_settle(world, player);
    find_due(world, player);
    find_first_due(&world->players);
}

static void admit_ship(World *world, uint32_t player, Codec *codec) {
    const Helm helm = helm_of(world, player);
    if (!codec_require(codec, has_visited(player_knowledge(world, player), helm.ship->system),
                       "a ship is in a system that its owner has never visited"))
        return;
    scene_enter(helm.flight.scene, world->galaxy, helm.ship->system);
    helm_fit(&helm);
    const char *fault = ship_fault(helm.ship, helm.flight.scene, world->galaxy, world->tick);
    if (!codec_require(codec, !fault, fault)) return;
    find_due(world, player);
    find_first_due(&world->players);
}

void turns_walk(World *world, Codec *codec) {
    for (uint32_t player = 0; player < world->players.count && codec_ok(codec); player++) {
        Player *owner = &world->players.items[player];
        CODEC(codec, owner->credits);
        codec_require(codec, owner->credits >= 0 && owner->credits <= MAX_EXACT,
                      "a player's credits are impossible");
        ship_walk(&owner->flagship, world->galaxy, codec);
        if (codec_reading(codec) && codec_ok(codec)) admit_ship(world, player, codec);
    }
}
