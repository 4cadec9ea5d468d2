/** @file
 * The rows that describe markets, news and traders.
 */
#ifndef ORRERY_ECONOMY_H
#define ORRERY_ECONOMY_H

#include <orrery/base.h>

/** The state of a whole economy. With the economy off, all of it is 0. */
typedef struct orr_economy_stats {
    uint32_t ports;          /**< The number of ports. */
    uint32_t traders;        /**< The number of traders. */
    uint64_t trips;          /**< The trips that have ended, in any way. */
    int64_t stock_cap;       /**< The most that a port holds of a good. */
    double price_dispersion; /**< The mean over goods of the deviation of log price across ports. */
    double producer_price;   /**< The mean price where a good is produced, over its base price. */
    double consumer_price;   /**< The same where it is consumed. */
    double pinned_share;     /**< The share of stocks within one unit of empty or full. */
    uint64_t longest_unvisited; /**< The most ticks since any one port last had a trader dock. */
} orr_economy_stats;

/** What one group of traders has done. A trip counts when it ends. */
typedef struct orr_group_stats {
    uint32_t group;         /**< Its entry of #ORR_CATALOG_TRADER_GROUPS. */
    uint32_t traders;       /**< Its number of traders. */
    int64_t credits;        /**< What they hold now. */
    int64_t profit;         /**< Their sales, less what the cargo cost and upkeep. */
    int64_t dividends;      /**< What they have paid out. */
    uint64_t trips;         /**< The trips that have ended, in any way. */
    uint64_t deliveries;    /**< The trips that ended in a sale. */
    uint64_t losing_trades; /**< The sales that paid less than the cargo cost. */
    uint64_t volume;        /**< The units sold. */
    uint64_t crossings;     /**< The lanes entered. */
    double exposure;        /**< The sum of those lanes' dangers. */
    uint64_t delayed;       /**< The crossings that were delayed. */
    uint64_t cargo_lost;    /**< The crossings that emptied the hold, full or not. */
    uint64_t destroyed;     /**< The crossings that destroyed the ship. */
    uint64_t bankrupt;      /**< The traders replaced for lack of credits. */
    int64_t trading_losses; /**< What the losing trades fell short by. */
    int64_t cargo_losses;   /**< What the lost cargoes had cost. */
    int64_t wreck_losses;   /**< The credits aboard destroyed ships, and what their cargoes cost. */
    uint64_t purchases;     /**< The cargoes bought. */
    uint64_t news_ticks;    /**< The summed ages of the bulletins that they were bought on. */
} orr_group_stats;

/** A planet or station that has a market. */
typedef struct orr_port {
    orr_id id;             /**< The object. */
    orr_id system;         /**< The system it is in. */
    uint64_t ledger_since; /**< The tick from which on its ledger lacks no arrival. */
} orr_port;

/** What a port does with a good. */
enum orr_role {
    ORR_ROLE_NEUTRAL = 0,  /**< Neither of the others. */
    ORR_ROLE_PRODUCER = 1, /**< It produces the good, so its stock tends to be high. */
    ORR_ROLE_CONSUMER = 2  /**< It consumes the good, so its stock tends to be low. */
};

/** The truth about one good at one port. */
typedef struct orr_stock {
    orr_id port;    /**< The port. */
    uint32_t good;  /**< An entry of #ORR_CATALOG_GOODS. */
    uint32_t role;  /**< An #orr_role. */
    double stock;   /**< The units in stock, with the fraction of the next. */
    double pending; /**< The units on their way, each weighted by its chance of arriving. */
    double price;   /**< The price at that stock, without the spread. */
} orr_stock;

/** A price that a port published. */
typedef struct orr_bulletin {
    orr_id port;       /**< The port. */
    uint64_t tick;     /**< When it was published. */
    uint32_t good;     /**< An entry of #ORR_CATALOG_GOODS. */
    uint32_t reserved; /**< 0. */
    double price;      /**< The price at the stock plus the pending cargo, without the spread. */
} orr_bulletin;

/** One entry of a port's ledger. */
typedef struct orr_arrival {
    orr_id trader;     /**< Who docked. */
    uint64_t tick;     /**< When. */
    uint32_t good;     /**< The entry of #ORR_CATALOG_GOODS that it sold, or 0 if it came empty. */
    uint32_t reserved; /**< 0. */
    int64_t amount;    /**< The units that it sold. */
} orr_arrival;

/** What a trader is doing on one trip. */
enum orr_trader_state {
    /** It is on a leg inside a system, or in a lane between two gates. */
    ORR_TRADER_FLYING = 1,
    /** It has yet to leave its port. */
    ORR_TRADER_DOCKED = 2,
    /** It has docked at its destination, which ended this trip. */
    ORR_TRADER_MOVED_ON = 3,
    /** It was destroyed in a lane. */
    ORR_TRADER_DESTROYED = 4,
    /** An intervention has made what the player knows impossible. */
    ORR_TRADER_LOST_TRACK = 5
};

/** How a trip ends. */
enum orr_trip_outcome {
    /** The ship docks with what it set out with. */
    ORR_OUTCOME_SAFE = 1,
    /** The ship docks empty. */
    ORR_OUTCOME_CARGO_LOST = 2,
    /** The ship never docks, and is replaced when its window closes. */
    ORR_OUTCOME_DESTROYED = 3
};

/** The truth about a trader and the trip that it is on. */
typedef struct orr_trader {
    orr_id id;                 /**< The trader. */
    orr_id origin;             /**< The port where it filed its plan. */
    orr_id destination;        /**< The port that it is bound for. */
    uint64_t filed;            /**< The tick at which it filed. */
    uint64_t earliest;         /**< The first tick of its arrival window. */
    uint64_t latest;           /**< The last. */
    uint64_t ends;             /**< The tick at which the trip will really end. */
    int64_t credits;           /**< What it holds. */
    int64_t amount;            /**< The units that it carries. */
    double probability;        /**< The chance, as filed, that its cargo arrives. */
    uint32_t trip;             /**< The trips that it has finished. */
    uint32_t good;             /**< The entry of #ORR_CATALOG_GOODS that it carries, or 0. */
    uint32_t outcome;          /**< The #orr_trip_outcome that awaits it. */
    uint32_t group;            /**< An entry of #ORR_CATALOG_TRADER_GROUPS. */
    uint32_t faction;          /**< An entry of #ORR_CATALOG_FACTIONS, or 0. */
    uint32_t reserved;         /**< 0. */
    char name[ORR_NAME_SIZE];  /**< The ship's display name. */
    char pilot[ORR_NAME_SIZE]; /**< Its pilot's. */
} orr_trader;

/** One system on one of the routes in a trader's plan. */
typedef struct orr_plan_step {
    uint32_t route;     /**< The route, from 1. */
    uint32_t taken;     /**< 1 on the route that it really takes. */
    double probability; /**< The route's chance of being taken. */
    orr_id system;      /**< The system. */
    orr_id lane;        /**< The lane that leads into it, or 0 at the start. */
    double danger;      /**< That lane's danger when the plan was filed. */
} orr_plan_step;

#endif
