#include "seat.h"

// A refusal is part of the game, and only a lack of memory is a failure.
static bool accepts(Seat *seat, orr_status status) {
    if (status == ORR_OUT_OF_MEMORY)
        seat->error = (orr_error){status, "out of memory for a decision"};
    return status == ORR_OK;
}

size_t seat_read(Seat *seat, orr_query query, orr_rows rows) {
    query.size = sizeof query;
    if (seat->error.status) return 0;
    return accepts(seat, orr_world_view(seat->world, PLAYER, &query, &rows, NULL))
               ? (size_t)rows.count
               : 0;
}

bool seat_check(Seat *seat, orr_command command) {
    command.size = sizeof command;
    return !seat->error.status &&
           accepts(seat, orr_world_check(seat->world, PLAYER, &command, NULL, NULL));
}

bool seat_order(Seat *seat, orr_command command) {
    command.size = sizeof command;
    return !seat->error.status &&
           accepts(seat, orr_world_command(seat->world, PLAYER, &command, NULL, NULL));
}

uint32_t seat_await(Seat *seat, uint64_t ticks, uint32_t success) {
    orr_stop stop = {.size = sizeof stop, .player = PLAYER};
    stop.until[ORR_EVENT_WON] = stop.until[ORR_EVENT_LOST] = 1;
    if (success)
        stop.until[success] = stop.until[ORR_EVENT_UNREACHABLE] =
            stop.until[ORR_EVENT_ORDER_FAILED] = 1;
    if (!seat->error.status) orr_world_step(seat->world, ticks, &stop, &seat->error);
    return stop.event;
}
