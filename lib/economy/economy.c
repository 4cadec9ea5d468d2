// An economy's life: making, copying, resetting, saving and freeing it.
#include "economy/changes.h"
#include "economy/dock.h"
#include "economy/plans.h"

static void lay_out_state(Economy *economy, const Kernel *kernel) {
    const Atlas *atlas = economy->atlas;
    Block *block = &economy->state;
    markets_lay_out(&economy->markets, atlas, kernel, block);
    news_lay_out(&economy->news, &economy->markets, atlas, block);
    ledgers_lay_out(&economy->ledgers, atlas, block);
    economy->boards = block_array(block, atlas->galaxy->system_count, sizeof(Board));
    economy->tallies = block_array(block, atlas->rules->traders.groups.count, sizeof(Tally));
    logbook_lay_out(&economy->logbook, atlas, economy->news.depth, block);
    economy->disturbed = block_array(block, atlas->galaxy->system_count, 1);
}

static Prices *lay_out_workers(Economy *economy, uint64_t rows_each) {
    economy->workers = block_array(&economy->scratch, economy->worker_count, sizeof(Worker));
    return block_array(&economy->scratch, economy->worker_count * rows_each, sizeof(Prices));
}

static bool hire_workers(Economy *economy) {
    const size_t table_rows = (size_t)economy->atlas->tariff.shelves * MAX_PROSPECTS;
    const size_t rows_each = economy->news.busy ? table_rows : 2 * table_rows;
    lay_out_workers(economy, rows_each);
    if (!block_allocate(&economy->scratch, &economy->allocator)) return false;
    Prices *rows = lay_out_workers(economy, rows_each);
    for (size_t row = 0; row < economy->worker_count * rows_each; row++)
        rows[row] = (Prices){{1, 1, 1, 1, 1, 1, 1, 1}};
    for (uint32_t part = 0; part < economy->worker_count; part++) {
        Worker *worker = &economy->workers[part];
        memset(worker->tallies, 0, sizeof worker->tallies);
        worker->discounts = rows + part * rows_each;
        worker->copies = economy->news.busy ? NULL : worker->discounts + table_rows;
        surveyor_init(&worker->surveyor, &economy->atlas->ports, &economy->atlas->timetable);
    }
    return true;
}

static void derive_rates(Economy *economy) {
    const Rules *rules = economy->atlas->rules;
    const double step_days = (double)rules->economy.step.ticks / (double)rules->clock.day.ticks;
    economy->upkeep =
        (uint64_t)(rules->traders.upkeep * step_days * (1 << UPKEEP_FRACTION_BITS) + 0.5);
    for (uint32_t group = 0; group < rules->traders.groups.count; group++)
        for (int32_t hops = 0; hops <= rules->news.reach; hops++)
            economy->lags[group][hops] = news_lag(
                &economy->atlas->timetable,
                hops * rules->news.delay.ticks + rules->traders.groups.items[group].news_lag.ticks);
}

// An economy with all its memory, zeroed. It takes over the reference to `atlas`, even on failure.
static Economy *allocate(const Atlas *atlas, const LaneLog *lanes, Execution execution,
                         const Allocator *allocator, uint32_t trader_capacity) {
    Economy *economy = atlas ? memory_take_zeroed(allocator, 1, sizeof *economy) : NULL;
    if (!economy) {
        atlas_release(atlas);
        return NULL;
    }
    economy->atlas = atlas;
    economy->lanes = lanes;
    economy->allocator = *allocator;
    economy->worker_count = MAX(execution.threads, 1);
    economy->traders.systems = atlas->galaxy->system_count;
    derive_rates(economy);
    const Kernel *kernel = execution.scalar || !vector_kernel() ? &scalar_kernel : vector_kernel();
    lay_out_state(economy, kernel);
    if (!block_allocate_zeroed(&economy->state, allocator) || !hire_workers(economy) ||
        !logbook_allocate(&economy->logbook, allocator) ||
        !traders_reserve(&economy->traders, allocator, trader_capacity)) {
        economy_free(economy);
        return NULL;
    }
    lay_out_state(economy, kernel);
    if (economy->news.busy) block_favour_huge_pages(&economy->state, allocator);
    return economy;
}

// Groups take runs of slots, in proportion to their shares.
static void launch_first_traders(Economy *economy) {
    const TraderRules *rules = &economy->atlas->rules->traders;
    double all_shares = 0, shares_so_far = 0;
    for (uint32_t group = 0; group < rules->groups.count; group++)
        all_shares += rules->groups.items[group].share;
    uint32_t slot = 0;
    for (uint32_t group = 0; group < rules->groups.count; group++) {
        shares_so_far += rules->groups.items[group].share;
        for (const uint32_t end = (uint32_t)(shares_so_far / all_shares * rules->count + 0.5);
             slot < end; slot++) {
            economy->traders.items[slot] = (Trader){0};
            launch_trader(economy, slot, group, economy_starting_port(economy, slot), 0);
        }
    }
    economy->traders.slots = slot;
}

static void start(Economy *economy, uint64_t history_key) {
    economy_rekey(economy, history_key);
    economy->identity_key = random_at(history_key, PURPOSE('w', 'h', 'o', 'm'));
    traders_clear(&economy->traders);
    logbook_clear(&economy->logbook);
    economy->news.complete = 0;
    economy->next_step = 1;
    markets_start(&economy->markets, economy->atlas);
    launch_first_traders(economy);
}

orr_status economy_create(const Galaxy *galaxy, const LaneLog *lanes, uint64_t history_key,
                          Execution execution, const Allocator *allocator, Economy **economy,
                          orr_error *error) {
    *economy = allocate(atlas_create(galaxy, allocator), lanes, execution, allocator,
                        (uint32_t)galaxy->rules->traders.count);
    if (!*economy) return OUT_OF_MEMORY(error, "the economy");
    start(*economy, history_key);
    return ORR_OK;
}

orr_status economy_clone(const Economy *source, const LaneLog *lanes, Execution execution,
                         const Allocator *allocator, Economy **economy, orr_error *error) {
    *economy =
        allocate(atlas_share(source->atlas), lanes, execution, allocator, source->traders.capacity);
    if (!*economy) return OUT_OF_MEMORY(error, "the economy");
    economy_copy(*economy, source);
    return ORR_OK;
}

void economy_free(Economy *economy) {
    if (!economy) return;
    const Allocator allocator = economy->allocator;
    meter_set(&economy->meter, 0, economy->atlas, &allocator);
    block_release(&economy->state, &allocator);
    block_release(&economy->scratch, &allocator);
    block_release(&economy->logbook.block, &allocator);
    block_release(&economy->traders.block, &allocator);
    atlas_release(economy->atlas);
    memory_release(&allocator, economy);
}

bool economy_can_copy(const Economy *economy, const Economy *source) {
    return economy->atlas == source->atlas && economy->traders.capacity >= source->traders.slots;
}

void economy_copy(Economy *economy, const Economy *source) {
    if (economy->meter.on) meter_set(&economy->meter, 0, economy->atlas, &economy->allocator);
    memcpy(economy->state.start, source->state.start, (size_t)source->state.size);
    traders_copy(&economy->traders, &source->traders);
    logbook_copy(&economy->logbook, &source->logbook);
    economy->history_key = source->history_key;
    economy->identity_key = source->identity_key;
    economy->news.complete = source->news.complete;
    economy->next_step = source->next_step;
}

void economy_reset(Economy *economy, uint64_t history_key) {
    memset(economy->state.start, 0, (size_t)economy->state.size);
    meter_clear(&economy->meter, economy->atlas);
    start(economy, history_key);
}

int64_t economy_last_tick(const Economy *economy) {
    return LAST_STEP * economy->atlas->timetable.ticks_per_step;
}

bool economy_is_vectorised(const Economy *economy) {
    return economy->markets.kernel != &scalar_kernel;
}

// Works out again what a save leaves out.
static void restore_derived(Economy *economy, Step now, Codec *codec) {
    for (uint32_t change = 0; change < economy->lanes->count; change++)
        economy_note_lane(economy, &economy->lanes->changes[change]);
    Traders *traders = &economy->traders;
    for (uint32_t slot = 0; slot < traders->slots; slot++) {
        if (slot_is_vacant(traders, slot)) continue;
        const Trader *trader = &traders->items[slot];
        const Plan *plan = &trader->plan;
        *pending_of(market_shelves(&economy->markets, plan->destination), plan->good) +=
            plan->expected;
        inbound_join(traders, slot);
        if (!economy_check_route(economy, trader, traders->dues[slot].step, codec)) return;
    }
    economy->next_step = now + 1;
}

void economy_walk(Economy *economy, int64_t now, Codec *codec) {
    const Atlas *atlas = economy->atlas;
    if (!codec_require(codec, now <= economy_last_tick(economy), "its clock has run out")) return;
    const Moment moment = moment_at(&atlas->timetable, now);
    CODEC(codec, economy->history_key);
    CODEC(codec, economy->identity_key);
    markets_walk(&economy->markets, now, codec);
    news_walk(&economy->news, moment.epoch, codec);
    ledgers_walk(&economy->ledgers, atlas, moment.step, codec);
    for (uint32_t system = 0; system < atlas->galaxy->system_count; system++)
        board_walk(&economy->boards[system], atlas, codec);
    for (uint32_t group = 0; group < atlas->rules->traders.groups.count; group++)
        codec_array(codec, economy->tallies[group].of, HASHED_COUNTS, sizeof(uint64_t));
    traders_walk(&economy->traders, atlas, &economy->allocator, moment.step, codec);
    if (codec_reading(codec) && codec_ok(codec)) restore_derived(economy, moment.step, codec);
}

void economy_walk_measures(Economy *economy, Codec *codec) {
    for (uint32_t group = 0; group < economy->atlas->rules->traders.groups.count; group++)
        codec_array(codec, economy->tallies[group].of + HASHED_COUNTS, COUNTS - HASHED_COUNTS,
                    sizeof(uint64_t));
}
