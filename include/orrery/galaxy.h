/** @file
 * The rows that describe a galaxy. Map positions are in units of the least distance between two
 * stars, and positions inside a system are in px from its centre. The y axis points south.
 */
#ifndef ORRERY_GALAXY_H
#define ORRERY_GALAXY_H

#include <orrery/base.h>

/** A galaxy as a whole. */
typedef struct orr_galaxy {
    orr_id home;              /**< The system where players start. */
    uint32_t systems;         /**< The number of systems. */
    uint32_t lanes;           /**< The number of lanes. */
    double width;             /**< The field's extent from west to east. */
    double height;            /**< Its extent from north to south. */
    double min_spacing;       /**< No two stars are nearer than this. */
    double scale;             /**< The px in one unit of the map. */
    char name[ORR_NAME_SIZE]; /**< Its display name. */
} orr_galaxy;

/** Thirds of the field, by distance from home. */
enum orr_zone {
    ORR_ZONE_NEAR = 1,   /**< The third around home. */
    ORR_ZONE_MIDDLE = 2, /**< The third between. */
    ORR_ZONE_FAR = 3     /**< The farthest third. */
};

/** A system as a map draws it: cheap enough to read a million of. */
typedef struct orr_star {
    orr_id id;        /**< The system. */
    double x;         /**< Its distance east on the map. */
    double y;         /**< Its distance south. */
    double d;         /**< How remote it is, from 0 at the home corner to 1. */
    uint32_t type;    /**< An entry of #ORR_CATALOG_ARCHETYPES. */
    uint32_t zone;    /**< An #orr_zone. */
    uint32_t faction; /**< The entry of #ORR_CATALOG_FACTIONS whose territory it is in, or 0. */
    uint32_t barren;  /**< 1 for a dead end with no planet or station. */
} orr_star;

/** The full report on a system. */
typedef struct orr_system {
    orr_id id;                /**< The system. */
    double x;                 /**< Its distance east on the map. */
    double y;                 /**< Its distance south. */
    double d;                 /**< How remote it is, from 0 at the home corner to 1. */
    uint32_t type;            /**< An entry of #ORR_CATALOG_ARCHETYPES. */
    uint32_t zone;            /**< An #orr_zone. */
    uint32_t faction;         /**< An entry of #ORR_CATALOG_FACTIONS, or 0 if it is unclaimed. */
    uint32_t barren;          /**< 1 for a dead end with no planet or station. */
    uint32_t territory;       /**< The faction whose capital is nearest, claimed or not. */
    uint32_t contested;       /**< 1 on a border between factions. */
    uint32_t rival;           /**< The faction across that border, or 0. */
    uint32_t star_class;      /**< An entry of #ORR_CATALOG_STAR_CLASSES. */
    uint32_t star_color;      /**< That class's colour, as 0xRRGGBB. */
    uint32_t stars;           /**< The number of stars: 1, 2 or 4. */
    uint32_t nebula;          /**< The hue of its nebula, from 1 to 8, or 0 for none. */
    uint32_t nebula_color;    /**< That hue, as 0xRRGGBB. */
    uint32_t color;           /**< Its type's colour, as 0xRRGGBB. */
    uint32_t gates;           /**< The number of gates. */
    double pulse;             /**< Its type's pulse, in beats a second. */
    double hazard;            /**< How hostile its type is, from 0 to 1. */
    double faction_strength;  /**< Its faction's hold on it, from 0 to 1. */
    double space_x;           /**< Its centre's px east in the space that all systems share. */
    double space_y;           /**< Its px south there. */
    double horizon;           /**< The radius of its black hole, or 0. */
    double well;              /**< The radius within which that slows ships, or 0. */
    int64_t population;       /**< The people in all its settlements. */
    char name[ORR_NAME_SIZE]; /**< Its display name. */
} orr_system;

/** What a lane is closed to. */
enum orr_lane_closure {
    ORR_CLOSED_TO_SHIPS = 1, /**< No new trip uses it. */
    ORR_CLOSED_TO_NEWS = 2   /**< No news crosses it. */
};

/** A two-way lane between two systems. */
typedef struct orr_lane {
    orr_id id;         /**< The lane. */
    orr_id a;          /**< The end with the lower id. */
    orr_id b;          /**< The other end. */
    double danger;     /**< From 0 to 1. */
    uint32_t loop;     /**< 1 if the spanning tree does without it. */
    uint32_t closures; /**< Any of #orr_lane_closure. A dead gate closes it to ships. */
    uint32_t gate_a;   /**< The #orr_gate_state of its end in `a`. */
    uint32_t gate_b;   /**< That of its end in `b`. */
} orr_lane;

/** What a route makes least. */
enum orr_route_goal {
    ORR_ROUTE_FEWEST_JUMPS = 0, /**< The number of lanes. */
    ORR_ROUTE_FASTEST = 1,      /**< The time in lanes and between gates. */
    ORR_ROUTE_SAFEST = 2        /**< The sum of the lanes' dangers. */
};

/** One system on a route. */
typedef struct orr_hop {
    orr_id system;  /**< The system. */
    orr_id lane;    /**< The lane that leads into it, or 0 at the start. */
    double seconds; /**< The time from the start. */
    double danger;  /**< The sum of dangers from the start. */
} orr_hop;

/** A faction. */
typedef struct orr_faction {
    uint32_t faction; /**< Its entry of #ORR_CATALOG_FACTIONS. */
    uint32_t color;   /**< Its colour, as 0xRRGGBB. */
    orr_id capital;   /**< Its capital system, or 0 if the galaxy is too small to give it one. */
} orr_faction;

/** The kinds of thing in a system. */
enum orr_object_kind {
    ORR_OBJECT_HOME = 1,      /**< The home world. */
    ORR_OBJECT_PLANET = 2,    /**< Any other planet. */
    ORR_OBJECT_STATION = 3,   /**< A deep-space station or a waypoint. */
    ORR_OBJECT_GATE = 4,      /**< One end of a lane. */
    ORR_OBJECT_ASTEROIDS = 5, /**< An asteroid cluster. */
    ORR_OBJECT_DERELICT = 6   /**< A wreck that can be docked at and raided. It is no NAV point. */
};

/** Who lives on a planet or station. All but the first and last have a market. */
enum orr_settlement {
    ORR_SETTLEMENT_NONE = 0,           /**< Nobody. */
    ORR_SETTLEMENT_COLONY = 1,         /**< A colony on a habitable world. */
    ORR_SETTLEMENT_CLOUD_BASE = 2,     /**< A base in a gas giant's clouds. */
    ORR_SETTLEMENT_MINING_STATION = 3, /**< A mine on any other planet. */
    ORR_SETTLEMENT_DEEP_SPACE = 4,     /**< A deep-space station. */
    ORR_SETTLEMENT_WAYPOINT = 5        /**< A station with no market. */
};

/** A planet, station, gate, asteroid cluster or derelict. */
typedef struct orr_object {
    orr_id id;             /**< The object. */
    orr_id system;         /**< The system it is in. */
    orr_id to;             /**< For a gate, the system it leads to. */
    orr_id lane;           /**< For a gate, its lane. */
    orr_id anchor;         /**< The object that it is placed by, or 0. */
    double x;              /**< Its distance east of the system's centre. */
    double y;              /**< Its distance south. */
    double space_x;        /**< Its px east in the space that all systems share. */
    double space_y;        /**< Its px south there. */
    double radius;         /**< Its radius. */
    double facing;         /**< For a gate, the map bearing of `to`: radians from east to south. */
    int64_t population;    /**< The people who live there. */
    uint32_t kind;         /**< An #orr_object_kind. */
    uint32_t planet_class; /**< An entry of #ORR_CATALOG_PLANET_CLASSES, or 0. */
    uint32_t habitable;    /**< 1 if a planet is fit for a colony. */
    uint32_t settlement;   /**< An #orr_settlement. */
    uint32_t port;         /**< 1 if it has a market. */
    uint32_t owner;        /**< An entry of #ORR_CATALOG_FACTIONS, or 0. */
    uint32_t moons;        /**< A planet's number of moons. */
    uint32_t belt;         /**< 1 if a planet has a belt. */
    uint32_t face;         /**< Which picture of its class to draw a planet with, from 0. */
    uint32_t reserved;     /**< 0. */
    char name[ORR_NAME_SIZE]; /**< Its display name. */
} orr_object;

/** Figures for comparing galaxies. */
typedef struct orr_galaxy_stats {
    uint64_t hash;          /**< A hash of the stars and lanes. */
    uint32_t systems;       /**< The number of systems. */
    uint32_t lanes;         /**< The number of lanes. */
    uint32_t loops;         /**< The lanes beyond the spanning tree. */
    uint32_t dead_ends;     /**< The systems with one gate. */
    uint32_t barren;        /**< The barren systems. */
    uint32_t longest_route; /**< The jumps from home to the farthest system, were all lanes open. */
    double mean_danger;     /**< The mean danger of the lanes, as generated. */
} orr_galaxy_stats;

/** How many systems are of one type. */
typedef struct orr_type_count {
    uint32_t type;    /**< An entry of #ORR_CATALOG_ARCHETYPES. */
    uint32_t systems; /**< The number of them. */
} orr_type_count;

#endif
