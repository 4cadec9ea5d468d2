#include "world/step.h"

#include "world/ticks.h"

#include <inttypes.h>
#include <math.h>

// Six frames of 1/60 s add up to a hair under 0.1 s, and must still make their tick.
#define TICK_TOLERANCE 1e-9

orr_status world_check_ticks(const World *world, uint64_t ticks, orr_error *error) {
    if (ticks <= (uint64_t)(world->last_tick - world->tick)) return ORR_OK;
    return REFUSE(error, ORR_LIMIT_EXCEEDED,
                  "%" PRIu64 " more ticks would pass tick %" PRId64 ", where the clock ends", ticks,
                  world->last_tick);
}

orr_status world_step(World *world, uint64_t ticks, orr_error *error) {
    TRY(world_check_ticks(world, ticks, error));
    const orr_status status = ticks_run(world, ticks, world->host.progress);
    if (status == ORR_OK) return ORR_OK;
    return REFUSE(error, status, "the step %s at tick %" PRId64,
                  status == ORR_CANCELLED ? "was cancelled" : "ran out of memory", world->tick);
}

orr_status world_step_until(World *world, uint64_t ticks, orr_stop *stop, orr_error *error) {
    const int64_t start = world->tick;
    stop->event = 0;
    world->events.stop = stop;
    const orr_status status = world_step(world, ticks, error);
    world->events.stop = NULL;
    stop->ticks = (uint64_t)(world->tick - start);
    stop->reason = stop->event ? ORR_STOP_EVENT : ORR_STOP_DONE;
    if (status == ORR_CANCELLED) stop->reason = ORR_STOP_CANCELLED;
    return status;
}

orr_status world_advance_by(World *world, Stepper stepper, double seconds, double speed,
                            orr_frame *frame, orr_error *error) {
    if (!isfinite(seconds) || seconds < 0)
        return REFUSE(error, ORR_INVALID_ARGUMENT, "seconds must be finite and not negative");
    if (!(speed >= 0 && speed <= MAX_SPEED))
        return REFUSE(error, ORR_INVALID_ARGUMENT, "speed must be from 0 to %d", MAX_SPEED);
    const ClockRules *clock = &world->rules->clock;
    const double kept = MIN(seconds, clock->catch_up_seconds);
    const double due = world->remainder + kept * speed * clock->ticks_per_second;
    const double ticks = floor(due + TICK_TOLERANCE);
    const int64_t start = world->tick;
    const orr_status status = stepper.run(world, (uint64_t)ticks, stepper.context, error);
    if (status == ORR_OK) world->remainder = MAX(due - ticks, 0);
    frame->ticks = (uint32_t)(world->tick - start);
    frame->fraction = world->remainder;
    frame->dropped = speed > 0 ? seconds - kept : 0;
    return status;
}

static orr_status step_plainly(World *world, uint64_t ticks, void *context, orr_error *error) {
    (void)context;
    return world_step(world, ticks, error);
}

orr_status world_advance(World *world, double seconds, double speed, orr_frame *frame,
                         orr_error *error) {
    return world_advance_by(world, (Stepper){step_plainly, NULL}, seconds, speed, frame, error);
}

typedef struct Batch {
    World *const *worlds;
    uint64_t count, ticks;
    atomic_size_t next, starved;
} Batch;

static void run_batch(void *context, uint32_t part) {
    Batch *batch = context;
    (void)part;
    for (size_t i = batch->next++; i < batch->count; i = batch->next++)
        if (ticks_run(batch->worlds[i], batch->ticks, NULL) != ORR_OK) batch->starved++;
}

static orr_status admit_to_batch(World *world, uint32_t index, uint64_t ticks, orr_error *error) {
    if (!world || world->in_batch)
        return REFUSE(error, ORR_INVALID_ARGUMENT, "worlds[%" PRIu32 "] is %s", index,
                      world ? "in the batch twice" : "NULL");
    world->in_batch = true;
    return world_check_ticks(world, ticks, error);
}

orr_status worlds_step(World *const *worlds, uint32_t count, uint64_t ticks, uint32_t threads,
                       orr_error *error) {
    orr_status status = ORR_OK;
    for (uint32_t i = 0; i < count && status == ORR_OK; i++)
        status = admit_to_batch(worlds[i], i, ticks, error);
    for (uint32_t i = 0; i < count; i++)
        if (worlds[i]) worlds[i]->in_batch = false;
    for (uint32_t i = 0; i < count && status == ORR_OK; i++)
        if (worlds[i]->host.allocator.allocate) threads = 1; // it is called on this thread only
    Batch batch = {.worlds = worlds, .count = count, .ticks = ticks};
    if (status == ORR_OK) threads_run(run_batch, &batch, MIN(threads, count));
    return batch.starved ? OUT_OF_MEMORY(error, "a world in the batch") : status;
}
