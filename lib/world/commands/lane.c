// The host's interventions in lanes.
#include "world/lookup/economy.h"
#include "world/lookup/map.h"
#include "world/play/lanes.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"

static orr_status check_lane(const World *world, const Order *order) {
    uint32_t lane;
    return find_lane(world->galaxy, order->command->target, &lane, order->error);
}

static LaneChange closing(const World *world, uint32_t lane, const Order *order) {
    LaneChange change = no_change(world, lane);
    change.state =
        lane_state(change.state.danger, (uint8_t)order->command->option, change.state.gates);
    return change;
}

static orr_status change_lanes(World *world, const LaneChange *changes, uint32_t count,
                               orr_error *error) {
    if (!lanes_reserve(world, changes, count)) return OUT_OF_MEMORY(error, "a lane's history");
    lanes_change(world, changes, count);
    return ORR_OK;
}

static orr_status set_danger(World *world, const Order *order) {
    LaneChange change = no_change(world, id_index(order->command->target, ID_LANE));
    change.state.danger = danger_units(order->command->value);
    return change_lanes(world, &change, 1, order->error);
}

static orr_status set_closures(World *world, const Order *order) {
    const LaneChange change = closing(world, id_index(order->command->target, ID_LANE), order);
    return change_lanes(world, &change, 1, order->error);
}

// A port stands for its system, so that a schedule can blockade the nearest producer of a good.
static orr_status find_blockaded(const World *world, const Order *order, uint32_t *system) {
    const orr_id id = order->command->target;
    if (!world->economy || id_index(id, ID_OBJECT) == NO_INDEX)
        return find_system(world->galaxy, id, system, order->error);
    uint32_t port;
    *system = id_index(id, ID_OBJECT);
    return find_port(world->economy, id, &port, order->error);
}

static orr_status check_blockade(const World *world, const Order *order) {
    uint32_t system;
    return find_blockaded(world, order, &system);
}

static orr_status blockade(World *world, const Order *order) {
    uint32_t system;
    TRY(find_blockaded(world, order, &system));
    LaneChange changes[MAX_GATES] = {{0}};
    const uint32_t gates = galaxy_gate_count(world->galaxy, system);
    for (uint32_t gate = 0; gate < gates; gate++)
        changes[gate] = closing(world, galaxy_links(world->galaxy, system)[gate].lane, order);
    return change_lanes(world, changes, gates, order->error);
}

#define CLOSURES                                                                                   \
    ARGUMENT("closures", option, FLAGS, "What it is closed to. It opens to the rest.",             \
             .choices = &closure_choices, .required = true)
#define LANE ARGUMENT("lane", target, ID, "The lane.", .required = true)

const CommandSpec lane_commands[] = {
    {METHOD(ORR_SET_LANE_DANGER, "inspect.set_lane_danger",
            "Sets a lane's danger, to four places. Plans already filed keep the old one.",
            .parameters = FIELDS(LANE, ARGUMENT("danger", value, REAL, "The new danger.",
                                                .required = true, .max = 1))),
     .check = check_lane, .run = set_danger},
    {METHOD(ORR_SET_LANE_CLOSURES, "inspect.set_lane_closures",
            "Closes or opens a lane. Ships already committed to it finish their trips.",
            .parameters = FIELDS(LANE, CLOSURES)),
     .check = check_lane, .run = set_closures},
    {METHOD(ORR_BLOCKADE, "inspect.blockade", "Closes or opens every lane of a system.",
            .parameters = FIELDS(
                ARGUMENT("system", target, ID, "The system, or a port in it.", .required = true),
                CLOSURES)),
     .check = check_blockade, .run = blockade},
    END_OF_SPECS,
};
