#include "economy/dock.h"
#include "support/economy.h"
#include "world/world.h"

static void dock_plainly(Economy *economy, uint32_t slot, const Moment *now) {
    Worker *worker = economy->workers;
    worker->first_system = 0;
    worker->end_system = NO_INDEX;
    const uint32_t group = economy->traders.items[slot].group;
    dock_trader(economy, worker, slot, now, now->epoch % economy->news.depth);
    for (uint32_t count = 0; count < COUNTS; count++)
        economy->tallies[group].of[count] += worker->tallies[group].of[count];
    worker->tallies[group] = (Tally){{0}};
}

// Before the first dock the ring is empty, so it can still be laid out as for a busy galaxy.
static void read_every_bulletin(Economy *economy) {
    News *news = &economy->news;
    news->busy = true;
    news->port_stride = 1;
    news->shelf_stride = economy->markets.port_count;
    news->slot_stride = news->shelf_stride * economy->atlas->tariff.shelves;
    economy->workers->copies = NULL;
}

void step_plainly(orr_world *world, uint64_t ticks) {
    Economy *economy = world->economy;
    const Timetable *timetable = &economy->atlas->timetable;
    if (world->tick == 0) read_every_bulletin(economy);
    economy->markets.kernel = &scalar_kernel;
    memset(economy->disturbed, MAX_RANGE, world->galaxy->system_count);
    for (int64_t tick = world->tick + 1; tick <= world->tick + (int64_t)ticks; tick++) {
        if (tick % timetable->ticks_per_step != 0) continue;
        const Moment now = moment_at(timetable, tick);
        news_write(&economy->news, 0, economy->markets.port_count, now.epoch);
        economy->news.complete = now.epoch + 1;
        for (uint32_t slot = 0; slot < economy->traders.slots; slot++)
            if (economy->traders.dues[slot].step == now.step) dock_plainly(economy, slot, &now);
        economy->next_step = now.step + 1;
    }
    // The economy has nothing left to do in these ticks, so this only moves the clock.
    step(world, ticks);
}
