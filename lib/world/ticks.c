#include "world/ticks.h"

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

// Nothing but the economy is due before `tick`.
static void skip_to(World *world, int64_t tick) {
    world->tick = tick;
    if (world->economy && economy_next_docks(world->economy) <= tick)
        economy_advance(world->economy, tick);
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
    // While trades are logged, each of the economy's steps is run on its own. That lets the log
    // grow beforehand, and keeps its order from depending on how steps fall into windows.
    if (is_metering(world, ORR_METER_TRADES)) due = MIN(due, economy_next_docks(world->economy));
    return world->journal.hash_every ? MIN(due, journal_next_hash(world)) : due;
}

// Cruises through what it can of the ticks up to `last`.
static void cruise(World *world, int64_t last) {
    if (world->players.due != world->tick + 1 || world->tick >= last) return;
    const int64_t cruised = turns_cruise(world, last);
    if (cruised) skip_to(world, world->tick + cruised);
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

// What follows the players' turns.
static inline bool end_tick(World *world, bool battles, bool sweep) {
    const int64_t tick = world->tick;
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
    return end_tick(world, battles, sweep);
}

static bool is_stopped(const World *world) {
    return world->events.stop && world->events.stop->event;
}

// Whether the next work is fleets' turns, by `last`, with room made and nothing else to come first.
static inline bool only_fleets_are_due(const World *world, int64_t last) {
    const int64_t tick = world->players.due;
    if (!turns_have_room(world, tick)) return false;
    const int64_t alarm = MIN(combat_next_due(&world->combat), world->next_sweep);
    return tick <= last && tick < MIN(alarm, agenda_next_due(&world->agenda));
}

// The last of them may end with a sweep. A log of trades needs room in each, which run_tick makes.
static bool make_room_for_fleets(World *world) {
    return !is_metering(world, ORR_METER_TRADES) &&
           (!world->rules->fog.enabled || sweeps_reserve(world));
}

// Runs such ticks one after another. Only the last can have given anything else work: a turn either
// brings forward one of the times above or, as when a route goes stale, uses up the room.
static bool run_fleets(World *world, int64_t last) {
    const bool battles = battles_are_possible(world, world->players.due);
    do {
        skip_to(world, world->players.due);
        turns_run(world);
    } while (only_fleets_are_due(world, last) && !is_stopped(world));
    return end_tick(world, battles, sweep_is_possible(world, world->tick));
}

// Runs the tick `due`, and any up to `last` that cost less along with it.
static bool run_due(World *world, int64_t due, int64_t last) {
    if (only_fleets_are_due(world, last) && make_room_for_fleets(world))
        return run_fleets(world, last);
    const bool hashed = world->journal.hash_every && due == journal_next_hash(world);
    if ((hashed && !journal_reserve_hash(world)) || !run_tick(world, due)) return false;
    if (hashed) journal_note_hash(world);
    return true;
}

orr_status ticks_run(World *world, uint64_t ticks, orr_progress_hook progress) {
    const int64_t start = world->tick, end = start + (int64_t)ticks;
    turns_use_up_room(world);
    while (end > 0) {
        const int64_t chore = next_chore(world), last = MIN(end, chore - 1);
        cruise(world, last);
        const int64_t due = MIN(world->players.due, chore);
        if (due > end) break;
        const bool new_day = due == world->next_day;
        if (!run_due(world, due, last)) return ORR_OUT_OF_MEMORY;
        if (is_stopped(world)) return ORR_OK;
        if (new_day && progress && world->tick < end &&
            progress(world->host.progress_context, (uint64_t)(world->tick - start), ticks))
            return ORR_CANCELLED;
    }
    skip_to(world, end);
    return ORR_OK;
}
