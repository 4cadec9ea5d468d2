/** @file
 * Views: tables of what one player knows. Reading one never changes a world.
 *
 * @code
 * orr_star stars[100];
 * orr_rows rows = ORR_ROWS(stars);
 * orr_world_view(world, 1, &(orr_query){.size = sizeof(orr_query), .kind = ORR_VIEW_STARS},
 *                &rows, NULL);
 * @endcode
 */
#ifndef ORRERY_VIEW_H
#define ORRERY_VIEW_H

#include <orrery/world.h>

/** What a player can read. Each names its row type and the fields of #orr_query that it reads.
 * Where `target` is one of the player's ships, 0 is their flagship. */
enum orr_view_kind {
    /* The world */
    /** One #orr_clock. */
    ORR_VIEW_CLOCK = 1,
    /** An #orr_player for each player. */
    ORR_VIEW_PLAYERS = 2,
    /** An #orr_content for each entry of the #orr_catalog in `option`. */
    ORR_VIEW_CONTENT = 3,
    /** An #orr_companion for each other flagship that is in sight, in the system of the asker's. */
    ORR_VIEW_COMPANIONS = 4,

    /* The galaxy */
    /** One #orr_galaxy. */
    ORR_VIEW_GALAXY = 10,
    /** An #orr_star for `target`, or for each system in the area. */
    ORR_VIEW_STARS = 11,
    /** An #orr_system for `target`, or for each system in the area. */
    ORR_VIEW_SYSTEMS = 12,
    /** An #orr_lane for each lane of `target`, or in the area. */
    ORR_VIEW_LANES = 13,
    /** An #orr_hop for each system from `origin` to `target`, by the #orr_route_goal in `option`.
     * `value` is an optional speed between gates, in px a second. */
    ORR_VIEW_ROUTE = 14,
    /** An #orr_faction for each faction. */
    ORR_VIEW_FACTIONS = 15,

    /* Ships */
    /** One #orr_ship, for the ship `target`. */
    ORR_VIEW_SHIP = 20,
    /** An #orr_tether for each tether in the system of the ship `target`. */
    ORR_VIEW_TETHERS = 21,
    /** An #orr_arc for each piece of the outline of the tethers around the ship `target`. */
    ORR_VIEW_BOUNDARY = 22,
    /** An #orr_point for each turn that the autopilot of the ship `target` has left. */
    ORR_VIEW_COURSE = 23,
    /** An #orr_cargo for each good that the ship `target` carries. */
    ORR_VIEW_CARGO = 24,
    /** `amount` #orr_point rows along the lane `target`, from `a`. */
    ORR_VIEW_LANE_PATH = 25,
    /** An #orr_ship for each of the player's ships, the flagship first. */
    ORR_VIEW_FLEET = 26,

    /* Progress */
    /** One #orr_career. */
    ORR_VIEW_CAREER = 40,
    /** An #orr_object for each discovered object of the system `target`, or the ship's. */
    ORR_VIEW_OBJECTS = 41,
    /** An #orr_echo for each undiscovered object around the ship `target`. */
    ORR_VIEW_SCAN = 42,
    /** An #orr_bearing for each discovered object around the ship `target`. */
    ORR_VIEW_COMPASS = 43,
    /** An #orr_visit for `target`, or for each visited system in the area. */
    ORR_VIEW_VISITS = 44,
    /** An #orr_chart_lane for each lane of `target`, or in the area. */
    ORR_VIEW_CHART = 45,
    /** An #orr_point for each corner of the visited region. */
    ORR_VIEW_CHART_HULL = 46,
    /** An #orr_hop for each system from the ship to its destination. */
    ORR_VIEW_ITINERARY = 47,
    /** An #orr_research for each node, or each of the category `item`. Those made per system are
     * for the system `target`, or the ship's. */
    ORR_VIEW_RESEARCH = 48,
    /** An #orr_research_edge for each arrow of the tree. */
    ORR_VIEW_RESEARCH_EDGES = 49,
    /** An #orr_build for each build, at the planet `target` or at the dock. */
    ORR_VIEW_BUILDS = 50,
    /** An #orr_capability for each that the player has. */
    ORR_VIEW_CAPABILITIES = 51,
    /** An #orr_objective for each objective. */
    ORR_VIEW_OBJECTIVES = 52,

    /* Trade */
    /** An #orr_offer for each good at the dock of the ship `target`. */
    ORR_VIEW_MARKET = 60,
    /** An #orr_known_price for the good `item`, or each, at the port or system `target`, or at each
     * port in the area. */
    ORR_VIEW_PRICES = 61,
    /** The best `amount` #orr_trade rows, or 16. `origin` and `target` are the port or system to
     * buy and to sell at, `item` is the good and `option` holds #orr_trade_filter flags. All are
     * optional. */
    ORR_VIEW_TRADES = 62,
    /** An #orr_standing for the port `target`, or else for each faction and each port that has its
     * own. */
    ORR_VIEW_STANDINGS = 63,

    /* Traders */
    /** An #orr_sighting for each trader in the system `target`, or the flagship's, if the player
     * has a ship there. */
    ORR_VIEW_TRADERS = 80,
    /** An #orr_contact for the trader `target`, or for each that the player follows. */
    ORR_VIEW_CONTACTS = 81,
    /** An #orr_cloud_part for each part of the cloud of `target`, or of every cloud. */
    ORR_VIEW_CLOUDS = 82,
    /** An #orr_smear for each part in the area of the cloud of `target`, or of every cloud. */
    ORR_VIEW_SMEARS = 83,
    /** An #orr_branch for each child of the node `amount`, or the root, in the plan of `target`. */
    ORR_VIEW_BRANCHES = 84,
    /** An #orr_pending for each known delivery, cut to the port `target` and the good `item`. */
    ORR_VIEW_PENDING = 85,
    /** Each #orr_expected_arrival in the system `target`, or in the ship's. */
    ORR_VIEW_EXPECTED_ARRIVALS = 86,
    /** An #orr_arrival for each entry in the ledger where the ship `target` is docked. */
    ORR_VIEW_LEDGER = 87,
    /** One #orr_port, for the dock of the ship `target`. */
    ORR_VIEW_PORT = 88,

    /* Folds and orbits */
    /** One #orr_fold_drive, for the ship `target`. */
    ORR_VIEW_FOLD_DRIVE = 100,
    /** An #orr_fold_target for each star in range of the ship `target`. */
    ORR_VIEW_FOLD_TARGETS = 101,
    /** An #orr_orbit for each discovered moon and cluster of the system `target`, or the ship's. */
    ORR_VIEW_ORBITS = 102,

    /* Gates */
    /** An #orr_gate for each discovered gate of the system `target`, or of the flagship's. */
    ORR_VIEW_GATES = 110,

    /* Fleets */
    /** An #orr_standing_order for each ship that has one. */
    ORR_VIEW_STANDING_ORDERS = 120,
    /** An #orr_fitted_module for each in the ship `target`. */
    ORR_VIEW_FITTED_MODULES = 121,

    /* Combat */
    /** One #orr_arms, for the ship `target`. */
    ORR_VIEW_ARMS = 130,
    /** An #orr_weapon for each weapon of the ship `target`. */
    ORR_VIEW_WEAPONS = 131,
    /** An #orr_warship for each that is in sight, in the system `target` or in all. */
    ORR_VIEW_WARSHIPS = 132,
    /** An #orr_shot for each that is in sight, in the system `target` or the flagship's. */
    ORR_VIEW_SHOTS = 133,
    /** An #orr_parley for each pack that has something to say to the ship `target`. */
    ORR_VIEW_PARLEY = 134,
    /** An #orr_data_offer for each deal that is open to the ship `target`. */
    ORR_VIEW_DATA_OFFERS = 135,
    /** An #orr_attack_report for each recent attack that the player has had word of. */
    ORR_VIEW_ATTACK_REPORTS = 136,

    /* Scanners */
    /** An #orr_blip for each ship that the player sees, in the system `target` or in all. */
    ORR_VIEW_IN_SIGHT = 140,
    /** An #orr_blip for each last-known record, in the system `target` or in all. */
    ORR_VIEW_LAST_KNOWN = 141,
    /** An #orr_cargo for each good that a scan showed aboard the ship `target`. */
    ORR_VIEW_SCANNED_CARGO = 142,
    /** An #orr_fitted_module for each module that a scan showed on the ship `target`. */
    ORR_VIEW_SCANNED_MODULES = 143,
    /** An #orr_system_light for `target`, or for each system in the area. */
    ORR_VIEW_SYSTEM_LIGHTS = 144,
    /** An #orr_lane_light for each lane of `target`, or in the area. */
    ORR_VIEW_LANE_LIGHTS = 145,

    /* Raids */
    /** One #orr_raid. */
    ORR_VIEW_RAID = 160,
    /** An #orr_thing for each in the drone's room. */
    ORR_VIEW_RAID_THINGS = 161,
    /** An #orr_room for each that the drone has been in, and each beyond their doors. */
    ORR_VIEW_RAID_ROOMS = 162,
    /** An #orr_door for each in the rooms that the drone has been in. */
    ORR_VIEW_RAID_DOORS = 163,
    /** An #orr_upgrade for each card on offer. */
    ORR_VIEW_RAID_OFFER = 164,
    /** An #orr_upgrade for each in the rules. */
    ORR_VIEW_UPGRADES = 165,
    /** An #orr_raid_record for each raid that the player has ended. */
    ORR_VIEW_RAID_LOG = 166,

    /* The workshop and the master switch */
    /** An #orr_part for each part of the broken gate `target`, and one for its test. */
    ORR_VIEW_ASSEMBLY = 200,
    /** One #orr_master_switch. */
    ORR_VIEW_MASTER_SWITCH = 201
};

/** One question. The fields that its kind doesn't read must be zero. */
typedef struct orr_query {
    uint32_t size;   /**< `sizeof(orr_query)`. */
    uint32_t kind;   /**< An #orr_view_kind or an #orr_inspection_kind. */
    orr_id target;   /**< What to look at. */
    orr_id origin;   /**< Where to look from. */
    uint32_t item;   /**< An entry of the rules, such as a good, numbered from 1. */
    uint32_t option; /**< A choice. */
    int64_t amount;  /**< A count. */
    double value;    /**< A measure. */
    double left;     /**< The area's west edge on the map. With all four at 0, it is everything. */
    double top;      /**< Its north edge. */
    double right;    /**< Its east edge. */
    double bottom;   /**< Its south edge. */
} orr_query;

/** The caller's array for a table. Rows that don't fit are counted and left out, which is no
 * failure. Each row is cut, or padded with zeros, to the stride. This struct never grows. */
typedef struct orr_rows {
    uint64_t stride;   /**< In: the `sizeof` of one row. */
    uint64_t capacity; /**< In: the rows that fit, or 0 to ask for `total` alone. */
    uint64_t count;    /**< Out: the rows written. */
    uint64_t total;    /**< Out: the rows there are. */
    void *data;        /**< In: the array. */
} orr_rows;

/** Initialises an #orr_rows for an array. */
#define ORR_ROWS(array)                                                                            \
    { sizeof *(array), sizeof(array) / sizeof *(array), 0, 0, (array) }

/** Initialises an #orr_rows for a pointer to one row. */
#define ORR_ROW(pointer)                                                                           \
    { sizeof *(pointer), 1, 0, 0, (pointer) }

/** Answers a query with what `player` knows. */
ORR_API orr_status orr_world_view(const orr_world *world, uint32_t player, const orr_query *query,
                                  orr_rows *rows, orr_error *error);

/** The time in a world. */
typedef struct orr_clock {
    uint64_t tick;             /**< The ticks run. */
    uint32_t ticks_per_second; /**< The ticks in a second of game time. */
    uint32_t ticks_per_day;    /**< The ticks in a game day. */
    uint64_t last_event;       /**< The `sequence` of the player's latest event, or 0. */
} orr_clock;

/** What everybody knows of a player. */
typedef struct orr_player {
    uint32_t player;          /**< Their number. */
    uint32_t reserved;        /**< 0. */
    char name[ORR_NAME_SIZE]; /**< Their display name. */
    uint32_t shape;           /**< The #orr_shape of their ships. */
    uint32_t hue;             /**< Their colour, in degrees from red: 0 to 359. */
} orr_player;

/** The kinds of named content in a ruleset. Rows and commands refer to an entry by its number. */
enum orr_catalog {
    ORR_CATALOG_GOODS = 1,                /**< What markets trade. */
    ORR_CATALOG_TRADER_GROUPS = 2,        /**< Kinds of trader. */
    ORR_CATALOG_ARCHETYPES = 3,           /**< Types of system. */
    ORR_CATALOG_STAR_CLASSES = 4,         /**< Classes of star. */
    ORR_CATALOG_PLANET_CLASSES = 5,       /**< Classes of planet. */
    ORR_CATALOG_FACTIONS = 6,             /**< Powers that own systems and ports. */
    ORR_CATALOG_MODULES = 7,              /**< What fits a ship's slots. */
    ORR_CATALOG_SHIP_TEMPLATES = 8,       /**< Classes of ship. */
    ORR_CATALOG_TAGS = 9,                 /**< What doctrines judge ships by. */
    ORR_CATALOG_RESEARCH = 10,            /**< Nodes of the research tree. */
    ORR_CATALOG_RESEARCH_CATEGORIES = 11, /**< Branches of the research tree. */
    ORR_CATALOG_BUILDS = 12,              /**< What can be built. */
    ORR_CATALOG_CAPABILITIES = 13,        /**< Flags that research and builds can give. */
    ORR_CATALOG_OBJECTIVES = 14,          /**< What players set out to do. */
    ORR_CATALOG_DOCTRINES = 15,           /**< How packs of warships behave. */
    ORR_CATALOG_STAGES = 16,              /**< The stages of a gate's assembly. */
    ORR_CATALOG_ENEMIES = 17,             /**< What defends a derelict. */
    ORR_CATALOG_UPGRADES = 18             /**< What a boarding drone can gain. */
};

/** One entry of a catalog. orr_rules_dump() gives the rest of it, `meta` included. */
typedef struct orr_content {
    uint32_t item;             /**< Its number, from 1. */
    uint32_t reserved;         /**< 0. */
    char key[ORR_NAME_SIZE];   /**< Its key in the rules, which JSON-RPC calls it by. */
    char label[ORR_NAME_SIZE]; /**< Its display name. */
} orr_content;

#endif
