#include "world/presence/sweeps.h"

#include "world/presence/sight.h"
#include "world/state/ships.h"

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
        const uint32_t known = owner->recollection.glimpses.count;
        const uint32_t most = known + ships - owner->fleet.ships.count;
        if (!recollection_reserve(&owner->recollection, &world->host.allocator,
                                  (most / AT_ONCE + 1) * AT_ONCE - known))
            return false;
    }
    return true;
}

void sweeps_note_course(World *world, Flashpoint *spot, const Ship *ship, bool newcomer) {
    sweeps_wake(world, spot && newcomer && sight_has_warship(world, spot, ship) ? spot : NULL);
    if (!spot || spot->sweep_due <= world->tick || !world->rules->fog.enabled) return;
    const int64_t crossing = sight_first_crossing(world, spot, ship);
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
    sweep->found++;
    if (!contact_note(sweep->memory, glimpse, sweep->world->tick)) return;
    tell(sweep, ORR_EVENT_CONTACT_GAINED, glimpse, eye->ship);
    sweep->gained++;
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

static void sweep_flashpoint(World *world, Flashpoint *spot) {
    const uint32_t expected = spot->contacts;
    uint32_t gained = 0;
    spot->contacts = 0;
    spot->swept = world->tick;
    spot->sweep_due = INT64_MAX;
    for (uint32_t player = 0; player < world->players.count; player++) {
        Sweeper sweep = sweeper_of(world, player);
        const int64_t changes = sight_scan_warships(world, player, spot, note_contact, &sweep);
        spot->sweep_due = MIN(spot->sweep_due, changes);
        spot->contacts += sweep.found;
        gained += sweep.gained;
    }
    if (spot->contacts - gained < expected) bracket_add(&world->doubted, spot->system);
}

// Gives the first tick at which any is due again.
static int64_t sweep_flashpoints(World *world) {
    Flashpoint *spots = world->combat.flashpoints.records;
    const uint32_t count = world->combat.flashpoints.count;
    const int64_t now = world->tick;
    int64_t changes = INT64_MAX;
    for (uint32_t i = 0; i < count; i++) {
        if (spots[i].sweep_due <= now) sweep_flashpoint(world, &spots[i]);
        changes = MIN(changes, spots[i].sweep_due);
    }
    return changes;
}

static bool was_passed_over(const World *world, const ShipRecord *contact) {
    const uint32_t system = contact->haunt;
    if (!bracket_holds(world->doubted, system)) return system != NO_INDEX;
    const Flashpoint *spot = flashpoint_in(world, system);
    return spot && spot->swept != world->tick;
}

static void note_losses(World *world, uint32_t player) {
    const Sweeper sweep = sweeper_of(world, player);
    const Table *contacts = &sweep.memory->contacts;
    for (uint32_t i = 0; i < contacts->count; i++) {
        const ShipRecord *contact = record_at(contacts, i);
        if (was_passed_over(world, contact) || contact->tick == world->tick) continue;
        tell(&sweep, ORR_EVENT_CONTACT_LOST, glimpse_of(sweep.memory, contact), 0);
        contact_lose(sweep.memory, i--, last_sweep(world, world->tick - 1));
    }
    records_trim(sweep.memory, (uint32_t)world->rules->fog.max_records);
}

void sweeps_run(World *world) {
    const bool rivals = world->players.count > 1;
    const int64_t among_rivals = rivals ? sweep_rivals(world) : INT64_MAX;
    const int64_t among_warships = sweep_flashpoints(world);
    const bool losses = rivals || world->doubted.end;
    for (uint32_t player = 0; losses && player < world->players.count; player++)
        note_losses(world, player);
    world->doubted = (Bracket){0};
    world->next_sweep = MIN(among_rivals, among_warships);
}

void sweeps_note_wreck(World *world, orr_id ship, uint32_t system, Vec2 position) {
    for (uint32_t player = 0; player < world->players.count; player++) {
        const Sweeper sweep = sweeper_of(world, player);
        if (!last_glimpse(sweep.memory, ship) || !sight_reaches(world, player, system, position))
            continue;
        const Glimpse wreck = {.id = ship, .system = system, .position = position};
        if (recollection_forget(sweep.memory, ship))
            tell(&sweep, ORR_EVENT_CONTACT_LOST, &wreck, 0);
    }
}

void sweeps_walk(World *world, Codec *codec) {
    if (!world->rules->fog.enabled) return;
    for (uint32_t player = 0; player < world->players.count && codec_ok(codec); player++)
        recollection_walk(&world->players.items[player].recollection, world->galaxy,
                          &world->host.allocator, world->tick, codec);
    if (codec_reading(codec) &&
        (world->players.count > 1 || world->players.items->recollection.contacts.count)) {
        world->doubted = WHOLE_BRACKET;
        world->next_sweep = world->tick;
    }
}
