#include "rpc/tabled.h"

#include "rpc/arguments.h"
#include "world/dispatch.h"
#include "world/journal.h"

static uint32_t actor_of(const Call *call, const Method *method) {
    return is_for_host(method) ? NO_INDEX : call->player;
}

typedef struct RowWriter {
    const Call *call;
    const Field *fields;
} RowWriter;

static void write_row(void *context, const void *row) {
    const RowWriter *writer = context;
    call_write(writer->call, writer->fields, row);
}

orr_status answer_view(Call *call, const ViewSpec *spec, const cJSON *params) {
    orr_query query = {.size = sizeof query, .kind = spec->method.kind};
    TRY(arguments_read(call, &spec->method, params, &query));
    RowWriter writer = {call, spec->row->fields};
    RowSink rows = rows_to_reader(write_row, &writer);
    if (!spec->single) json_open(call->json, '[');
    TRY(world_view(call->world, actor_of(call, &spec->method), &query, &rows, call->error));
    if (!spec->single) json_close(call->json, ']');
    return ORR_OK;
}

orr_status answer_command(Call *call, const CommandSpec *spec, const cJSON *params,
                          bool carry_out) {
    orr_command command = {.size = sizeof command, .kind = spec->method.kind};
    TRY(arguments_read(call, &spec->method, params, &command));
    const uint32_t actor = actor_of(call, &spec->method);
    call->result_fields = spec->results;
    TRY(carry_out ? journalled_command(call->world, actor, &command, &call->result, call->error)
                  : world_check(call->world, actor, &command, &call->result, call->error));
    call_write(call, spec->results, &call->result);
    return ORR_OK;
}
