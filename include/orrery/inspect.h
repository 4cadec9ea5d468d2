/** @file
 * The host's own powers: reading the truth, and intervening. A fair player needs none of this, and
 * orrery.h doesn't include it.
 */
#ifndef ORRERY_INSPECT_H
#define ORRERY_INSPECT_H

#include <orrery/measures.h>
#include <orrery/orrery.h>

/** What the host can read. Each names its row type and the fields of #orr_query that it reads. */
enum orr_inspection_kind {
    /* The world */
    /** One #orr_world_info. */
    ORR_INSPECT_WORLD = 1001,
    /** One #orr_counts. */
    ORR_INSPECT_COUNTS = 1002,
    /** An #orr_scheduled for each entry of the rules' schedule. */
    ORR_INSPECT_SCHEDULE = 1003,

    /* The galaxy */
    /** An #orr_system for `target`, or each in the area. */
    ORR_INSPECT_SYSTEMS = 1010,
    /** An #orr_object for each object of the system `target`. */
    ORR_INSPECT_OBJECTS = 1011,
    /** An #orr_lane for each lane of `target`, or in the area. */
    ORR_INSPECT_LANES = 1012,
    /** One #orr_galaxy_stats. */
    ORR_INSPECT_GALAXY_STATS = 1013,
    /** An #orr_type_count for each archetype. */
    ORR_INSPECT_TYPE_COUNTS = 1014,
    /** The #ORR_VIEW_ROUTE for `origin`, `target`, `option` and `value`, by the true state of the
     * lanes. */
    ORR_INSPECT_ROUTE = 1015,
    /** An #orr_star for `target`, or for each system in the area. */
    ORR_INSPECT_STARS = 1016,

    /* The economy */
    /** One #orr_economy_stats. */
    ORR_INSPECT_ECONOMY = 1020,
    /** An #orr_group_stats for each group of traders. */
    ORR_INSPECT_GROUPS = 1021,
    /** An #orr_port for each port of the system `target`, or of all. */
    ORR_INSPECT_PORTS = 1022,
    /** An #orr_stock for each good at the port `target`, or at all. */
    ORR_INSPECT_MARKET = 1023,
    /** An #orr_bulletin for each recent epoch and good of `target`. */
    ORR_INSPECT_BULLETINS = 1024,
    /** An #orr_arrival for each entry in the ledger of `target`. */
    ORR_INSPECT_LEDGER = 1025,
    /** An #orr_trader for `target`, or for each trader. */
    ORR_INSPECT_TRADERS = 1026,
    /** An #orr_plan_step for each system on each route of `target`. */
    ORR_INSPECT_PLAN = 1027,
    /** One #orr_trader_place for the trader `target`. */
    ORR_INSPECT_TRADER = 1028,

    /* Ships */
    /** An #orr_ship for the ship `target`, or for each ship. */
    ORR_INSPECT_SHIPS = 1030,

    /* Measures */
    /** One #orr_wealth, of the group `item` or of all traders. */
    ORR_INSPECT_WEALTH = 1060,
    /** An #orr_good_stats for each good. */
    ORR_INSPECT_GOODS = 1061,
    /** An #orr_traffic for each lane, with #ORR_METER_FLOWS. */
    ORR_INSPECT_TRAFFIC = 1062,
    /** An #orr_turnover for each port and good, likewise. */
    ORR_INSPECT_TURNOVER = 1063,
    /** An #orr_trade_record for each trade that #ORR_METER_TRADES logged. */
    ORR_INSPECT_TRADES = 1064,

    /* Folds and orbits */
    /** An #orr_recent_fold for each in the system `target`. */
    ORR_INSPECT_FOLDS = 1100,
    /** An #orr_orbit for each moon and cluster of `target`. */
    ORR_INSPECT_ORBITS = 1101,

    /* Gates */
    /** An #orr_gate for each gate of the system `target`. */
    ORR_INSPECT_GATES = 1110,
    /** The #ORR_VIEW_ASSEMBLY of the gate `target`, with the answers. */
    ORR_INSPECT_ASSEMBLY = 1111,

    /* Combat */
    /** An #orr_warship for each in the system `target`, or in all. */
    ORR_INSPECT_WARSHIPS = 1130,
    /** One #orr_warship_condition, for the warship `target`. */
    ORR_INSPECT_WARSHIP = 1131,

    /* Raids */
    /** An #orr_room for each in the raid of the owner of the ship `target`. */
    ORR_INSPECT_RAID_ROOMS = 1160,
    /** An #orr_door for each in the raid of the owner of the ship `target`. */
    ORR_INSPECT_RAID_DOORS = 1161
};

/** What the host can do. Each names the fields of #orr_command that it reads. One that reads
 * `ship` reads `player` too, and takes their flagship for a `ship` of 0. */
enum orr_intervention_kind {
    /* Players */
    /** Lets a player join. Their number is the result's `id`. */
    ORR_ADD_PLAYER = 1001,

    /* Lanes */
    /** Sets the danger of the lane `target` to `value`. */
    ORR_SET_LANE_DANGER = 1010,
    /** Closes the lane `target` to the #orr_lane_closure flags in `option`, and opens it to the
     * rest. */
    ORR_SET_LANE_CLOSURES = 1011,
    /** Gives the closures in `option` to every lane of the system `target`, or of the one that
     * holds that port. */
    ORR_BLOCKADE = 1012,

    /* The economy */
    /** Sets the port `target`'s stock of the good `item` to `amount`. */
    ORR_SET_STOCK = 1020,
    /** Gives the good `item` the #orr_role in `option` at the port `target`. */
    ORR_SET_ROLE = 1021,
    /** Adds `amount` traders of the group `item`, at the port `target` or anywhere. The first is
     * the result's `id`. */
    ORR_ADD_TRADERS = 1022,
    /** Takes the trader `target` out of the world, with its cargo. */
    ORR_REMOVE_TRADER = 1023,
    /** Redraws all that is still to happen from the history seed in `text`, and leaves the views of
     * `player` as they are. Do it to a clone, to plan without knowing the future. */
    ORR_RESAMPLE = 1024,

    /* Ships */
    /** Puts `ship` at rest at `x`, `y` in the system `target`. */
    ORR_PLACE_SHIP = 1030,
    /** Deals `ship` the damage `value`. */
    ORR_DAMAGE_SHIP = 1031,
    /** Replaces the destroyed `ship`, beside the home world. */
    ORR_RESPAWN_SHIP = 1032,
    /** Gives the owner of `ship` `amount` credits, or takes them. */
    ORR_GIVE_CREDITS = 1033,
    /** Gives `ship` `amount` of the good `item`, or takes it. */
    ORR_GIVE_CARGO = 1034,
    /** Gives `ship` `amount` minerals, or takes them. */
    ORR_GIVE_MINERALS = 1035,
    /** Gives the owner of `ship` one of the template `item`, in the same place. */
    ORR_GIVE_SHIP = 1036,

    /* Progress and standings */
    /** Completes the objective `item` for `player`. */
    ORR_COMPLETE_OBJECTIVE = 1050,
    /** Makes the node `item` known to `player`, with all that it requires. One that is made per
     * system is for the system `target`, or the ship's. */
    ORR_GRANT_RESEARCH = 1051,
    /** Has `player` discover the object `target`, or all those of the system `target`. */
    ORR_REVEAL = 1052,
    /** Sets the standing of `player` with the port `target`, or the faction `item`, to `amount`.
     * The result's `amount` is what it has become. */
    ORR_SET_STANDING = 1053,
    /** Adds `amount` to the standing of `player` with the port `target`, or the faction `item`. The
     * result's `amount` is what it has become. */
    ORR_CHANGE_STANDING = 1054,

    /* Gates */
    /** Gives the gate `target` the #orr_gate_state in `option`. */
    ORR_SET_GATE_STATE = 1110,

    /* Combat */
    /** Puts a pack of the doctrine `item` at `x`, `y` in the system `target`, with `amount` ships
     * or the usual number. Its leader is the result's `id`. */
    ORR_SPAWN_HOSTILES = 1130,

    /* Raids */
    /** Puts the drone of the owner of `ship` at rest at `x`, `y` in its room. */
    ORR_PLACE_DRONE = 1160,
    /** Adds an enemy of the kind `item` at `x`, `y` in the room that the owner of `ship` is
     * raiding. Its number is the result's `id`. */
    ORR_SPAWN_ENEMY = 1161,
    /** Gives the drone of the owner of `ship` the upgrade `item`. */
    ORR_GIVE_UPGRADE = 1162
};

/** What a world was made from. */
typedef struct orr_world_info {
    uint64_t rules_hash; /**< The orr_rules_hash() of its rules. */
    uint32_t generator;  /**< The version of its galaxy generator. */
    uint32_t simulation; /**< The simulation version that it began under. */
    uint32_t players;    /**< The number of players. */
    uint32_t vectorised; /**< 1 if it steps with vector instructions. */
} orr_world_info;

/** How much is alive in a world, for finding leaks and costs. */
typedef struct orr_counts {
    uint64_t players;       /**< The players. */
    uint64_t ships;         /**< Their ships that are not destroyed. */
    uint64_t moving_ships;  /**< Those that cost time in every tick. */
    uint64_t traders;       /**< The living traders. */
    uint64_t trader_slots;  /**< The places for traders, vacant or not. */
    uint64_t lane_changes;  /**< The changes to lanes that are remembered. */
    uint64_t price_pages;   /**< The pages of the players' own notes of prices. */
    uint64_t events;        /**< The events in the players' rings. */
    uint64_t raid_entities; /**< The drones in raids, and their enemies, shots and fields. */
} orr_counts;

/** Where an entry of the rules' schedule stands. */
enum orr_scheduled_state {
    ORR_SCHEDULED_WAITING = 1, /**< Its time has not come. */
    ORR_SCHEDULED_DONE = 2,    /**< It was carried out. */
    ORR_SCHEDULED_REFUSED = 3  /**< It was refused when its time came. */
};

/** An intervention that the rules schedule. */
typedef struct orr_scheduled {
    uint64_t tick;              /**< When it is due. */
    uint32_t state;             /**< An #orr_scheduled_state. */
    uint32_t status;            /**< The #orr_status_code that it met. */
    char key[ORR_NAME_SIZE];    /**< Its key in the rules. */
    char method[ORR_NAME_SIZE]; /**< Its JSON-RPC method. */
} orr_scheduled;

/** Answers a query of an #orr_inspection_kind with the truth. */
ORR_API orr_status orr_world_inspect(const orr_world *world, const orr_query *query, orr_rows *rows,
                                     orr_error *error);

/** Carries out a command of an #orr_intervention_kind at once, or refuses it. `result` is
 * optional. */
ORR_API orr_status orr_world_intervene(orr_world *world, const orr_command *command,
                                       orr_result *result, orr_error *error);

/** Choices of what orr_world_verify() tries. */
enum orr_verify_flag {
    ORR_VERIFY_QUICK = 1 /**< Leaves out saving and loading the world, which takes the longest. */
};

/** Whether a world is sound. */
typedef struct orr_verdict {
    uint32_t size;                  /**< In: `sizeof(orr_verdict)`. */
    uint32_t ok;                    /**< 1 if every invariant holds. */
    uint32_t player;                /**< The player for whom one doesn't, or 0. */
    char invariant[ORR_NAME_SIZE];  /**< The name of the first that is broken, or empty. */
    char message[ORR_MESSAGE_SIZE]; /**< What is wrong, for people. */
} orr_verdict;

/** Tries every invariant of a world. A broken one is a fault in the library, and is reported in
 * `verdict` with #ORR_OK. `flags` holds any of #orr_verify_flag. */
ORR_API orr_status orr_world_verify(const orr_world *world, uint32_t flags, orr_verdict *verdict,
                                    orr_error *error);

#endif
