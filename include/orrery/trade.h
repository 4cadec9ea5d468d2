/** @file
 * The rows that describe a player's trade: the market at the dock, the prices known from afar, the
 * trades that they support, and standings.
 *
 * News names a port and its system, but not where in the system it is. To dock at such a port,
 * travel to its `system`, and if it is not `discovered` yet, follow a scan's bearings until it is.
 */
#ifndef ORRERY_TRADE_H
#define ORRERY_TRADE_H

#include <orrery/base.h>

/** One good at the port where the ship is docked. Prices move with every unit, so get the total for
 * a lot from orr_world_check(). */
typedef struct orr_offer {
    uint32_t good;     /**< An entry of #ORR_CATALOG_GOODS. */
    uint32_t role;     /**< An #orr_role. */
    int64_t stock;     /**< The whole units on sale. */
    double buy_price;  /**< What the ship pays a unit, at this stock. */
    double sell_price; /**< What it is paid. */
    int64_t held;      /**< The units in the ship's hold. */
    int64_t most;      /**< The most that the stock, the hold and the credits let it buy. */
    uint32_t wanted;   /**< 1 if the port is short of it. */
    uint32_t reserved; /**< 0. */
} orr_offer;

/** How a player came to know a price. */
enum orr_price_source {
    ORR_PRICE_HEARD = 1, /**< From a bulletin, which counts the cargo on its way as stock. */
    ORR_PRICE_SEEN = 2   /**< At the dock. */
};

/** The freshest price that a player has for one good at one port. */
typedef struct orr_known_price {
    orr_id port;         /**< The port. */
    orr_id system;       /**< The system it is in. */
    uint64_t tick;       /**< When the price was published or seen. */
    uint64_t age;        /**< The ticks since then. */
    double price;        /**< The price, without the spread. */
    double impact;       /**< What its logarithm falls by for each unit that is sold there. */
    uint32_t good;       /**< An entry of #ORR_CATALOG_GOODS. */
    uint32_t source;     /**< An #orr_price_source. */
    uint32_t discovered; /**< 1 if the player knows where the port is, and so can dock there. */
    uint32_t reserved;   /**< 0. */
} orr_known_price;

/** Flags that narrow #ORR_VIEW_TRADES. */
enum orr_trade_filter {
    ORR_TRADES_DISCOVERED = 1, /**< Only between ports that the player has discovered. */
    ORR_TRADES_UNLOCKED = 2    /**< Only along lanes whose keys the player holds. */
};

/** A cargo that pays by the last-known prices. Times are estimates that use no object's place. */
typedef struct orr_trade {
    orr_id from;             /**< The port to buy at. */
    orr_id from_system;      /**< The system it is in. */
    orr_id to;               /**< The port to sell at. */
    orr_id to_system;        /**< The system it is in. */
    uint32_t good;           /**< An entry of #ORR_CATALOG_GOODS. */
    uint32_t discovered;     /**< 1 if the player has discovered both ports. */
    int64_t amount;          /**< The units that pay best, within the free hold and the credits. */
    int64_t cost;            /**< What they should cost. */
    int64_t proceeds;        /**< What they should fetch. */
    uint32_t jumps;          /**< The lanes from `from` to `to`. */
    uint32_t approach_jumps; /**< The lanes from the ship to `from`. */
    double seconds;          /**< The time from `from` to `to`. */
    double approach_seconds; /**< The time from the ship to `from`. */
    double danger;           /**< The sum of the dangers from `from` to `to`, as last heard. */
    double rate; /**< The profit after expected losses of cargo, over both times. Best first. */
    uint64_t from_age; /**< The age of the price at `from`, in ticks. */
    uint64_t to_age;   /**< The age of the price at `to`. */
} orr_trade;

/** What decides a standing. */
enum orr_standing_basis {
    ORR_STANDING_DEFAULT = 1, /**< Nothing, so it is 0. */
    ORR_STANDING_FACTION = 2, /**< The standing with a faction. */
    ORR_STANDING_PORT = 3,    /**< The standing stored for the port. */
    ORR_STANDING_HOME = 4     /**< It is the home world. */
};

/** A player's standing with a port or a faction. */
typedef struct orr_standing {
    orr_id port;      /**< The port, or 0 in a faction's row. */
    uint32_t faction; /**< The entry of #ORR_CATALOG_FACTIONS, or the port's owner, or 0. */
    uint32_t basis;   /**< An #orr_standing_basis. */
    int64_t standing; /**< The standing. */
    double spread;    /**< The share that a market adds to a price, or takes off, at it. */
    uint64_t reopens; /**< The tick from which docking is allowed again, or 0 if it is now. */
} orr_standing;

#endif
