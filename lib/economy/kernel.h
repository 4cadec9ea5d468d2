// The arithmetic that is done on eight goods at once. Every version gives the same bits, so each
// does the same operations in the same order.
#ifndef ORRERY_ECONOMY_KERNEL_H
#define ORRERY_ECONOMY_KERNEL_H

#include "economy/survey.h"

enum { STOCK_FRACTION_BITS = 12, STOCK_UNIT = 1 << STOCK_FRACTION_BITS };

// Eight goods at one port, in 1/STOCK_UNIT. Spare places are neutral goods that nobody trades.
typedef struct Shelf {
    int32_t stock[BATCH];   // as of the port's last trade
    int64_t pending[BATCH]; // cargo on its way, weighted by its chance of arriving
    uint8_t role[BATCH];
} Shelf;

// The prices of a shelf's goods, over their base prices.
typedef struct Prices {
    float of[BATCH];
} Prices;

// The tables by role have a spare place, to fill a vector.
typedef struct PriceCurve {
    int32_t targets[ROLE_COUNT + 1];
    int32_t cap;
    float slope;    // of half the log price against the stock
    float per_unit; // one whole unit over the cap
} PriceCurve;

// What some stretch of time does to a stock.
typedef struct Restock {
    float pull[ROLE_COUNT + 1]; // the share of the gap to its target that closes
    int32_t drift[ROLE_COUNT + 1];
} Restock;

// Two stretches of time in turn, so that two small tables cover every wait.
typedef struct Wait {
    const Restock *first, *second;
} Wait;

// One trader's search of one shelf's goods for the best cargo and destination.
typedef struct Scan {
    const PriceCurve *curve;
    const Shelf *shelf;     // the port that it is docked at, restocked to now
    const float *ask, *bid; // the goods' base prices with the spread, and 0 for spare places
    const Legs *first_legs;
    const Prospects *prospects;
    const Prices **bulletins; // by hops: the bulletins that have come that far, by port
    const Prices *copies;     // or, unless NULL, the bulletins by prospect
    const Prices *discounts;  // by prospect
    uint32_t most_hops;
    uint32_t count, origin, noise_key;
    float noise, hold, credits;
} Scan;

static inline uint32_t trip_steps(const Scan *scan, const Prospects *batch, uint32_t at) {
    return (uint32_t)batch->steps[at] + scan->first_legs->to[batch->via[at]];
}

// A score is a float's bits with the prospect in the lowest, so one comparison orders and names.
enum { PROSPECT_MASK = MAX_PROSPECTS - 1 };

typedef struct Bargain {
    int32_t score; // at most PROSPECT_MASK when nothing pays
    uint32_t good, quantity;
} Bargain;

typedef struct Kernel {
    void (*restock)(Shelf *shelf, const PriceCurve *curve, Wait wait);
    // The prices at the expected stock after the wait.
    void (*forecast)(const Shelf *shelf, const PriceCurve *curve, Wait wait, Prices *prices);
    Bargain (*scan)(const Scan *scan);
    // More than any load from the shelf could earn, wherever it went.
    float (*profit_ceiling)(const Scan *scan);
} Kernel;

extern const Kernel scalar_kernel;

// NULL if this processor has none.
const Kernel *vector_kernel(void);

// The hash that gives each prospect its noise: multiply, fold, multiply.
#define NOISE_FIRST_FACTOR 0x9e3779b1U
#define NOISE_SECOND_FACTOR 0x85ebca6bU

// Keeps a spare place, whose price is 0, from dividing by zero.
#define PRICE_EPSILON 1e-9F
// A little more than e, the relative price of an empty stock.
#define PRICE_CEILING 2.72F

#endif
