#include "world/turns/turns.h"

#include "world/duty/fleet.h"
#include "world/helm/errands.h"
#include "world/helm/flight.h"
#include "world/play/deals.h"
#include "world/play/progress.h"
#include "world/play/raids.h"
#include "world/play/trade.h"
#include "world/presence/presence.h"
#include "world/presence/theatres.h"

static Helm flagship_helm(World *world, uint32_t player) {
    return helm_of(world, &world->players.items[player].flagship);
}

static inline void find_due(World *world, uint32_t player) {
    Player *owner = &world->players.items[player];
    const int64_t ship = flight_next_due(&owner->flagship, world->galaxy, world->tick);
    const int64_t progress = progress_next_due(world, player);
    owner->own_due = MIN(ship, progress);
    if (raid_is_running(world, player)) owner->own_due = MIN(owner->own_due, world->tick + 1);
    owner->due = MIN(owner->own_due, owner->fleet.due);
}

static void find_first_due(Players *players) {
    players->due = INT64_MAX;
    for (uint32_t i = 0; i < players->count; i++)
        players->due = MIN(players->due, players->items[i].due);
}

static void settle(World *world, uint32_t player, bool lanes_may_differ) {
    Player *owner = &world->players.items[player];
    const Helm helm = flagship_helm(world, player);
    const bool refit = owner->refit || lanes_may_differ;
    turns_use_up_room(world);
    errand_settle(&helm, refit);
    fleet_settle(world, player, refit);
    owner->refit = false;
    progress_review(world, player);
    presence_settle(world, player);
}

static bool reserve(World *world, uint32_t player) {
    return progress_reserve(world, player) && trade_reserve(world, player) &&
           presence_reserve(world, player) && raids_reserve(world, player);
}

bool turns_reserve(World *world, uint32_t player) {
    if (!theatres_reserve(world)) return false;
    if (player != NO_INDEX) return reserve(world, player);
    for (player = 0; player < world->players.count; player++)
        if (!reserve(world, player)) return false;
    return true;
}

void turns_settle(World *world, uint32_t player) {
    const bool host = player == NO_INDEX;
    for (uint32_t i = host ? 0 : player; i < (host ? world->players.count : player + 1); i++) {
        settle(world, i, host);
        find_due(world, i);
    }
    find_first_due(&world->players);
}

bool turns_mend_routes(World *world) {
    for (uint32_t player = 0; player < world->players.count; player++) {
        if (!progress_awaits_route(world, player)) continue;
        if (!turns_reserve(world, player) || !progress_plot_again(world, player)) return false;
        turns_settle(world, player);
    }
    return true;
}

static bool reserve_for_fleets(World *world, int64_t tick) {
    for (uint32_t player = 0; player < world->players.count; player++) {
        const Fleet *fleet = &world->players.items[player].fleet;
        if (fleet->due <= tick && !fleet_plan(world, player)) return false;
        if (!deals_reserve(world, player, fleet_room(fleet))) return false;
    }
    if (!turns_reserve(world, NO_INDEX)) return false;
    world->players.spare_turns = SPARE_TURNS;
    return true;
}

bool turns_reserve_due(World *world, int64_t tick, bool all) {
    for (uint32_t player = 0; player < world->players.count; player++) {
        const Player *owner = &world->players.items[player];
        if (owner->fleet.due <= tick) return reserve_for_fleets(world, tick);
        if ((all || owner->due <= tick) && !reserve(world, player)) return false;
    }
    return (!all && world->players.due > tick) || theatres_reserve(world);
}

static inline void end_turn(World *world, uint32_t player, bool unsettled) {
    const bool progress = progress_next_due(world, player) <= world->tick;
    if (progress) progress_run_due(world, player);
    if (progress || unsettled) settle(world, player, false);
    find_due(world, player);
}

// Whatever can meet an objective or change a route also tells an event, so a tick of plain flight
// needs no settling.
static void take_turn(World *world, uint32_t player) {
    Player *owner = &world->players.items[player];
    turns_use_up_room(world);
    bool unsettled = raid_is_running(world, player) && raid_run(world, player);
    const uint64_t told = events_told(world, player);
    if (flight_next_due(&owner->flagship, world->galaxy, world->tick - 1) <= world->tick) {
        const Helm helm = flagship_helm(world, player);
        flight_run(&helm);
    }
    unsettled |= events_told(world, player) != told;
    if (owner->fleet.due <= world->tick) unsettled |= fleet_run(world, player);
    end_turn(world, player, unsettled);
}

// The same when only the fleet has work. It can't give the flagship any, unless it unsettles them.
static void take_fleets_turn(World *world, uint32_t player) {
    Player *owner = &world->players.items[player];
    const bool unsettled = fleet_run(world, player);
    const int64_t progress = progress_next_due(world, player);
    if (unsettled || progress <= world->tick) {
        end_turn(world, player, unsettled);
        return;
    }
    owner->own_due = MIN(owner->own_due, progress);
    owner->due = MIN(owner->own_due, owner->fleet.due);
}

void turns_run(World *world) {
    for (uint32_t player = 0; player < world->players.count; player++) {
        const Player *owner = &world->players.items[player];
        if (owner->own_due <= world->tick)
            take_turn(world, player);
        else if (owner->due <= world->tick)
            take_fleets_turn(world, player);
    }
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
    if (first == NO_INDEX || last <= world->tick ||
        world->players.items[first].flagship.state != ORR_SHIP_AUTOPILOT)
        return 0;
    const int64_t progress = progress_next_due(world, first);
    const int64_t other = MIN(progress, world->players.items[first].fleet.due);
    const Helm helm = flagship_helm(world, first);
    const int64_t ticks = flight_cruise(&helm, MIN(last, other - 1) - world->tick);
    world->players.items[first].own_due += ticks;
    world->players.items[first].due += ticks;
    world->players.due += ticks;
    return ticks;
}

void turns_start(World *world, uint32_t player) {
    world->players.items[player].flagship.id = flagship_id(player);
    world->players.items[player].fleet.due = INT64_MAX;
    const Helm helm = flagship_helm(world, player);
    world->players.items[player].credits = world->rules->ship.credits;
    helm_launch(&helm);
    progress_start(world, player);
    raids_start(world, player);
    helm_fit(&helm);
    helm_make_room(&helm);
    world->players.items[player].refit = false;
    presence_settle(world, player);
    find_due(world, player);
    find_first_due(&world->players);
}

static bool dock_is_known(const World *world, uint32_t player) {
    const Ship *ship = &world->players.items[player].flagship;
    return ship->docked == NO_INDEX || progress_knows(world, player, ship->system, ship->docked);
}

void turns_walk(World *world, Codec *codec) {
    for (uint32_t player = 0; player < world->players.count && codec_ok(codec); player++) {
        Player *owner = &world->players.items[player];
        CODEC(codec, owner->credits);
        codec_require(codec, owner->credits >= 0 && owner->credits <= MAX_EXACT,
                      "a player's credits are impossible");
        const Helm helm = flagship_helm(world, player);
        helm_walk(&helm, codec);
        if (codec_reading(codec) && codec_ok(codec))
            codec_require(codec, dock_is_known(world, player), "a ship's dock is undiscovered");
        fleet_walk(world, player, codec);
        raids_walk(world, player, codec);
        if (codec_reading(codec) && codec_ok(codec)) find_due(world, player);
    }
    if (codec_reading(codec)) find_first_due(&world->players);
}
