// What an economy is made of. Modules above may read this, and change it through the others.
#ifndef ORRERY_ECONOMY_STATE_H
#define ORRERY_ECONOMY_STATE_H

#include "economy/board.h"
#include "economy/economy.h"
#include "economy/ledger.h"
#include "economy/logbook.h"
#include "economy/meter.h"
#include "economy/news.h"

typedef enum Count {
    COUNT_TRIPS,
    COUNT_DELIVERIES,
    COUNT_LOSING_TRADES,
    COUNT_VOLUME,
    COUNT_PROFIT,
    COUNT_DIVIDENDS,
    COUNT_CROSSINGS,
    COUNT_EXPOSURE,
    COUNT_DELAYED,
    COUNT_CARGO_LOST,
    COUNT_DESTROYED,
    COUNT_BANKRUPT,
    HASHED_COUNTS, // the rest only describe the past, and are saved apart
    COUNT_TRADING_LOSSES = HASHED_COUNTS,
    COUNT_CARGO_LOSSES,
    COUNT_WRECK_LOSSES,
    COUNT_PURCHASES,
    COUNT_NEWS_STEPS,
    COUNTS
} Count;

enum { UPKEEP_FRACTION_BITS = 8 };

// One group's running totals. They are unsigned so that they add up in any order, losses included.
typedef struct Tally {
    uint64_t of[COUNTS];
} Tally;

// A trader is bound for another worker's system, or it needs a page in the logbook.
#define DEFER_ARRIVAL (UINT64_C(1) << 32)
#define DEFER_PAGE (UINT64_C(1) << 33)

// What one thread works with. It holds no state between calls.
typedef struct Worker {
    Tally tallies[MAX_GROUPS];
    uint32_t first_dock, end_dock;     // its share of the window's docks
    uint32_t first_system, end_system; // the systems that it may write to
    uint32_t deferred_count;
    uint64_t *deferred; // what its docks leave for after the window, as DEFER flags and a slot
    Prices *discounts;  // by shelf, then prospect; all ones between scans
    Prices *copies;     // likewise: the bulletins in range, where the ring can't be read in place
    Surveyor surveyor;
} Worker;

struct Economy {
    const Atlas *atlas;
    const LaneLog *lanes;
    Allocator allocator;
    uint64_t history_key;
    uint64_t identity_key; // of traders' names and factions, which a resampled clone keeps
    Block state;           // holds the arrays of the next five
    Markets markets;
    News news;
    Ledgers ledgers;
    Board *boards;  // by system
    Tally *tallies; // by group
    Traders traders;
    Logbook logbook; // for the players, and so no part of the history
    Meter meter;     // for the host of this one handle

    // The rest follows from the above.
    uint8_t *disturbed; // in `state`, by system: nonzero if a lane in range has ever changed
    Step next_step;     // no trip ends before it
    uint64_t upkeep;    // for one step, with a fraction
    Lag lags[MAX_GROUPS][MAX_NEWS_REACH + 1]; // by hops
    Block scratch;
    Worker *workers;
    uint32_t worker_count;
};

// No trader docks before this tick.
static inline int64_t economy_next_docks(const Economy *economy) {
    return economy->next_step * economy->atlas->timetable.ticks_per_step;
}

// Where a trader in `system` could go at `step`, which is recent enough for the lane log.
static inline Survey economy_survey(const Economy *economy, Surveyor *surveyor, uint32_t system,
                                    Step step) {
    // Docks come first in a tick, so they see the changes of earlier ticks only.
    const int64_t tick = step * economy->atlas->timetable.ticks_per_step - 1;
    if (economy->disturbed[system]) return survey_make(surveyor, system, economy->lanes, tick);
    if (economy->atlas->surveys) return atlas_survey(economy->atlas, system);
    return survey_make(surveyor, system, NULL, tick);
}

#endif
