#include "economy/planner.h"

// Returns how many discounts it set, and notes each in `marks` to be undone.
static uint32_t apply_board(const Visit *visit, float **marks) {
    Board *board = &visit->economy->boards[visit->system];
    const Survey *survey = &visit->survey;
    const uint32_t count = survey->extent->within[MAX_RANGE];
    uint32_t marked = 0;
    for (uint32_t at = 0; at < board->count; at++) {
        Departure *line = &board->lines[at];
        if (line->prospect >= count || prospect_port(survey, line->prospect) != line->port) {
            line->prospect = (uint16_t)prospect_of_port(survey, count, line->port);
            if (line->prospect == count) continue;
        }
        Prices *row =
            &visit->worker->discounts[line->good / BATCH * MAX_PROSPECTS + line->prospect];
        marks[marked] = &row->of[line->good % BATCH];
        *marks[marked++] = board_discount(line, &visit->economy->atlas->tariff.curve);
    }
    return marked;
}

static Scan first_shelf_scan(const Visit *visit, const TraderGroup *group, uint32_t count) {
    const Atlas *atlas = visit->economy->atlas;
    return (Scan){.curve = &atlas->tariff.curve,
                  .shelf = visit->shelves,
                  .ask = atlas->tariff.ask,
                  .bid = atlas->tariff.bid,
                  .first_legs = legs_from_port(&atlas->ports, visit->system, visit->port),
                  .prospects = visit->survey.prospects,
                  .copies = visit->worker->copies,
                  .discounts = visit->worker->discounts,
                  .most_hops = visit->survey.extent->most_hops,
                  .count = count,
                  .origin = visit->port,
                  .noise_key = (uint32_t)random_at(visit->key, DRAW_NOISE),
                  .noise = (float)group->noise,
                  .hold = (float)group->hold,
                  .credits = (float)visit->trader->credits};
}

static void to_next_shelf(Scan *scan, const News *news) {
    scan->shelf++;
    scan->ask += BATCH;
    scan->bid += BATCH;
    scan->discounts += MAX_PROSPECTS;
    if (scan->copies) scan->copies += MAX_PROSPECTS;
    for (uint32_t hops = 0; scan->bulletins && hops <= scan->most_hops; hops++)
        scan->bulletins[hops] += news->shelf_stride;
}

static Bargain scan_every_shelf(const Economy *economy, const Scan *first_shelf) {
    const Kernel *kernel = economy->markets.kernel;
    Bargain best = kernel->scan(first_shelf);
    if (economy->atlas->tariff.shelves == 1) return best;
    Scan scan = *first_shelf;
    for (uint32_t first = BATCH; first < economy->atlas->tariff.goods; first += BATCH) {
        to_next_shelf(&scan, &economy->news);
        const Bargain other = kernel->scan(&scan);
        if (other.score > best.score)
            best = (Bargain){other.score, first + other.good, other.quantity};
    }
    return best;
}

static Bargain search_the_ring(const Visit *visit, Scan *scan) {
    const Prices *bulletins[MAX_NEWS_REACH + 1];
    news_by_hops(&visit->economy->news, visit->economy->lags[visit->trader->plan.group], visit->now,
                 visit->news_slot, scan->most_hops, bulletins);
    scan->bulletins = bulletins;
    const Bargain best = scan_every_shelf(visit->economy, scan);
    scan->bulletins = NULL;
    return best;
}

// The most steps that a trip can take and still beat `rival`.
static uint32_t steps_to_beat(const Economy *economy, Scan scan, Bargain rival) {
    if (rival.score <= PROSPECT_MASK) return UINT16_MAX;
    float ceiling = 0, rate;
    for (uint32_t shelf = 0; shelf < economy->atlas->tariff.shelves; shelf++) {
        if (shelf > 0) to_next_shelf(&scan, &economy->news);
        const float on_shelf = economy->markets.kernel->profit_ceiling(&scan);
        ceiling = MAX(ceiling, on_shelf);
    }
    rival.score &= ~PROSPECT_MASK;
    memcpy(&rate, &rival.score, sizeof rate);
    return (uint32_t)MIN(ceiling / rate, UINT16_MAX);
}

// Lists the prospects from `first` on that take at most `most_steps`, and returns how many.
static uint32_t list_near_enough(const Scan *scan, uint32_t first, uint32_t most_steps,
                                 uint16_t *near) {
    uint32_t count = 0;
    for (uint32_t prospect = first; prospect < scan->count; prospect++) {
        near[count] = (uint16_t)prospect;
        count +=
            trip_steps(scan, &scan->prospects[prospect / BATCH], prospect % BATCH) <= most_steps;
    }
    return count;
}

static void copy_bulletin(const Visit *visit, uint32_t prospect) {
    const Prospects *batch = &visit->survey.prospects[prospect / BATCH];
    const Lag lag = visit->economy->lags[visit->trader->plan.group][batch->hops[prospect % BATCH]];
    news_copy(&visit->economy->news, batch->port[prospect % BATCH],
              visit->now->epoch - news_age(lag, visit->now), &visit->worker->copies[prospect],
              MAX_PROSPECTS);
}

// In a quiet galaxy each bulletin has to be worked out, but bargains abound. So the home system's
// come first, and then only those of the ports that are near enough to do better.
// The rest keep whatever prices an earlier search left, which can't make them win either.
static Bargain search_outward(const Visit *visit, Scan *scan) {
    const uint32_t in_range = scan->count, at_home = visit->survey.extent->within[0];
    for (uint32_t prospect = 0; prospect < at_home; prospect++) copy_bulletin(visit, prospect);
    scan->count = at_home;
    const Bargain local = scan_every_shelf(visit->economy, scan);
    scan->count = in_range;
    uint16_t near[MAX_PROSPECTS];
    const uint32_t count =
        list_near_enough(scan, at_home, steps_to_beat(visit->economy, *scan, local), near);
    if (count == 0) return local;
    // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): every place below the count was written
    for (uint32_t i = 0; i < count; i++) copy_bulletin(visit, near[i]);
    scan->count = near[count - 1] + 1U;
    return scan_every_shelf(visit->economy, scan);
}

// Any other port in range, so that no corner is left alone for good. With none, it stays.
static Decision wander(const Visit *visit, uint32_t count) {
    const uint32_t here = port_stop(&visit->economy->atlas->ports, visit->system, visit->port);
    if (count == 1) return (Decision){.prospect = here};
    const uint32_t other = random_to_index(random_at(visit->key, DRAW_WANDER), count - 1);
    return (Decision){.prospect = other + (other >= here)};
}

Decision planner_choose(const Visit *visit) {
    const TraderGroup *group =
        &visit->economy->atlas->rules->traders.groups.items[visit->trader->plan.group];
    const uint32_t count = visit->survey.extent->within[group->range];
    float *marks[BOARD_LINES];
    const uint32_t marked = group->reads_board ? apply_board(visit, marks) : 0;
    Scan scan = first_shelf_scan(visit, group, count);
    const Bargain best =
        visit->economy->news.busy ? search_the_ring(visit, &scan) : search_outward(visit, &scan);
    for (uint32_t mark = 0; mark < marked; mark++) *marks[mark] = 1;

    if (best.score <= PROSPECT_MASK) return wander(visit, count);
    return (Decision){(uint32_t)best.score & PROSPECT_MASK, best.good, best.quantity};
}
