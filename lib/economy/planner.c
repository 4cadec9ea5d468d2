#include "economy/planner.h"

static void find_bulletins(const Visit *visit, const Prices **bulletins) {
    const News *news = &visit->economy->news;
    const Lag *lags = visit->economy->lags[visit->trader->group];
    for (uint32_t hops = 0; hops <= visit->survey.extent->most_hops; hops++) {
        const uint32_t age = news_age(lags[hops], visit->now);
        const uint32_t wrap = age > visit->news_slot ? news->depth : 0;
        bulletins[hops] = news_slot(news, visit->news_slot + wrap - age);
    }
}

// In a quiet galaxy only the bulletins that somebody reads are worked out.
static void fetch_bulletins(const Visit *visit, uint32_t count) {
    const Lag *lags = visit->economy->lags[visit->trader->group];
    for (uint32_t prospect = 0; prospect < count; prospect++) {
        const Prospects *batch = &visit->survey.prospects[prospect / BATCH];
        const uint32_t age = news_age(lags[batch->hops[prospect % BATCH]], visit->now);
        news_fetch(&visit->economy->news, batch->port[prospect % BATCH], visit->now->epoch - age);
    }
}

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

static Bargain scan_every_shelf(const Visit *visit, const TraderGroup *group, uint32_t count) {
    const Atlas *atlas = visit->economy->atlas;
    const Prices *bulletins[MAX_NEWS_REACH + 1];
    find_bulletins(visit, bulletins);
    Scan scan = {.curve = &atlas->tariff.curve,
                 .shelf = visit->shelves,
                 .ask = atlas->tariff.ask,
                 .bid = atlas->tariff.bid,
                 .first_legs = legs_from_port(&atlas->ports, visit->system, visit->port),
                 .prospects = visit->survey.prospects,
                 .bulletins = bulletins,
                 .discounts = visit->worker->discounts,
                 .count = count,
                 .origin = visit->port,
                 .noise_key = (uint32_t)random_at(visit->key, DRAW_NOISE),
                 .noise = (float)group->noise,
                 .hold = (float)group->hold,
                 .credits = (float)visit->trader->credits};
    Bargain best = visit->economy->markets.kernel->scan(&scan);
    for (uint32_t first = BATCH; first < atlas->tariff.goods; first += BATCH) {
        scan.shelf++;
        scan.ask += BATCH;
        scan.bid += BATCH;
        scan.discounts += MAX_PROSPECTS;
        for (uint32_t hops = 0; hops <= visit->survey.extent->most_hops; hops++)
            bulletins[hops] += atlas->ports.count;
        const Bargain other = visit->economy->markets.kernel->scan(&scan);
        if (other.score > best.score)
            best = (Bargain){other.score, first + other.good, other.quantity};
    }
    return best;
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
        &visit->economy->atlas->rules->traders.groups.items[visit->trader->group];
    const uint32_t count = visit->survey.extent->within[group->range];
    if (visit->economy->news.complete <= visit->now->epoch) fetch_bulletins(visit, count);

    float *marks[BOARD_LINES];
    const uint32_t marked = group->reads_board ? apply_board(visit, marks) : 0;
    const Bargain best = scan_every_shelf(visit, group, count);
    for (uint32_t mark = 0; mark < marked; mark++) *marks[mark] = 1;

    if (best.score <= PROSPECT_MASK) return wander(visit, count);
    return (Decision){(uint32_t)best.score & PROSPECT_MASK, best.good, best.quantity};
}
