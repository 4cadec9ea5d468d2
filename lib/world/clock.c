#include "world/clock.h"

#include "world/play/clouds.h"

void world_set_clock(World *world, int64_t tick) {
    const int64_t day = world->rules->clock.day.ticks;
    world->tick = tick;
    world->next_day = (tick / day + 1) * day;
    world->next_review = clouds_next_review(world, tick);
    world->next_sweep = INT64_MAX;
    world->last_tick = MAX_EXACT;
    if (world->economy) world->last_tick = MIN(world->last_tick, economy_last_tick(world->economy));
}
