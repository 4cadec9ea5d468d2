#include "rpc/stepping.h"

#include "rpc/piloting.h"
#include "world/journal.h"
#include "world/spec/events.h"

typedef struct Time {
    uint64_t tick;
    orr_frame frame;
} Time;

#define TICK_RESULT COLUMN(Time, tick, U64, "The ticks that the world has run in all.")

const Field tick_results[] = {TICK_RESULT, {0}};

const Field frame_results[] = {
    TICK_RESULT,
    FIELD(Time, "ticks", frame.ticks, U32, "The ticks that this call ran."),
    FIELD(Time, "fraction", frame.fraction, REAL, "How far real time is into the next tick."),
    FIELD(Time, "dropped", frame.dropped, REAL, "The real seconds given up after a stall."),
    {0},
};

static orr_status read_awaited(const Call *call, const cJSON *names, orr_stop *stop) {
    if (!cJSON_IsArray(names))
        return REFUSE(call->error, ORR_INVALID_ARGUMENT, "until must be a list of events' names");
    for (const cJSON *item = names->child; item; item = item->next) {
        const char *name = cJSON_IsString(item) ? item->valuestring : "";
        const EventSpec *event = event_named(name);
        if (!event)
            return REFUSE(call->error, ORR_INVALID_ARGUMENT, "there is no event \"%.64s\"", name);
        stop->until[event->kind] = 1;
    }
    return ORR_OK;
}

orr_status answer_step(Call *call, const Arguments *arguments) {
    orr_stop stop = {.player = call->player + 1};
    if (arguments->json) TRY(read_awaited(call, arguments->json, &stop));
    Crew crew;
    piloting_muster(call->world, &crew);
    TRY(crew_step(call->world, &crew, arguments->ticks, &stop, call->error));
    json_open(call->json, '{');
    call_write_members(call, tick_results, &(Time){.tick = (uint64_t)call->world->tick});
    if (stop.event) {
        json_put_text(call->json, "event", event_of_kind(stop.event)->name);
    }
    json_close(call->json, '}');
    return ORR_OK;
}

orr_status answer_advance(Call *call, const Arguments *arguments) {
    Time time = {0};
    Crew crew;
    piloting_muster(call->world, &crew);
    TRY(crew_advance(call->world, &crew, arguments->seconds, arguments->speed, &time.frame,
                     call->error));
    time.tick = (uint64_t)call->world->tick;
    call_write(call, frame_results, &time);
    return ORR_OK;
}

orr_status answer_reset(Call *call, const Arguments *arguments) {
    TRY(journalled_reset(call->world, arguments->text, call->error));
    memset(call->world->pilots, ORR_PILOT_NONE, sizeof call->world->pilots);
    call_write(call, tick_results, &(Time){0});
    return ORR_OK;
}
