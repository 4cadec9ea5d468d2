/** @file
 * What players who share a world see of each other: looks, emotes and flagships.
 */
#ifndef ORRERY_COMPANY_H
#define ORRERY_COMPANY_H

#include <orrery/base.h>

/** The outlines that a player's ships can have. None changes how a ship flies. */
enum orr_shape {
    ORR_SHAPE_DART = 0,  /**< What a player starts with. */
    ORR_SHAPE_WEDGE = 1, /**< Broad at the stern. */
    ORR_SHAPE_KITE = 2,  /**< Long in the tail. */
    ORR_SHAPE_CRAB = 3   /**< With two claws ahead. */
};

/** What a player can signal to the others. */
enum orr_emote {
    ORR_EMOTE_WAVE = 1,   /**< A greeting. */
    ORR_EMOTE_CHEER = 2,  /**< Well done. */
    ORR_EMOTE_THANKS = 3, /**< Thanks. */
    ORR_EMOTE_LAUGH = 4,  /**< That was funny. */
    ORR_EMOTE_FOLLOW = 5, /**< Follow me. */
    ORR_EMOTE_HELP = 6    /**< A call for help. */
};

/** Another player's flagship, in the system of the asker's. Its numbers are rounded to 0.01. */
typedef struct orr_companion {
    uint32_t player; /**< Its owner. */
    uint32_t docked; /**< 1 if it is docked, and else 0. */
    double x;        /**< Its distance east of the system's centre. */
    double y;        /**< Its distance south. */
    double vx;       /**< Its speed east. */
    double vy;       /**< Its speed south. */
    double heading;  /**< Where its nose points. */
} orr_companion;

#endif
