/** @file
 * The rows that describe folds and moving bodies.
 */
#ifndef ORRERY_SPACE_H
#define ORRERY_SPACE_H

#include <orrery/base.h>

/** A moon or an asteroid cluster, and the circle that it goes round. */
typedef struct orr_orbit {
    orr_id object;     /**< The cluster, or the moon's planet. */
    double x;          /**< Its distance east of the system's centre, in px. */
    double y;          /**< Its distance south. */
    double space_x;    /**< Its px east in the space that all systems share. */
    double space_y;    /**< Its px south there. */
    double radius;     /**< Its own radius. */
    double centre_x;   /**< How far east the centre of its circle is. */
    double centre_y;   /**< How far south. */
    double distance;   /**< The radius of its circle. */
    double angle;      /**< Its bearing from that centre, in radians from east to south. */
    double turn;       /**< What the angle gains in a tick. */
    uint64_t period;   /**< The ticks that it takes to go round. */
    uint32_t moon;     /**< Its number among its planet's moons, from 1, or 0 for a cluster. */
    uint32_t reserved; /**< 0. */
} orr_orbit;

/** A ship's fold drive. A fold that is under way shows in #orr_ship. */
typedef struct orr_fold_drive {
    orr_id ship;           /**< The ship. */
    double range;          /**< How far it reaches from star to star, in units of the map. */
    double energy;         /**< What a fold takes from the capacitor. */
    double capacitor;      /**< What the capacitor holds now. */
    uint64_t charge_ticks; /**< How long it charges. */
    uint64_t fall_ticks;   /**< How long falling in takes, and again coming out. */
    uint32_t built;        /**< 1 if the ship has the drive. */
    uint32_t ready;        /**< 1 if it can fold now. */
    uint32_t build;    /**< The first entry of #ORR_CATALOG_BUILDS that gives the drive, or 0. */
    uint32_t reserved; /**< 0. */
} orr_fold_drive;

/** A star that is in range of a fold. */
typedef struct orr_fold_target {
    orr_id system;     /**< The system. */
    double distance;   /**< From the ship's star, in units of the map. */
    uint32_t visited;  /**< 1 if the player has been there. */
    uint32_t reserved; /**< 0. */
} orr_fold_target;

/** Where a player's ship lately folded. */
typedef struct orr_recent_fold {
    double x;          /**< Its distance east of the system's centre. */
    double y;          /**< Its distance south. */
    uint64_t tick;     /**< When. */
    uint32_t arrival;  /**< 1 if the ship came out there, and 0 if it fell in. */
    uint32_t reserved; /**< 0. */
} orr_recent_fold;

#endif
