// The host's interventions in lanes.
#include "economy/changes.h"
#include "progress/hearsay.h"
#include "world/agenda.h"
#include "world/map_query.h"
#include "world/progress_play.h"
#include "world/topics.h"
#include "world/trade_play.h"

#include <math.h>

static orr_status check_lane(const World *world, const Order *order) {
    const orr_id id = order->command->target;
    if (id_index(id, ID_LANE) < world->galaxy->lane_count) return ORR_OK;
    return REFUSE(order->error, ORR_NOT_FOUND, "%llu is not a lane", (unsigned long long)id);
}

// A change of the command's lane, now, to the state that it has already.
static LaneChange no_change(const World *world, const Order *order) {
    const uint32_t lane = id_index(order->command->target, ID_LANE);
    return (LaneChange){world->tick, lane,
                        lane_state_at(&world->lanes, world->galaxy, lane, world->tick)};
}

static orr_status change_lane(World *world, LaneChange change, orr_error *error) {
    const int64_t memory = world->economy ? economy_lane_memory(world->economy) : 0;
    const LaneLog longer = {.count = world->lanes.count + 1};
    const bool silences = change.state.closures & ORR_CLOSED_TO_NEWS;
    for (uint32_t player = 0; player < world->players.count; player++)
        if (!hearsay_reserve(&world->players.items[player].progress, &world->host.allocator,
                             longer.count))
            return OUT_OF_MEMORY(error, "the news of a lane");
    if (!lane_log_reserve_like(&world->lanes, &world->host.allocator, &longer) ||
        (silences && !trade_note_news(world)) ||
        !lane_log_add(&world->lanes, &world->host.allocator, change, world->tick - memory))
        return OUT_OF_MEMORY(error, "a lane's history");
    agenda_watch_lanes(world);
    if (world->economy) economy_note_lane(world->economy, change.lane);
    for (uint32_t player = 0; player < world->players.count; player++)
        progress_listen(world, player);
    return ORR_OK;
}

static orr_status set_danger(World *world, const Order *order) {
    LaneChange change = no_change(world, order);
    change.state.danger = (uint16_t)floor(order->command->value * DANGER_SCALE + 0.5);
    return change_lane(world, change, order->error);
}

static orr_status set_closures(World *world, const Order *order) {
    LaneChange change = no_change(world, order);
    change.state.closures = (uint8_t)order->command->option;
    return change_lane(world, change, order->error);
}

#define LANE ARGUMENT("lane", target, ID, "The lane.", .required = true)

const CommandSpec lane_commands[] = {
    {METHOD(ORR_SET_LANE_DANGER, "inspect.set_lane_danger",
            "Sets a lane's danger, to four places. Plans already filed keep the old one.",
            .parameters = FIELDS(LANE, ARGUMENT("danger", value, REAL, "The new danger.",
                                                .required = true, .max = 1))),
     .check = check_lane, .run = set_danger},
    {METHOD(ORR_SET_LANE_CLOSURES, "inspect.set_lane_closures",
            "Closes or opens a lane. Ships already committed to it finish their trips.",
            .parameters = FIELDS(LANE, ARGUMENT("closures", option, FLAGS,
                                                "What it is closed to. It opens to the rest.",
                                                .choices = &closure_choices, .required = true))),
     .check = check_lane, .run = set_closures},
    END_OF_SPECS,
};
