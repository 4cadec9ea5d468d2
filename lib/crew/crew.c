#include "crew/crew.h"

#include "pilots/turn.h"
#include "world/step.h"

#include <inttypes.h>

// One call of crew_step, which is made of many short steps.
typedef struct Shift {
    World *world;
    Crew *crew;
    orr_stop *stop;
    uint64_t start, ticks;
    uint64_t told[MAX_PLAYERS]; // the events that have been looked at
} Shift;

static uint64_t ticks_run(const Shift *shift) {
    return (uint64_t)shift->world->tick - shift->start;
}

static void note_if_awaited(void *context, const void *row) {
    orr_stop *stop = context;
    const uint32_t kind = ((const orr_event *)row)->kind;
    if (!stop->event && stop->until[kind]) stop->event = kind;
}

// The steps stop for the pilots' events too, so the caller's are looked for in the log.
static bool awaited_event_came(Shift *shift) {
    const EventLog *log = &shift->world->events;
    RowSink rows = rows_to_reader(note_if_awaited, shift->stop);
    for (uint32_t player = 0; player < log->players; player++) {
        if (shift->stop->player && shift->stop->player != player + 1) continue;
        event_log_read(log, player, shift->told[player], &rows);
        shift->told[player] = log->rings[player].told;
    }
    return shift->stop->event != 0;
}

// Lets every pilot act, and cuts `next` to the ticks that all of them can be left alone for.
static orr_status take_turns(Shift *shift, orr_stop *next, orr_error *error) {
    for (uint32_t i = 0; i < shift->crew->count; i++) {
        uint64_t wait;
        if (pilot_take_turn(shift->world, &shift->crew->pilots[i], &wait) != ORR_OK)
            return OUT_OF_MEMORY(error, "a pilot's turn");
        next->ticks = MIN(next->ticks, wait);
    }
    if (awaited_event_came(shift)) next->ticks = 1;
    return ORR_OK;
}

static bool all_have_finished(const Crew *crew) {
    for (uint32_t i = 0; i < crew->count; i++)
        if (!crew->pilots[i].finished) return false;
    return crew->ends_when_finished;
}

// Each day ends a step, and no step calls the hook on its last tick.
static orr_status report_progress(const Shift *shift, orr_error *error) {
    const Host *host = &shift->world->host;
    if (!host->progress || ticks_run(shift) == shift->ticks ||
        !host->progress(host->progress_context, ticks_run(shift), shift->ticks))
        return ORR_OK;
    return REFUSE(error, ORR_CANCELLED, "the pilots were stopped at tick %" PRId64,
                  shift->world->tick);
}

static orr_status work(Shift *shift, orr_error *error) {
    orr_stop next = *shift->stop;
    next.player = 0;
    pilot_add_cues(&next);
    while (ticks_run(shift) < shift->ticks) {
        const int64_t next_day = shift->world->next_day;
        next.ticks =
            MIN(shift->ticks - ticks_run(shift), (uint64_t)(next_day - shift->world->tick));
        TRY(take_turns(shift, &next, error));
        if (all_have_finished(shift->crew)) break;
        TRY(world_step_until(shift->world, next.ticks, &next, error));
        if (awaited_event_came(shift)) break;
        if (shift->world->tick == next_day) TRY(report_progress(shift, error));
    }
    return ORR_OK;
}

orr_status crew_step(World *world, Crew *crew, uint64_t ticks, orr_stop *stop, orr_error *error) {
    if (crew->count == 0) return world_step_until(world, ticks, stop, error);
    TRY(world_check_ticks(world, ticks, error));
    Shift shift = {world, crew, stop, (uint64_t)world->tick, ticks, {0}};
    for (uint32_t player = 0; player < world->events.players; player++)
        shift.told[player] = world->events.rings[player].told;
    stop->event = 0;
    const orr_status status = work(&shift, error);

    for (uint32_t i = 0; i < crew->count; i++) pilot_note_finish(world, &crew->pilots[i]);
    stop->ticks = ticks_run(&shift);
    stop->reason = all_have_finished(crew) ? ORR_STOP_FINISHED : ORR_STOP_DONE;
    if (stop->event) stop->reason = ORR_STOP_EVENT;
    if (status == ORR_CANCELLED) stop->reason = ORR_STOP_CANCELLED;
    return status;
}

static orr_status run_frame(World *world, uint64_t ticks, void *crew, orr_error *error) {
    return crew_step(world, crew, ticks, &(orr_stop){0}, error);
}

orr_status crew_advance(World *world, Crew *crew, double seconds, double speed, orr_frame *frame,
                        orr_error *error) {
    return world_advance_by(world, (Stepper){run_frame, crew}, seconds, speed, frame, error);
}
