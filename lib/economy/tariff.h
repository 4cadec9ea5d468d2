// What is the same at every market: the price curve, and how stocks recover.
#ifndef ORRERY_ECONOMY_TARIFF_H
#define ORRERY_ECONOMY_TARIFF_H

#include "economy/kernel.h"

// Waits are tabulated as a number of spans and a number of steps.
enum { STEPS_IN_A_SPAN = 1024, TABULATED_SPANS = 256 };

// Dividing by multiplying leaves 18 bits for the steps, so a longer wait never matches the tables.
enum { RECIPROCAL_BITS = 64 - 18 };
_Static_assert(STEPS_IN_A_SPAN *TABULATED_SPANS == 1 << (64 - RECIPROCAL_BITS),
               "the tables are full");

typedef struct Tariff {
    const Rules *rules;
    PriceCurve curve;
    uint32_t goods, shelves; // at each port
    double slope;            // the curve's, in full precision
    double depth[MAX_GOODS]; // the base price times half the cap
    float ask[MAX_GOODS], bid[MAX_GOODS];
    uint64_t ticks_per_step, step_reciprocal;
    Restock after_steps[STEPS_IN_A_SPAN], after_spans[TABULATED_SPANS];
} Tariff;

void tariff_init(Tariff *tariff, const Rules *rules, uint32_t port_count);

Restock tariff_work_out_restock(const Tariff *tariff, uint64_t ticks);

// Traders only ever wait whole steps, which are in the tables. Any other wait goes in `spare`.
static inline Wait tariff_wait(const Tariff *tariff, int64_t ticks, Restock *spare) {
    const uint64_t steps = (uint64_t)ticks * tariff->step_reciprocal >> RECIPROCAL_BITS;
    if (steps * tariff->ticks_per_step == (uint64_t)ticks)
        return (Wait){&tariff->after_spans[steps / STEPS_IN_A_SPAN],
                      &tariff->after_steps[steps % STEPS_IN_A_SPAN]};
    *spare = tariff_work_out_restock(tariff, (uint64_t)ticks);
    return (Wait){tariff->after_spans, spare};
}

// The price over the base price.
static inline double tariff_relative_price(const Tariff *tariff, int64_t stock) {
    return maths_exp_unit(1 - tariff->slope * (double)stock);
}

// The area under the price curve between two stocks. As a difference of one function's values, it
// is the same however a trade is split into lots.
static inline double tariff_area(const Tariff *tariff, uint32_t good, int64_t low, int64_t high) {
    return tariff->depth[good] *
           (tariff_relative_price(tariff, low) - tariff_relative_price(tariff, high));
}

// What a ship pays for `quantity` units, which must be in stock.
static inline int64_t tariff_cost(const Tariff *tariff, uint32_t good, int32_t stock,
                                  int64_t quantity, double spread) {
    const double exact = tariff_area(tariff, good, stock - quantity * STOCK_UNIT, stock);
    const double charged = exact * (1 + spread);
    const int64_t whole = (int64_t)charged;
    return whole + ((double)whole < charged);
}

// What a ship is paid for `quantity` units. Whatever overflows the cap fetches the floor price.
static inline int64_t tariff_proceeds(const Tariff *tariff, uint32_t good, int32_t stock,
                                      int64_t quantity, double spread) {
    const int64_t heaped = stock + quantity * STOCK_UNIT;
    const int64_t shelved = MIN(heaped, tariff->curve.cap);
    const double floor_price = tariff->depth[good] * tariff->slope * maths_exp_unit(-1);
    const double exact =
        tariff_area(tariff, good, stock, shelved) + floor_price * (double)(heaped - shelved);
    return (int64_t)(exact * (1 - spread));
}

#endif
