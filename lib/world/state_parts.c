#include "world/state_parts.h"

#include "world/clock.h"
#include "world/life.h"
#include "world/play/progress.h"
#include "world/play/trade.h"
#include "world/presence/presence.h"
#include "world/presence/sweeps.h"
#include "world/presence/theatres.h"
#include "world/spec/events.h"
#include "world/state/agenda.h"
#include "world/turns/gate_repairs.h"
#include "world/turns/players.h"
#include "world/turns/turns.h"

static void walk_clock(World *world, Codec *codec) {
    int64_t tick = world->tick;
    CODEC(codec, tick);
    if (codec_require(codec, tick >= 0 && tick <= world->last_tick, "its tick is impossible") &&
        codec_reading(codec))
        world_set_clock(world, tick);
}

static void walk_lanes(World *world, Codec *codec) {
    lane_log_walk(&world->lanes, &world->host.allocator, world->galaxy, world->tick, codec);
}

static void walk_folds(World *world, Codec *codec) {
    fold_log_walk(&world->folds, world->galaxy, world->tick, codec);
}

static bool has_no_folds(const World *world) {
    return world->folds.count == 0;
}

static void walk_economy(World *world, Codec *codec) {
    if (world->economy) economy_walk(world->economy, world->tick, codec);
}

static void walk_measures(World *world, Codec *codec) {
    if (world->economy) economy_walk_measures(world->economy, codec);
}

static void walk_events(World *world, Codec *codec) {
    event_log_walk(&world->events, world->tick, codec);
    if (codec_reading(codec) && codec_ok(codec))
        codec_require(codec, events_are_sound(world), "an event is impossible");
}

static void walk_remainder(World *world, Codec *codec) {
    codec_real(codec, &world->remainder);
    codec_require(codec, world->remainder >= 0 && world->remainder < 1,
                  "its part of a tick is impossible");
}

static void walk_host_data(World *world, Codec *codec) {
    uint32_t length = world->host_data.count;
    codec_count(codec, &length, MAX_HOST_DATA, 1);
    if (codec_reading(codec)) {
        if (!codec_require_memory(codec, world_reserve_host_data(world, length))) return;
        world->host_data.count = length;
    }
    codec_bytes(codec, world->host_data.items, length);
}

const StatePart state_parts[] = {
    {"TICK", .walk = walk_clock, .required = true, .hashed = true},
    {"PLAY", .walk = players_walk, .required = true, .hashed = true},
    {"LANE", .walk = walk_lanes, .required = true, .hashed = true},
    {"ECON", .walk = walk_economy, .required = true, .hashed = true},
    {"TRAD", .walk = trade_walk, .hashed = true},
    {"PROG", .walk = progress_walk_players, .required = true, .hashed = true},
    {"SHIP", .walk = turns_walk, .required = true, .hashed = true},
    {"FOLD", .walk = walk_folds, .is_blank = has_no_folds, .hashed = true},
    {"AGND", .walk = agenda_walk, .hashed = true},
    {"GATE", .walk = repairs_walk, .hashed = true},
    {"SEEN", .walk = presence_walk, .required = true, .hashed = true},
    {"WARS", .walk = theatres_walk, .required = true, .hashed = true},
    {"LAST", .walk = sweeps_walk, .hashed = true},
    {"MEAS", .walk = walk_measures},
    {"EVNT", .walk = walk_events},
    {"PACE", .walk = walk_remainder},
    {"HOST", .walk = walk_host_data},
    {.walk = NULL},
};

uint64_t state_least_bytes(const Rules *rules) {
    if (!rules->economy.enabled) return 0;
    return sizeof(uint32_t) * ((uint64_t)rules->galaxy.systems + (uint64_t)rules->traders.count);
}

uint64_t world_state_hash(const World *world) {
    uint64_t origin[] = {world->rules->effect_hash, world->galaxy->generator, world->seed.key,
                         world->history_seed.key};
    Codec codec;
    codec_start_hashing(&codec);
    codec_array(&codec, origin, COUNT_OF(origin), sizeof *origin);
    for (const StatePart *part = state_parts; part->walk; part++)
        if (part->hashed && !state_part_is_blank(part, world)) part->walk((World *)world, &codec);
    return codec_finish_hash(&codec);
}

uint64_t world_history_hash(const World *world) {
    Codec codec;
    codec_start_hashing(&codec);
    walk_economy((World *)world, &codec);
    return codec_finish_hash(&codec);
}
