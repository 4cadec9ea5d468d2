/** @file
 * What a player knows of traders. One that nobody watches is a cloud: the exact posterior of where
 * it is, given what the player has seen, not seen, read in ledgers and not yet heard.
 */
#ifndef ORRERY_CLOUDS_H
#define ORRERY_CLOUDS_H

#include <orrery/economy.h>

/** Where a trader really is. */
typedef struct orr_trader_place {
    orr_id trader;   /**< The trader. */
    orr_id from;     /**< The port or gate that it is flying from, or is at. */
    orr_id to;       /**< The one that it is flying to, or is at. */
    double progress; /**< How far along that it is, in [0, 1). */
    uint32_t trip;   /**< The trips that it has finished. */
    uint32_t state;  /**< An #orr_trader_state. */
} orr_trader_place;

/** A trader in the player's system. */
typedef struct orr_sighting {
    orr_id trader;             /**< The trader. */
    orr_id from;               /**< The port or gate that it is flying from, or is at. */
    orr_id to;                 /**< The one that it is flying to, or is at. */
    double progress;           /**< How far along that it is, in [0, 1). */
    uint32_t trip;             /**< The trips that it has finished. */
    uint32_t state;            /**< #ORR_TRADER_FLYING or #ORR_TRADER_DOCKED. */
    double x;                  /**< Its distance east of the system's centre. */
    double y;                  /**< Its distance south. */
    double vx;                 /**< Its speed east, in px a second, to move it by between ticks. */
    double vy;                 /**< Its speed south. */
    uint32_t group;            /**< An entry of #ORR_CATALOG_TRADER_GROUPS. */
    uint32_t faction;          /**< An entry of #ORR_CATALOG_FACTIONS, or 0. */
    char name[ORR_NAME_SIZE];  /**< The ship's display name. */
    char pilot[ORR_NAME_SIZE]; /**< Its pilot's. */
} orr_sighting;

/** A trader that the player follows, with the latest plan that they know of. */
typedef struct orr_contact {
    orr_id trader;             /**< The trader. */
    orr_id origin;             /**< The port where it filed that plan. */
    orr_id origin_system;      /**< That port's system. */
    orr_id destination;        /**< The port that it was bound for. */
    orr_id destination_system; /**< That port's system. */
    uint64_t filed;            /**< The tick at which it filed. */
    int64_t amount;            /**< The units that it loaded. */
    uint32_t trip;             /**< The trips that it had finished by then. */
    uint32_t good;             /**< The entry of #ORR_CATALOG_GOODS that it loaded, or 0. */
    uint32_t group;            /**< An entry of #ORR_CATALOG_TRADER_GROUPS. */
    uint32_t faction;          /**< An entry of #ORR_CATALOG_FACTIONS, or 0. */
    char name[ORR_NAME_SIZE];  /**< The ship's display name. */
    char pilot[ORR_NAME_SIZE]; /**< Its pilot's. */
} orr_contact;

/** One part of a cloud. A cloud's parts are consecutive rows, never overlap, and sum to 1. */
typedef struct orr_cloud_part {
    orr_id trader;  /**< The trader. */
    uint32_t trip;  /**< The trip that the cloud is of. */
    uint32_t state; /**< An #orr_trader_state. */
    orr_id from;    /**< The port or gate that it would be flying from, or be at; 0 for a wreck. */
    orr_id to;      /**< The one that it would be flying to, or be at. */
    double start;   /**< The least that it would have covered of the way. */
    double end;     /**< The most. */
    double mass;    /**< The chance that this is so. */
} orr_cloud_part;

/** A part of a cloud as a stretch on the galaxy map. Wrecks and lost tracks have none. */
typedef struct orr_smear {
    orr_id trader; /**< The trader. */
    orr_id lane;   /**< The lane that the stretch lies along, or 0 for a spot at one star. */
    orr_id from;   /**< The system that it runs from. */
    orr_id to;     /**< The system that it runs toward. */
    double start;  /**< Where it starts, as a fraction of the way between those stars. */
    double end;    /**< Where it ends. */
    double x;      /**< Its middle's distance east on the map. */
    double y;      /**< Its distance south. */
    double mass;   /**< The chance that the trader is there. */
} orr_smear;

/** What a node of a plan's branch tree stands for. */
enum orr_branch_kind {
    ORR_BRANCH_ROUTE = 1,      /**< One of the plan's routes is taken. */
    ORR_BRANCH_EARLY = 2,      /**< A leg takes a step less than planned. */
    ORR_BRANCH_ON_TIME = 3,    /**< A leg goes to plan. */
    ORR_BRANCH_LATE = 4,       /**< A leg takes a step more. */
    ORR_BRANCH_DESTROYED = 5,  /**< The ship is destroyed in a lane. */
    ORR_BRANCH_CARGO_LOST = 6, /**< It loses its cargo in a lane. */
    ORR_BRANCH_DELAYED = 7,    /**< It is delayed in a lane. */
    ORR_BRANCH_SAFE = 8        /**< It crosses a lane safely. */
};

/** A node of a plan's branch tree. Its chances are those of the whole path from the root to it. */
typedef struct orr_branch {
    uint64_t node;      /**< Its number, by which to ask for its children. */
    orr_id from;        /**< The port or gate where its route, leg or lane begins. */
    orr_id to;          /**< Where that ends. */
    uint64_t tick;      /**< When the leg or lane ends, or when the ship sets out on the route. */
    double prior;       /**< Its chance when the plan was filed. */
    double posterior;   /**< Its chance given what the player knows. */
    uint32_t kind;      /**< An #orr_branch_kind. */
    uint32_t lanes;     /**< The lanes on its route. */
    uint32_t leaf;      /**< 1 if the trip ends with it. */
    uint32_t reserved;  /**< 0. */
    orr_id from_system; /**< The system that `from` is in. */
    orr_id to_system;   /**< The system that `to` is in. */
} orr_branch;

/** A delivery that the player knows to be on its way. */
typedef struct orr_pending {
    orr_id trader;  /**< Who carries it. */
    orr_id port;    /**< Where to. */
    orr_id system;  /**< That port's system. */
    uint64_t filed; /**< The tick of its plan. Bulletins from later ticks allow for it already. */
    uint64_t earliest;  /**< The first tick at which it may still come. */
    uint64_t latest;    /**< The last. */
    double probability; /**< The chance that it is still to be delivered. */
    uint32_t trip;      /**< The trader's trip. */
    uint32_t good;      /**< An entry of #ORR_CATALOG_GOODS. */
    int64_t amount;     /**< The units. */
} orr_pending;

/** The chance that a known trader comes out of a gate, or docks, at one tick. */
typedef struct orr_expected_arrival {
    orr_id trader;      /**< The trader. */
    orr_id object;      /**< The gate or the port. */
    uint64_t tick;      /**< When. */
    double probability; /**< The chance of that. */
    uint32_t trip;      /**< The trader's trip. */
    uint32_t reserved;  /**< 0. */
} orr_expected_arrival;

#endif
