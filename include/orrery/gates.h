/** @file
 * The states of gates, and their repair. A lane is of use only while the gates at both of its ends
 * are operational.
 *
 * | Order | For a gate that is | Ends with |
 * |---|---|---|
 * | #ORR_DELIVER_ORE | broken | #ORR_EVENT_ORE_DELIVERED |
 * | #ORR_WAKE_GATE | dormant | #ORR_EVENT_GATE_WOKEN |
 *
 * Either can end instead as any order in ship.h can.
 */
#ifndef ORRERY_GATES_H
#define ORRERY_GATES_H

#include <orrery/base.h>

/** The state of one end of a lane. */
enum orr_gate_state {
    ORR_GATE_STATE_OPERATIONAL = 0, /**< It works. */
    ORR_GATE_STATE_DORMANT = 1,     /**< It needs a handshake. */
    ORR_GATE_STATE_BROKEN = 2       /**< It needs ore, which makes it dormant. */
};

/** A gate. Unless the row is `current`, its states are as last heard, and it shows no work. */
typedef struct orr_gate {
    orr_id id;             /**< The gate. */
    orr_id system;         /**< The system that it stands in. */
    orr_id to;             /**< The system at the far end of its lane. */
    orr_id lane;           /**< Its lane. */
    int64_t ore_delivered; /**< The ore that it has had since it broke, while it is broken. */
    int64_t ore_missing;   /**< The ore that it still needs. */
    uint32_t state;        /**< Its #orr_gate_state. */
    uint32_t far_state;    /**< That of the gate at the far end. */
    uint32_t under_repair; /**< 1 from the first work on it until it is operational. */
    uint32_t current;      /**< 1 if the player has a ship in its system. */
    uint32_t ore;      /**< The entry of #ORR_CATALOG_GOODS that is ore, or 0 with no economy. */
    uint32_t reserved; /**< 0. */
} orr_gate;

#endif
