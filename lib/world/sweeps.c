#include "world/sweeps.h"

#include "world/ships.h"
#include "world/sight.h"
#include "world/theatres.h"

typedef struct Sweeper {
    World *world;
    uint32_t player;
    Recollection *memory;
    uint32_t found, gained; // contacts
} Sweeper;

// Room is made for this many records at a time, so that it seldom has to be.
enum { AT_ONCE = 16 };

static Sweeper sweeper_of(World *world, uint32_t player) {
    return (Sweeper){world, player, .memory = &world->players.items[player].recollection};
}

bool sweeps_reserve(World *world) {
    const uint32_t ships = ships_in_world(world) + world->combat.most_warships;
    for (uint32_t player = 0; player < world->players.count; player++) {
        Player *owner = &world->players.items[player];
        Table *records = &owner->recollection.records;
        const uint64_t most = records->count + ships - owner->fleet.ships.count;
        if (!table_reserve(records, &world->host.allocator, (most / AT_ONCE + 1) * AT_ONCE))
            return false;
    }
    return true;
}

void sweeps_note_course(World *world, Flashpoint *spot, const Ship *ship) {
    sweeps_wake(world, NULL);
    if (!spot || spot->sweep_due <= world->tick || !world->rules->fog.enabled) return;
    const int64_t crossing = sight_first_crossing(world, ship);
    spot->sweep_due = MIN(spot->sweep_due, crossing);
    world->next_sweep = MIN(world->next_sweep, crossing);
}

static void tell(const Sweeper *sweep, uint32_t kind, const Glimpse *glimpse, orr_id ship) {
    const orr_event event = {.tick = (uint64_t)sweep->world->tick,
                             .kind = kind,
                             .ship = ship,
                             .target = glimpse->id,
                             .system = system_id(glimpse->system),
                             .x = glimpse->position.x,
                             .y = glimpse->position.y};
    event_tell(&sweep->world->events, sweep->player, &event);
}

static void note_contact(void *context, const Glimpse *glimpse, const Eye *eye) {
    Sweeper *sweep = context;
    ShipRecord *record = record_put(sweep->memory, glimpse->id);
    if (record->tick != IN_SIGHT) {
        tell(sweep, ORR_EVENT_CONTACT_GAINED, glimpse, eye->ship);
        sweep->gained++;
    }
    sweep->found++;
    *record = (ShipRecord){IN_SIGHT, sweep->world->tick, *glimpse};
}

// Gives the first tick at which the players might see each other differently.
static int64_t sweep_rivals(World *world) {
    int64_t changes = INT64_MAX;
    for (uint32_t player = 0; player < world->players.count; player++) {
        Sweeper sweep = sweeper_of(world, player);
        Sight sight;
        sight_open(&sight, world, player);
        if (sight_scan_ships(&sight, note_contact, &sweep)) changes = world->tick + 1;
    }
    return changes;
}

// Returns whether it missed a warship that its last sweep found.
static bool sweep_flashpoint(World *world, Flashpoint *spot) {
    const uint32_t expected = spot->contacts;
    uint32_t gained = 0;
    spot->contacts = 0;
    spot->swept = world->tick;
    spot->sweep_due = INT64_MAX;
    for (uint32_t player = 0; player < world->players.count; player++) {
        Sweeper sweep = sweeper_of(world, player);
        const int64_t changes =
            sight_scan_warships(world, player, spot->system, note_contact, &sweep);
        spot->sweep_due = MIN(spot->sweep_due, changes);
        spot->contacts += sweep.found;
        gained += sweep.gained;
    }
    return spot->contacts - gained < expected;
}

static bool was_passed_over(const World *world, const Glimpse *glimpse) {
    const Flashpoint *spot = flashpoint_in(world, id_index(glimpse->id, ID_WARSHIP));
    return spot && spot->swept != world->tick;
}

static void note_losses(World *world, uint32_t player) {
    const Sweeper sweep = sweeper_of(world, player);
    EACH_RECORD (ShipRecord, record, &sweep.memory->records) {
        if (record->tick != IN_SIGHT || record->swept == world->tick ||
            was_passed_over(world, &record->glimpse))
            continue;
        record->tick = last_sweep(world, world->tick - 1);
        tell(&sweep, ORR_EVENT_CONTACT_LOST, &record->glimpse, 0);
    }
    records_trim(sweep.memory, (uint32_t)world->rules->fog.max_records);
}

void sweeps_run(World *world) {
    const bool rivals = world->players.count > 1;
    bool losses = rivals || world->contacts_gone;
    int64_t changes = rivals ? sweep_rivals(world) : INT64_MAX;
    EACH_RECORD (Flashpoint, spot, &world->combat.flashpoints) {
        if (spot->sweep_due <= world->tick) losses |= sweep_flashpoint(world, spot);
        changes = MIN(changes, spot->sweep_due);
    }
    for (uint32_t player = 0; losses && player < world->players.count; player++)
        note_losses(world, player);
    world->contacts_gone = false;
    world->next_sweep = changes;
}

void sweeps_note_wreck(World *world, orr_id ship, uint32_t system, Vec2 position) {
    for (uint32_t player = 0; player < world->players.count; player++) {
        const Sweeper sweep = sweeper_of(world, player);
        const ShipRecord *record = record_find(sweep.memory, ship);
        if (!record || !sight_reaches(world, player, system, position)) continue;
        const Glimpse wreck = {.id = ship, .system = system, .position = position};
        if (record->tick == IN_SIGHT) tell(&sweep, ORR_EVENT_CONTACT_LOST, &wreck, 0);
        record_remove(sweep.memory, record);
    }
}

void sweeps_walk(World *world, Codec *codec) {
    if (!world->rules->fog.enabled) return;
    for (uint32_t player = 0; player < world->players.count && codec_ok(codec); player++)
        recollection_walk(&world->players.items[player].recollection, world->galaxy,
                          &world->host.allocator, world->tick, codec);
    if (codec_reading(codec) &&
        (world->players.count > 1 || world->players.items->recollection.records.count))
        sweeps_doubt_contacts(world);
}
