#include "world/presence/theatres.h"

#include "combat/muster.h"
#include "combat/quarry.h"
#include "combat/walk.h"
#include "flight/presence.h"
#include "world/presence/combat_audit.h"
#include "world/presence/sweeps.h"
#include "world/state/seats.h"

bool theatres_reserve(World *world) {
    if (!world->rules->combat.enabled) return true;
    uint32_t most = world->combat.theatres.count + 1;
    for (uint32_t player = 0; player < world->players.count; player++)
        most += 1 + fleet_room(&world->players.items[player].fleet);
    return table_reserve(&world->combat.theatres, &world->host.allocator, most) &&
           table_reserve(&world->combat.flashpoints, &world->host.allocator, most);
}

// Of the system where a ship has its seat.
static Flashpoint *flashpoint_of(World *world, const Ship *ship, uint32_t system) {
    Berth *berth = berth_in_seat(world, seat_of(ship));
    if (!berth->in_flashpoint) return NULL;
    Flashpoint *spot = flashpoint_in(world, system);
    berth->in_flashpoint = spot != NULL;
    return spot;
}

static void wake_at(Combat *combat, Flashpoint *spot, int64_t tick) {
    spot->due = MIN(spot->due, tick);
    combat->due = MIN(combat->due, tick);
}

Flashpoint *flashpoint_open(World *world, uint32_t system, const Layout *layout) {
    Flashpoint *spot = flashpoint_in(world, system);
    if (spot) return spot;
    spot = combat_add_flashpoint(&world->combat, system);
    cover_survey(&spot->cover, world->galaxy, system, layout);
    Theatre *theatre = table_find(&world->combat.theatres, system);
    theatre->may_be_flashpoint = true;
    EACH_SEATED (ship, world, theatre) berth_in_seat(world, seat_of(ship))->in_flashpoint = true;
    return spot;
}

Flashpoint *theatre_wake(World *world, uint32_t system) {
    Flashpoint *spot = flashpoint_in(world, system);
    if (!spot) {
        Layout layout;
        system_layout(world->galaxy, system, &layout);
        spot = flashpoint_open(world, system, &layout);
    }
    wake_at(&world->combat, spot, world->tick);
    sweeps_wake(world, spot);
    return spot;
}

static void call_muster(World *world, Theatre *theatre) {
    if (!muster_concerns(world->galaxy, theatre->system)) return;
    Musters *musters = &world->combat.musters;
    theatre->muster_at = musters->next = world->tick + 1;
    bracket_add(&musters->called, theatre->system);
}

void theatre_note_site(World *world, uint32_t system) {
    Theatre *theatre = table_find(&world->combat.theatres, system);
    if (theatre) call_muster(world, theatre);
}

void theatre_close(World *world, uint32_t system) {
    const Flashpoint *spot = flashpoint_in(world, system);
    if (spot && spot->contacts) sweeps_doubt_contacts(world, system);
    combat_close_theatre(&world->combat, world->rules, system, world->tick);
}

// Lingering packs must leave room for those that ships can meet.
static bool may_linger(const Combat *combat, const Theatre *theatre, const Flashpoint *spot) {
    return theatre->muster_at != INT64_MAX && combat->packs.count < MAX_PACKS / 2 &&
           (!spot || combat_is_at_peace(combat, theatre->system));
}

static void leave(World *world, const Ship *ship, uint32_t system) {
    Combat *combat = &world->combat;
    Theatre *theatre = table_find(&combat->theatres, system);
    Flashpoint *spot = flashpoint_of(world, ship, system);
    seat_give_up(world, theatre, seat_of(ship));
    if (!theatre->ships && !(ship->on_schedule && may_linger(combat, theatre, spot))) {
        theatre_close(world, system);
    } else if (spot) {
        if (spot->near) wake_at(combat, spot, world->tick);
        if (spot->contacts) sweeps_wake(world, spot);
    }
}

static void enter(World *world, const Ship *ship) {
    Theatre *theatre = table_put(&world->combat.theatres, ship->system);
    const bool is_new = !theatre->muster_at;
    if (is_new) *theatre = (Theatre){ship->system, INT64_MAX, .first_seat = NO_INDEX};
    seat_take(world, theatre, seat_of(ship));
    if (theatre->may_be_flashpoint && !flashpoint_in(world, ship->system))
        theatre->may_be_flashpoint = false;
    berth_in_seat(world, seat_of(ship))->in_flashpoint = theatre->may_be_flashpoint;
    if (is_new) call_muster(world, theatre);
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
static int64_t first_noticed(const World *world, const Flashpoint *spot, const Ship *ship) {
    if (ship->state == ORR_SHIP_DOCKED) return INT64_MAX;
    const Ahead ahead = ahead_of(world, ship);
    int64_t first = INT64_MAX;
    EACH_PACK_AT (pack, &world->combat, spot) {
        const Disc reach = {pack->ships[pack_first(pack)].position,
                            pack_notice(world->rules, pack)};
        const int64_t noticed =
            disc_holds(reach, ahead.from) ? world->tick : first_across(&ahead, reach);
        if (noticed < first && quarry_is_of_interest(world->rules, pack, ship)) first = noticed;
    }
    return first;
}

Flashpoint *theatres_note(World *world, const Ship *ship) {
    const uint32_t system = ship_whereabouts(ship);
    if (system == NO_INDEX) return NULL;
    if (ship->arms.guns.target) return theatre_wake(world, system);
    Flashpoint *spot = flashpoint_of(world, ship, system);
    if (spot && spot->due > world->tick)
        wake_at(&world->combat, spot, spot->near ? world->tick : first_noticed(world, spot, ship));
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

void flashpoint_note_packs(World *world, Flashpoint *spot) {
    const Theatre *theatre = table_find(&world->combat.theatres, spot->system);
    int64_t due = own_due(world, spot->system);
    if (due <= world->tick + 1) due = world->tick;
    EACH_SEATED (ship, world, theatre) {
        // One that is flown has yet to move in this tick.
        const int64_t noticed = ship->on_schedule ? first_noticed(world, spot, ship) : world->tick;
        due = MIN(due, noticed);
    }
    wake_at(&world->combat, spot, due == INT64_MAX ? world->tick : due);
    sweeps_wake(world, spot);
}

void flashpoint_rest(const World *world, Flashpoint *spot, const Fighter *ships, uint32_t count) {
    const int64_t next = world->tick + 1;
    int64_t due = own_due(world, spot->system);
    bool moving = false;
    spot->near = false;
    for (uint32_t i = 0; i < count && due > next; i++) {
        const Ship *ship = ships[i].body;
        const int64_t noticed = first_noticed(world, spot, ship);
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
        if (!theatre->ships && theatre->muster_at == INT64_MAX) return false;
    return true;
}

// Runs each theatre that holds anything on the next tick, which works out the rest.
static void wake_all(World *world) {
    Combat *combat = &world->combat;
    EACH_RECORD (Theatre, theatre, &combat->theatres) {
        combat->musters.next = MIN(combat->musters.next, theatre->muster_at);
        if (combat_first_pack(combat, theatre->system) ||
            own_due(world, theatre->system) != INT64_MAX)
            theatre_wake(world, theatre->system);
    }
    combat->musters.next_period = combat->musters.next;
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
