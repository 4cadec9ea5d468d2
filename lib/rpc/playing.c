#include "rpc/playing.h"

#include "rpc/tabled.h"
#include "world/dispatch/legal.h"
#include "world/dispatch/registry.h"
#include "world/spec/events.h"

static void write_event(void *context, const void *row) {
    const Call *call = context;
    const orr_event *event = row;
    const EventSpec *spec = event_of_kind(event->kind);
    json_open(call->json, '{');
    json_put_int(call->json, "sequence", (int64_t)event->sequence);
    json_put_text(call->json, "kind", spec->name);
    json_put_int(call->json, "tick", (int64_t)event->tick);
    call_write_members(call, spec->details, event);
    json_close(call->json, '}');
}

orr_status answer_events(Call *call, const Arguments *arguments) {
    RowSink rows = rows_to_reader(write_event, call);
    if (arguments->limit) rows.capacity = arguments->limit;
    json_open(call->json, '[');
    event_log_read(&call->world->events, call->player, arguments->since, &rows);
    json_close(call->json, ']');
    return ORR_OK;
}

orr_status answer_check(Call *call, const Arguments *arguments) {
    const CommandSpec *spec;
    TRY(command_find(arguments->text, &spec, call->error));
    return answer_command(call, spec, arguments->json, false);
}

static void write_command(void *context, const void *row) {
    const Call *call = context;
    const orr_command *command = row;
    json_open(call->json, '{');
    record_write_command(call->json, call->world->rules, command_of_kind(command->kind), command);
    json_close(call->json, '}');
}

orr_status answer_legal(Call *call, const Arguments *arguments) {
    const CommandSpec *only = NULL;
    if (arguments->text) TRY(command_find(arguments->text, &only, call->error));
    RowSink rows = rows_to_reader(write_command, call);
    json_open(call->json, '[');
    TRY(world_legal(call->world, call->player, only ? only->method.kind : 0, &rows, call->error));
    json_close(call->json, ']');
    return ORR_OK;
}
