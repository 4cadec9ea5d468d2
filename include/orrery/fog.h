/** @file
 * What a player's ships see now, and what the player remembers of what they saw.
 */
#ifndef ORRERY_FOG_H
#define ORRERY_FOG_H

#include <orrery/base.h>

/** What a blip is. */
enum orr_blip_kind {
    ORR_BLIP_TRADER = 1,  /**< A trader, which its transponder shows anywhere in the system. */
    ORR_BLIP_PLAYER = 2,  /**< Another player's ship. */
    ORR_BLIP_WARSHIP = 3, /**< A warship that no player owns. */
    ORR_BLIP_STATION = 4, /**< A station, as last known. */
    ORR_BLIP_HAZARD = 5   /**< A black hole, as last known. It has the id of its system. */
};

/** How long ago a blip was seen. The bounds are the rules' `fog.ages`. */
enum orr_blip_age {
    ORR_AGE_LIVE = 1,    /**< It is in sight. */
    ORR_AGE_RECENT = 2,  /**< Under a minute. */
    ORR_AGE_MINUTES = 3, /**< Under an hour. */
    ORR_AGE_HOURS = 4,   /**< Under 24 hours. */
    ORR_AGE_STALE = 5    /**< Longer. */
};

/** What a scan showed, as flags. The fields of a tier that it didn't show are 0. */
enum orr_scan_tier {
    ORR_SCAN_IDENTITY = 1, /**< Faction, names and class. Without it the texts read "unknown". */
    ORR_SCAN_HOLD = 2,     /**< `cargo` and `minerals`, and #ORR_VIEW_SCANNED_CARGO. */
    ORR_SCAN_BATTLE = 4    /**< The stats, and #ORR_VIEW_SCANNED_MODULES. */
};

/** Something as a player's scanners show it, or last showed it. */
typedef struct orr_blip {
    orr_id id;            /**< The ship, trader or object. */
    orr_id system;        /**< Where it was seen. */
    uint64_t tick;        /**< When. */
    uint32_t kind;        /**< An #orr_blip_kind. */
    uint32_t age;         /**< An #orr_blip_age. */
    double strength;      /**< How strongly to draw it: 1 in sight, and fading once it is lost. */
    double x;             /**< Its distance east of the system's centre. */
    double y;             /**< Its distance south. */
    double vx;            /**< Its speed east, in px a second. */
    double vy;            /**< Its speed south. */
    double heading;       /**< Where its nose points, in radians from east to south. */
    uint32_t shown;       /**< #orr_scan_tier flags. */
    uint32_t player;      /**< The number of the player who owns it, or 0. */
    uint32_t faction;     /**< An entry of #ORR_CATALOG_FACTIONS, or 0. */
    uint32_t model;       /**< An entry of #ORR_CATALOG_SHIP_TEMPLATES, or 0. */
    uint32_t doctrine;    /**< For a warship, an entry of #ORR_CATALOG_DOCTRINES, or 0. */
    uint32_t reserved;    /**< 0. */
    int64_t cargo;        /**< The units of all goods in its hold. */
    int64_t minerals;     /**< The minerals that it holds. */
    double hull;          /**< What is left of its hull. */
    double max_hull;      /**< Its hull when whole. */
    double armour;        /**< What is left of its armour. */
    double max_armour;    /**< Its armour when whole. */
    double shields;       /**< What is left of its shields. */
    double max_shields;   /**< Its shields when full. */
    double max_capacitor; /**< Its capacitor when full. */
    double thrust;        /**< In px a second squared. */
    double speed;         /**< Its top speed without boost, in px a second. */
    double scanner_range; /**< How far it sees, in px. */
    char name[ORR_NAME_SIZE];       /**< Its display name. */
    char pilot[ORR_NAME_SIZE];      /**< Its pilot's, or its owner's. */
    char ship_class[ORR_NAME_SIZE]; /**< The label of its template, or of a trader's group. */
} orr_blip;

/** How brightly to draw a system on the map. */
typedef struct orr_system_light {
    orr_id system;     /**< The system. */
    double brightness; /**< 1 if it is watched, and otherwise the rules' `fog.unwatched`. */
    uint32_t ships;    /**< How many of the player's ships are in it. */
    uint32_t reserved; /**< 0. */
} orr_system_light;

/** How brightly to draw a lane. */
typedef struct orr_lane_light {
    orr_id lane;       /**< The lane. */
    double brightness; /**< That of its brighter end. */
} orr_lane_light;

#endif
