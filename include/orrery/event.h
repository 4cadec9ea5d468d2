/** @file
 * Events: what has happened to a player, in order.
 */
#ifndef ORRERY_EVENT_H
#define ORRERY_EVENT_H

#include <orrery/view.h>

/** What can happen. Each names the fields of #orr_event that it fills. Every value is below 256. */
enum orr_event_kind {
    /* The world */
    /** `amount` events were dropped from the ring before this read. */
    ORR_EVENT_OVERFLOW = 1,
    /** A day began, after `amount` whole days. */
    ORR_EVENT_NEW_DAY = 2,
    /** `player` joined the world. */
    ORR_EVENT_PLAYER_JOINED = 3,
    /** `player` took a new name. */
    ORR_EVENT_PLAYER_RENAMED = 4,
    /** `player` took a new look. */
    ORR_EVENT_LOOK_CHANGED = 5,
    /** `player` signalled the #orr_emote `item`. */
    ORR_EVENT_EMOTED = 6,

    /* Flight */
    /** `ship` came to rest at `x`, `y`, by the object `target` if any. */
    ORR_EVENT_ARRIVED = 10,
    /** The autopilot of `ship` found no way to its point or `target`. */
    ORR_EVENT_UNREACHABLE = 11,
    /** `ship` gave up on `target`, for the status in `item`. */
    ORR_EVENT_ORDER_FAILED = 12,
    /** `ship` docked at `target`. */
    ORR_EVENT_DOCKED = 13,
    /** `ship` left `target`. */
    ORR_EVENT_UNDOCKED = 14,
    /** `ship` met the boundary at `x`, `y`, whose outward normal has the angle `value`. */
    ORR_EVENT_TETHER_TOUCHED = 15,
    /** `ship` began to mine `target`. */
    ORR_EVENT_MINING_STARTED = 16,
    /** `ship` stopped mining `target`, and holds `amount`. */
    ORR_EVENT_MINING_STOPPED = 17,
    /** `ship` filled its mineral hold with `amount` at `target`. */
    ORR_EVENT_HOLD_FULL = 18,
    /** `ship` began to charge in the gate `target`. */
    ORR_EVENT_CHARGE_STARTED = 19,
    /** `ship` lost its charge in the gate `target`. */
    ORR_EVENT_CHARGE_CLEARED = 20,
    /** `ship` set off for the system `target`. */
    ORR_EVENT_JUMP_STARTED = 21,
    /** `ship` met the #orr_hazard `item` in the lane `target`, and lost `amount` ticks or units. */
    ORR_EVENT_HAZARD = 22,
    /** `ship` appeared in the system `target`. */
    ORR_EVENT_ENTERED_SYSTEM = 23,
    /** `ship` stopped travelling in the system `target`, with the status in `item`. */
    ORR_EVENT_TRAVEL_ENDED = 24,
    /** `ship` took `value` damage, from `target` if that is in sight. */
    ORR_EVENT_DAMAGED = 25,
    /** `ship` was destroyed. */
    ORR_EVENT_DESTROYED = 26,
    /** The host gave the player a new `ship`. */
    ORR_EVENT_RESPAWNED = 27,

    /* Progress */
    /** The object `target` was discovered, at `x` and `y`. */
    ORR_EVENT_DISCOVERED = 40,
    /** The player first came to the system `target`, and has now visited `amount`. */
    ORR_EVENT_SYSTEM_VISITED = 41,
    /** The last NAV point of the system `target` was discovered. */
    ORR_EVENT_SYSTEM_SURVEYED = 42,
    /** The lane `target` was heard to have the danger `value` and the closures `item`. */
    ORR_EVENT_LANE_NEWS = 43,
    /** A route of `amount` jumps was plotted to the system `target`. */
    ORR_EVENT_ROUTE_PLOTTED = 44,
    /** The route to `target` changed, to one of `amount` jumps. */
    ORR_EVENT_ROUTE_REPLOTTED = 45,
    /** The route to `target` was dropped, or no way is left. */
    ORR_EVENT_ROUTE_CLEARED = 46,
    /** The ship came to `target`, which ends its route. */
    ORR_EVENT_DESTINATION_REACHED = 47,
    /** Work on the node `item` began, for the system `target` or 0. It ends at the tick
     * `amount`. */
    ORR_EVENT_RESEARCH_STARTED = 48,
    /** The node `item` was given up, for `target` or 0. */
    ORR_EVENT_RESEARCH_CANCELLED = 49,
    /** The node `item` became known, for `target` or 0. */
    ORR_EVENT_RESEARCH_DONE = 50,
    /** The build `item` began at the planet `target`. It ends at the tick `amount`. */
    ORR_EVENT_BUILD_STARTED = 51,
    /** The build `item`, ordered at the planet `target`, ended. */
    ORR_EVENT_BUILD_DONE = 52,
    /** The objective `item` was completed. */
    ORR_EVENT_OBJECTIVE_DONE = 53,
    /** The player won. */
    ORR_EVENT_WON = 54,
    /** The player lost. */
    ORR_EVENT_LOST = 55,

    /* Trade */
    /** `amount` of the good `item` was bought at `target` for `total`. */
    ORR_EVENT_BOUGHT = 70,
    /** `amount` of the good `item` was sold at `target` for `total`. */
    ORR_EVENT_SOLD = 71,
    /** Minerals became `amount` of the good `item` at `target`. */
    ORR_EVENT_REFINED = 72,
    /** The standing with the port `target`, or the faction `item`, became `amount`. Recovery has no
     * event. */
    ORR_EVENT_STANDING_CHANGED = 73,

    /* Folds */
    /** `ship` began to charge for a fold to the system `target`, which is over at tick `amount`. */
    ORR_EVENT_FOLD_STARTED = 80,
    /** The fold of `ship` to `target` was cut short. */
    ORR_EVENT_FOLD_CANCELLED = 81,
    /** `ship` began to fall into its fold to `target`. */
    ORR_EVENT_FOLD_ENTERED = 82,

    /* Gates */
    /** `ship` began to unload or to dwell at the gate `target`, until the tick `amount`. */
    ORR_EVENT_REPAIR_STARTED = 90,
    /** `ship` left off its work at the gate `target`. */
    ORR_EVENT_REPAIR_STOPPED = 91,
    /** `ship` unloaded `amount` ore at the gate `target`, which needs `item` more. */
    ORR_EVENT_ORE_DELIVERED = 92,
    /** The handshake of `ship` made the gate `target` operational. */
    ORR_EVENT_GATE_WOKEN = 93,
    /** The gate of the lane `target` in `system` was heard to have the #orr_gate_state `item`. */
    ORR_EVENT_GATE_NEWS = 94,

    /* Fleets */
    /** `ship`, of the template `item`, joined the fleet for `total`. */
    ORR_EVENT_SHIP_JOINED = 100,
    /** The module `item` was fitted for `total`. */
    ORR_EVENT_FITTED = 101,
    /** The module `item` was taken out, and fetched `total`. */
    ORR_EVENT_UNFITTED = 102,
    /** A standing order ended in the system `target`, with the status `item`. */
    ORR_EVENT_STANDING_ORDER_ENDED = 103,
    /** A miner handed `amount` minerals to the flagship, `target`. */
    ORR_EVENT_MINERALS_DELIVERED = 104,

    /* Combat */
    /** `ship` dealt `target` the damage `value` at `x`, `y`, and disabled the #orr_aim `item` if
     * any. */
    ORR_EVENT_HIT = 120,
    /** The #orr_aim `item` of `ship` is out of action until the tick `amount`. */
    ORR_EVENT_DISABLED = 121,
    /** The warship or trader `target` was destroyed at `x`, `y` in `system`. */
    ORR_EVENT_WRECKED = 122,
    /** `ship` stopped firing at `target` by itself. */
    ORR_EVENT_ATTACK_ENDED = 123,
    /** `target`, or a ship out of sight, called `ship` with the #orr_answer `item`, for `amount`
     * units. */
    ORR_EVENT_HAILED = 124,
    /** `target` met the hail of `ship` with the #orr_answer `item`, for `amount` units. */
    ORR_EVENT_ANSWERED = 125,
    /** The pack that `target` leads, or one out of sight, turned on `ship`. */
    ORR_EVENT_ENGAGED = 126,
    /** `target` took hold of `ship`, which will be lost at the tick `amount`. */
    ORR_EVENT_GRAPPLED = 127,
    /** `target` took `ship`. #ORR_EVENT_DESTROYED follows. */
    ORR_EVENT_CAPTURED = 128,
    /** `ship` gave `amount` units to the pack that `target` leads. */
    ORR_EVENT_PAID_OFF = 129,
    /** `ship` read `value` from `target` with the #orr_scanner `item`, which is 0 if it read
     * unknown. */
    ORR_EVENT_SCANNED = 130,
    /** `ship` made the #orr_data_deal `item` with `target`, for `total` credits. */
    ORR_EVENT_DATA_TRADED = 131,
    /** Word came that `player` attacked the trader `target` in `system`. */
    ORR_EVENT_ATTACK_REPORTED = 132,

    /* Scanners */
    /** The scanner of `ship` found the ship `target`, at `x` and `y` in `system`. */
    ORR_EVENT_CONTACT_GAINED = 150,
    /** The ship `target` is out of sight, and was last seen at `x` and `y` in `system`. */
    ORR_EVENT_CONTACT_LOST = 151,

    /* Raids */
    /** The drone boarded the derelict `target`. */
    ORR_EVENT_RAID_STARTED = 160,
    /** The raid on `target` had the #orr_raid_outcome `item`, for `total` credits and `amount`
     * shards. */
    ORR_EVENT_RAID_ENDED = 161,
    /** The drone came to `x`, `y` in the room `amount`, of the #orr_room_kind `item`. */
    ORR_EVENT_ROOM_ENTERED = 162,
    /** The fight in the room `amount` was won. */
    ORR_EVENT_ROOM_CLEARED = 163,
    /** A locker held a data fragment, a repair kit, `total` credits and the key `item`, if any. */
    ORR_EVENT_LOCKER_OPENED = 164,
    /** `amount` cards were put on offer. */
    ORR_EVENT_OFFER_MADE = 165,
    /** The upgrade `item` was taken, for `total` credits. */
    ORR_EVENT_UPGRADE_TAKEN = 166,
    /** The black market was turned down, or left. */
    ORR_EVENT_OFFER_DECLINED = 167,
    /** The upgrade `item` joined the pool of offers. */
    ORR_EVENT_UPGRADE_UNLOCKED = 168,
    /** The drone took `value` damage at `x`, `y`. */
    ORR_EVENT_DRONE_HIT = 169,
    /** The drone dashed from `x`, `y`. */
    ORR_EVENT_DRONE_DASHED = 170,
    /** A repair kit mended `value` of the drone's hull. */
    ORR_EVENT_DRONE_REPAIRED = 171,
    /** A shockwave of radius `value` went off at `x`, `y`. */
    ORR_EVENT_ABILITY_USED = 172,
    /** A field of radius `value` pulsed at `x`, `y`. */
    ORR_EVENT_FIELD_PULSED = 173,
    /** Enemy number `amount`, of the kind `item`, took `value` damage at `x`, `y`. */
    ORR_EVENT_ENEMY_HIT = 174,
    /** Enemy number `amount`, of the kind `item`, died at `x`, `y` and left `total` credits. */
    ORR_EVENT_ENEMY_DESTROYED = 175,

    /* The workshop and the master switch */
    /** `ship` changed the part `amount` of the stage `item`, at the gate `target`. */
    ORR_EVENT_PART_SET = 200,
    /** `ship` tested the gate `target`, and found the #orr_fault flags in `item`. */
    ORR_EVENT_GATE_TESTED = 201,
    /** `player` threw the master switch, which cools until the tick `amount`. */
    ORR_EVENT_SWITCH_THROWN = 202,
    /** `player` took hold of it, until the tick `amount`. */
    ORR_EVENT_SWITCH_HELD = 203,
    /** `player` let go of it too soon. */
    ORR_EVENT_SWITCH_RELEASED = 204,
    /** `player` reset it, and its gates are dead again. */
    ORR_EVENT_SWITCH_RESET = 205
};

/** One event. The fields that its kind doesn't fill are 0. */
typedef struct orr_event {
    uint64_t sequence; /**< Its number among this player's events, from 1. */
    uint64_t tick;     /**< When it happened. */
    uint32_t kind;     /**< An #orr_event_kind. */
    uint32_t item;     /**< An entry of the rules, or another small number. */
    uint32_t player;   /**< The player whom it tells of. */
    uint32_t reserved; /**< 0. */
    orr_id ship;       /**< The ship it happened to. */
    orr_id target;     /**< What else it concerns. */
    orr_id system;     /**< Where `target` is. */
    int64_t amount;    /**< A count. */
    int64_t total;     /**< The credits that it cost or paid. */
    double x;          /**< A place's distance east. */
    double y;          /**< A place's distance south. */
    double value;      /**< A measure. */
} orr_event;

/** Copies the player's events that come after the sequence number `since`, as #orr_event rows.
 * Reading consumes nothing: pass the last `sequence` read as the next `since`. To skip the
 * past, start from orr_clock::last_event. If the ring has dropped some, the first row is an
 * #ORR_EVENT_OVERFLOW that stands in for them, and has the `sequence` of the last. */
ORR_API orr_status orr_world_events(const orr_world *world, uint32_t player, uint64_t since,
                                    orr_rows *rows, orr_error *error);

#endif
