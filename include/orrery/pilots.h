/** @file
 * Scripted pilots, to use as opponents, as baselines or as an autopilot for a whole game.
 *
 * A pilot reads one player's views and gives that player's commands. It remembers nothing, so it
 * can take a ship over at any moment, and it plays the same game however the ticks are split and
 * wherever the world is saved and loaded. How it plays may improve between releases.
 *
 * @code
 * orr_pilot pilot = {.size = sizeof pilot, .kind = ORR_PILOT_AUTO, .player = 1};
 * orr_pilots_step(world, &pilot, 1, 1000000, NULL, NULL);
 * @endcode
 */
#ifndef ORRERY_PILOTS_H
#define ORRERY_PILOTS_H

#include <orrery/world.h>

/** The ways of playing. */
enum orr_pilot_kind {
    /** Does nothing. */
    ORR_PILOT_NONE = 0,
    /** Pursues the objectives, whatever they are. */
    ORR_PILOT_AUTO = 1,
    /** Visits every system. */
    ORR_PILOT_EXPLORER = 2,
    /** Makes money. */
    ORR_PILOT_MERCHANT = 3,
    /** Gives any command, sensible or not. */
    ORR_PILOT_RANDOM = 4,
    /** A merchant who heeds neither the age of a price nor the cargo on its way. */
    ORR_PILOT_NAIVE_MERCHANT = 5,
    /** Finds derelicts, and raids them. */
    ORR_PILOT_RAIDER = 6,
    /** Arms itself, and hunts the warships that it can beat. */
    ORR_PILOT_FIGHTER = 7
};

/** Who flies for a player, and a tally of what they have done. The stride of an array of them is
 * the `size` of the first. */
typedef struct orr_pilot {
    uint32_t size;     /**< In: `sizeof(orr_pilot)`. */
    uint32_t kind;     /**< In: an #orr_pilot_kind. */
    uint32_t player;   /**< In: the player, 1 unless given. */
    uint32_t finished; /**< Out: 1 while the game is over, and the pilot does nothing. */
    uint64_t seed;     /**< In: varies its choices by chance. */
    uint64_t commands; /**< Each call adds the commands that it gave. */
    uint64_t refused;  /**< Each call adds those of them that were refused. */
} orr_pilot;

/** Returns the name of an #orr_pilot_kind, or NULL past the last. The text is static. */
ORR_API const char *orr_pilot_name(uint32_t kind);

/** Runs a world as orr_world_step() does, with `count` pilots of different players, who act before
 * each tick that needs them. It ends early, with #ORR_STOP_FINISHED, once there are pilots and all
 * have finished. An event of a pilot's own command stops it after the tick that follows. A
 * refused command is counted, and is no error. The commands given before memory ran out stand. */
ORR_API orr_status orr_pilots_step(orr_world *world, orr_pilot *pilots, uint32_t count,
                                   uint64_t ticks, orr_stop *stop, orr_error *error);

/** Runs a world as orr_world_advance() does, with pilots. Time goes on after they finish. */
ORR_API orr_status orr_pilots_advance(orr_world *world, orr_pilot *pilots, uint32_t count,
                                      double seconds, double speed, orr_frame *frame,
                                      orr_error *error);

#endif
