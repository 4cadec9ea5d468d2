/** @file
 * The gate workshop, where a broken gate is assembled by trial and test, and the master switch that
 * a scenario's repaired gates arm. The rules switch both off unless asked.
 */
#ifndef ORRERY_WORKSHOP_H
#define ORRERY_WORKSHOP_H

#include <orrery/base.h>

/** What a stage of assembly asks for. */
enum orr_stage_kind {
    /** The one turn of a core that is right. */
    ORR_STAGE_SEAT = 1,
    /** The right pin for each lead. Leads 1 and 2 are a circuit, as are 3 and 4. */
    ORR_STAGE_CONNECT = 2,
    /** The same tightness, above 0, for every clamp. */
    ORR_STAGE_TIGHTEN = 3,
    /** The one weight that is right. */
    ORR_STAGE_BALANCE = 4,
    /** A test that finds no fault. It has no parts. */
    ORR_STAGE_TEST = 5
};

/** Flags for what a test finds, in the order that they are named. */
enum orr_fault {
    /** A part is not set, or a clamp is loose. */
    ORR_FAULT_INCOMPLETE = 1,
    /** A core is at the wrong turn. */
    ORR_FAULT_MISALIGNED = 2,
    /** A lead is on a pin of another circuit. */
    ORR_FAULT_LEADS_SWAPPED = 4,
    /** An odd lead is on a pin for an even one, or the reverse. */
    ORR_FAULT_LEADS_OUT_OF_PHASE = 8,
    /** Clamps differ. */
    ORR_FAULT_UNEVEN = 16,
    /** A balance is below the right weight. */
    ORR_FAULT_TOO_LIGHT = 32,
    /** A balance is above it. */
    ORR_FAULT_TOO_HEAVY = 64
};

/** One part of a broken gate, or its test. */
typedef struct orr_part {
    uint32_t stage;    /**< An entry of #ORR_CATALOG_STAGES. */
    uint32_t kind;     /**< That stage's #orr_stage_kind. */
    uint32_t part;     /**< Its number in the stage, from 1, or 0 for the test. */
    uint32_t set;      /**< 1 if it has a setting. */
    uint32_t setting;  /**< Its turn, pin, tightness or weight. */
    uint32_t most;     /**< Its settings run from 0 to this. */
    uint32_t faults;   /**< Any of #orr_fault that the last test found in its stage, or for the test
                          in all. */
    uint32_t tested;   /**< 1 if `faults` is of the settings as they stand. */
    uint32_t answer;   /**< For the host, a setting that passes. For a player, 0. */
    uint32_t reserved; /**< 0. */
} orr_part;

/** How the master switch stands. */
enum orr_switch_state {
    ORR_SWITCH_STATE_UNARMED = 1, /**< Some of its gates don't work yet. */
    ORR_SWITCH_STATE_ARMED = 2,   /**< It can be thrown. */
    ORR_SWITCH_STATE_COOLING = 3, /**< It is thrown, and can't be reset before `finish_tick`. */
    ORR_SWITCH_STATE_THROWN = 4,  /**< It is thrown, and can be held. */
    ORR_SWITCH_STATE_HELD = 5     /**< It is reset at `finish_tick`, unless it is let go. */
};

/** The master switch, which every player sees alike. */
typedef struct orr_master_switch {
    orr_id system;        /**< The system that it is in. */
    orr_id site;          /**< The planet or station to dock at. */
    uint64_t finish_tick; /**< When its cooldown or its hold ends, or 0. */
    uint32_t state;       /**< An #orr_switch_state. */
    uint32_t gates;       /**< Its gates, which are those that start out dead. */
    uint32_t gates_left;  /**< Those of them that don't work. */
    uint32_t resets;      /**< The times that it has been reset. */
    uint32_t holder;      /**< The player who holds it, or 0. */
    uint32_t reserved;    /**< 0. */
} orr_master_switch;

#endif
