/** @file
 * The journal: a record of a world's start and of all that was done to it, from which the world can
 * be made again. It is UTF-8 text, one JSON object a line, and every later release reads it.
 *
 * @code
 * orr_journal_start(world, NULL, &error);
 * // ... and then, after any call on the world:
 * char piece[4096];
 * for (uint64_t length; (length = orr_journal_drain(world, piece, sizeof piece));)
 *     fwrite(piece, 1, length, file);
 * @endcode
 */
#ifndef ORRERY_JOURNAL_H
#define ORRERY_JOURNAL_H

#include <orrery/world.h>

/** Choices of what a journal holds. */
enum orr_journal_flag {
    /** Leaves out the hash after each command, which takes time in proportion to the world. */
    ORR_JOURNAL_SPARSE = 1
};

/** How to record. */
typedef struct orr_journal_desc {
    uint32_t size;       /**< `sizeof(orr_journal_desc)`. */
    uint32_t flags;      /**< Any of #orr_journal_flag. */
    uint64_t hash_every; /**< The ticks between state hashes: a game day unless given. */
} orr_journal_desc;

/** Starts to record a world as it is now. `desc` is optional.
 *
 * Each accepted command and intervention, each reset and each copy into the world is recorded by
 * the time that its call returns. A call that can't be recorded fails with #ORR_OUT_OF_MEMORY and
 * doesn't run. Clones, and worlds that this one is copied to, don't take the journal with them. */
ORR_API orr_status orr_journal_start(orr_world *world, const orr_journal_desc *desc,
                                     orr_error *error);

/** Ends the journal, if there is one, with the world's tick and hash. Drain it afterwards. */
ORR_API orr_status orr_journal_stop(orr_world *world, orr_error *error);

/** Moves up to `capacity` bytes of the journal out of a world, which forgets them. The journal is
 * these pieces joined, and is whole up to the present once this returns 0. It is the one call that
 * a progress hook may make on its world, so a long step needs no more memory than a short one.
 * @return The bytes put in `buffer`. No NUL follows them. */
ORR_API uint64_t orr_journal_drain(orr_world *world, void *buffer, uint64_t capacity);

/** How the text of a journal ends. */
enum orr_journal_ending {
    ORR_JOURNAL_STOPPED = 1, /**< With orr_journal_stop(). */
    ORR_JOURNAL_OPEN = 2,    /**< After a whole record, while it was still being written. */
    ORR_JOURNAL_TORN = 3     /**< In the middle of a record, which is left out. */
};

/** How far to replay a journal, and how it went. */
typedef struct orr_replay {
    uint32_t size;       /**< In: `sizeof(orr_replay)`. */
    uint32_t ending;     /**< Out: an #orr_journal_ending, or 0 if the replay didn't get there. */
    uint64_t until;      /**< In: the tick to stop at, before its commands, or 0 for the end. */
    uint64_t tick;       /**< Out: the tick reached. After #ORR_DIVERGED, the first that differs. */
    uint64_t agreed;     /**< Out: the tick of the last hash that agreed. */
    uint64_t line;       /**< Out: the last line read, from 1. */
    uint64_t length;     /**< Out: the bytes replayed. Cut a torn journal here to append to it. */
    uint64_t commands;   /**< Out: the commands and interventions carried out. */
    uint64_t hashes;     /**< Out: the hashes that agreed. */
    uint64_t expected;   /**< Out: the last hash read from the journal. */
    uint64_t actual;     /**< Out: the replayed world's hash at that point. */
    uint32_t simulation; /**< Out: the simulation version that it was recorded under. */
    uint32_t reserved;   /**< 0. */
} orr_replay;

/** Makes the world that a journal describes, and checks each of its hashes on the way. It fails
 * with #ORR_DIVERGED at the first hash that differs or command that is refused.
 * @param journal The journal.
 * @param length The bytes in `journal`.
 * @param desc Optional, and read as in loading. The progress hook hears of bytes, after each line
 * and each game day.
 * @param world Gets the world, which is not recording, or NULL on failure.
 * @param replay Optional. It is filled in on failure too.
 * @param error Optional. */
ORR_API orr_status orr_journal_replay(const void *journal, uint64_t length,
                                      const orr_world_desc *desc, orr_world **world,
                                      orr_replay *replay, orr_error *error);

#endif
