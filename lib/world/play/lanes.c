#include "world/play/lanes.h"

#include "economy/changes.h"
#include "progress/hearsay.h"
#include "world/play/clouds.h"
#include "world/play/progress.h"
#include "world/play/trade.h"
#include "world/state/agenda.h"

bool lanes_reserve(World *world, const LaneChange *change, uint32_t count) {
    const LaneLog longer = {.count = world->lanes.count + count};
    const bool silences = change->state.closures & ORR_CLOSED_TO_NEWS;
    for (uint32_t player = 0; player < world->players.count; player++)
        if (!hearsay_reserve(&world->players.items[player].progress, &world->host.allocator,
                             longer.count))
            return false;
    return lane_log_reserve_like(&world->lanes, &world->host.allocator, &longer) &&
           (!silences || (trade_note_news(world) && clouds_note_news(world)));
}

void lanes_change(World *world, const LaneChange *changes, uint32_t count) {
    const int64_t memory = world->economy ? economy_lane_memory(world->economy) : 0;
    for (uint32_t i = 0; i < count; i++) {
        lane_log_add(&world->lanes, &world->host.allocator, changes[i], world->tick - memory);
        if (world->economy) economy_note_lane(world->economy, &changes[i]);
    }
    agenda_watch_lanes(world);
    for (uint32_t player = 0; player < world->players.count; player++)
        progress_listen(world, player);
}
