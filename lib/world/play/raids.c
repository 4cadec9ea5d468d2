#include "world/play/raids.h"

#include "base/random.h"
#include "progress/discovery.h"
#include "raid/upgrades.h"
#include "raid/walk.h"
#include "world/play/progress.h"

Sortie sortie_of(const World *world, uint32_t player) {
    const RaidRules *rules = &world->rules->raids;
    Raid *raid = raid_of(world, player);
    const Random luck = random_stream(world->history_seed.key, PURPOSE('r', 'a', 'i', 'd'),
                                      (uint64_t)player << 32 | raid->system);
    return (Sortie){.raid = raid,
                    .rules = rules,
                    .now = {(world->tick - raid->began) * rules->substeps,
                            world->rules->clock.ticks_per_second * rules->substeps},
                    .luck = luck.state,
                    .unlocked = raids_of(world, player)->unlocked,
                    .events = (EventLog *)&world->events,
                    .player = player,
                    .tick = world->tick};
}

bool raids_make_room(Raids *raids, const Allocator *allocator) {
    return table_reserve(&raids->under_way, allocator, 1) &&
           table_reserve(&raids->records, allocator, raids->records.count + 1ULL);
}

orr_status raid_check_aboard(const World *world, const Ship *ship, orr_error *error) {
    if (!is_flagship(ship) || !raid_of(world, ship_owner(ship))) return ORR_OK;
    return REFUSE(error, ORR_RAIDING, "the ship waits for its drone; get out, or abandon the raid");
}

// The floor is the galaxy's, and so the same for every player.
static void set_up(const World *world, Raid *raid, int64_t began) {
    const Random key = random_stream(world->galaxy->key, PURPOSE('d', 'e', 'c', 'k'), raid->system);
    raid->began = began;
    raid_begin(raid, &world->rules->raids, key.state);
}

void raids_start(World *world, uint32_t player) {
    if (!raids_start_inside(&world->rules->raids)) return;
    Player *owner = &world->players.items[player];
    Ship *ship = &owner->flagship;
    const Body *derelict = scene_body(&owner->scene, DERELICT_SLOT);
    if (!derelict) return;
    ship_put(ship, ship->system, berth_beside(world->rules, derelict, ship->nose));
    ship->state = ORR_SHIP_DOCKED;
    ship->docked = DERELICT_SLOT;
    Career career = player_career(world, player);
    career.events = NULL;
    discover(&career, ship->system, derelict);
    set_up(world, table_put(&owner->raids.under_way, ship->system), world->tick);
}

void raid_on_dock(World *world, const Ship *ship) {
    Raids *raids = raids_of(world, ship_owner(ship));
    if (ship->docked != DERELICT_SLOT || !is_flagship(ship) ||
        table_find(&raids->records, ship->system))
        return;
    set_up(world, table_put(&raids->under_way, ship->system), world->tick);
    const Sortie sortie = sortie_of(world, ship_owner(ship));
    sortie_tell(&sortie, (orr_event){.kind = ORR_EVENT_RAID_STARTED,
                                     .target = object_id(ship->system, DERELICT_SLOT)});
}

static void conclude(World *world, uint32_t player) {
    Player *owner = &world->players.items[player];
    const Sortie sortie = sortie_of(world, player);
    RaidRecord *record = table_put(&owner->raids.records, sortie.raid->system);
    *record = raid_record(sortie.raid, world->tick);
    owner->raids.under_way.count = 0;
    owner->credits = MIN(owner->credits + record->credits, MAX_EXACT);
    const orr_raid_record row = raid_log_row(raid_log_of(world, player), record);
    sortie_tell(&sortie, (orr_event){.kind = ORR_EVENT_RAID_ENDED,
                                     .item = row.outcome,
                                     .target = row.derelict,
                                     .amount = row.shards,
                                     .total = row.credits});
    if (record->outcome == ORR_ENDED_EXTRACTED)
        owner->progress.extractions++;
    else if (sortie.rules->loses_game)
        progress_lose(world, player);
}

void raid_on_undock(World *world, const Ship *ship) {
    Raid *raid = is_flagship(ship) ? raid_of(world, ship_owner(ship)) : NULL;
    if (!raid) return;
    raid->outcome = ORR_ENDED_ABANDONED;
    conclude(world, ship_owner(ship));
}

bool raid_run(World *world, uint32_t player) {
    const Sortie sortie = sortie_of(world, player);
    raid_run_tick(&sortie);
    if (!sortie.raid->outcome) return false;
    conclude(world, player);
    return true;
}

// ---- Saving

static bool has_derelict(const World *world, uint32_t system) {
    Bodies bodies;
    find_bodies(world->galaxy, system, &bodies);
    return bodies_derelict(&bodies) != NULL;
}

static void walk_records(World *world, Player *owner, Codec *codec) {
    Table *records = &owner->raids.records;
    table_walk_keys(records, &world->host.allocator, world->galaxy->system_count, codec);
    uint32_t extractions = 0;
    for (uint32_t i = 0; i < records->count; i++) {
        RaidRecord *record = table_at(records, i);
        raid_record_walk(record, world->tick, codec);
        extractions += record->outcome == ORR_ENDED_EXTRACTED;
        if (codec_reading(codec))
            codec_require(codec, has_derelict(world, record->system), "a raid was in no derelict");
    }
    if (codec_reading(codec)) owner->progress.extractions = extractions;
}

static void walk_under_way(World *world, uint32_t player, Codec *codec) {
    Player *owner = &world->players.items[player];
    const Ship *ship = &owner->flagship;
    if (codec_reading(codec)) owner->raids.under_way.count = 0;
    // Docking starts a raid and only its end makes a record, so these tell whether there is one.
    if (ship->docked != DERELICT_SLOT || table_find(&owner->raids.records, ship->system)) return;
    int64_t began = codec_reading(codec) ? 0 : raid_of(world, player)->began;
    CODEC(codec, began);
    if (codec_reading(codec)) {
        if (!codec_require(codec, began >= 0 && began <= world->tick, "a raid is yet to begin") ||
            !codec_require_memory(codec, raids_make_room(&owner->raids, &world->host.allocator)))
            return;
        set_up(world, table_put(&owner->raids.under_way, ship->system), began);
    }
    const Sortie sortie = sortie_of(world, player);
    raid_walk(&sortie, codec);
}

void raids_walk(World *world, uint32_t player, Codec *codec) {
    const RaidRules *rules = &world->rules->raids;
    Player *owner = &world->players.items[player];
    if (!rules->enabled || !codec_ok(codec)) return;
    CODEC(codec, owner->raids.unlocked);
    codec_require(codec, !(owner->raids.unlocked & ~lockable_upgrades(rules)),
                  "an upgrade that has no lock is unlocked");
    walk_records(world, owner, codec);
    walk_under_way(world, player, codec);
}
