/** @file
 * Standing orders: what a fleet ship does unattended, over and over, until it is given any other
 * order or can't go on. Either way #ORR_EVENT_STANDING_ORDER_ENDED says so.
 */
#ifndef ORRERY_FLEET_H
#define ORRERY_FLEET_H

#include <orrery/base.h>

/** The standing orders, with the commands that give them. */
enum orr_standing_order_kind {
    ORR_ORDER_ESCORT = 1,           /**< #ORR_ESCORT. */
    ORR_ORDER_MINE_AND_DELIVER = 2, /**< #ORR_MINE_AND_DELIVER. */
    ORR_ORDER_HAUL = 3,             /**< #ORR_HAUL. */
    ORR_ORDER_KEEP_WATCH = 4,       /**< #ORR_KEEP_WATCH. */
    ORR_ORDER_REPAIR_GATE = 5,      /**< #ORR_REPAIR_GATE. */
    ORR_ORDER_TRAVEL = 6            /**< #ORR_TRAVEL, given to a fleet ship. */
};

/** A ship's standing order, as its command gave it. */
typedef struct orr_standing_order {
    orr_id ship;               /**< The ship. */
    orr_id target;             /**< The leader, cluster, port, place or gate. */
    orr_id destination;        /**< Where it delivers, or fetches ore for a gate, or 0. */
    orr_id bound_for;          /**< Which of those two it is on its way to, or at. */
    orr_id target_system;      /**< The system of `target`, or 0 for a leader. */
    orr_id destination_system; /**< The system of `destination`, or 0. */
    double max_price;  /**< The most that it pays for a unit on average, or 0 for no limit. */
    uint32_t kind;     /**< An #orr_standing_order_kind. */
    uint32_t good;     /**< What it hauls, from #ORR_CATALOG_GOODS, or 0. */
    uint32_t arrived;  /**< 1 while it is at `bound_for`. */
    uint32_t reserved; /**< 0. */
} orr_standing_order;

#endif
