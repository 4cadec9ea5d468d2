#include "world/theatres.h"

#include "combat/muster.h"
#include "combat/quarry.h"
#include "combat/walk.h"
#include "flight/presence.h"
#include "world/combat_audit.h"
#include "world/seats.h"
#include "world/sweeps.h"

bool theatres_reserve(World *world) {
    if (!world->rules->combat.enabled) return true;
    const uint32_t most = ships_in_world(world) + 1;
    return table_reserve(&world->combat.theatres, &world->host.allocator, most) &&
           table_reserve(&world->combat.flashpoints, &world->host.allocator, most);
}

static void wake_at(Combat *combat, Flashpoint *spot, int64_t tick) {
    spot->due = MIN(spot->due, tick);
    combat->due = MIN(combat->due, tick);
}

Flashpoint *theatre_wake(World *world, uint32_t system) {
    Flashpoint *spot = flashpoint_in(world, system);
    if (!spot) {
        spot = table_put(&world->combat.flashpoints, system);
        spot->due = spot->sweep_due = INT64_MAX;
        cover_survey(&spot->cover, world->galaxy, system);
    }
    wake_at(&world->combat, spot, world->tick);
    sweeps_wake(world, spot);
    return spot;
}

static void expect_muster(Combat *combat, const Theatre *theatre) {
    combat->next_muster = MIN(combat->next_muster, theatre->muster_at);
    combat->due = MIN(combat->due, theatre->muster_at);
}

static void call_muster(World *world, Theatre *theatre) {
    if (!muster_concerns(world->galaxy, theatre->system)) return;
    theatre->muster_at = world->tick + 1;
    expect_muster(&world->combat, theatre);
}

void theatre_note_site(World *world, uint32_t system) {
    Theatre *theatre = table_find(&world->combat.theatres, system);
    if (theatre) call_muster(world, theatre);
}

static void leave(World *world, const Ship *ship, uint32_t system) {
    Combat *combat = &world->combat;
    Theatre *theatre = table_find(&combat->theatres, system);
    Flashpoint *spot = flashpoint_in(world, system);
    seat_give_up(world, theatre, seat_of(ship));
    if (!theatre->ships) {
        if (spot && spot->contacts) sweeps_doubt_contacts(world);
        combat_close_theatre(combat, world->rules, system, world->tick);
    } else if (spot) {
        if (spot->near) wake_at(combat, spot, world->tick);
        sweeps_wake(world, spot);
    }
}

static void enter(World *world, const Ship *ship) {
    Theatre *theatre = table_put(&world->combat.theatres, ship->system);
    seat_take(world, theatre, seat_of(ship));
    if (theatre->ships > 1) return;
    theatre->muster_at = INT64_MAX;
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
    if (left != NO_INDEX) leave(world, ship, left);
    if (ship->arms.guns.target) end_attack(world, ship_with_id(world, ship->id));
    if (ship_whereabouts(ship) != NO_INDEX) enter(world, ship);
}

// The first tick at which a pack might pick a ship, which is now if it is near enough already.
static int64_t first_noticed(const World *world, const Ship *ship) {
    const Vec2 position = ship_position(ship, world->tick);
    int64_t first = INT64_MAX;
    EACH_PACK (pack, &world->combat, ship->system) {
        if (!quarry_is_of_interest(world->rules, pack, ship)) continue;
        const Disc reach = {pack->ships[pack_first(pack)].position,
                            pack_notice(world->rules, pack)};
        if (disc_holds(reach, position)) return world->tick;
        const int64_t noticed = first_across(world, ship, reach);
        first = MIN(first, noticed);
    }
    return first;
}

Flashpoint *theatres_note(World *world, const Ship *ship) {
    const uint32_t system = ship_whereabouts(ship);
    if (system == NO_INDEX) return NULL;
    if (ship->arms.guns.target) return theatre_wake(world, system);
    Flashpoint *spot = flashpoint_in(world, system);
    if (spot && spot->due > world->tick)
        wake_at(&world->combat, spot, spot->near ? world->tick : first_noticed(world, ship));
    return spot;
}

// The first tick in which a theatre would change with no ship in it.
static int64_t own_due(const World *world, uint32_t system) {
    const Combat *combat = &world->combat;
    int64_t due = INT64_MAX;
    EACH_PACK (pack, combat, system) {
        if (!pack->settled) return world->tick + 1;
        due = MIN(due, pack->expires);
    }
    return combat_has_fire_in(combat, system) ? world->tick + 1 : due;
}

void flashpoint_rest(const World *world, Flashpoint *spot, const Fighter *ships, uint32_t count) {
    const int64_t next = world->tick + 1;
    int64_t due = own_due(world, spot->system);
    bool moving = false;
    spot->near = false;
    for (uint32_t i = 0; i < count && due > next; i++) {
        const Ship *ship = ships[i].body;
        const int64_t noticed = first_noticed(world, ship);
        spot->near |= noticed < next;
        moving |= ship_may_move(ship);
        if (noticed >= next) due = MIN(due, noticed);
        if (ship->arms.guns.target || (spot->near && moving)) due = next;
    }
    spot->due = due;
}

static bool seat_ships(World *world) {
    Combat *combat = &world->combat;
    for (uint32_t player = 0; player < world->players.count; player++)
        EACH_SHIP (ship, &world->players.items[player]) {
            if (ship_whereabouts(ship) == NO_INDEX) continue;
            Theatre *theatre = table_find(&combat->theatres, ship->system);
            if (!theatre) return false;
            seat_take(world, theatre, seat_of(ship));
        }
    EACH_RECORD (const Theatre, theatre, &combat->theatres)
        if (!theatre->ships) return false;
    return true;
}

// Runs each theatre that holds anything on the next tick, which works out the rest.
static void wake_all(World *world) {
    Combat *combat = &world->combat;
    EACH_RECORD (Theatre, theatre, &combat->theatres) {
        expect_muster(combat, theatre);
        if (combat_first_pack(combat, theatre->system) ||
            own_due(world, theatre->system) != INT64_MAX)
            theatre_wake(world, theatre->system);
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
    if (!codec_reading(codec) || !codec_ok(codec)) return;
    const char *fault = combat_fault(world);
    if (codec_require(codec, !fault, fault) &&
        codec_require(codec, seat_ships(world), "the ships are not where their fights are") &&
        codec_require_memory(codec, theatres_reserve(world)))
        wake_all(world);
}
