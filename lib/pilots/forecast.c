#include "forecast.h"

// Traders go where prices stand out, so an old price has probably drifted toward the usual one.
enum { TRUSTED_DAYS = 8 };

void forecast_start(Forecast *forecast, Cockpit *cockpit, uint32_t good) {
    forecast->trusted_ticks = 0;
    forecast->pending_count = 0;
    if (cockpit->pilot->kind == ORR_PILOT_NAIVE_MERCHANT) return;
    forecast->trusted_ticks = (double)TRUSTED_DAYS * cockpit->clock.ticks_per_day;
    forecast->pending_count = READ_ROWS(cockpit, forecast->pending, ORR_VIEW_PENDING, .item = good);
}

// A bulletin allows for the cargo that was filed before it, and a price seen at the dock for none.
static double units_unaccounted(const Forecast *forecast, const orr_known_price *known) {
    double units = 0;
    for (size_t i = 0; i < forecast->pending_count; i++) {
        const orr_pending *cargo = &forecast->pending[i];
        if (cargo->port == known->port &&
            (known->source == ORR_PRICE_SEEN || cargo->filed >= known->tick))
            units += cargo->probability * (double)cargo->amount;
    }
    return units;
}

double forecast_price(const Forecast *forecast, const orr_known_price *known, double usual) {
    if (forecast->trusted_ticks == 0) return known->price;
    const double trust = 1 / (1 + (double)known->age / forecast->trusted_ticks);
    const double price = usual + trust * (known->price - usual);
    return price / (1 + known->impact * units_unaccounted(forecast, known));
}
