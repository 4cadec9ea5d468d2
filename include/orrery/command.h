/** @file
 * Commands: the only way in which a player changes a world.
 */
#ifndef ORRERY_COMMAND_H
#define ORRERY_COMMAND_H

#include <orrery/view.h>

/** What a player can do. Each names the fields of #orr_command that it reads. All that is done by
 * a ship reads `ship`. */
enum orr_command_kind {
    /* Players */
    /** Takes `text`, of up to 63 bytes, as the player's display name. */
    ORR_SET_NAME = 1,
    /** Takes the #orr_shape in `option` and the hue `amount` as the player's look. */
    ORR_SET_LOOK = 2,
    /** Signals the #orr_emote in `option` to every player. */
    ORR_EMOTE = 3,

    /* Flight */
    /** Flies `ship` to `x`, `y`, or as near as it may go. */
    ORR_FLY_TO = 20,
    /** Flies `ship` to the rim of the object `target`. */
    ORR_APPROACH = 21,
    /** Points `ship` at the angle `x`, with the throttle `value`; on boost if `option` is 1. */
    ORR_STEER = 22,
    /** Brings `ship` to rest, and stops its mining. */
    ORR_BRAKE = 23,
    /** Flies `ship` to the planet, station or derelict `target`, and docks. */
    ORR_DOCK = 24,
    /** Undocks `ship`. */
    ORR_UNDOCK = 25,
    /** Flies `ship` to the cluster `target`, and mines. */
    ORR_MINE = 26,
    /** Flies `ship` to the gate `target`, and jumps. */
    ORR_JUMP = 27,
    /** Takes `ship` to the system `target`, gate by gate, by the #orr_route_goal in `option`. */
    ORR_TRAVEL = 28,

    /* Routes, research and builds */
    /** Plots a route to the system `target`, by the #orr_route_goal in `option`. */
    ORR_SET_DESTINATION = 40,
    /** Drops the route. */
    ORR_CLEAR_DESTINATION = 41,
    /** Starts on the node `item`. One that is made per system is for the system `target`, or the
     * ship's. */
    ORR_START_RESEARCH = 42,
    /** Gives up the project under way, and the time spent on it. */
    ORR_CANCEL_RESEARCH = 43,
    /** Pays for the build `item`, and starts it at the planet where the ship is docked. */
    ORR_BUILD = 44,

    /* Trade */
    /** Buys `amount` of the good `item` at the dock, for the result's `total`. */
    ORR_BUY = 60,
    /** Sells `amount` of the good `item` at the dock, for the result's `total`. */
    ORR_SELL = 61,
    /** Turns minerals into `amount` ore at a port, or into all it can for 0. The result's `amount`
     * is the ore. */
    ORR_REFINE = 62,

    /* Folds */
    /** Folds `ship` to the system `target`, without a lane. */
    ORR_FOLD = 80,

    /* Gates */
    /** Flies `ship` to the broken gate `target`, and unloads up to `amount` ore, or all it
     * needs. */
    ORR_DELIVER_ORE = 90,
    /** Flies `ship` to the dormant gate `target`, and dwells there for the handshake. */
    ORR_WAKE_GATE = 91,

    /* Fleets */
    /** Buys a ship of the template `item` at the port where `ship` is docked. The result has its
     * `id`. */
    ORR_BUY_SHIP = 100,
    /** Buys the module `item` at the port where `ship` is docked, and fits it. */
    ORR_FIT = 101,
    /** Takes the module `item` out of `ship` at a port, and sells it. */
    ORR_UNFIT = 102,
    /** Has the fleet ship `ship` keep station on `target`, or on the flagship. */
    ORR_ESCORT = 103,
    /** Has the fleet ship `ship` mine the cluster `target` and deliver to `destination`, over and
     * over, by the #orr_route_goal in `option`. */
    ORR_MINE_AND_DELIVER = 104,
    /** Has the fleet ship `ship` buy the good `item` at `target`, for at most `value` a unit if
     * that is not 0, and sell at `destination`, over and over, by the #orr_route_goal in
     * `option`. */
    ORR_HAUL = 105,
    /** Has the fleet ship `ship` go to the system or the object `target`, by the #orr_route_goal in
     * `option`, and stay there. */
    ORR_KEEP_WATCH = 106,
    /** Has the fleet ship `ship` repair the gate `target`. It buys ore at `destination`, if any,
     * with `value` and `option` as in #ORR_HAUL. */
    ORR_REPAIR_GATE = 107,

    /* Combat */
    /** Has `ship` fire at the ship `target` whenever it can, with the #orr_aim in `option`. */
    ORR_ATTACK = 120,
    /** Drops the target of `ship`. If `option` is 1, it doesn't even defend itself. */
    ORR_CEASE_FIRE = 121,
    /** Has `ship` call the ship `target`, which brings #ORR_EVENT_ANSWERED. */
    ORR_HAIL = 122,
    /** Hands over the cargo that is demanded of `ship`: the result's `amount`. */
    ORR_PAY_OFF = 123,
    /** Has `ship` probe the ship `target` with the #orr_scanner in `option`. */
    ORR_SCAN_SHIP = 124,
    /** Makes the #orr_data_deal in `option` with the warship that `ship` last hailed. */
    ORR_TRADE_DATA = 125,
    /** Mends the hull and armour of the docked `ship`, for the result's `total`. */
    ORR_OVERHAUL = 126,

    /* Raids */
    /** Holds the drone's movement input at the direction `x`, `y`. 0, 0 releases it. */
    ORR_DRONE_MOVE = 160,
    /** Points the drone's gun along the direction `x`, `y`. */
    ORR_DRONE_AIM = 161,
    /** Holds the drone's trigger if `option` is 1, or lets it go. */
    ORR_DRONE_FIRE = 162,
    /** Has the drone dash. */
    ORR_DRONE_DASH = 163,
    /** Has the drone set off its shockwave. */
    ORR_DRONE_ABILITY = 164,
    /** Has the drone spend a repair kit. */
    ORR_DRONE_REPAIR = 165,
    /** Takes the card of the upgrade `item`, for the result's `total`. */
    ORR_TAKE_UPGRADE = 166,
    /** Turns the black market down. */
    ORR_DECLINE_OFFER = 167,
    /** Gives up the drone and its loot. */
    ORR_ABANDON_RAID = 168,
    /** Adds the upgrade `item` to the pool of the player's future offers. */
    ORR_UNLOCK_UPGRADE = 169,

    /* The workshop and the master switch */
    /** Has `ship` give the setting `amount` to the part `option` of the stage `item`, at the broken
     * gate `target`. */
    ORR_ASSEMBLE = 200,
    /** Has `ship` test the broken gate `target`. #ORR_EVENT_GATE_TESTED names its faults. */
    ORR_TEST_GATE = 201,
    /** Has `ship` throw the armed master switch. */
    ORR_THROW_SWITCH = 202,
    /** Has `ship` hold the thrown master switch, until that resets it. */
    ORR_HOLD_SWITCH = 203,
    /** Has `ship` let go of it. */
    ORR_RELEASE_SWITCH = 204
};

/** One command. The fields that its kind doesn't read must be zero.
 *
 * @code
 * orr_command buy = {.size = sizeof buy, .kind = ORR_BUY, .item = 1, .amount = 10};
 * orr_world_command(world, 1, &buy, NULL, &error);
 * @endcode
 */
typedef struct orr_command {
    uint32_t size;                /**< `sizeof(orr_command)`. */
    uint32_t kind;                /**< An #orr_command_kind or an #orr_intervention_kind. */
    orr_id ship;                  /**< The ship that acts, or 0 for the flagship. */
    orr_id target;                /**< What it acts on. */
    orr_id destination;           /**< Where a second place is needed, that place. */
    uint32_t item;                /**< An entry of the rules, such as a good, numbered from 1. */
    uint32_t option;              /**< A choice or a set of flags. */
    int64_t amount;               /**< A count. */
    double x;                     /**< A place's distance east. */
    double y;                     /**< A place's distance south. */
    double value;                 /**< A measure. */
    uint32_t player;              /**< Whom an intervention concerns: player 1 unless given. */
    uint32_t reserved;            /**< 0. */
    uint64_t length;              /**< The bytes in `text`, or 0 if it ends in a NUL. */
    const char *text;             /**< Text or bytes. */
    const void *reserved_pointer; /**< NULL. */
} orr_command;

/** What a command did, or what its refusal found missing. */
typedef struct orr_result {
    uint32_t size;     /**< In: `sizeof(orr_result)`. */
    uint32_t reserved; /**< 0. */
    orr_id id;         /**< What it made. */
    int64_t total;     /**< The credits that it cost or paid. */
    int64_t amount;    /**< The units that it made or gave up, or the number that it set. */
    int64_t missing;   /**< How much was lacking. */
} orr_result;

/** Carries out a player's command at once, or refuses it. `result` is optional. */
ORR_API orr_status orr_world_command(orr_world *world, uint32_t player, const orr_command *command,
                                     orr_result *result, orr_error *error);

/** Answers as orr_world_command() would, without carrying the command out. For #ORR_HOST, it
 * answers as orr_world_intervene() would. */
ORR_API orr_status orr_world_check(const orr_world *world, uint32_t caller,
                                   const orr_command *command, orr_result *result,
                                   orr_error *error);

/** Lists the commands of one #orr_command_kind, or of all for 0, that orr_world_check() accepts
 * from `player` now. Each row is an #orr_command that can be given as it is.
 *
 * There is a row for each `target` and `item` that will do. Other arguments that are required have
 * a sample: the number nearest 0 in their range, the first choice, or a static text. The ends of
 * routes are taken from the 128 systems that are the fewest lanes from the flagship.
 * Standing orders are listed for the first fleet ship that can take one, and for places in the
 * flagship's system; all else is listed for the flagship. */
ORR_API orr_status orr_world_legal(const orr_world *world, uint32_t player, uint32_t kind,
                                   orr_rows *rows, orr_error *error);

#endif
