#include "world/step.h"

#include "world/battle/musters.h"
#include "world/dispatch/schedule.h"
#include "world/journal.h"
#include "world/play/clouds.h"
#include "world/play/progress.h"
#include "world/presence/sweeps.h"
#include "world/state/agenda.h"
#include "world/state/meters.h"
#include "world/turns/battles.h"
#include "world/turns/turns.h"

#include <inttypes.h>
#include <math.h>

// Six frames of 1/60 s add up to a hair under 0.1 s, and must still make their tick.
#define TICK_TOLERANCE 1e-9

// Nothing but the economy is due before `tick`.
static void skip_to(World *world, int64_t tick) {
    world->tick = tick;
    if (world->economy) economy_advance(world->economy, tick);
}

static void begin_day(World *world) {
    const int64_t day = world->rules->clock.day.ticks;
    const orr_event event = {
        .tick = (uint64_t)world->tick, .kind = ORR_EVENT_NEW_DAY, .amount = world->tick / day};
    event_tell_all(&world->events, &event);
    world->next_day += day;
}

// The next tick that must be run, whatever the players are doing.
static int64_t next_chore(const World *world) {
    const int64_t agenda = agenda_next_due(&world->agenda);
    int64_t due = MIN(agenda, MIN(world->next_day, world->next_review));
    if (world->next_sweep < due) due = MIN(due, sweeps_next_due(world));
    due = MIN(due, MAX(combat_next_due(&world->combat), world->tick + 1));
    if (is_metering(world, ORR_METER_TRADES)) due = MIN(due, meter_next_docks(world));
    return world->journal.hash_every ? MIN(due, journal_next_hash(world)) : due;
}

// Cruises through what it can of the ticks up to `end`, and gives the next that needs running.
static int64_t cruise_until_due(World *world, int64_t end) {
    const int64_t chore = next_chore(world);
    const bool busy = world->players.due == world->tick + 1 && world->tick < end;
    const int64_t cruised = busy ? turns_cruise(world, MIN(end, chore - 1)) : 0;
    if (cruised) skip_to(world, world->tick + cruised);
    return MIN(world->players.due, chore);
}

// Spares nearly every tick the call.
static bool mend_routes(World *world) {
    for (uint32_t player = 0; player < world->players.count; player++)
        if (progress_awaits_route(world, player)) return turns_mend_routes(world);
    return true;
}

static bool make_room(World *world, int64_t tick, bool battles, bool sweep) {
    if (is_metering(world, ORR_METER_TRADES) && !meter_reserve_docks(world)) return false;
    const bool routine = turns_have_room(world, tick);
    if (!routine && !turns_reserve_due(world, tick, battles || world->next_review == tick))
        return false;
    const bool eventful = !routine || combat_next_due(&world->combat) <= tick;
    if (battles && eventful && !battles_reserve(world, tick)) return false;
    return !sweep || sweeps_reserve(world);
}

static bool run_agenda(World *world) {
    turns_use_up_room(world);
    return agenda_run(world);
}

// The order within a tick: the economy's docks; new packs of warships; each player by number, their
// ship and then their research and builds; the fights; the scanners; the new day; stale routes;
// the ends of repairs; and the schedule, which acts as a host does between ticks.
static bool run_tick(World *world, int64_t tick) {
    if (!mend_routes(world)) return false;
    // An entry for tick 0, or one that found no memory, is left from a tick that has been run.
    if (tick <= world->tick) return run_agenda(world);
    const bool battles = battles_are_possible(world, tick);
    const bool sweep = sweep_is_possible(world, tick);
    if (!make_room(world, tick, battles, sweep)) {
        skip_to(world, tick - 1);
        return false;
    }
    skip_to(world, tick);
    if (world->combat.musters.next <= tick) musters_run(world);
    if (world->players.due <= tick) turns_run(world);
    if (battles && world->combat.due <= tick) battles_run(world);
    if (sweep && world->next_sweep <= tick) sweeps_run(world);
    if (world->next_review == tick) {
        turns_use_up_room(world);
        clouds_review(world);
        world->next_review = clouds_next_review(world, tick);
    }
    if (world->next_day == tick) begin_day(world);
    const bool mended = mend_routes(world); // if not, the next tick or command does it
    return agenda_next_due(&world->agenda) > tick || (mended && run_agenda(world));
}

// Fails with ORR_OUT_OF_MEMORY or ORR_CANCELLED, and leaves the message to the caller.
static orr_status run(World *world, uint64_t ticks, orr_progress_hook progress) {
    const int64_t start = world->tick, end = start + (int64_t)ticks;
    turns_use_up_room(world);
    for (int64_t due; (due = cruise_until_due(world, end)) <= end && end > 0;) {
        const bool new_day = due == world->next_day;
        const bool hashed = world->journal.hash_every && due == journal_next_hash(world);
        if ((hashed && !journal_reserve_hash(world)) || !run_tick(world, due))
            return ORR_OUT_OF_MEMORY;
        if (hashed) journal_note_hash(world);
        if (world->events.stop && world->events.stop->event) return ORR_OK;
        if (new_day && progress && world->tick < end &&
            progress(world->host.progress_context, (uint64_t)(world->tick - start), ticks))
            return ORR_CANCELLED;
    }
    skip_to(world, end);
    return ORR_OK;
}

orr_status world_check_ticks(const World *world, uint64_t ticks, orr_error *error) {
    if (ticks <= (uint64_t)(world->last_tick - world->tick)) return ORR_OK;
    return REFUSE(error, ORR_LIMIT_EXCEEDED,
                  "%" PRIu64 " more ticks would pass tick %" PRId64 ", where the clock ends", ticks,
                  world->last_tick);
}

orr_status world_step(World *world, uint64_t ticks, orr_error *error) {
    TRY(world_check_ticks(world, ticks, error));
    const orr_status status = run(world, ticks, world->host.progress);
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
        if (run(batch->worlds[i], batch->ticks, NULL) != ORR_OK) batch->starved++;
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
