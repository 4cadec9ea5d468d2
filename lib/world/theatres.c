#include "world/theatres.h"

#include "combat/muster.h"
#include "combat/quarry.h"
#include "combat/walk.h"
#include "flight/presence.h"
#include "world/ships.h"
#include "world/sweeps.h"

bool theatres_reserve(World *world) {
    return !world->rules->combat.enabled ||
           table_reserve(&world->combat.theatres, &world->host.allocator,
                         ships_in_world(world) + 1);
}

static void wake_at(Combat *combat, Theatre *theatre, int64_t tick) {
    theatre->due = MIN(theatre->due, tick);
    combat->due = MIN(combat->due, tick);
}

void theatre_wake(World *world, uint32_t system) {
    wake_at(&world->combat, table_find(&world->combat.theatres, system), world->tick);
}

static void call_muster(World *world, Theatre *theatre) {
    if (!muster_concerns(world->galaxy, theatre->system)) return;
    theatre->muster_at = world->tick + 1;
    world->combat.due = MIN(world->combat.due, theatre->muster_at);
}

void theatre_note_site(World *world, uint32_t system) {
    Theatre *theatre = table_find(&world->combat.theatres, system);
    if (theatre) call_muster(world, theatre);
}

static void leave(World *world, uint32_t system) {
    Combat *combat = &world->combat;
    Theatre *theatre = table_find(&combat->theatres, system);
    const bool has_packs = combat_first_pack(combat, system) != NULL;
    combat->ships--;
    if (has_packs) sweeps_force(world);
    if (--theatre->ships == 0)
        combat_close_theatre(combat, world->rules, system, world->tick);
    else if (has_packs)
        wake_at(combat, theatre, world->tick);
}

static void enter(World *world, uint32_t system) {
    Theatre *theatre = table_put(&world->combat.theatres, system);
    world->combat.ships++;
    if (theatre->ships++) return;
    theatre->muster_at = theatre->due = INT64_MAX;
    call_muster(world, theatre);
}

void end_attack(World *world, Ship *ship) {
    const orr_event event = {.tick = (uint64_t)world->tick,
                             .kind = ORR_EVENT_ATTACK_ENDED,
                             .ship = ship->id,
                             .target = ship->arms.guns.target};
    event_tell(&world->events, ship_owner(ship), &event);
    arms_aim(&ship->arms, 0, ORR_AIM_HULL, false);
}

void theatres_note_move(World *world, const Ship *ship, uint32_t left) {
    if (!world->rules->combat.enabled) return;
    if (left != NO_INDEX) leave(world, left);
    if (ship->arms.guns.target) end_attack(world, ship_with_id(world, ship->id));
    if (ship_whereabouts(ship) != NO_INDEX) enter(world, ship->system);
}

// How far a ship is from where any pack of its system might notice it.
static double leeway(const World *world, const Ship *ship) {
    const Vec2 position = ship_position(ship, world->tick);
    double least = INFINITY;
    EACH_PACK (pack, &world->combat, ship->system) {
        const double gap = vec_distance(pack->ships[pack_first(pack)].position, position) -
                           pack_notice(world->rules, pack);
        least = MIN(least, gap);
    }
    return least;
}

void theatres_note(World *world, const Ship *ship) {
    Combat *combat = &world->combat;
    if ((!combat->packs.count && !ship->arms.guns.target) || ship_whereabouts(ship) == NO_INDEX)
        return;
    Theatre *theatre = table_find(&combat->theatres, ship->system);
    const double gap = leeway(world, ship);
    const bool urgent = ship->arms.guns.target || theatre->near || gap <= 0;
    wake_at(combat, theatre, urgent ? world->tick : ship_first_beyond(ship, world->tick, gap));
}

// The first tick in which a theatre would change with no ship in it.
static int64_t own_due(const World *world, uint32_t system) {
    const Combat *combat = &world->combat;
    int64_t due = INT64_MAX;
    EACH_PACK (pack, combat, system) {
        if (!pack->settled) return world->tick + 1;
        due = MIN(due, pack->expires);
    }
    EACH_RECORD (const Shot, shot, &combat->shots)
        if (shot->place == system) return world->tick + 1;
    EACH_RECORD (const Prey, prey, &combat->prey)
        if (prey->system == system) return world->tick + 1;
    return due;
}

void theatre_rest(const World *world, Theatre *theatre, const Fighter *ships, uint32_t count) {
    const int64_t next = world->tick + 1;
    int64_t due = own_due(world, theatre->system);
    bool astir = false;
    theatre->near = false;
    for (uint32_t i = 0; i < count && due > next; i++) {
        const Ship *ship = ships[i].body;
        const double gap = leeway(world, ship);
        const int64_t noticed = ship_first_beyond(ship, world->tick, gap);
        theatre->near |= gap <= 0;
        astir |= ship_is_astir(ship);
        due = ship->arms.guns.target || (theatre->near && astir) ? next : MIN(due, noticed);
    }
    theatre->due = due;
}

static bool count_ships(World *world) {
    Combat *combat = &world->combat;
    for (uint32_t player = 0; player < world->players.count; player++)
        EACH_SHIP (ship, &world->players.items[player]) {
            if (ship_whereabouts(ship) == NO_INDEX) continue;
            Theatre *theatre = table_find(&combat->theatres, ship->system);
            if (!theatre) return false;
            theatre->ships++;
            combat->ships++;
        }
    EACH_RECORD (const Theatre, theatre, &combat->theatres)
        if (!theatre->ships) return false;
    return true;
}

// Runs each theatre that holds anything on the next tick, which works out the rest.
static void wake_all(World *world) {
    Combat *combat = &world->combat;
    EACH_RECORD (Theatre, theatre, &combat->theatres) {
        const bool empty = own_due(world, theatre->system) == INT64_MAX &&
                           !combat_first_pack(combat, theatre->system);
        theatre->due = empty ? INT64_MAX : world->tick;
        combat->due = MIN(combat->due, MIN(theatre->due, theatre->muster_at));
    }
    if (combat->reports.count) combat->due = world->tick;
    for (uint32_t player = 0; player < world->players.count; player++)
        EACH_SHIP (ship, &world->players.items[player]) theatres_note(world, ship);
}

void theatres_walk(World *world, Codec *codec) {
    if (!world->rules->combat.enabled) return;
    combat_walk(&world->combat, world->galaxy, &world->host.allocator, world->tick, codec);
    for (uint32_t player = 0; player < world->players.count; player++) {
        Player *owner = &world->players.items[player];
        CODEC(codec, owner->charts_sold);
        codec_require(codec, owner->charts_sold <= owner->progress.visited,
                      "a player has sold more charts than they have made");
    }
    if (codec_reading(codec) && codec_ok(codec) &&
        codec_require(codec, count_ships(world), "the ships are not where their fights are"))
        wake_all(world);
}
