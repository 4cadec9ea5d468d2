/** @file
 * A world's life: creating, stepping, hashing, cloning, saving and loading.
 *
 * The seeds, the rules and the commands given decide a world bit for bit, however its ticks are
 * split into calls and however many threads run.
 */
#ifndef ORRERY_WORLD_H
#define ORRERY_WORLD_H

#include <orrery/rules.h>

/** A galaxy and all that happens in it. It belongs to one thread at a time. */
typedef struct orr_world orr_world;

/** Players are numbered from 1, which leaves 0 for whoever runs the world. */
enum orr_caller {
    ORR_HOST = 0 /**< The program that owns the world. */
};

/** Choices of how a world runs. None changes an outcome. */
enum orr_world_flag {
    ORR_WORLD_SCALAR = 1 /**< Use no vector instructions. */
};

/** How to make a world. Loading reads only `flags`, `threads`, `allocator` and the hook. */
typedef struct orr_world_desc {
    uint32_t size;            /**< `sizeof(orr_world_desc)`. */
    uint32_t flags;           /**< Any of #orr_world_flag. */
    uint32_t players;         /**< 1 unless given, and at most 256. They are numbered from 1. */
    uint32_t threads;         /**< The most that a step may use: 1 unless given, and at most 256. */
    uint32_t generator;       /**< The galaxy generator's version: the newest unless given. */
    uint32_t reserved;        /**< 0. */
    const char *seed;         /**< Decides the galaxy. Required: 1 to 1,024 bytes once trimmed. */
    const char *history_seed; /**< Decides luck in play: `seed` unless given. */
    const orr_rules *rules;   /**< The default ruleset unless given. */
    const orr_allocator *allocator; /**< `malloc` unless given. */
    orr_progress_hook progress;     /**< Hears of long steps and large worlds. Optional. */
    void *progress_context;         /**< Handed to `progress`. */
} orr_world_desc;

/** Makes a world at tick 0. As in cloning and loading, a failure leaves NULL in `*world`. */
ORR_API orr_status orr_world_create(const orr_world_desc *desc, orr_world **world,
                                    orr_error *error);

/** Frees a world, or NULL. */
ORR_API void orr_world_free(orr_world *world);

/** Returns a world's ruleset, which the caller lets go of with orr_rules_free(). */
ORR_API orr_rules *orr_world_rules(const orr_world *world);

/** Returns the number of ticks that a world has run. */
ORR_API uint64_t orr_world_tick(const orr_world *world);

/** Why a step ended. */
enum orr_stop_reason {
    ORR_STOP_DONE = 0,      /**< All its ticks ran. */
    ORR_STOP_EVENT = 1,     /**< An event that it waited for came. */
    ORR_STOP_CANCELLED = 2, /**< The progress hook asked to stop. The ticks run so far stand. */
    ORR_STOP_FINISHED = 3   /**< The players of all its pilots have won or lost. */
};

/** The events that end a step early, and what did end it.
 *
 * A kind of event that this release lacks is ignored, as it never comes.
 *
 * @code
 * orr_stop stop = {.size = sizeof stop, .until[ORR_EVENT_DOCKED] = 1};
 * @endcode
 */
typedef struct orr_stop {
    uint32_t size;      /**< In: `sizeof(orr_stop)`. */
    uint32_t player;    /**< In: whose events count, or 0 for everybody's. */
    uint8_t until[256]; /**< In: not 0 at each #orr_event_kind that ends the step. */
    uint64_t ticks;     /**< Out: the ticks that ran. */
    uint32_t reason;    /**< Out: an #orr_stop_reason. */
    uint32_t event;     /**< Out: the kind of the first event that stopped it. */
} orr_stop;

/** Runs `ticks` whole ticks. With a `stop`, it ends after the first tick that has such an event.
 * After #ORR_CANCELLED, the ticks run so far stand. */
ORR_API orr_status orr_world_step(orr_world *world, uint64_t ticks, orr_stop *stop,
                                  orr_error *error);

/** What a frame of real time did to a world. */
typedef struct orr_frame {
    uint32_t size;   /**< In: `sizeof(orr_frame)`. */
    uint32_t ticks;  /**< The ticks that ran. */
    double fraction; /**< How far real time is into the next tick, in [0, 1), to interpolate by. */
    double dropped;  /**< The real seconds given up after a stall, rather than caught up. */
} orr_frame;

/** Runs the ticks that `seconds` of real time are worth, and keeps the remainder for the next call.
 * `speed` is 0 to pause, or a factor up to 1,024, such as 1, 4 or 16. `frame` is optional. */
ORR_API orr_status orr_world_advance(orr_world *world, double seconds, double speed,
                                     orr_frame *frame, orr_error *error);

/** Returns a hash of everything that can affect a world's future. */
ORR_API uint64_t orr_world_state_hash(const orr_world *world);

/** Returns a hash of the truth of traders and markets alone. It is the same whatever players look
 * at and wherever they fly, until somebody acts on a market, a trader or a lane. */
ORR_API uint64_t orr_world_history_hash(const orr_world *world);

/** Makes a second world with the same state and the same future. The two share what is immutable,
 * and may run on different threads. */
ORR_API orr_status orr_world_clone(const orr_world *world, orr_world **clone, orr_error *error);

/** Gives `target` the state of `source`, for rollback and search. It allocates nothing when
 * `target` is a clone of `source` and neither has grown since. `target` keeps its allocator,
 * threads, flags and hook. */
ORR_API orr_status orr_world_copy(orr_world *target, const orr_world *source, orr_error *error);

/** Takes a world back to tick 0 on the same galaxy, with a new history seed or, for NULL, the
 * same one. Players who joined later leave, and the host's data stays. */
ORR_API orr_status orr_world_reset(orr_world *world, const char *history_seed, orr_error *error);

/** Runs `ticks` ticks of each of `count` different worlds, on up to `threads` threads, or on
 * the calling one if any world has an allocator. No progress hook is called. */
ORR_API orr_status orr_worlds_step(orr_world *const *worlds, uint32_t count, uint64_t ticks,
                                   uint32_t threads, orr_error *error);

/** Copies a world into a blob that opens on every platform and in every later release.
 * @param world The world.
 * @param buffer Where the blob goes.
 * @param capacity The bytes in `buffer`, or 0 to ask for `needed` alone.
 * @param needed Gets the size of the blob.
 * @param error Optional. */
ORR_API orr_status orr_world_save(const orr_world *world, void *buffer, uint64_t capacity,
                                  uint64_t *needed, orr_error *error);

/** Makes a world from a saved blob, or refuses all of it. `desc` is optional. */
ORR_API orr_status orr_world_load(const void *blob, uint64_t length, const orr_world_desc *desc,
                                  orr_world **world, orr_error *error);

/** What a world holds of varying length. */
enum orr_data_kind {
    ORR_DATA_SEED = 1,         /**< The trimmed seed, as text. */
    ORR_DATA_HISTORY_SEED = 2, /**< The trimmed history seed, as text. */
    ORR_DATA_HOST = 3          /**< The bytes given to orr_world_set_host_data(). */
};

/** Copies one #orr_data_kind out of a world, in the way of orr_world_save(). */
ORR_API orr_status orr_world_data(const orr_world *world, uint32_t kind, void *buffer,
                                  uint64_t capacity, uint64_t *needed, orr_error *error);

/** Keeps a copy of the host's own bytes, which are saved and cloned but never hashed or read.
 * They must be under 1 GiB. */
ORR_API orr_status orr_world_set_host_data(orr_world *world, const void *bytes, uint64_t length,
                                           orr_error *error);

#endif
