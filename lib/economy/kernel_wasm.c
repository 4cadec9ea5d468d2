// The kernel in WebAssembly's vectors of four, operation for operation as in kernel_scalar.c.
#include "economy/kernel.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

enum { WIDTH = 4, HALVES = BATCH / WIDTH };

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));
typedef uint32_t Bits __attribute__((vector_size(16)));

static inline Floats floats_at(const float *first) {
    return (Floats)wasm_v128_load(first);
}

static inline Floats to_floats(Ints values) {
    return __builtin_convertvector(values, Floats);
}

static inline Floats least(Floats a, Floats b) {
    return (Floats)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
}

// Looks each good's role up in a table of four.
static inline Ints by_role(const void *table, Ints roles) {
    return wasm_i8x16_swizzle(wasm_v128_load(table), roles * 0x04040404 + 0x03020100);
}

static inline Ints restocked(const Shelf *shelf, uint32_t first, const PriceCurve *curve,
                             Wait wait) {
    const v128_t bytes = wasm_v128_load32_zero(shelf->role + first);
    const Ints roles = wasm_u32x4_extend_low_u16x8(wasm_u16x8_extend_low_u8x16(bytes));
    const Ints stock = wasm_v128_load(shelf->stock + first), cap = wasm_i32x4_splat(curve->cap);
    const Floats gap = to_floats(by_role(curve->targets, roles) - stock);
    const Floats first_pull = (Floats)by_role(wait.first->pull, roles);
    const Floats pull = first_pull + (1.F - first_pull) * (Floats)by_role(wait.second->pull, roles);
    const Ints drift = by_role(wait.first->drift, roles) + by_role(wait.second->drift, roles);
    const Ints moved =
        stock + wasm_i32x4_trunc_sat_f32x4((v128_t)(gap * pull)) + wasm_i32x4_min(drift, cap);
    return wasm_i32x4_min(wasm_i32x4_max(moved, (Ints){0}), cap);
}

static inline Floats relative_price(Ints stock, const PriceCurve *curve) {
    const Floats h = 0.5F - to_floats(stock) * curve->slope, h2 = h * h;
    const Floats low = (1.F + h) + h2 * (1.F / 2 + h * (1.F / 6));
    const Floats high = (1.F / 24 + h * (1.F / 120)) + h2 * (1.F / 720 + h * (1.F / 5040));
    const Floats root = low + (h2 * h2) * high;
    return root * root;
}

static void restock_shelf(Shelf *shelf, const PriceCurve *curve, Wait wait) {
    for (uint32_t first = 0; first < BATCH; first += WIDTH)
        wasm_v128_store(shelf->stock + first, restocked(shelf, first, curve, wait));
}

// Four goods' pending cargo in 32 unsigned bits, saturated.
static inline Ints narrow_pending(const int64_t *pending) {
    const v128_t a = wasm_v128_load(pending), b = wasm_v128_load(pending + WIDTH / 2);
    return wasm_i32x4_shuffle(a, b, 0, 2, 4, 6) | (wasm_i32x4_shuffle(a, b, 1, 3, 5, 7) > 0);
}

static void forecast(const Shelf *shelf, const PriceCurve *curve, Wait wait, Prices *prices) {
    for (uint32_t first = 0; first < BATCH; first += WIDTH) {
        const Ints stock = restocked(shelf, first, curve, wait);
        const Ints coming =
            wasm_u32x4_min(narrow_pending(shelf->pending + first), curve->cap - stock);
        wasm_v128_store(prices->of + first, (v128_t)relative_price(stock + coming, curve));
    }
}

typedef struct Loads {
    Floats quantity, cost, worth;
} Loads;

static inline Loads appraise(const Scan *scan, uint32_t first) {
    const Ints stock = wasm_v128_load(scan->shelf->stock + first);
    const Floats price = relative_price(stock, scan->curve) * floats_at(scan->ask + first);
    const Floats available = to_floats(stock >> STOCK_FRACTION_BITS);
    const Floats affordable = scan->credits / (price + PRICE_EPSILON);
    const Floats most = least(least((Floats)wasm_f32x4_splat(scan->hold), available), affordable);
    const Floats quantity = (Floats)wasm_f32x4_trunc((v128_t)most);
    const Floats slippage = 1.F + quantity * scan->curve->per_unit;
    return (Loads){quantity, (quantity * price) * slippage,
                   (quantity * floats_at(scan->bid + first)) / slippage};
}

// Of four prospects. Those that are out of range, and the origin, weigh 0 and so never pay.
static inline Floats prospect_weights(const Scan *scan, uint32_t first) {
    const Prospects *batch = &scan->prospects[first / BATCH];
    const uint32_t at = first % BATCH;
    const Bits ports = (Bits)wasm_v128_load(batch->port + at);
    Bits bits = (ports ^ scan->noise_key) * NOISE_FIRST_FACTOR;
    bits = (bits ^ bits >> 15) * NOISE_SECOND_FACTOR;
    const Floats noise = 1.F - to_floats((Ints)(bits >> 8)) * (scan->noise * 0x1p-24F);

    const v128_t legs = wasm_i8x16_swizzle(wasm_v128_load(scan->first_legs),
                                           wasm_v128_load32_zero(batch->via + at));
    const Ints steps = wasm_u32x4_extend_low_u16x8(wasm_u16x8_extend_low_u8x16(legs)) +
                       wasm_u32x4_load16x4(batch->steps + at);

    const Ints wanted = ((Bits){0, 1, 2, 3} < scan->count - first) & (ports != scan->origin);
    return (Floats)((Ints)(noise / to_floats(steps)) & wanted);
}

static inline void score_prospect(const Scan *scan, const Loads *loads, uint32_t prospect,
                                  float weight, Ints *best) {
    const Prospects *batch = &scan->prospects[prospect / BATCH];
    const uint32_t at = prospect % BATCH;
    const Prices *heard =
        scan->copies ? &scan->copies[prospect] : &scan->bulletins[batch->hops[at]][batch->port[at]];
    for (uint32_t half = 0; half < HALVES; half++) {
        const Floats price = floats_at(heard->of + half * WIDTH) *
                             floats_at(scan->discounts[prospect].of + half * WIDTH);
        const Floats revenue = price * (loads[half].worth * batch->chance[at]);
        const Floats rate = (revenue - loads[half].cost) * weight;
        best[half] = wasm_i32x4_max(best[half], ((Ints)rate & ~PROSPECT_MASK) | (int32_t)prospect);
    }
}

static Bargain scan_shelf(const Scan *scan) {
    const Loads loads[HALVES] = {appraise(scan, 0), appraise(scan, WIDTH)};
    Ints best[HALVES] = {{0}};
    for (uint32_t first = 0; first < scan->count; first += WIDTH) {
        const Floats weights = prospect_weights(scan, first);
#pragma unroll
        for (uint32_t at = 0; at < WIDTH; at++)
            score_prospect(scan, loads, first + at, weights[at], best);
    }
    Bargain choice = {.score = -1};
#pragma unroll
    for (uint32_t good = 0; good < BATCH; good++) {
        const uint32_t half = good / WIDTH, at = good % WIDTH;
        if (best[half][at] > choice.score)
            choice = (Bargain){best[half][at], good, (uint32_t)loads[half].quantity[at]};
    }
    return choice;
}

static float profit_ceiling(const Scan *scan) {
    float ceiling = 0;
    for (uint32_t first = 0; first < BATCH; first += WIDTH) {
        const Loads loads = appraise(scan, first);
        const Floats profits = PRICE_CEILING * loads.worth - loads.cost;
        for (uint32_t at = 0; at < WIDTH; at++) ceiling = MAX(ceiling, profits[at]);
    }
    return ceiling;
}

const Kernel *vector_kernel(void) {
    static const Kernel wasm_kernel = {restock_shelf, forecast, scan_shelf, profit_ceiling};
    return &wasm_kernel;
}

#endif
