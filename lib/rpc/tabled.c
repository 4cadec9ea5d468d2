#include "rpc/tabled.h"

#include "rpc/arguments.h"
#include "world/dispatch/dispatch.h"
#include "world/journal.h"

static uint32_t actor_of(const Call *call, const Method *method) {
    return is_for_host(method) ? NO_INDEX : call->player;
}

enum { MOST_OUTER_FIELDS = 2 };

typedef struct RowWriter {
    const Call *call;
    const ViewSpec *spec;
    bool in_group;
    uint64_t group[MOST_OUTER_FIELDS]; // its outer fields' values
} RowWriter;

static void end_group(const RowWriter *writer) {
    if (!writer->in_group) return;
    json_close(writer->call->json, ']');
    json_close(writer->call->json, '}');
}

static void enter_group(RowWriter *writer, const void *row) {
    Field outer[MOST_OUTER_FIELDS + 1] = {{0}};
    bool same = writer->in_group;
    for (uint32_t i = 0; i < writer->spec->outer_fields; i++) {
        outer[i] = writer->spec->row->fields[i];
        same = same && writer->group[i] == field_whole(&outer[i], row);
        writer->group[i] = field_whole(&outer[i], row);
    }
    if (same) return;
    end_group(writer);
    writer->in_group = true;
    json_open(writer->call->json, '{');
    call_write_members(writer->call, outer, row);
    json_key(writer->call->json, writer->spec->nested);
    json_open(writer->call->json, '[');
}

static void write_row(void *context, const void *row) {
    RowWriter *writer = context;
    if (writer->spec->nested) enter_group(writer, row);
    call_write(writer->call, writer->spec->row->fields + writer->spec->outer_fields, row);
}

orr_status answer_view(Call *call, const ViewSpec *spec, const cJSON *params) {
    orr_query query = {.size = sizeof query, .kind = spec->method.kind};
    TRY(arguments_read(call, &spec->method, params, &query));
    RowWriter writer = {.call = call, .spec = spec};
    RowSink rows = rows_to_reader(write_row, &writer);
    if (!spec->single) json_open(call->json, '[');
    TRY(world_view(call->world, actor_of(call, &spec->method), &query, &rows, call->error));
    end_group(&writer);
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
