/** @file
 * The rows that tell how far a player has come: what they have found, charted, researched, built
 * and achieved. Bearings are in radians from east to south.
 */
#ifndef ORRERY_PROGRESS_H
#define ORRERY_PROGRESS_H

#include <orrery/base.h>

/** A player's game at a glance. */
typedef struct orr_career {
    orr_id destination;            /**< The system that their route leads to, or 0. */
    orr_id next_gate;              /**< The gate to take next on it, or 0 if it is undiscovered. */
    orr_id research_system;        /**< The system that the project under way is for, or 0. */
    orr_id build_planet;           /**< The planet where the build under way was ordered, or 0. */
    uint64_t research_finish_tick; /**< The tick at which the project ends, or 0. */
    uint64_t build_finish_tick;    /**< The tick at which the build ends, or 0. */
    uint64_t won_tick;             /**< The tick at which they won, or 0. */
    uint32_t research;             /**< The entry of #ORR_CATALOG_RESEARCH under way, or 0. */
    uint32_t build;                /**< The entry of #ORR_CATALOG_BUILDS under way, or 0. */
    uint32_t won;                  /**< 1 once every objective that isn't optional is complete. */
    uint32_t lost; /**< 1 once they lose a deciding raid, or their ship until it respawns. */
    uint32_t systems_visited; /**< The systems that they have been in. */
    uint32_t objectives_done; /**< The objectives that they have completed. */
} orr_career;

/** An object that is yet to be discovered. */
typedef struct orr_echo {
    double bearing; /**< Its bearing from the ship. */
    double reach;   /**< How far the tethers, or the system's edge, let the ship fly that way. */
} orr_echo;

/** Where a discovered object lies from the ship. */
typedef struct orr_bearing {
    orr_id object;   /**< The object. */
    double bearing;  /**< The bearing of its centre. */
    double distance; /**< The distance to its centre, in px. */
    uint32_t kind;   /**< An #orr_object_kind. */
    uint32_t next;   /**< 1 for the gate that is next on the route. */
} orr_bearing;

/** A system that a player has been in. Its NAV points are its planets, stations and gates. */
typedef struct orr_visit {
    orr_id system;        /**< The system. */
    double x;             /**< Its distance east on the map. */
    double y;             /**< Its distance south. */
    uint64_t first_tick;  /**< When they first came. */
    uint32_t nav_points;  /**< The number of its NAV points. */
    uint32_t nav_missing; /**< How many of them are undiscovered. */
    uint32_t gates;       /**< The number of its gates. */
    uint32_t keys;        /**< How many of them they hold the key to. */
} orr_visit;

/** How far a player has explored a lane. */
enum orr_lane_state {
    ORR_LANE_UNEXPLORED = 1, /**< They have been at neither end. */
    ORR_LANE_FRONTIER = 2,   /**< They have been at an end, and never crossed. */
    ORR_LANE_TRAVELLED = 3   /**< They have crossed it. */
};

/** A lane on a player's chart, as they last heard of it. */
typedef struct orr_chart_lane {
    orr_id id;         /**< The lane. */
    orr_id a;          /**< The end with the lower id. */
    orr_id b;          /**< The other end. */
    double danger;     /**< From 0 to 1. */
    uint32_t state;    /**< An #orr_lane_state. */
    uint32_t key;      /**< 1 if they hold its key, or need none. */
    uint32_t open;     /**< 1 if they hold its key and it isn't closed to ships. */
    uint32_t closures; /**< Any of #orr_lane_closure. A dead gate closes it to ships. */
    uint32_t on_route; /**< 1 if the route to their destination takes it. */
    uint32_t gate_a;   /**< The #orr_gate_state of its end in `a`. */
    uint32_t gate_b;   /**< That of its end in `b`. */
    uint32_t reserved; /**< 0. */
} orr_chart_lane;

/** Where a research node, a build or an objective stands. */
enum orr_task_state {
    ORR_TASK_LOCKED = 1,    /**< Something is lacking. */
    ORR_TASK_AVAILABLE = 2, /**< It can be started now. An objective never is. */
    ORR_TASK_ACTIVE = 3,    /**< It is under way. */
    ORR_TASK_DONE = 4       /**< It is known, built or complete. A repeatable build never is. */
};

/** Why a research node or a build is locked. */
enum orr_lack {
    ORR_LACKS_RESEARCH = 1,   /**< Research that it requires isn't done. */
    ORR_LACKS_NAV_POINTS = 2, /**< Some NAV points of its system are undiscovered. */
    ORR_LACKS_TURN = 4,       /**< Another is under way. */
    ORR_LACKS_DOCK = 8,       /**< The ship isn't docked at the planet. */
    ORR_LACKS_TETHER = 16,    /**< The planet's tether is below the level that it needs. */
    ORR_LACKS_MINERALS = 32,  /**< The ship holds too few minerals. */
    ORR_LACKS_CREDITS = 64    /**< The player has too few credits. */
};

/** A node of the research tree. */
typedef struct orr_research {
    orr_id system;         /**< The system that it is for, or 0 if it is researched once for all. */
    double seconds;        /**< How long it takes. */
    double progress;       /**< From 0 to 1. */
    uint64_t finish_tick;  /**< When it ends if it is active, or 0. */
    uint32_t node;         /**< Its entry of #ORR_CATALOG_RESEARCH. */
    uint32_t category;     /**< An entry of #ORR_CATALOG_RESEARCH_CATEGORIES. */
    uint32_t state;        /**< An #orr_task_state. */
    uint32_t lacks;        /**< Any of #orr_lack, while it is locked. */
    uint32_t waits_for;    /**< The first node that it requires and that isn't done, or 0. */
    uint32_t nav_missing;  /**< The NAV points that it still needs discovered. */
    uint32_t row;          /**< Where to draw it in its category, from 0. */
    uint32_t column;       /**< From 0, and past those of its category that it requires. */
    uint32_t tether_level; /**< The level that it tethers discovered planets at, or 0. */
    uint32_t opens_gates;  /**< 1 if it gives keys. */
    char label[ORR_NAME_SIZE];              /**< Its display name. */
    char description[ORR_DESCRIPTION_SIZE]; /**< What it is about. */
} orr_research;

/** An arrow of the research tree. It leads to a node or to a build. */
typedef struct orr_research_edge {
    uint32_t from;     /**< The entry of #ORR_CATALOG_RESEARCH that comes first. */
    uint32_t to;       /**< The entry that requires it, or 0. */
    uint32_t build;    /**< The entry of #ORR_CATALOG_BUILDS that it unlocks, or 0. */
    uint32_t reserved; /**< 0. */
} orr_research_edge;

/** A build, as it stands at one planet. */
typedef struct orr_build {
    double seconds;            /**< How long it takes. */
    double progress;           /**< From 0 to 1. */
    uint64_t finish_tick;      /**< When it ends if it is active, or 0. */
    int64_t minerals;          /**< Its price in minerals. */
    int64_t credits;           /**< Its price in credits. */
    int64_t missing_minerals;  /**< The minerals that are lacking. */
    int64_t missing_credits;   /**< The credits that are lacking. */
    int64_t mineral_hold;      /**< The mineral hold that the ship would have after it. */
    uint32_t build;            /**< Its entry of #ORR_CATALOG_BUILDS. */
    uint32_t state;            /**< An #orr_task_state. */
    uint32_t lacks;            /**< Any of #orr_lack, while it is locked. */
    uint32_t research;         /**< The entry of #ORR_CATALOG_RESEARCH that it needs, or 0. */
    uint32_t for_ship;         /**< 1 if it is for the ship, and 0 if it is for the planet. */
    uint32_t repeatable;       /**< 1 if it can be built again. */
    uint32_t times;            /**< How often the player has built it, anywhere. */
    uint32_t needs_tether;     /**< The tether level that the planet must have. */
    uint32_t tether_level;     /**< The level that it raises the planet's tether to, or 0. */
    uint32_t reserved;         /**< 0. */
    char label[ORR_NAME_SIZE]; /**< Its display name. */
    char description[ORR_DESCRIPTION_SIZE]; /**< What it is about. */
} orr_build;

/** A capability that research or a build has given a player. */
typedef struct orr_capability {
    uint32_t capability; /**< Its entry of #ORR_CATALOG_CAPABILITIES. */
    uint32_t reserved;   /**< 0. */
} orr_capability;

/** What completes an objective. */
enum orr_objective_kind {
    /** Holding `goal` credits. */
    ORR_OBJECTIVE_CREDITS = 1,
    /** Having visited `goal` systems. */
    ORR_OBJECTIVE_SYSTEMS = 2,
    /** Being at a place. */
    ORR_OBJECTIVE_PLACE = 3,
    /** Having researched a node, for `goal` systems. */
    ORR_OBJECTIVE_RESEARCH = 4,
    /** Having built something `goal` times. */
    ORR_OBJECTIVE_BUILD = 5,
    /** The host's word alone. */
    ORR_OBJECTIVE_HOST = 6,
    /** Having woken `goal` gates, or heard that both of `lane`'s work. */
    ORR_OBJECTIVE_GATE = 7,
    /** Being in the world when anyone throws the master switch. */
    ORR_OBJECTIVE_SWITCH = 8,
    /** Having got out of `goal` derelicts. */
    ORR_OBJECTIVE_RAID = 9
};

/** An objective. */
typedef struct orr_objective {
    int64_t reached;    /**< How much of `goal` the player has. */
    int64_t goal;       /**< The count that completes it. */
    orr_id system;      /**< The system to reach, or the end `a` of `lane`, or 0. */
    orr_id lane;        /**< The lane whose gates are to be repaired, if it names one. */
    double x;           /**< The distance east of the spot to reach in that system. */
    double y;           /**< Its distance south. */
    double within;      /**< How near to the spot the ship must come, or 0 if anywhere will do. */
    uint32_t zone;      /**< The #orr_zone that the system must be in, or 0. */
    uint32_t type;      /**< The entry of #ORR_CATALOG_ARCHETYPES that it must be, or 0. */
    uint32_t objective; /**< Its entry of #ORR_CATALOG_OBJECTIVES. */
    uint32_t kind;      /**< An #orr_objective_kind. */
    uint32_t state;     /**< An #orr_task_state. */
    uint32_t waits_for; /**< The first objective that it requires and that isn't done, or 0. */
    uint32_t research;  /**< The entry of #ORR_CATALOG_RESEARCH that it asks for, or 0. */
    uint32_t build;     /**< The entry of #ORR_CATALOG_BUILDS that it asks for, or 0. */
    uint32_t optional;  /**< 1 if the game can be won without it. */
    uint32_t reserved;  /**< 0. */
    char label[ORR_NAME_SIZE];              /**< Its display name. */
    char description[ORR_DESCRIPTION_SIZE]; /**< What it is about. */
} orr_objective;

#endif
