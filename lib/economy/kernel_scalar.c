// The kernel in plain C, which defines what the vector versions must give.
#include "economy/kernel.h"

static int32_t restocked(const Shelf *shelf, uint32_t good, const PriceCurve *curve, Wait wait) {
    const uint8_t role = shelf->role[good];
    const float gap = (float)(curve->targets[role] - shelf->stock[good]);
    const float pull =
        wait.first->pull[role] + (1 - wait.first->pull[role]) * wait.second->pull[role];
    const int32_t drift = wait.first->drift[role] + wait.second->drift[role];
    const int32_t stock = shelf->stock[good] + (int32_t)(gap * pull) + MIN(drift, curve->cap);
    return CLAMP(stock, 0, curve->cap);
}

// e^(1 - 2 stock / cap) as the square of a short series, to a relative 4e-7.
static float relative_price(int32_t stock, const PriceCurve *curve) {
    const float h = 0.5F - (float)stock * curve->slope, h2 = h * h;
    const float low = (1 + h) + h2 * (1.F / 2 + h * (1.F / 6));
    const float high = (1.F / 24 + h * (1.F / 120)) + h2 * (1.F / 720 + h * (1.F / 5040));
    const float root = low + (h2 * h2) * high;
    return root * root;
}

static void restock_shelf(Shelf *shelf, const PriceCurve *curve, Wait wait) {
    for (uint32_t good = 0; good < BATCH; good++)
        shelf->stock[good] = restocked(shelf, good, curve, wait);
}

static void forecast(const Shelf *shelf, const PriceCurve *curve, Wait wait, Prices *prices) {
    for (uint32_t good = 0; good < BATCH; good++) {
        const int64_t expected = restocked(shelf, good, curve, wait) + shelf->pending[good];
        prices->of[good] = relative_price((int32_t)MIN(expected, curve->cap), curve);
    }
}

// The most of each good that the trader can load, its cost, and its worth at a relative price of 1.
typedef struct Loads {
    float quantity[BATCH], cost[BATCH], worth[BATCH];
} Loads;

static void appraise(const Scan *scan, Loads *loads) {
    for (uint32_t good = 0; good < BATCH; good++) {
        const int32_t stock = scan->shelf->stock[good];
        const float price = relative_price(stock, scan->curve) * scan->ask[good];
        const float available = (float)(stock >> STOCK_FRACTION_BITS);
        const float affordable = scan->credits / (price + PRICE_EPSILON);
        const float quantity = (float)(int32_t)MIN(MIN(scan->hold, available), affordable);
        // A load moves the price against the trader at both ends, by about this much on average.
        const float slippage = 1 + quantity * scan->curve->per_unit;
        loads->quantity[good] = quantity;
        loads->cost[good] = (quantity * price) * slippage;
        loads->worth[good] = (quantity * scan->bid[good]) / slippage;
    }
}

// The noise over the time: what turns a prospect's profit into its score.
static float prospect_weight(const Scan *scan, const Prospects *batch, uint32_t at) {
    uint32_t bits = (batch->port[at] ^ scan->noise_key) * NOISE_FIRST_FACTOR;
    bits = (bits ^ bits >> 15) * NOISE_SECOND_FACTOR;
    const float noise = 1 - (float)(bits >> 8) * (scan->noise * 0x1p-24F);
    return noise / (float)trip_steps(scan, batch, at);
}

static void score_prospect(const Scan *scan, const Loads *loads, uint32_t prospect, int32_t *best) {
    const Prospects *batch = &scan->prospects[prospect / BATCH];
    const uint32_t at = prospect % BATCH;
    if (batch->port[at] == scan->origin) return;
    const float weight = prospect_weight(scan, batch, at);
    const Prices *heard =
        scan->copies ? &scan->copies[prospect] : &scan->bulletins[batch->hops[at]][batch->port[at]];
    for (uint32_t good = 0; good < BATCH; good++) {
        const float price = heard->of[good] * scan->discounts[prospect].of[good];
        const float revenue = price * (loads->worth[good] * batch->chance[at]);
        const float rate = (revenue - loads->cost[good]) * weight;
        int32_t score;
        memcpy(&score, &rate, sizeof score);
        score = (score & ~PROSPECT_MASK) | (int32_t)prospect;
        best[good] = MAX(best[good], score);
    }
}

static Bargain scan_shelf(const Scan *scan) {
    Loads loads;
    appraise(scan, &loads);
    int32_t best[BATCH] = {0};
    for (uint32_t prospect = 0; prospect < scan->count; prospect++)
        score_prospect(scan, &loads, prospect, best);
    uint32_t choice = 0;
    for (uint32_t good = 1; good < BATCH; good++)
        if (best[good] > best[choice]) choice = good;
    return (Bargain){best[choice], choice, (uint32_t)loads.quantity[choice]};
}

static float profit_ceiling(const Scan *scan) {
    Loads loads;
    appraise(scan, &loads);
    float ceiling = 0;
    for (uint32_t good = 0; good < BATCH; good++)
        ceiling = MAX(ceiling, PRICE_CEILING * loads.worth[good] - loads.cost[good]);
    return ceiling;
}

const Kernel scalar_kernel = {restock_shelf, forecast, scan_shelf, profit_ceiling};
