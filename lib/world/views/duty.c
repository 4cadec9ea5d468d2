// The view of a player's standing orders.
#include "world/spec/topics.h"
#include "world/state/ships.h"

static const Choices kind_choices =
    CHOICES(orr_standing_order_kind, {ORR_ORDER_ESCORT, "escort"},
            {ORR_ORDER_MINE_AND_DELIVER, "mine_and_deliver"}, {ORR_ORDER_HAUL, "haul"},
            {ORR_ORDER_KEEP_WATCH, "keep_watch"}, {ORR_ORDER_REPAIR_GATE, "repair_gate"},
            {ORR_ORDER_TRAVEL, "travel"});

static const RowType order_row = ROW_TYPE(
    orr_standing_order, COLUMN(orr_standing_order, ship, ID, "The ship."),
    COLUMN(orr_standing_order, target, ID, "The leader, cluster, port, place or gate."),
    COLUMN(orr_standing_order, destination, ID,
           "Where it delivers, or fetches ore for a gate, or 0."),
    COLUMN(orr_standing_order, bound_for, ID, "Which of those two it is on its way to, or at."),
    COLUMN(orr_standing_order, target_system, ID, "The system of `target`, or 0 for a leader."),
    COLUMN(orr_standing_order, destination_system, ID, "The system of `destination`, or 0."),
    COLUMN(orr_standing_order, max_price, REAL,
           "The most that it pays for a unit on average, or 0 for no limit."),
    COLUMN(orr_standing_order, kind, ENUM, "The order.", .choices = &kind_choices,
           .required = true),
    COLUMN(orr_standing_order, good, ITEM, "What it hauls.", .catalog = ORR_CATALOG_GOODS),
    COLUMN(orr_standing_order, arrived, BOOL, "Whether it is at `bound_for`."),
    PADDING(orr_standing_order, reserved));

static orr_id stop_id(const Duty *duty, uint32_t which) {
    const Stop *stop = &duty->stops[which];
    if (!stop_exists(stop)) return 0;
    return stop->slot == NO_INDEX ? system_id(stop->system) : object_id(stop->system, stop->slot);
}

static orr_id stop_system(const Duty *duty, uint32_t which) {
    const Stop *stop = &duty->stops[which];
    return stop_exists(stop) ? system_id(stop->system) : 0;
}

static orr_status fill_orders(const View *view) {
    EACH_SHIP (ship, &view->world->players.items[view->player]) {
        const Duty *duty = duty_of(view->world, ship);
        if (!duty || !duty->kind) continue;
        const uint32_t target = duty->kind == ORR_ORDER_REPAIR_GATE ? SINK : SOURCE;
        orr_standing_order row = {.ship = ship->id,
                                  .target = stop_id(duty, target),
                                  .destination = stop_id(duty, !target),
                                  .bound_for = stop_id(duty, duty->bound_for),
                                  .target_system = stop_system(duty, target),
                                  .destination_system = stop_system(duty, !target),
                                  .max_price = duty->max_price,
                                  .kind = duty->kind,
                                  .good = duty->kind == ORR_ORDER_HAUL ? duty->good + 1 : 0,
                                  .arrived = duty->stage != STAGE_PLANNING &&
                                             duty->stage != STAGE_UNDER_WAY};
        if (duty->kind == ORR_ORDER_ESCORT) {
            row.target = row.bound_for = duty->leader;
            row.destination = row.target_system = row.destination_system = 0;
        }
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

const ViewSpec duty_views[] = {
    {METHOD(ORR_VIEW_STANDING_ORDERS, "standing_orders",
            "The standing orders of the player's ships.", .module = MODULE_FLEETS),
     .row = &order_row, .fill = fill_orders},
    END_OF_SPECS,
};
