#include "cockpit.h"

#include <string.h>

bool cockpit_accepts(Cockpit *cockpit, orr_status status) {
    if (status == ORR_OUT_OF_MEMORY) cockpit->status = status;
    return status == ORR_OK;
}

size_t cockpit_read(Cockpit *cockpit, const orr_query *query, orr_rows rows) {
    if (cockpit->status != ORR_OK) return 0;
    const orr_status status =
        orr_world_view(cockpit->world, cockpit->pilot->player, query, &rows, NULL);
    return cockpit_accepts(cockpit, status) ? (size_t)rows.count : 0;
}

static void read_instruments(Cockpit *cockpit) {
    READ_ROW(cockpit, &cockpit->clock, ORR_VIEW_CLOCK);
    READ_ROW(cockpit, &cockpit->ship, ORR_VIEW_SHIP);
    READ_ROW(cockpit, &cockpit->career, ORR_VIEW_CAREER);
}

void cockpit_enter(Cockpit *cockpit) {
    read_instruments(cockpit);
    cockpit_stir(cockpit, cockpit->pilot->seed);
    cockpit_stir(cockpit, cockpit->pilot->player);
    cockpit_stir(cockpit, cockpit->clock.tick);
}

void cockpit_look_around(Cockpit *cockpit) {
    cockpit->object_count = READ_ROWS(cockpit, cockpit->objects, ORR_VIEW_OBJECTS);
}

void sheet_read(Sheet *sheet, Cockpit *cockpit, const orr_query *query, size_t stride) {
    const orr_rows rows = {
        .stride = stride, .capacity = sizeof sheet->bytes / stride, .data = sheet->bytes};
    sheet->stride = stride;
    sheet->count = cockpit_read(cockpit, query, rows);
}

bool sheet_row(const Sheet *sheet, size_t index, void *row) {
    if (index >= sheet->count) return false;
    memcpy(row, sheet->bytes + index * sheet->stride, sheet->stride);
    return true;
}

// A `target` of 0 matches any.
static bool just_befell(const Cockpit *cockpit, uint64_t events, orr_id target) {
    enum { RECENT_EVENTS = 64 };
    orr_event recent[RECENT_EVENTS];
    const uint64_t last = cockpit->clock.last_event;
    orr_rows rows = ORR_ROWS(recent);
    orr_world_events(cockpit->world, cockpit->pilot->player,
                     last > RECENT_EVENTS ? last - RECENT_EVENTS : 0, &rows, NULL);
    for (const orr_event *event = recent; event < recent + rows.count; event++)
        if (event->tick == cockpit->clock.tick && event->kind < 64 && events >> event->kind & 1 &&
            (!target || event->target == target))
            return true;
    return false;
}

bool just_happened(const Cockpit *cockpit, uint64_t events) {
    return just_befell(cockpit, events, 0);
}

bool just_arrived_at(const Cockpit *cockpit, orr_id object) {
    return just_befell(cockpit, EVENT(ARRIVED), object);
}

bool cockpit_may(Cockpit *cockpit, const orr_command *command) {
    return cockpit->status == ORR_OK &&
           cockpit_accepts(cockpit, orr_world_check(cockpit->world, cockpit->pilot->player, command,
                                                    NULL, NULL));
}

bool cockpit_order(Cockpit *cockpit, const orr_command *command) {
    if (cockpit->status != ORR_OK) return false;
    orr_pilot *pilot = cockpit->pilot;
    const bool accepted = cockpit_accepts(
        cockpit, orr_world_command(cockpit->world, pilot->player, command, NULL, NULL));
    if (cockpit->status != ORR_OK) return false;
    pilot->commands++;
    pilot->refused += !accepted;
    return accepted;
}

bool cockpit_give(Cockpit *cockpit, const orr_command *command) {
    const bool accepted = cockpit_order(cockpit, command);
    read_instruments(cockpit);
    return accepted;
}

bool cockpit_try(Cockpit *cockpit, const orr_command *command) {
    return cockpit_may(cockpit, command) && cockpit_give(cockpit, command);
}

void cockpit_stir(Cockpit *cockpit, uint64_t bits) {
    cockpit->dice += bits + 1;
    for (int round = 0; round < 3; round++)
        cockpit->dice = (cockpit->dice ^ cockpit->dice >> 32) * UINT64_C(0xd6e8feb86659fd93);
}

uint32_t cockpit_roll(Cockpit *cockpit, size_t sides) {
    cockpit_stir(cockpit, 0);
    return (uint32_t)((cockpit->dice >> 32) * sides >> 32);
}
