#include "economy/dock.h"
#include "economy/watching.h"
#include "support/economy.h"
#include "world/state/world.h"

static void dock_plainly(Economy *economy, uint32_t slot, const Moment *now) {
    Worker *worker = economy->workers;
    worker->first_system = 0;
    worker->end_system = NO_INDEX;
    uint64_t deferred;
    worker->deferred = &deferred;
    worker->deferred_count = 0;
    const uint32_t group = economy->traders.items[slot].plan.group;
    dock_trader(economy, worker, slot, now, now->epoch % economy->news.depth);
    if (worker->deferred_count) economy_open_page(economy, slot);
    worker->deferred = NULL;
    for (uint32_t count = 0; count < COUNTS; count++)
        economy->tallies[group].of[count] += worker->tallies[group].of[count];
    worker->tallies[group] = (Tally){{0}};
}

static void dock_all_due(Economy *economy, const Moment *now) {
    news_write(&economy->news, 0, economy->markets.port_count, now->epoch);
    economy->news.complete = now->epoch + 1;
    for (uint32_t slot = 0; slot < economy->traders.slots; slot++)
        if (economy->traders.dues[slot].step == now->step) dock_plainly(economy, slot, now);
    economy->next_step = now->step + 1;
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
    for (; ticks > 0; ticks--) {
        const Moment now = moment_at(timetable, world->tick + 1);
        if (now.tick % timetable->ticks_per_step == 0) dock_all_due(economy, &now);
        // The economy has nothing left to do in this tick, so this runs only the rest of the world.
        step(world, 1);
    }
}
