// The functions of world.h.
#include "api/host.h"
#include "base/sized.h"
#include "world/dispatch/schedule.h"
#include "world/invariants.h"
#include "world/journal.h"
#include "world/life.h"
#include "world/save.h"
#include "world/state_parts.h"
#include "world/step.h"
#include "world/turns/players.h"

#include <inttypes.h>

static orr_status read_origin(const orr_world_desc *desc, Origin *origin, orr_error *error) {
    origin->rules = desc->rules;
    origin->generator = desc->generator ? desc->generator : GENERATOR_VERSION;
    origin->simulation = SIMULATION_VERSION;
    origin->players = MAX(desc->players, 1);
    TRY(seed_parse(&origin->seed, desc->seed, "seed", error));
    return seed_parse(&origin->history_seed, desc->history_seed ? desc->history_seed : desc->seed,
                      "history seed", error);
}

static orr_status create_checked(const Origin *origin, const Host *host, World **world,
                                 orr_error *error) {
    World *made = NULL;
    TRY(world_create(origin, host, &made, error));
    return world_deliver(made, schedule_check_world(made, error), world);
}

orr_status orr_world_create(const orr_world_desc *desc, orr_world **world, orr_error *error) {
    orr_world_desc given;
    Host host;
    Origin origin;
    REQUIRE(world, error);
    *world = NULL;
    TRY(SIZED_READ(orr_world_desc, &given, desc, error));
    TRY(host_read(&given, &host, error));
    TRY(read_origin(&given, &origin, error));
    if (origin.rules) return create_checked(&origin, &host, world, error);

    const orr_rules_desc defaults = {.size = sizeof defaults, .allocator = given.allocator};
    orr_rules *rules = NULL;
    TRY(orr_rules_create(&defaults, &rules, error));
    origin.rules = rules;
    const orr_status status = world_create(&origin, &host, world, error);
    orr_rules_free(rules);
    return status;
}

void orr_world_free(orr_world *world) {
    if (world && world->sharers)
        world->sharers--;
    else
        world_free(world);
}

orr_rules *orr_world_rules(const orr_world *world) {
    return world ? (orr_rules *)rules_share(world->rules) : NULL;
}

uint64_t orr_world_tick(const orr_world *world) {
    return world ? (uint64_t)world->tick : 0;
}

static orr_status step_until(World *world, uint64_t ticks, orr_stop *stop, orr_error *error) {
    orr_stop ours;
    uint32_t player;
    TRY(SIZED_READ(orr_stop, &ours, stop, error));
    if (ours.player) TRY(player_find(world, ours.player, &player, error));
    const orr_status status = world_step_until(world, ticks, &ours, error);
    sized_write(stop, &ours, sizeof ours);
    return status;
}

orr_status orr_world_step(orr_world *world, uint64_t ticks, orr_stop *stop, orr_error *error) {
    REQUIRE(world, error);
    return stop ? step_until(world, ticks, stop, error) : world_step(world, ticks, error);
}

orr_status orr_world_advance(orr_world *world, double seconds, double speed, orr_frame *frame,
                             orr_error *error) {
    REQUIRE(world, error);
    TRY(sized_check(frame, "orr_frame", error));
    orr_frame ours = {0};
    const orr_status status = world_advance(world, seconds, speed, &ours, error);
    sized_write(frame, &ours, sizeof ours);
    return status;
}

orr_status orr_worlds_step(orr_world *const *worlds, uint32_t count, uint64_t ticks,
                           uint32_t threads, orr_error *error) {
    if (count) REQUIRE(worlds, error);
    TRY(threads_check(threads, error));
    return worlds_step(worlds, count, ticks, MAX(threads, 1), error);
}

uint64_t orr_world_state_hash(const orr_world *world) {
    return world ? world_state_hash(world) : 0;
}

uint64_t orr_world_history_hash(const orr_world *world) {
    return world ? world_history_hash(world) : 0;
}

orr_status orr_world_clone(const orr_world *world, orr_world **clone, orr_error *error) {
    REQUIRE(clone, error);
    *clone = NULL;
    REQUIRE(world, error);
    return world_clone(world, clone, error);
}

orr_status orr_world_copy(orr_world *target, const orr_world *source, orr_error *error) {
    REQUIRE(target, error);
    REQUIRE(source, error);
    return journalled_copy(target, source, error);
}

orr_status orr_world_reset(orr_world *world, const char *history_seed, orr_error *error) {
    REQUIRE(world, error);
    return journalled_reset(world, history_seed, error);
}

orr_status orr_world_save(const orr_world *world, void *buffer, uint64_t capacity, uint64_t *needed,
                          orr_error *error) {
    REQUIRE(world, error);
    const uint64_t length = world_save(world, buffer, buffer ? capacity : 0);
    return buffer_check(buffer, capacity, length, needed, error);
}

orr_status orr_world_load(const void *blob, uint64_t length, const orr_world_desc *desc,
                          orr_world **world, orr_error *error) {
    Host host;
    REQUIRE(world, error);
    *world = NULL;
    if (length) REQUIRE(blob, error);
    TRY(host_read_optional(desc, &host, error));
    return world_load(blob, length, &host, world, error);
}

orr_status orr_world_data(const orr_world *world, uint32_t kind, void *buffer, uint64_t capacity,
                          uint64_t *needed, orr_error *error) {
    REQUIRE(world, error);
    if (kind == ORR_DATA_HOST)
        return buffer_fill(buffer, capacity, world->host_data.items, world->host_data.count, needed,
                           error);
    if (kind != ORR_DATA_SEED && kind != ORR_DATA_HISTORY_SEED)
        return REFUSE(error, ORR_INVALID_ARGUMENT, "this release has no data of kind %" PRIu32,
                      kind);
    const Seed *seed = kind == ORR_DATA_SEED ? &world->seed : &world->history_seed;
    return buffer_fill(buffer, capacity, seed->text, seed->length + 1, needed, error);
}

orr_status orr_world_set_host_data(orr_world *world, const void *bytes, uint64_t length,
                                   orr_error *error) {
    REQUIRE(world, error);
    if (length) REQUIRE(bytes, error);
    if (length > MAX_HOST_DATA)
        return REFUSE(error, ORR_LIMIT_EXCEEDED, "the host's data must be under 1 GiB");
    if (!world_reserve_host_data(world, (uint32_t)length))
        return OUT_OF_MEMORY(error, "the host's data");
    world_put_host_data(world, bytes, (uint32_t)length);
    return ORR_OK;
}

orr_status orr_world_verify(const orr_world *world, uint32_t flags, orr_verdict *verdict,
                            orr_error *error) {
    orr_verdict ours;
    REQUIRE(world, error);
    REQUIRE(verdict, error);
    TRY(sized_check(verdict, "orr_verdict", error));
    TRY(flags_check(flags, ORR_VERIFY_QUICK, error));
    TRY(world_verify(world, (flags & ORR_VERIFY_QUICK) != 0, &ours, error));
    sized_write(verdict, &ours, sizeof ours);
    return ORR_OK;
}
