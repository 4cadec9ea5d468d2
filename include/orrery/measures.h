/** @file
 * Measures of an economy, for the host: wealth, prices by good, traffic, and a log of every trade.
 *
 * Traffic, turnover and the log need a meter. It belongs to one handle, changes no outcome and is
 * not saved or cloned.
 */
#ifndef ORRERY_MEASURES_H
#define ORRERY_MEASURES_H

#include <orrery/world.h>

/** What a world can be asked to record. While it records anything, it steps on one thread. */
enum orr_meter {
    ORR_METER_FLOWS = 1, /**< Counts for #ORR_INSPECT_TRAFFIC and #ORR_INSPECT_TURNOVER. */
    ORR_METER_TRADES = 2 /**< The log of #ORR_INSPECT_TRADES, which grows until it is cleared. */
};

/** Records the #orr_meter flags in `meters` from now on, and drops the records of the others. One
 * that is on already goes on. A reset empties them, and copying into the world turns them off. */
ORR_API orr_status orr_world_set_meters(orr_world *world, uint32_t meters, orr_error *error);

/** Empties the log of trades, once it has been read. NULL is ignored. */
ORR_API void orr_world_clear_trades(orr_world *world);

/** How wealth is spread over traders. A trader's is its credits, plus what its cargo cost. With no
 * traders, all of it is 0. */
typedef struct orr_wealth {
    int64_t total; /**< The sum, capped below 2^53. */
    int64_t least; /**< The poorest trader's. */
    int64_t most;  /**< The richest trader's. */
    double median; /**< The median. */
    double gini;   /**< The Gini coefficient: 0 if all are equal, and 1 - 1/n if one has it all. */
} orr_wealth;

/** One good over all ports. */
typedef struct orr_good_stats {
    uint32_t good;     /**< An entry of #ORR_CATALOG_GOODS. */
    uint32_t reserved; /**< 0. */
    double mean_price; /**< The mean price, without the spread. */
    double dispersion; /**< The standard deviation of its log price. */
    double stock;      /**< The units in stock. */
} orr_good_stats;

/** The traders that have entered one lane, either way. A trip counts when it ends. */
typedef struct orr_traffic {
    orr_id lane;         /**< The lane. */
    orr_id a;            /**< The system at one end. */
    orr_id b;            /**< The system at the other. */
    uint64_t crossings;  /**< The ships that entered it. */
    uint64_t cargo;      /**< The units that they carried into it. */
    uint64_t delayed;    /**< Those that it delayed. */
    uint64_t cargo_lost; /**< Those whose hold it emptied, full or not. */
    uint64_t destroyed;  /**< Those that it destroyed. */
} orr_traffic;

/** The trade of traders and players in one good at one port. */
typedef struct orr_turnover {
    orr_id port;       /**< The port. */
    uint32_t good;     /**< An entry of #ORR_CATALOG_GOODS. */
    uint32_t reserved; /**< 0. */
    uint64_t bought;   /**< The units that ships have bought. */
    uint64_t sold;     /**< The units that ships have sold. */
    int64_t paid;      /**< The credits that ships have paid. */
    int64_t earned;    /**< The credits that ships have been paid. */
} orr_turnover;

/** Which way a trade goes, for the ship. */
enum orr_trade_side {
    ORR_SIDE_BUY = 1, /**< It buys from the port. */
    ORR_SIDE_SELL = 2 /**< It sells to the port. */
};

/** One trade between a ship and a port. */
typedef struct orr_trade_record {
    uint64_t tick;       /**< When it was made. */
    orr_id port;         /**< Where. */
    orr_id ship;         /**< The trader, or the player's ship. */
    uint32_t player;     /**< The player, or 0 for a trader. */
    uint32_t group;      /**< The trader's entry of #ORR_CATALOG_TRADER_GROUPS, or 0. */
    uint32_t side;       /**< An #orr_trade_side. */
    uint32_t good;       /**< An entry of #ORR_CATALOG_GOODS. */
    int64_t amount;      /**< The units. */
    int64_t total;       /**< The credits, with the spread. */
    double stock;        /**< The port's stock afterwards. */
    orr_id destination;  /**< For a trader's purchase, the port that it means to sell at; or 0. */
    uint64_t news_ticks; /**< For a trader's purchase, the age of that port's bulletin; or 0. */
} orr_trade_record;

#endif
