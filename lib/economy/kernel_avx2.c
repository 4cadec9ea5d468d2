// The kernel in AVX2, operation for operation as in kernel_scalar.c.
#include "economy/kernel.h"

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

typedef __m256 Floats;
typedef __m256i Ints;

AVX2 static inline Floats all(float value) {
    return _mm256_set1_ps(value);
}

AVX2 static inline Ints all_ints(uint32_t value) {
    return _mm256_set1_epi32((int32_t)value);
}

AVX2 static inline Ints load(const void *ints) {
    return _mm256_loadu_si256(ints);
}

// Looks each good's role up in a table of four.
AVX2 static inline Floats by_role(const void *table, Ints roles) {
    return _mm256_permutevar_ps(_mm256_broadcast_ps(table), roles);
}

AVX2 static inline Ints ints_by_role(const int32_t *table, Ints roles) {
    return _mm256_castps_si256(by_role(table, roles));
}

AVX2 static inline Ints restocked(const Shelf *shelf, const PriceCurve *curve, Wait wait) {
    const Ints roles = _mm256_cvtepu8_epi32(_mm_loadu_si64(shelf->role));
    const Ints stock = load(shelf->stock), cap = _mm256_set1_epi32(curve->cap);
    const Ints targets = ints_by_role(curve->targets, roles);
    const Floats gap = _mm256_cvtepi32_ps(_mm256_sub_epi32(targets, stock));
    const Floats first_pull = by_role(wait.first->pull, roles);
    const Floats pull = first_pull + (1.F - first_pull) * by_role(wait.second->pull, roles);
    const Ints drift = _mm256_add_epi32(ints_by_role(wait.first->drift, roles),
                                        ints_by_role(wait.second->drift, roles));
    const Ints pulled = _mm256_add_epi32(stock, _mm256_cvttps_epi32(gap * pull));
    const Ints moved = _mm256_add_epi32(pulled, _mm256_min_epi32(drift, cap));
    return _mm256_min_epi32(_mm256_max_epi32(moved, all_ints(0)), cap);
}

AVX2 static inline Floats relative_price(Ints stock, const PriceCurve *curve) {
    const Floats h = 0.5F - _mm256_cvtepi32_ps(stock) * curve->slope, h2 = h * h;
    const Floats low = (1.F + h) + h2 * (1.F / 2 + h * (1.F / 6));
    const Floats high = (1.F / 24 + h * (1.F / 120)) + h2 * (1.F / 720 + h * (1.F / 5040));
    const Floats root = low + (h2 * h2) * high;
    return root * root;
}

AVX2 static void restock_shelf(Shelf *shelf, const PriceCurve *curve, Wait wait) {
    _mm256_storeu_si256((void *)shelf->stock, restocked(shelf, curve, wait));
}

// The pending cargo in 32 unsigned bits, saturated.
AVX2 static inline Ints narrow_pending(const Shelf *shelf) {
    const Floats first = _mm256_castsi256_ps(load(shelf->pending));
    const Floats second = _mm256_castsi256_ps(load(shelf->pending + BATCH / 2));
    const Ints low = _mm256_castps_si256(_mm256_shuffle_ps(first, second, _MM_SHUFFLE(2, 0, 2, 0)));
    const Ints high =
        _mm256_castps_si256(_mm256_shuffle_ps(first, second, _MM_SHUFFLE(3, 1, 3, 1)));
    const Ints saturated = _mm256_or_si256(low, _mm256_cmpgt_epi32(high, all_ints(0)));
    return _mm256_permute4x64_epi64(saturated, _MM_SHUFFLE(3, 1, 2, 0));
}

AVX2 static void forecast(const Shelf *shelf, const PriceCurve *curve, Wait wait, Prices *prices) {
    const Ints stock = restocked(shelf, curve, wait);
    const Ints room = _mm256_sub_epi32(_mm256_set1_epi32(curve->cap), stock);
    const Ints expected = _mm256_add_epi32(stock, _mm256_min_epu32(narrow_pending(shelf), room));
    _mm256_storeu_ps(prices->of, relative_price(expected, curve));
}

typedef struct Loads {
    Floats quantity, cost, worth;
} Loads;

AVX2 static inline Loads appraise(const Scan *scan) {
    const Ints stock = load(scan->shelf->stock);
    const Floats price = relative_price(stock, scan->curve) * _mm256_loadu_ps(scan->ask);
    const Floats available = _mm256_cvtepi32_ps(_mm256_srai_epi32(stock, STOCK_FRACTION_BITS));
    const Floats affordable = scan->credits / (price + PRICE_EPSILON);
    const Floats most = _mm256_min_ps(_mm256_min_ps(all(scan->hold), available), affordable);
    const Floats quantity = _mm256_round_ps(most, _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC);
    const Floats slippage = 1.F + quantity * scan->curve->per_unit;
    return (Loads){quantity, (quantity * price) * slippage,
                   (quantity * _mm256_loadu_ps(scan->bid)) / slippage};
}

// Prospects that are out of range, and the origin, weigh 0 and so never pay.
AVX2 static inline Floats prospect_weights(const Scan *scan, const Prospects *batch,
                                           uint32_t first) {
    const Ints ports = load(batch->port);
    Ints bits = _mm256_xor_si256(ports, all_ints(scan->noise_key));
    bits = _mm256_mullo_epi32(bits, all_ints(NOISE_FIRST_FACTOR));
    bits = _mm256_xor_si256(bits, _mm256_srli_epi32(bits, 15));
    bits = _mm256_mullo_epi32(bits, all_ints(NOISE_SECOND_FACTOR));
    const Floats noise =
        1.F - _mm256_cvtepi32_ps(_mm256_srli_epi32(bits, 8)) * (scan->noise * 0x1p-24F);

    const __m128i first_legs = _mm_shuffle_epi8(_mm_loadu_si128((const void *)scan->first_legs),
                                                _mm_loadu_si64(batch->via));
    const __m128i onward = _mm_loadu_si128((const void *)batch->steps);
    const Ints steps =
        _mm256_add_epi32(_mm256_cvtepu8_epi32(first_legs), _mm256_cvtepu16_epi32(onward));

    const Ints places = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    const Ints in_range = _mm256_cmpgt_epi32(all_ints(scan->count - first), places);
    const Ints wanted =
        _mm256_andnot_si256(_mm256_cmpeq_epi32(ports, all_ints(scan->origin)), in_range);
    return _mm256_and_ps(noise / _mm256_cvtepi32_ps(steps), _mm256_castsi256_ps(wanted));
}

// The greatest of eight, in every place.
AVX2 static inline Ints greatest(Ints values) {
    Ints top = _mm256_max_epi32(values, _mm256_permute2x128_si256(values, values, 1));
    top = _mm256_max_epi32(top, _mm256_shuffle_epi32(top, _MM_SHUFFLE(1, 0, 3, 2)));
    return _mm256_max_epi32(top, _mm256_shuffle_epi32(top, _MM_SHUFFLE(2, 3, 0, 1)));
}

AVX2 static inline Bargain best_of(Ints best, Floats quantity) {
    const Ints top = greatest(best);
    const int winners = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(top, best)));
    const uint32_t good = (uint32_t)__builtin_ctz((unsigned)winners);
    return (Bargain){_mm256_cvtsi256_si32(top), good, (uint32_t)quantity[good]};
}

// It is inlined twice, so that neither copy asks for each prospect where its bulletin is.
AVX2 __attribute__((always_inline)) static inline Bargain scan_prospects(const Scan *scan,
                                                                         bool copied) {
    const Loads loads = appraise(scan);
    Ints best = all_ints(0), prospect = all_ints(0);
    for (uint32_t first = 0; first < scan->count; first += BATCH) {
        const Prospects *batch = &scan->prospects[first / BATCH];
        const Prices *discounts = &scan->discounts[first];
        const Floats weights = prospect_weights(scan, batch, first);
#pragma GCC unroll 8
        for (uint32_t at = 0; at < BATCH; at++) {
            const Prices *heard = copied ? &scan->copies[first + at]
                                         : &scan->bulletins[batch->hops[at]][batch->port[at]];
            const Floats price = _mm256_loadu_ps(heard->of) * _mm256_loadu_ps(discounts[at].of);
            const Floats revenue = price * (loads.worth * batch->chance[at]);
            const Floats rate =
                (revenue - loads.cost) * _mm256_permutevar8x32_ps(weights, all_ints(at));
            const Ints score =
                _mm256_andnot_si256(all_ints(PROSPECT_MASK), _mm256_castps_si256(rate));
            best = _mm256_max_epi32(best, _mm256_or_si256(score, prospect));
            prospect = _mm256_add_epi32(prospect, all_ints(1));
        }
    }
    return best_of(best, loads.quantity);
}

AVX2 static Bargain scan_shelf(const Scan *scan) {
    return scan->copies ? scan_prospects(scan, true) : scan_prospects(scan, false);
}

AVX2 static float profit_ceiling(const Scan *scan) {
    const Loads loads = appraise(scan);
    const Floats profits = _mm256_max_ps(PRICE_CEILING * loads.worth - loads.cost, all(0));
    return _mm256_cvtss_f32(_mm256_castsi256_ps(greatest(_mm256_castps_si256(profits))));
}

const Kernel *vector_kernel(void) {
    static const Kernel avx2_kernel = {restock_shelf, forecast, scan_shelf, profit_ceiling};
    return __builtin_cpu_supports("avx2") ? &avx2_kernel : NULL;
}

#elif !defined(__wasm_simd128__)

const Kernel *vector_kernel(void) {
    return NULL;
}

#endif
