// Running docks system by system.
//
// A window is a few steps inside one epoch, fewer than any trip between systems takes. Within it
// systems can't affect one another: traders read only bulletins that were out before it began, and
// pending cargo is a sum. So any order of systems, on any threads, gives what (time, id) order
// does.
#include "base/sort.h"
#include "economy/dock.h"
#include "economy/warming.h"
#include "economy/watching.h"

enum { STEP_BITS = 2, LONGEST_WINDOW = 1 << STEP_BITS, DOCKS_WORTH_A_THREAD = 2048 };

// How many docks beforehand each kind of memory is asked for.
enum { TRADER_AHEAD = 12, SYSTEM_AHEAD = 6, ARRIVAL_AHEAD = 3, BULLETINS_AHEAD = 2 };

typedef struct Window {
    Economy *economy;
    Step start, end;
    Moment moments[LONGEST_WINDOW];
    uint32_t news_slot, dock_count, worker_count;
    uint64_t *docks;
} Window;

// Docks sort by system, then step, then trader.
static uint64_t pack_dock(Due due, Step start, uint32_t slot) {
    return (uint64_t)(due.system << STEP_BITS | (due.step - start)) << 32 | slot;
}

static uint32_t system_of(uint64_t dock) {
    return (uint32_t)(dock >> (32 + STEP_BITS));
}

static void open_window(Window *window, Economy *economy, Step last) {
    const Timetable *timetable = &economy->atlas->timetable;
    const Step start = economy->next_step;
    Moment moment = moment_at(timetable, start * timetable->ticks_per_step);
    const Step independent = MIN(timetable->shortest_crossing, timetable->epoch - moment.phase);
    window->economy = economy;
    window->start = start;
    window->end = MIN(start + MIN(independent, LONGEST_WINDOW), last + 1);
    window->news_slot = moment.epoch % economy->news.depth;
    for (uint32_t step = 0; step < LONGEST_WINDOW; step++) {
        window->moments[step] = moment;
        moment.tick += timetable->ticks_per_step;
        moment.step++;
        moment.phase++;
    }
}

static void collect_docks(Window *window) {
    const Traders *traders = &window->economy->traders;
    const Due *dues = traders->dues;
    const Step start = window->start, end = window->end;
    uint64_t *order = traders->order;
    uint32_t count = 0;
    for (uint32_t slot = 0, slots = traders->slots; slot < slots; slot++) {
        order[count] = slot;
        count += dues[slot].step < end;
    }
    for (uint32_t i = 0; i < count; i++)
        order[i] = pack_dock(dues[order[i]], start, (uint32_t)order[i]);
    window->dock_count = count;
    window->docks = sort_by_key(order, traders->spare_order, count,
                                window->economy->atlas->galaxy->system_count << STEP_BITS);
}

static Step earliest_due(const Traders *traders) {
    Step earliest = NEVER;
    for (uint32_t slot = 0; slot < traders->slots; slot++)
        earliest = MIN(earliest, traders->dues[slot].step);
    return earliest;
}

static void publish_share(void *context, uint32_t part) {
    const Window *window = context;
    const uint64_t ports = window->economy->markets.port_count;
    news_write(&window->economy->news, (uint32_t)(ports * part / window->worker_count),
               (uint32_t)(ports * (part + 1) / window->worker_count), window->moments->epoch);
}

// Gives each worker about as many docks, in whole systems.
static void share_out(Window *window) {
    Economy *economy = window->economy;
    const Traders *traders = &economy->traders;
    uint64_t *unused = window->docks == traders->order ? traders->spare_order : traders->order;
    uint32_t dock = 0, system = 0;
    for (uint32_t part = 0; part < window->worker_count; part++) {
        Worker *worker = &economy->workers[part];
        worker->first_dock = dock;
        worker->first_system = system;
        worker->deferred = unused + dock;
        worker->deferred_count = 0;
        const uint32_t fair = window->dock_count / window->worker_count * (part + 1);
        const bool is_last = part + 1 == window->worker_count;
        dock = is_last ? window->dock_count : MAX(dock, fair);
        while (dock < window->dock_count &&
               system_of(window->docks[dock]) == system_of(window->docks[dock - 1]))
            dock++;
        system = dock < window->dock_count ? system_of(window->docks[dock]) : NO_INDEX;
        worker->end_dock = dock;
        worker->end_system = system;
    }
}

// Puts a dock in order among those after the first, in the place that the first has left.
static void requeue(uint64_t *docks, uint32_t count, uint64_t dock) {
    uint32_t at = 0;
    for (; at + 1 < count && docks[at + 1] < dock; at++) docks[at] = docks[at + 1];
    docks[at] = dock;
}

static const Moment *moment_of(const Window *window, uint64_t dock) {
    return &window->moments[dock >> 32 & (LONGEST_WINDOW - 1)];
}

static bool starts_a_system(const uint64_t *docks, uint32_t count, uint32_t at) {
    return at < count && system_of(docks[at]) != system_of(docks[at - 1]);
}

static void look_ahead(const Window *window, const uint64_t *docks, uint32_t count) {
    const Economy *economy = window->economy;
    if (starts_a_system(docks, count, SYSTEM_AHEAD))
        warm_system(economy, system_of(docks[SYSTEM_AHEAD]));
    if (ARRIVAL_AHEAD < count) warm_arrival(economy, (uint32_t)docks[ARRIVAL_AHEAD]);
    if (starts_a_system(docks, count, BULLETINS_AHEAD))
        warm_bulletins(economy, system_of(docks[BULLETINS_AHEAD]),
                       moment_of(window, docks[BULLETINS_AHEAD]), window->news_slot);
}

static void dock_share(void *context, uint32_t part) {
    const Window *window = context;
    Economy *economy = window->economy;
    Worker *worker = &economy->workers[part];
    const Traders *traders = &economy->traders;
    uint64_t *docks = window->docks;
    const bool is_large = outgrows_the_cache(economy);
    for (uint32_t at = worker->first_dock, end = worker->end_dock; at < end;) {
        warm_trader(traders, (uint32_t)docks[MIN(at + TRADER_AHEAD, end - 1)]);
        if (is_large) look_ahead(window, docks + at, end - at);
        const uint32_t slot = (uint32_t)docks[at];
        dock_trader(economy, worker, slot, moment_of(window, docks[at]), window->news_slot);
        // A hop inside the system can end within the same window.
        const Due next = traders->dues[slot];
        if (next.step < window->end)
            requeue(docks + at, end - at, pack_dock(next, window->start, slot));
        else
            at++;
    }
}

// Pages run out in the order of filing, however the docks were split into windows and shared out.
static void finish_deferred(const Window *window) {
    Economy *economy = window->economy;
    uint64_t *unpaged = window->docks;
    uint32_t count = 0;
    for (Worker *worker = economy->workers; worker < economy->workers + window->worker_count;
         worker++)
        for (uint32_t i = 0; i < worker->deferred_count; i++) {
            const uint32_t slot = (uint32_t)worker->deferred[i];
            if (worker->deferred[i] & DEFER_ARRIVAL)
                expect_trader(economy, slot, window->moments->epoch);
            if (worker->deferred[i] & DEFER_PAGE)
                unpaged[count++] = (uint64_t)economy->traders.items[slot].plan.filed << 32 | slot;
        }
    economy_open_pages(economy, unpaged, count);
}

static void gather_tallies(Economy *economy, Worker *worker) {
    for (uint32_t group = 0; group < economy->atlas->rules->traders.groups.count; group++) {
        for (uint32_t count = 0; count < COUNTS; count++)
            economy->tallies[group].of[count] += worker->tallies[group].of[count];
        worker->tallies[group] = (Tally){{0}};
    }
}

static void run_docks(Window *window) {
    Economy *economy = window->economy;
    const uint32_t epoch = window->moments->epoch;
    // Threads need every bulletin written beforehand, so that they share nothing that changes.
    const bool busy = economy->news.busy;
    const uint32_t worth =
        busy && !economy->meter.on ? window->dock_count / DOCKS_WORTH_A_THREAD : 1;
    window->worker_count = CLAMP(worth, 1, economy->worker_count);
    if (busy && economy->news.complete <= epoch) {
        threads_run(publish_share, window, window->worker_count);
        economy->news.complete = epoch + 1;
    }
    share_out(window);
    threads_run(dock_share, window, window->worker_count);
    for (uint32_t part = 0; part < window->worker_count; part++)
        gather_tallies(economy, &economy->workers[part]);
    finish_deferred(window);
}

void economy_advance(Economy *economy, int64_t tick) {
    const int64_t ticks_per_step = economy->atlas->timetable.ticks_per_step;
    while (economy->next_step * ticks_per_step <= tick) {
        Window window;
        open_window(&window, economy, (Step)(tick / ticks_per_step));
        collect_docks(&window);
        if (window.dock_count) run_docks(&window);
        economy->next_step = window.dock_count ? window.end : earliest_due(&economy->traders);
    }
}
