#include "world/life.h"

#include "world/clock.h"
#include "world/state/agenda.h"
#include "world/turns/players.h"

#include <inttypes.h>

static World *empty_world(const Host *host) {
    World *world = memory_take_zeroed(&host->allocator, 1, sizeof *world);
    if (!world) return NULL;
    world->host = *host;
    world->repairs.record_size = sizeof(Repair);
    world->assemblies.record_size = sizeof(Assembly);
    combat_init(&world->combat);
    world->answer.allocator = host->allocator;
    return world;
}

void world_free(World *world) {
    if (!world) return;
    const Allocator allocator = world->host.allocator;
    if (world->economy) economy_free(world->economy);
    lane_log_free(&world->lanes, &allocator);
    table_free(&world->repairs, &allocator);
    table_free(&world->assemblies, &allocator);
    combat_free(&world->combat, &allocator);
    event_log_free(&world->events, &allocator);
    players_free(&world->players, &allocator);
    memory_release(&allocator, world->host_data.items);
    json_writer_release(&world->answer);
    json_writer_release(&world->journal.text);
    if (world->galaxy) galaxy_release(world->galaxy);
    memory_release(&allocator, world);
}

orr_status world_deliver(World *made, orr_status status, World **world) {
    if (status == ORR_OK)
        *world = made;
    else
        world_free(made);
    return status;
}

static void start_afresh(World *world) {
    world->remainder = 0;
    world->folds.count = 0;
    world_set_clock(world, 0);
    agenda_start(world);
    combat_clear(&world->combat);
    players_reset(world);
}

// How far making or loading a world has come after each part, in rough tenths of its time.
enum { GALAXY_MADE = 1, ECONOMY_MADE = 8, ALL_MADE = 10 };
// With fewer systems and traders than this, it is all over within a blink.
enum { WORTH_REPORTING = 100000 };

static orr_status report_progress(const World *world, uint64_t done, orr_error *error) {
    const Host *host = &world->host;
    const Rules *rules = world->rules;
    const int32_t traders = rules->economy.enabled ? rules->traders.count : 0;
    if (!host->progress || rules->galaxy.systems + traders < WORTH_REPORTING) return ORR_OK;
    if (!host->progress(host->progress_context, done, ALL_MADE)) return ORR_OK;
    return REFUSE(error, ORR_CANCELLED, "making the world was cancelled");
}

static orr_status build_economy(World *world, orr_error *error) {
    TRY(report_progress(world, GALAXY_MADE, error));
    return economy_create(world->galaxy, &world->lanes, world->history_seed.key,
                          world->host.execution, &world->host.allocator, &world->economy, error);
}

static orr_status build(World *world, const Origin *origin, orr_error *error) {
    const Allocator *allocator = &world->host.allocator;
    const Rules *rules = origin->rules;
    seed_copy(&world->seed, &origin->seed);
    seed_copy(&world->history_seed, &origin->history_seed);
    TRY(galaxy_create(rules, world->seed.key, origin->generator, allocator, &world->galaxy, error));
    world->rules = rules;
    world->simulation = origin->simulation;
    if (rules->economy.enabled) TRY(build_economy(world, error));
    TRY(report_progress(world, ECONOMY_MADE, error));
    if (!players_reserve(world, origin->players, rules)) return OUT_OF_MEMORY(error, "the players");
    world->players.founders = origin->players;
    world->events.ring_size = (uint32_t)rules->clock.event_ring;
    start_afresh(world);
    return ORR_OK;
}

orr_status world_create(const Origin *origin, const Host *host, World **world, orr_error *error) {
    if (origin->generator > GENERATOR_VERSION)
        return REFUSE(error, ORR_UNSUPPORTED,
                      "galaxy generator %" PRIu32 " needs a later release; this one has up to %d",
                      origin->generator, GENERATOR_VERSION);
    TRY(players_check_count(origin->players, origin->rules, error));
    World *made = empty_world(host);
    if (!made) return OUT_OF_MEMORY(error, "the world");
    return world_deliver(made, build(made, origin, error), world);
}

orr_status world_reset(World *world, const char *history_seed, orr_error *error) {
    if (history_seed) TRY(seed_parse(&world->history_seed, history_seed, "history seed", error));
    world->simulation = SIMULATION_VERSION;
    world->lanes.count = 0;
    world->repairs.count = world->assemblies.count = 0;
    world->master = (MasterSwitch){0};
    if (world->economy) economy_reset(world->economy, world->history_seed.key);
    start_afresh(world);
    return ORR_OK;
}

bool world_reserve_host_data(World *world, uint32_t length) {
    Bytes *data = &world->host_data;
    return memory_reserve(&world->host.allocator, &data->items, &data->capacity, length, 1);
}

void world_put_host_data(World *world, const void *bytes, uint32_t length) {
    world->host_data.count = length;
    if (length) memcpy(world->host_data.items, bytes, length);
}

static bool reserve_like(World *target, const World *source) {
    return lane_log_reserve_like(&target->lanes, &target->host.allocator, &source->lanes) &&
           table_reserve(&target->repairs, &target->host.allocator, source->repairs.count) &&
           table_reserve(&target->assemblies, &target->host.allocator, source->assemblies.count) &&
           combat_reserve_like(&target->combat, &target->host.allocator, &source->combat) &&
           players_reserve_like(target, source) &&
           world_reserve_host_data(target, source->host_data.count);
}

// The last part of a copy that can fail.
static orr_status copy_economy(World *target, const World *source, orr_error *error) {
    if (target->economy && source->economy && economy_can_copy(target->economy, source->economy)) {
        economy_copy(target->economy, source->economy);
        return ORR_OK;
    }
    Economy *economy = NULL;
    if (source->economy)
        TRY(economy_clone(source->economy, &target->lanes, target->host.execution,
                          &target->host.allocator, &economy, error));
    if (target->economy) economy_free(target->economy);
    target->economy = economy;
    return ORR_OK;
}

static void copy_origin(World *target, const World *source) {
    if (target->galaxy != source->galaxy) {
        if (target->galaxy) galaxy_release(target->galaxy);
        target->galaxy = galaxy_share(source->galaxy);
        target->rules = source->rules;
        seed_copy(&target->seed, &source->seed);
    }
    seed_copy(&target->history_seed, &source->history_seed);
    target->simulation = source->simulation;
}

orr_status world_copy(World *target, const World *source, orr_error *error) {
    if (target == source) return ORR_OK;
    if (!reserve_like(target, source)) return OUT_OF_MEMORY(error, "a copy of the world");
    TRY(copy_economy(target, source, error));
    copy_origin(target, source);
    world_set_clock(target, source->tick);
    target->remainder = source->remainder;
    target->agenda = source->agenda;
    target->next_sweep = source->next_sweep;
    target->doubted = source->doubted;
    lane_log_copy(&target->lanes, &source->lanes);
    table_copy(&target->repairs, &source->repairs);
    table_copy(&target->assemblies, &source->assemblies);
    target->master = source->master;
    combat_copy(&target->combat, &source->combat);
    fold_log_copy(&target->folds, &source->folds);
    players_copy(&target->players, &source->players);
    event_log_copy(&target->events, &source->events);
    world_put_host_data(target, source->host_data.items, source->host_data.count);
    return ORR_OK;
}

orr_status world_clone(const World *source, World **clone, orr_error *error) {
    World *made = empty_world(&source->host);
    if (!made) return OUT_OF_MEMORY(error, "the clone");
    return world_deliver(made, world_copy(made, source, error), clone);
}
