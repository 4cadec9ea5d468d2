#include "world/presence/presence.h"

#include "flight/presence.h"
#include "progress/discovery.h"
#include "world/play/clouds.h"
#include "world/presence/sweeps.h"
#include "world/presence/theatres.h"
#include "world/state/ships.h"

bool presence_make_room(Player *player, const Allocator *allocator) {
    return table_reserve(&player->berths, allocator, 1) &&
           table_reserve(&player->lookout.posts, allocator, 1);
}

bool presence_reserve(World *world, uint32_t player) {
    Player *owner = &world->players.items[player];
    const Allocator *allocator = &world->host.allocator;
    const FogRules *fog = &world->rules->fog;
    const uint32_t ships = fleet_room(&owner->fleet) + 2;
    Table *partings = &owner->recollection.partings;
    return table_reserve(&owner->berths, allocator, ships) &&
           clouds_reserve(world, player, ships) &&
           (!fog->enabled ||
            table_reserve(partings, allocator,
                          MIN(partings->count + ships, (uint32_t)fog->max_records)));
}

static Berth berth_of(const Ship *ship) {
    const uint32_t system = ship_whereabouts(ship);
    return (Berth){.place = ship_place(ship),
                   .system = system_id(system),
                   .dock = system == NO_INDEX ? 0 : object_id(system, ship->docked)};
}

static void note_parting(World *world, uint32_t player, uint32_t system) {
    const FogRules *fog = &world->rules->fog;
    if (!fog->enabled || system == NO_INDEX) return;
    const Parting parting = {system, known_slots(player_knowledge(world, player), system),
                             world->tick};
    parting_note(&world->players.items[player].recollection, parting, (uint32_t)fog->max_records);
}

void presence_note_berth(World *world, const Ship *ship) {
    Table *berths = &owner_of(world, ship)->berths;
    const uint32_t place = ship_place(ship);
    Berth *noted = place < berths->count ? table_at(berths, place) : table_put(berths, place);
    const Berth berth = berth_of(ship);
    if (berth.system != noted->system) {
        const uint32_t left = id_index(noted->system, ID_SYSTEM);
        note_parting(world, ship_owner(ship), left);
        clouds_note_move(world, ship, left);
        theatres_note_move(world, ship, left);
    }
    if (berth.dock && berth.dock != noted->dock) clouds_note_dock(world, ship);
    noted->system = berth.system;
    noted->dock = berth.dock;
}

void presence_note(World *world, const Ship *ship) {
    presence_note_berth(world, ship);
    sweeps_wake(world, theatres_note(world, ship));
}

void presence_settle(World *world, uint32_t player) {
    EACH_SHIP (ship, &world->players.items[player]) presence_note(world, ship);
}

static bool recall_berths(World *world, Player *owner) {
    if (!table_reserve(&owner->berths, &world->host.allocator, owner->fleet.ships.count + 1))
        return false;
    EACH_SHIP (ship, owner) *(Berth *)table_put(&owner->berths, ship_place(ship)) = berth_of(ship);
    return true;
}

void presence_walk(World *world, Codec *codec) {
    for (uint32_t player = 0; player < world->players.count && codec_reading(codec); player++)
        codec_require_memory(codec, recall_berths(world, &world->players.items[player]));
    clouds_walk(world, codec);
}
