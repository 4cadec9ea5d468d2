// Carries the best cargo that its forecasts of prices show, and mines when it can't afford one.
#include "strategies.h"

#include "forecast.h"
#include "nearby.h"
#include "voyage.h"
#include "works.h"

enum { OUTLET_SYSTEMS = 32, TRADES_WEIGHED = 8 };

// The share of a cargo's worth that one more leg costs, in other trades missed and in risk.
#define LEG_COST 0.1

typedef struct Outlet {
    orr_id port, system;
    double worth;
} Outlet;

static bool is_welcome(Cockpit *cockpit, orr_id port) {
    orr_standing standing = {0};
    READ_ROW(cockpit, &standing, ORR_VIEW_STANDINGS, .target = port);
    return port == cockpit->ship.docked || !standing.reopens;
}

// The discovered ports in the nearest systems that have a known price for one good.
typedef struct Buyers {
    orr_known_price prices[OUTLET_SYSTEMS * MOST_PORTS];
    double legs[OUTLET_SYSTEMS * MOST_PORTS];
    size_t count;
    double mean_price;
} Buyers;

static void find_buyers(Buyers *buyers, Cockpit *cockpit, uint32_t good) {
    double sum = 0;
    buyers->count = 0;
    Nearby nearby;
    nearby_start(&nearby, cockpit);
    for (const Stop *stop;
         nearby.settled < OUTLET_SYSTEMS && (stop = nearby_next(&nearby, cockpit));) {
        orr_known_price prices[MOST_PORTS];
        const size_t count =
            READ_ROWS(cockpit, prices, ORR_VIEW_PRICES, .target = stop->system, .item = good);
        for (const orr_known_price *known = prices; known < prices + count; known++) {
            if (!known->discovered) continue;
            buyers->legs[buyers->count] = stop->legs + (known->port != cockpit->ship.docked);
            buyers->prices[buyers->count++] = *known;
            sum += known->price;
        }
    }
    buyers->mean_price = buyers->count ? sum / (double)buyers->count : 0;
}

// At the dock, a price is certain.
static double price_to_expect(const Cockpit *cockpit, const Forecast *forecast,
                              const orr_known_price *known, double usual) {
    return known->port == cockpit->ship.docked ? known->price
                                               : forecast_price(forecast, known, usual);
}

// Where a good fetches most, for the way there. It is asked again in every system, on fresher news.
static Outlet best_outlet(Cockpit *cockpit, uint32_t good) {
    Buyers buyers;
    find_buyers(&buyers, cockpit, good);
    Forecast forecast;
    forecast_start(&forecast, cockpit, good);
    Outlet best = {0};
    for (size_t i = 0; i < buyers.count; i++) {
        const orr_known_price *known = &buyers.prices[i];
        const double worth = price_to_expect(cockpit, &forecast, known, buyers.mean_price) /
                             (1 + LEG_COST * buyers.legs[i]);
        if (worth > best.worth && is_welcome(cockpit, known->port))
            best = (Outlet){known->port, known->system, worth};
    }
    return best;
}

// Sells what is best sold here, and sets off with the rest. Returns false if nothing is left.
static bool deliver(Cockpit *cockpit) {
    orr_cargo cargo[MOST_GOODS];
    const size_t count = READ_ROWS(cockpit, cargo, ORR_VIEW_CARGO);
    Outlet next = {0};
    for (const orr_cargo *lot = cargo; lot < cargo + count; lot++) {
        Outlet outlet = best_outlet(cockpit, lot->good);
        outlet.worth *= (double)lot->amount;
        if (outlet.port == cockpit->ship.docked)
            cockpit_try(cockpit, ORDER(ORR_SELL, .item = lot->good, .amount = lot->amount));
        else if (outlet.worth > next.worth)
            next = outlet;
    }
    return cockpit->career.won || (next.port && head_for_port(cockpit, next.port, next.system));
}

// The share of a trade's profit that should be left when the prices turn out as forecast.
static double share_to_expect(Cockpit *cockpit, const Forecast *forecast, const orr_trade *trade) {
    orr_known_price from, to;
    if (!READ_ROW(cockpit, &from, ORR_VIEW_PRICES, .target = trade->from, .item = trade->good) ||
        !READ_ROW(cockpit, &to, ORR_VIEW_PRICES, .target = trade->to, .item = trade->good))
        return 0;
    const double usual = (from.price + to.price) / 2;
    const double dearer = price_to_expect(cockpit, forecast, &from, usual) / from.price;
    const double richer = price_to_expect(cockpit, forecast, &to, usual) / to.price;
    return ((double)trade->proceeds * richer - (double)trade->cost * dearer) /
           (double)(trade->proceeds - trade->cost);
}

static const orr_trade *most_appealing(Cockpit *cockpit, const orr_trade *trades, size_t count) {
    Forecast forecast;
    const orr_trade *best = trades;
    double best_appeal = 0;
    for (const orr_trade *trade = trades; trade < trades + count; trade++) {
        if (trade == trades || trade->good != trade[-1].good)
            forecast_start(&forecast, cockpit, trade->good);
        // A trade's rate allows for lost cargo, but not for losing the ship.
        const double appeal =
            trade->rate * share_to_expect(cockpit, &forecast, trade) / (1 + trade->danger / 2);
        if (appeal <= best_appeal) continue;
        best = trade;
        best_appeal = appeal;
    }
    return best;
}

static bool take_best_trade(Cockpit *cockpit) {
    orr_trade trades[TRADES_WEIGHED];
    const size_t count = READ_ROWS(cockpit, trades, ORR_VIEW_TRADES, .amount = TRADES_WEIGHED,
                                   .option = ORR_TRADES_DISCOVERED | ORR_TRADES_UNLOCKED);
    if (count == 0) return false;
    const orr_trade *best = most_appealing(cockpit, trades, count);
    if (best->from != cockpit->ship.docked)
        return head_for_port(cockpit, best->from, best->from_system);
    return cockpit_try(cockpit, ORDER(ORR_BUY, .item = best->good, .amount = best->amount)) &&
           head_for_port(cockpit, best->to, best->to_system);
}

// Whether one unit of something on sale in this system is beyond the player's means.
static bool is_poor(Cockpit *cockpit) {
    orr_known_price prices[MOST_GOODS];
    const size_t count =
        READ_ROWS(cockpit, prices, ORR_VIEW_PRICES, .target = cockpit->ship.system);
    for (size_t i = 0; i < count; i++)
        if (prices[i].price > (double)cockpit->ship.credits) return true;
    return false;
}

static bool live_by_mining(Cockpit *cockpit) {
    if (cockpit_try(cockpit, ORDER(ORR_REFINE)))
        return deliver(cockpit) || take_best_trade(cockpit);
    if (!hold_is_full(cockpit)) return go_mining(cockpit) || survey(cockpit);
    const Outlet refinery = best_outlet(cockpit, 1); // any port refines
    return refinery.port && refinery.port != cockpit->ship.docked &&
           head_for_port(cockpit, refinery.port, refinery.system);
}

bool make_money(Cockpit *cockpit) {
    if (cockpit->ship.state == ORR_SHIP_MINING) return true;
    if (deliver(cockpit) || take_best_trade(cockpit)) return true;
    return (!is_poor(cockpit) && explore(cockpit)) || live_by_mining(cockpit);
}

// Where a good costs least, for the way there. Its `worth` is the price.
static Outlet best_source(Cockpit *cockpit, uint32_t good) {
    Buyers ports;
    find_buyers(&ports, cockpit, good);
    Outlet best = {0};
    double least = 0;
    for (size_t i = 0; i < ports.count; i++) {
        const orr_known_price *known = &ports.prices[i];
        const double cost = known->price * (1 + LEG_COST * ports.legs[i]);
        if ((best.port && cost >= least) || !is_welcome(cockpit, known->port)) continue;
        best = (Outlet){known->port, known->system, known->price};
        least = cost;
    }
    return best;
}

static int64_t most_on_offer(Cockpit *cockpit, uint32_t good) {
    orr_offer offers[MOST_GOODS];
    return good <= READ_ROWS(cockpit, offers, ORR_VIEW_MARKET) ? offers[good - 1].most : 0;
}

// It spends half of its credits at most, so that it can still trade its way to the next load.
bool fetch_good(Cockpit *cockpit, uint32_t good, int64_t units) {
    if (deliver(cockpit)) return true;
    const Outlet source = best_source(cockpit, good);
    if (units > cockpit->ship.cargo_hold) units = cockpit->ship.cargo_hold;
    if (!source.port || 2 * source.worth * (double)units > (double)cockpit->ship.credits)
        return make_money(cockpit);
    if (source.port != cockpit->ship.docked)
        return head_for_port(cockpit, source.port, source.system);
    const int64_t most = most_on_offer(cockpit, good);
    cockpit_try(cockpit, ORDER(ORR_BUY, .item = good, .amount = most < units ? most : units));
    return true; // a port that is sold out restocks
}
