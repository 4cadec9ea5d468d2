// All that a world holds of warships and fights. It exists only where players have ships.
#ifndef ORRERY_COMBAT_COMBAT_H
#define ORRERY_COMBAT_COMBAT_H

#include "base/bracket.h"
#include "combat/pack.h"
#include "combat/shots.h"

enum { MAX_PACKS = 4096, MAX_REPORTS = 64, REPORT_WORDS = 4 };

// A system that holds a player's ship. One that a ship on a schedule has left in peace lingers
// until its next muster, so that a ship which plies a route has the tables read once in a period.
typedef struct Theatre {
    uint32_t system;
    int64_t muster_at; // when the spawn tables are next read for it

    // The rest isn't saved.
    uint32_t ships;
    uint32_t first_seat;    // see seats.h
    bool may_be_flashpoint; // it stays set after its flashpoint has gone, until a ship comes
} Theatre;

// A theatre that has warships or a fight. The others have nothing to run, and nothing to sweep.
// None of it is saved: to run it or sweep it sooner than need be changes nothing.
typedef struct Flashpoint {
    uint32_t system;
    bool near;           // a ship is where a pack might pick it
    int64_t due;         // it runs in the first tick that it can, from this one on
    int64_t sweep_due;   // the same for the scanners
    int64_t swept;       // the tick of their last sweep
    uint32_t first_pack; // the number of packs in earlier systems
    uint32_t contacts;   // what that found, over all players
    Cover cover;
} Flashpoint;

// A roll of a spawn table that has come up.
typedef struct Roll {
    uint32_t system, tag, slot;
    const SpawnTable *table;
    uint64_t key;
    Disc site;
} Roll;

// When the spawn tables are next read. No theatre is due sooner than this says.
typedef struct Musters {
    int64_t next;
    int64_t next_period; // for all but the theatres that are called
    Bracket called;      // their systems
} Musters;

// What a pack had lost when it was last seen, so that its roll doesn't bring that back.
typedef struct Scar {
    uint32_t system, tag;
    uint32_t lost;
    int64_t expires;
} Scar;

// A trader that a player has taken aim at, for the rest of its flight through the system.
typedef struct Prey {
    uint32_t system;
    orr_id trader;
    Vec2 end, velocity;
    int64_t until; // when it is at `end`, and safe
    Condition condition;
} Prey;

// Word of an attack on a trader.
typedef struct AttackReport {
    uint32_t system, player, trip;
    orr_id trader;
    int64_t tick;
    uint64_t heard[REPORT_WORDS]; // a bit for each player
} AttackReport;

typedef struct Combat {
    Table theatres, flashpoints;
    Table packs;                       // by system, and then by tag
    Table scars, shots, prey, reports; // the oldest first
    uint32_t hangars;                  // see combat_build_hangars
    uint32_t host_packs;               // counts those that the host has made, up to HOST_TAGS

    Musters musters;
    int64_t due; // no flashpoint or report has work sooner

    // For the tick that room was last made for.
    uint32_t most_warships;
    Table rolls;
    FrayRoom room;
} Combat;

// NOLINTBEGIN(bugprone-macro-parentheses): they declare the variable
#define EACH_PACK_AT(pack, combat, spot)                                                           \
    for (Pack *pack = flashpoint_first_pack(combat, spot); pack;                                   \
         pack = combat_next_pack(combat, pack))
#define EACH_PACK(pack, combat, of_system)                                                         \
    for (Pack *pack = combat_first_pack(combat, of_system); pack;                                  \
         pack = combat_next_pack(combat, pack))
// NOLINTEND(bugprone-macro-parentheses)

// For a zeroed one.
void combat_init(Combat *combat);
void combat_clear(Combat *combat);
void combat_free(Combat *combat, const Allocator *allocator);
bool combat_reserve_like(Combat *combat, const Allocator *allocator, const Combat *source);
void combat_copy(Combat *combat, const Combat *source);

static inline int64_t combat_next_due(const Combat *combat) {
    return MIN(combat->due, combat->musters.next);
}

// These give NULL if there is none.
Pack *combat_first_pack(const Combat *combat, uint32_t system);
Pack *combat_find_pack(const Combat *combat, uint32_t system, uint32_t tag);
// The pack of a living warship.
Pack *combat_pack_of(const Combat *combat, orr_id warship);

static inline Pack *flashpoint_first_pack(const Combat *combat, const Flashpoint *spot) {
    if (spot->first_pack == combat->packs.count) return NULL;
    Pack *pack = (Pack *)combat->packs.records + spot->first_pack;
    return pack->system == spot->system ? pack : NULL;
}

static inline Pack *combat_next_pack(const Combat *combat, Pack *pack) {
    const Pack *end = (const Pack *)combat->packs.records + combat->packs.count;
    return pack + 1 < end && pack[1].system == pack->system ? pack + 1 : NULL;
}

// A new one, with nothing due and no cover. There must be room.
Flashpoint *combat_add_flashpoint(Combat *combat, uint32_t system);

// A hangar is the memory for one pack's ships. Each record of `packs` owns one, and so do the spare
// records past its count, so only the functions here may add, cut or copy a pack.
bool combat_build_hangars(Combat *combat, const Allocator *allocator, uint64_t packs);

// Makes room for that many more packs, and for the scars of all.
static inline bool combat_reserve_packs(Combat *combat, const Allocator *allocator, uint32_t more) {
    const uint64_t packs = (uint64_t)combat->packs.count + more;
    return (packs <= combat->hangars || combat_build_hangars(combat, allocator, packs)) &&
           table_reserve(&combat->scars, allocator, combat->scars.count + packs);
}

// A blank pack with its hangar at that index, which must be its place in the order.
Pack *combat_insert_pack(Combat *combat, uint32_t index);
// A pack with no ships, under a tag that is free. It moves the later ones.
Pack *combat_add_pack(Combat *combat, uint32_t system, uint32_t tag);
// Takes a pack out of the world, and remembers its losses.
void combat_disband(Combat *combat, const Rules *rules, Pack *pack, int64_t now);
// A bit for each ship of that roll that is not to come back.
uint32_t combat_losses(const Combat *combat, uint32_t system, uint32_t tag, int64_t now);
// Whether a system has shots in flight, or a trader under fire.
bool combat_has_fire_in(const Combat *combat, uint32_t system);
// Whether it has none of those, and its packs are all at their posts with an eye on nobody.
bool combat_is_at_peace(const Combat *combat, uint32_t system);
// Removes a theatre, with all that is in it.
void combat_close_theatre(Combat *combat, const Rules *rules, uint32_t system, int64_t now);

static inline bool report_was_heard(const AttackReport *report, uint32_t player) {
    return report->heard[player / 64] >> player % 64 & 1;
}

#endif
