/** @file
 * The rows that describe a player's ship. Lengths are in px from the centre of its system, speeds
 * in px a second, and angles in radians from east to south.
 *
 * An order that takes time ends with an event in a later tick, so a pilot can give the order and
 * then step until that event:
 *
 * | Order | Ends with |
 * |---|---|
 * | #ORR_FLY_TO, #ORR_APPROACH, #ORR_BRAKE, #ORR_FOLD | #ORR_EVENT_ARRIVED |
 * | #ORR_DOCK | #ORR_EVENT_DOCKED |
 * | #ORR_MINE | #ORR_EVENT_HOLD_FULL |
 * | #ORR_JUMP | #ORR_EVENT_ENTERED_SYSTEM |
 * | #ORR_TRAVEL | #ORR_EVENT_TRAVEL_ENDED, whether it got there or not |
 *
 * Any of them can end instead with #ORR_EVENT_UNREACHABLE, #ORR_EVENT_ORDER_FAILED or
 * #ORR_EVENT_DESTROYED. A new order replaces the last, and first undocks or stops mining.
 */
#ifndef ORRERY_SHIP_H
#define ORRERY_SHIP_H

#include <orrery/base.h>

/** What a ship is doing. */
enum orr_ship_state {
    /** It is still, in open space. */
    ORR_SHIP_RESTING = 1,
    /** It is flown by hand, or coasts. */
    ORR_SHIP_STEERED = 2,
    /** It is coming to rest. */
    ORR_SHIP_BRAKING = 3,
    /** It is on its way to a point or an object. */
    ORR_SHIP_AUTOPILOT = 4,
    /** It is at a planet or a station. */
    ORR_SHIP_DOCKED = 5,
    /** It is mining a cluster. */
    ORR_SHIP_MINING = 6,
    /** It is in a lane. */
    ORR_SHIP_CROSSING = 7,
    /** It is lost, until the host respawns it. */
    ORR_SHIP_DESTROYED = 8,
    /** It is in a gate's throat, and jumps at `finish_tick` if it stays. */
    ORR_SHIP_CHARGING = 9,
    /** It is unloading ore or dwelling at a gate, until `finish_tick`. */
    ORR_SHIP_REPAIRING = 10,
    /** It is on a straight stretch of its standing order. */
    ORR_SHIP_UNDER_WAY = 11,
    /** Its fold drive is charging, while it comes to rest. */
    ORR_SHIP_FOLD_CHARGING = 12,
    /** It is falling into a fold, and takes no orders. */
    ORR_SHIP_FOLDING_IN = 13,
    /** It is coming out of a fold, and takes no orders. */
    ORR_SHIP_FOLDING_OUT = 14
};

/** What can befall a ship in a lane. */
enum orr_hazard {
    ORR_HAZARD_DELAY = 1,      /**< It is held up. */
    ORR_HAZARD_CARGO_LOST = 2, /**< Its cargo hold is emptied. */
    ORR_HAZARD_DESTRUCTION = 3 /**< It is destroyed. */
};

/** A ship, with its owner's credits. */
typedef struct orr_ship {
    orr_id id;         /**< The ship. */
    orr_id system;     /**< The system it is in, or the one it left while it is in a lane. */
    double x;          /**< Its distance east of the system's centre. */
    double y;          /**< Its distance south. */
    double vx;         /**< Its speed east. */
    double vy;         /**< Its speed south. */
    double previous_x; /**< Its `x` a tick ago, to interpolate from. */
    double previous_y; /**< Its `y` a tick ago. */
    double heading;    /**< Where its nose points. */
    double throttle;   /**< From 0 to 1, while it is steered. */
    int64_t credits;   /**< What its owner holds. */
    int64_t minerals;  /**< What is in its mineral hold. */
    int64_t cargo;     /**< The units of all goods in its cargo hold. */
    orr_id docked;     /**< The planet or station it is docked at, or 0. */
    orr_id target;     /**< The object it is flying to, mining or jumping through, or 0. */
    orr_id lane;       /**< The lane it is in, or 0. */
    orr_id to;         /**< The system at the end of its lane or its fold, or 0. */
    /** When its hold is full, or its charge, crossing, repair or fold's phase ends, or else 0. */
    uint64_t finish_tick;
    double charge;         /**< How far a gate's charge or a fold's phase has come, from 0 to 1. */
    double crossed;        /**< How much of its lane is behind it, from 0 to 1. */
    double map_x;          /**< Its distance east on the map: at its star, or along its lane. */
    double map_y;          /**< Its distance south on the map. */
    double space_x;        /**< Its px east in the space that all systems share. */
    double space_y;        /**< Its px south there. */
    double hull;           /**< What is left of its hull. */
    double shields;        /**< What is left of its shields. */
    double max_hull;       /**< Its hull when whole. */
    double max_shields;    /**< Its shields when whole. */
    double radius;         /**< Its radius. */
    double thrust;         /**< Its acceleration, in px a second squared. */
    double speed;          /**< Its top speed. */
    double boost_speed;    /**< Its top speed on boost, and under the autopilot. */
    double mining_rate;    /**< The minerals that it mines in a second. */
    double scanner_range;  /**< How far it sees. */
    int64_t cargo_hold;    /**< The units of goods that it can carry. */
    int64_t mineral_hold;  /**< The minerals that it can carry. */
    uint32_t player;       /**< Its owner. */
    uint32_t state;        /**< An #orr_ship_state. */
    uint32_t boost;        /**< 1 while it is steered on boost. */
    uint32_t travelling;   /**< 1 while it follows #ORR_TRAVEL. */
    uint32_t model;        /**< An entry of #ORR_CATALOG_SHIP_TEMPLATES, or 0 for a flagship. */
    uint32_t module_slots; /**< How many modules it can hold. */
} orr_ship;

/** A module in a ship's slot. */
typedef struct orr_fitted_module {
    uint32_t slot;   /**< Its place in the ship, from 1. */
    uint32_t module; /**< An entry of #ORR_CATALOG_MODULES. */
} orr_fitted_module;

/** A disc that a ship may fly in. */
typedef struct orr_tether {
    double x;          /**< Its centre's distance east. */
    double y;          /**< Its centre's distance south. */
    double radius;     /**< Its radius. */
    orr_id anchor;     /**< The planet or gate at its centre, or 0 where the host put the ship. */
    uint32_t level;    /**< Its level, from 1. */
    uint32_t reserved; /**< 0. */
} orr_tether;

/** What a ship carries of one good. */
typedef struct orr_cargo {
    uint32_t good;     /**< An entry of #ORR_CATALOG_GOODS. */
    uint32_t reserved; /**< 0. */
    int64_t amount;    /**< The units. */
} orr_cargo;

#endif
