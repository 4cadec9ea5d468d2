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
} orr_group_stats;

#endif
