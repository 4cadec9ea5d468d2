// What the last-known prices of one good are likely to be by now.
#ifndef ORRERY_PILOTS_FORECAST_H
#define ORRERY_PILOTS_FORECAST_H

#include "cockpit.h"

enum { MOST_PENDING = 128 };

typedef struct Forecast {
    double trusted_ticks; // the age at which half of a price's lead has gone, or 0 for never
    size_t pending_count;
    orr_pending pending[MOST_PENDING];
} Forecast;

// A naive merchant's forecast is the last-known price itself.
void forecast_start(Forecast *forecast, Cockpit *cockpit, uint32_t good);

// `usual` is what the good costs hereabouts.
double forecast_price(const Forecast *forecast, const orr_known_price *known, double usual);

#endif
