// Carries the best cargo that the last-known prices show, and mines when it can't afford one.
#include "strategies.h"

#include "nearby.h"
#include "voyage.h"
#include "works.h"

enum { OUTLET_SYSTEMS = 32, TRADES_WEIGHED = 8, MOST_GOODS = 64 };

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

// Where a good fetches most, for the way there. It is asked again in every system, on fresher news.
static Outlet best_outlet(Cockpit *cockpit, uint32_t good) {
    Outlet best = {0};
    Nearby nearby;
    nearby_start(&nearby, cockpit);
    for (const Stop *stop;
         nearby.settled < OUTLET_SYSTEMS && (stop = nearby_next(&nearby, cockpit));) {
        orr_known_price prices[MOST_PORTS];
        const size_t count =
            READ_ROWS(cockpit, prices, ORR_VIEW_PRICES, .target = stop->system, .item = good);
        for (const orr_known_price *known = prices; known < prices + count; known++) {
            const double legs = stop->legs + (known->port != cockpit->ship.docked);
            const double worth = known->price / (1 + LEG_COST * legs);
            if (known->discovered && worth > best.worth && is_welcome(cockpit, known->port))
                best = (Outlet){known->port, known->system, worth};
        }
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

// A trade's rate allows for lost cargo, but not for losing the ship.
static double appeal(const orr_trade *trade) {
    return trade->rate / (1 + trade->danger / 2);
}

static bool take_best_trade(Cockpit *cockpit) {
    orr_trade trades[TRADES_WEIGHED];
    const size_t count = READ_ROWS(cockpit, trades, ORR_VIEW_TRADES, .amount = TRADES_WEIGHED,
                                   .option = ORR_TRADES_DISCOVERED | ORR_TRADES_UNLOCKED);
    if (count == 0) return false;
    const orr_trade *best = trades;
    for (const orr_trade *trade = trades; trade < trades + count; trade++)
        if (appeal(trade) > appeal(best)) best = trade;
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
