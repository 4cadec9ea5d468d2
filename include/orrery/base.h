/** @file
 * What every other header builds on: ids, statuses, errors, the allocator and versions.
 *
 * These hold for the whole API:
 * - A call that can fail returns an #orr_status and takes an optional #orr_error last. A call that
 *   fails changes nothing, unless it says otherwise. Any other call gives 0 for a NULL handle.
 * - A struct that the caller fills starts with `size`, set to its `sizeof`. A field left at zero
 *   takes its default, and a `reserved` one must be zero. An unknown flag or kind is refused.
 * - Later releases append fields to structs and add values to enums, so give a `switch` a default.
 *   A struct that has no pointer is laid out alike on every platform.
 * - Results are copied into the caller's memory. Pass a capacity of 0 to ask how much is needed.
 *   `needed` is optional.
 * - Nothing that a call is pointed to is kept, but for an allocator's and a hook's context.
 * - Text is UTF-8 and ends in a NUL.
 * - A time is in ticks if it is an integer, and in seconds if it is a double. Lengths in a system
 *   are in px. The y axis points south, and angles are in radians from east to south.
 * - Players and the entries of catalogs are numbered from 1, which leaves 0 for none.
 */
#ifndef ORRERY_BASE_H
#define ORRERY_BASE_H

#include <stdint.h>

/** @cond */
#if defined(_WIN32) && defined(ORR_BUILDING_DLL)
#define ORR_EXPORT __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define ORR_EXPORT __attribute__((visibility("default")))
#else
#define ORR_EXPORT
#endif
#ifdef __cplusplus
#define ORR_API extern "C" ORR_EXPORT
#else
#define ORR_API ORR_EXPORT
#endif
/** @endcond */

/** Names a system, lane, object or trader. It is below 2^53, is 0 for none, and survives saving,
 * loading and cloning. Systems are numbered from 1 up to their count. */
typedef uint64_t orr_id;

/** The outcome of a call: one of #orr_status_code. */
typedef int32_t orr_status;

/** Why a call failed. */
enum orr_status_code {
    /* Any call */
    ORR_OK = 0,               /**< It didn't. */
    ORR_INVALID_ARGUMENT = 1, /**< An argument is missing, malformed or out of range. */
    ORR_OUT_OF_MEMORY = 2,    /**< An allocation failed. */
    ORR_LIMIT_EXCEEDED = 3,   /**< The input or its result is past a documented limit. */
    ORR_BUFFER_TOO_SMALL = 4, /**< The result doesn't fit. The size it needs was reported. */
    ORR_BAD_RULES = 5,        /**< The ruleset is not valid. */
    ORR_BAD_SAVE = 6,         /**< The blob is damaged, or is not a save. */
    ORR_UNSUPPORTED = 7,      /**< It needs a later release of the library. */
    ORR_CANCELLED = 8,        /**< The progress hook asked to stop. */
    ORR_NOT_FOUND = 9,        /**< No such id or key exists, as far as the caller may know. */
    ORR_NO_SUCH_PLAYER = 10,  /**< The world has no player of that number. */
    ORR_MODULE_OFF = 11,      /**< The rules switch off the module that this needs. */
    ORR_NO_ROUTE = 12,        /**< No open lanes join the two systems. */
    ORR_FORBIDDEN = 13,       /**< Only the host, or another player, may do that. */
    ORR_BAD_JOURNAL = 14,     /**< The text is damaged, or is not a journal. */
    ORR_DIVERGED = 15,        /**< A replay differs from what its journal recorded. */
    ORR_BAD_PROFILE = 16,     /**< The blob is damaged, or is not a profile. */

    /* Flight */
    ORR_SHIP_LOST = 20,           /**< The ship has been destroyed. */
    ORR_IN_LANE = 21,             /**< The ship is crossing a lane. */
    ORR_NOT_DOCKED = 22,          /**< The ship must be docked for that. */
    ORR_WRONG_TARGET = 23,        /**< That can't be done with an object of that kind. */
    ORR_OUTSIDE_TETHERS = 24,     /**< The object lies beyond the player's tethers. */
    ORR_UNREACHABLE = 25,         /**< No way leads there from where the ship is. */
    ORR_BUSY_MINING = 26,         /**< The ship must stop mining first. */
    ORR_HOLD_FULL = 27,           /**< The hold has too little room. */
    ORR_NO_KEY = 28,              /**< The player lacks the gate's key. */
    ORR_LANE_CLOSED = 29,         /**< The lane is closed to ships. */
    ORR_NOT_ENOUGH_CREDITS = 30,  /**< The player has too few credits. */
    ORR_NOT_ENOUGH_CARGO = 31,    /**< The ship holds too little of that good. */
    ORR_NOT_ENOUGH_MINERALS = 32, /**< The ship holds too few minerals. */
    ORR_SHIP_INTACT = 33,         /**< The ship has not been destroyed. */
    ORR_UNDISCOVERED = 34,        /**< The gate that the route takes has yet to be found. */
    ORR_OTHER_SYSTEM = 35,        /**< The object is in another system than the ship. */

    /* Research, builds and routes */
    ORR_ALREADY_DONE = 40,     /**< It is already known, built or complete. */
    ORR_RESEARCH_BUSY = 41,    /**< A research project is under way. */
    ORR_NOT_RESEARCHING = 42,  /**< No research project is under way. */
    ORR_NEEDS_RESEARCH = 43,   /**< Research that it requires isn't done. */
    ORR_NEEDS_NAV_POINTS = 44, /**< Some NAV points of the system are undiscovered. */
    ORR_NOT_VISITED = 45,      /**< The player hasn't been in that system. */
    ORR_BUILD_BUSY = 46,       /**< A build is under way. */
    ORR_NOT_AT_PLANET = 47,    /**< The ship isn't docked at a planet. */
    ORR_NEEDS_TETHER = 48,     /**< The planet's tether is below the level needed. */
    ORR_NO_DESTINATION = 49,   /**< No destination is set. */
    ORR_ALREADY_THERE = 50,    /**< The ship is in that system. */

    /* Trade */
    ORR_NO_MARKET = 60,    /**< The ship is docked at a place that is no port. */
    ORR_OUT_OF_STOCK = 61, /**< The port has too little of the good. */
    ORR_CREDITS_FULL = 62, /**< The player's credits would pass 2^53 - 1. */
    ORR_UNWELCOME = 63,    /**< The player's standing with the port is too low to dock. */

    /* Folds */
    ORR_NO_FOLD_DRIVE = 70,     /**< The player has yet to build the fold drive. */
    ORR_BEYOND_FOLD_RANGE = 71, /**< The star is too far for a fold. */
    ORR_CAPACITOR_LOW = 72,     /**< The capacitor holds too little. */
    ORR_FOLDING = 73,           /**< The ship is in a fold, with its controls locked. */

    /* Gates */
    ORR_GATE_BROKEN = 80,      /**< The gate needs ore. */
    ORR_GATE_DORMANT = 81,     /**< The gate needs a handshake. */
    ORR_FAR_GATE_BROKEN = 82,  /**< The gate at the lane's far end needs ore. */
    ORR_FAR_GATE_DORMANT = 83, /**< The gate at the lane's far end needs a handshake. */

    /* Fleets */
    ORR_FLEET_FULL = 90,   /**< The player has as many ships as the rules allow. */
    ORR_NOT_FOR_SALE = 91, /**< No port sells that ship or module. */
    ORR_NO_SLOT = 92,      /**< All the ship's slots are taken. */
    ORR_NOT_FITTED = 93,   /**< The ship has no such module. */

    /* Combat and scans */
    ORR_UNARMED = 100,          /**< The ship has no weapon. */
    ORR_SHELTERED = 101,        /**< The ship or its target is docked or in a fold. */
    ORR_ENGINES_DISABLED = 102, /**< The ship's engines are out of action. */
    ORR_NO_SCANNER = 103,       /**< The ship lacks that kind of scanner. */
    ORR_BEYOND_SCANNER = 104,   /**< The target is too far for the ship's own scanner. */
    ORR_NO_DEMAND = 105,        /**< Nobody is demanding the ship's cargo. */
    ORR_NOBODY_PRESENT = 106,   /**< No player has a ship in that system. */
    ORR_NOT_SCANNED = 107,      /**< No scanner that shows that has read the ship. */

    /* Raids */
    ORR_NOT_RAIDING = 120,       /**< No raid is under way. */
    ORR_RAIDING = 121,           /**< The ship waits for its drone. */
    ORR_NOT_READY = 122,         /**< The drone's dash or ability is cooling down. */
    ORR_STAGGERED = 123,         /**< The drone is reeling from a hit. */
    ORR_NO_REPAIR_KIT = 124,     /**< The drone has no repair kit. */
    ORR_NOT_OFFERED = 125,       /**< No such card or deal is on offer. */
    ORR_MUST_CHOOSE = 126,       /**< A free offer can't be declined. */
    ORR_NOT_ENOUGH_SHARDS = 127, /**< The profile has too few shards. */

    /* The workshop and the master switch */
    ORR_NEEDS_ASSEMBLY = 140,    /**< The gate has its ore, and must pass its test. */
    ORR_NOT_AT_GATE = 141,       /**< The ship is too far from the gate to work on it. */
    ORR_NOT_AT_SWITCH = 142,     /**< The ship isn't docked where the master switch is. */
    ORR_SWITCH_UNARMED = 143,    /**< Some of the master switch's gates don't work. */
    ORR_SWITCH_NOT_THROWN = 144, /**< The master switch has not been thrown. */
    ORR_SWITCH_COOLING = 145,    /**< The master switch was thrown too lately to be reset. */
    ORR_SWITCH_HELD = 146,       /**< Another ship holds the master switch. */
    ORR_SWITCH_NOT_HELD = 147,   /**< The ship doesn't hold the master switch. */

    /* Servers */
    ORR_TOO_FREQUENT = 150 /**< A server has had too many such messages of late. */
};

/** Sizes of the text fields in results, the closing NUL included. */
enum orr_text_size {
    ORR_NAME_SIZE = 64,         /**< A name, a label or a content key. */
    ORR_DESCRIPTION_SIZE = 256, /**< A description, or what a ship says. */
    ORR_MESSAGE_SIZE = 508      /**< An error message. */
};

/** The cause of a failure. A call writes it only when it fails. This struct never grows. */
typedef struct orr_error {
    orr_status status;              /**< What the call returned. */
    char message[ORR_MESSAGE_SIZE]; /**< One line for people, which may change between releases. */
} orr_error;

/** The host's own allocator. It is called on the calling thread only. cJSON, which parses rules and
 * JSON-RPC requests, does not use it, but parses no text past 64 KiB unless it can spare as much.
 * So one that refuses past a budget caps what any input can take. It must outlive whatever it was
 * given to, and all clones and copies of that. */
typedef struct orr_allocator {
    uint32_t size;     /**< `sizeof(orr_allocator)`. */
    uint32_t reserved; /**< 0. */
    /** Returns `bytes` bytes aligned as `malloc` aligns them, or NULL. */
    void *(*allocate)(void *context, uint64_t bytes);
    /** Takes back a block from `allocate`. It is never given NULL. */
    void (*release)(void *context, void *block);
    void *context; /**< Handed to both. */
} orr_allocator;

/** Hears now and then how far a long call has come, on the calling thread. It must not call the
 * library on the same world.
 * @return 0 to go on, or anything else to end the call with #ORR_CANCELLED. */
typedef int32_t (*orr_progress_hook)(void *context, uint64_t done, uint64_t total);

/** The #ORR_VERSION_ABI of these headers. A library whose own is as high has all that they declare.
 */
#define ORR_ABI_VERSION 1

/** The things that have a version of their own. */
enum orr_version_kind {
    ORR_VERSION_ABI = 1,       /**< Goes up when names are added. None is ever removed. */
    ORR_VERSION_SAVE = 2,      /**< The format that saves are written in. */
    ORR_VERSION_GENERATOR = 3, /**< The newest galaxy generator. Older ones stay selectable. */
    ORR_VERSION_SIMULATION = 4 /**< Goes up when a fix changes outcomes. */
};

/** Returns the running library's version of one #orr_version_kind, or 0 for an unknown kind. */
ORR_API uint32_t orr_version(uint32_t kind);

/** Returns the running library's release, such as "1.2.0". The text is static. */
ORR_API const char *orr_release(void);

/** Returns a status's name, such as "not_found", or "unknown". The text is static. */
ORR_API const char *orr_status_name(orr_status status);

#endif
