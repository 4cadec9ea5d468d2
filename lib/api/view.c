// The functions that fill an orr_rows: views, inspections, events and legal commands.
#include "api/rows.h"
#include "base/sized.h"
#include "world/dispatch/dispatch.h"
#include "world/dispatch/legal.h"
#include "world/turns/players.h"

static orr_status answer(const World *world, uint32_t player, const orr_query *query,
                         orr_rows *rows, orr_error *error) {
    orr_query given;
    RowSink sink;
    TRY(SIZED_READ(orr_query, &given, query, error));
    TRY(open_rows(rows, &sink, error));
    TRY(world_view(world, player, &given, &sink, error));
    close_rows(rows, &sink);
    return ORR_OK;
}

orr_status orr_world_view(const orr_world *world, uint32_t player, const orr_query *query,
                          orr_rows *rows, orr_error *error) {
    uint32_t index;
    REQUIRE(world, error);
    TRY(player_find(world, player, &index, error));
    return answer(world, index, query, rows, error);
}

orr_status orr_world_inspect(const orr_world *world, const orr_query *query, orr_rows *rows,
                             orr_error *error) {
    REQUIRE(world, error);
    return answer(world, NO_INDEX, query, rows, error);
}

orr_status orr_world_events(const orr_world *world, uint32_t player, uint64_t since, orr_rows *rows,
                            orr_error *error) {
    uint32_t index;
    RowSink sink;
    REQUIRE(world, error);
    TRY(player_find(world, player, &index, error));
    TRY(open_rows(rows, &sink, error));
    event_log_read(&world->events, index, since, &sink);
    close_rows(rows, &sink);
    return ORR_OK;
}

// A command that was cut to the caller's stride must not claim to be longer.
static void fit_command_sizes(const orr_rows *rows) {
    const uint32_t size = (uint32_t)rows->stride;
    if (size < sizeof size || size >= sizeof(orr_command)) return;
    for (size_t row = 0; row < rows->count; row++)
        memcpy((unsigned char *)rows->data + row * size, &size, sizeof size);
}

orr_status orr_world_legal(const orr_world *world, uint32_t player, uint32_t kind, orr_rows *rows,
                           orr_error *error) {
    uint32_t index;
    RowSink sink;
    REQUIRE(world, error);
    TRY(player_find(world, player, &index, error));
    TRY(open_rows(rows, &sink, error));
    TRY(world_legal(world, index, kind, &sink, error));
    close_rows(rows, &sink);
    fit_command_sizes(rows);
    return ORR_OK;
}
