// Samples what a roaming player is told about traders, and scores it against the truth.
//
// Each kind of forecast takes one sample from a trip at most. Which one depends on what is stated
// and never on what is true, and leans toward the tenths that are short of samples.
#ifndef ORRERY_TESTS_FORECASTS_H
#define ORRERY_TESTS_FORECASTS_H

#include "support/clouds.h"
#include "support/reliability.h"

typedef enum ForecastKind {
    CLOUD_PARTS,
    PENDING_DELIVERIES,
    GATE_ARRIVALS,
    MOVED_ON_PARTS,
    DEAF_PARTS,  // the same, of clouds that ignore that no next plan has been heard
    BLIND_PARTS, // any, of clouds that ignore where a ship has not been seen
    FORECAST_KINDS
} ForecastKind;

// Runs a world for so many steps, and adds to the scores of the kinds whose bits are set. A
// trip's samples wait for a random time of up to `patience` steps, or all would be of young clouds.
void score_forecasts(Reliability scores[FORECAST_KINDS], uint32_t kinds, orr_world *world,
                     uint32_t steps, uint32_t patience);

#endif
