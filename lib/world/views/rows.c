#include "world/views/rows.h"

const RowType point_row = ROW_TYPE(orr_point, COLUMN(orr_point, x, REAL, "Its distance east."),
                                   COLUMN(orr_point, y, REAL, "Its distance south."));

void emit_point(const View *view, Vec2 point) {
    const orr_point row = {point.x, point.y};
    EMIT(view->rows, row);
}

const RowType cargo_row = ROW_TYPE(
    orr_cargo,
    COLUMN(orr_cargo, good, ITEM, "The good.", .catalog = ORR_CATALOG_GOODS, .required = true),
    PADDING(orr_cargo, reserved), COLUMN(orr_cargo, amount, I64, "The units."));

void emit_cargo(const View *view, const int32_t cargo[MAX_GOODS]) {
    for (uint32_t good = 0; good < MAX_GOODS; good++) {
        const orr_cargo row = {.good = good + 1, .amount = cargo[good]};
        if (row.amount) EMIT(view->rows, row);
    }
}

const RowType module_row = ROW_TYPE(
    orr_fitted_module, COLUMN(orr_fitted_module, slot, U32, "Its place in the ship, from 1."),
    COLUMN(orr_fitted_module, module, ITEM, "The module.", .catalog = ORR_CATALOG_MODULES,
           .required = true));

void emit_modules(const View *view, const uint8_t *modules, uint32_t count) {
    for (uint32_t slot = 0; slot < count; slot++) {
        const orr_fitted_module row = {slot + 1, modules[slot] + 1U};
        EMIT(view->rows, row);
    }
}

const RowType hop_row =
    ROW_TYPE(orr_hop, COLUMN(orr_hop, system, ID, "The system."),
             COLUMN(orr_hop, lane, ID, "The lane that leads into it, or 0 at the start."),
             COLUMN(orr_hop, seconds, REAL, "The time from the first gate."),
             COLUMN(orr_hop, danger, REAL, "The sum of dangers from the start."));

void emit_route(const View *view, const Route *route) {
    for (const Hop *hop = route->hops; hop < route->hops + route->count; hop++) {
        const orr_hop row = {.system = system_id(hop->system),
                             .lane = hop == route->hops ? 0 : lane_id(hop->lane),
                             .seconds = hop->seconds,
                             .danger = hop->danger};
        EMIT(view->rows, row);
    }
    memory_release(&view->world->host.allocator, route->hops);
}
