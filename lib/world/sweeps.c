#include "world/sweeps.h"

#include "world/ships.h"
#include "world/sight.h"

typedef struct Sweeper {
    World *world;
    uint32_t player;
    Recollection *memory;
} Sweeper;

// Room is made for this many records at a time, so that it seldom has to be.
enum { AT_ONCE = 16 };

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

static void tell(const Sweeper *sweep, uint32_t kind, const Glimpse *glimpse, orr_id ship) {
    const orr_event event = {.tick = (uint64_t)sweep->world->tick,
                             .kind = kind,
                             .ship = ship,
                             .target = glimpse->id,
                             .amount = (int64_t)system_id(glimpse->system),
                             .x = glimpse->position.x,
                             .y = glimpse->position.y};
    event_tell(&sweep->world->events, sweep->player, &event);
}

static void note_contact(void *context, const Glimpse *glimpse, const Eye *eye) {
    const Sweeper *sweep = context;
    ShipRecord *record = record_put(sweep->memory, glimpse->id);
    if (record->tick != IN_SIGHT) tell(sweep, ORR_EVENT_CONTACT_GAINED, glimpse, eye->ship);
    *record = (ShipRecord){IN_SIGHT, true, *glimpse};
}

static void note_losses(const Sweeper *sweep) {
    const World *world = sweep->world;
    for (uint32_t i = 0; i < sweep->memory->records.count; i++) {
        ShipRecord *record = record_at(sweep->memory, i);
        if (record->tick == IN_SIGHT && !record->swept) {
            record->tick = last_sweep(world, world->tick - 1);
            tell(sweep, ORR_EVENT_CONTACT_LOST, &record->glimpse, 0);
        }
        record->swept = false;
    }
    records_trim(sweep->memory, (uint32_t)world->rules->fog.most_records);
}

void sweeps_run(World *world) {
    int64_t changes = INT64_MAX;
    for (uint32_t player = 0; player < world->players.count; player++) {
        Sweeper sweep = {world, player, &world->players.items[player].recollection};
        Sight sight;
        sight_open(&sight, world, player);
        const int64_t own = sight_scan(&sight, note_contact, &sweep);
        changes = MIN(changes, own);
        note_losses(&sweep);
    }
    world->next_sweep = changes == INT64_MAX
                            ? changes
                            : last_sweep(world, changes - 1) + world->rules->fog.sweep.ticks;
}

void sweeps_note_wreck(World *world, orr_id ship, uint32_t system, Vec2 position) {
    for (uint32_t player = 0; player < world->players.count; player++) {
        const Sweeper sweep = {world, player, &world->players.items[player].recollection};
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
        (has_strangers(world) || world->players.items->recollection.records.count))
        sweeps_force(world);
}
