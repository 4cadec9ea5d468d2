// All the state of a world.
#ifndef ORRERY_WORLD_STATE_WORLD_H
#define ORRERY_WORLD_STATE_WORLD_H

#include "base/event_log.h"
#include "base/json.h"
#include "base/seed.h"
#include "combat/combat.h"
#include "economy/economy.h"
#include "fleet/fleet.h"
#include "flight/fold_log.h"
#include "intel/lookout.h"
#include "intel/price_book.h"
#include "intel/recollection.h"
#include "progress/assembly.h"
#include "progress/reputation.h"
#include "progress/state.h"
#include "raid/raid.h"

#include <orrery/world.h>

enum {
    SIMULATION_VERSION = 1,
    MAX_PLAYERS = 256,
    MAX_KEPT_EVENTS = 1 << 20, // in the rings of all players together
    MAX_HOST_DATA = (1 << 30) - 1
};

// Where a ship was when presence/presence.c last noted it.
typedef struct Berth {
    uint32_t place;
    uint32_t next_seat;  // see seats.h
    bool in_flashpoint;  // its system may be one
    orr_id system, dock; // 0 for none
} Berth;

typedef struct Livery {
    uint32_t shape; // an orr_shape
    uint32_t hue;
} Livery;

// Flat data, and the Tables that players.c lists.
typedef struct Player {
    char name[ORR_NAME_SIZE]; // padded with NULs
    Livery look;
    int64_t credits;
    Ship flagship;
    Fleet fleet;
    Progress progress;
    bool refit; // their tethers, keys or stats have changed, and their ships have yet to follow
    Standings standings;
    uint32_t charts_sold; // to warships, each of a visited system
    PriceBook prices;
    Lookout lookout;
    Recollection recollection;
    Raids raids;

    // These follow from the rest, and turns.c keeps them so.
    int64_t due;     // the next tick at which they have work
    int64_t own_due; // the same for all but their fleet
    Scene scene;     // the flagship's
    Table berths;
} Player;

typedef struct Players {
    Player *items; // those past `count` are spare, and may still have their tables' memory
    uint32_t count, capacity;
    uint32_t founders;   // those who were there at tick 0
    int64_t due;         // the earliest of theirs
    int32_t spare_turns; // see turns_have_room
} Players;

typedef struct Bytes {
    char *items;
    uint32_t count, capacity;
} Bytes;

// See agenda.h.
typedef struct Agenda {
    uint16_t
        outcomes[MAX_SCHEDULED]; // by entry of the schedule: its status plus 1, or 0 until it runs
    // The rest follows from those, from the lanes and from the ships.
    uint32_t next_entry;
    int64_t next_tick, next_cutoff;
    int64_t next_repair; // no ship's work at a gate, or hold on the master switch, ends sooner
} Agenda;

// A gate that has had ore, and doesn't work yet. See gate_ledger.h.
typedef struct Repair {
    uint32_t end; // twice its lane, plus its side
    int32_t ore;
} Repair;

// See master_switch.h.
typedef struct MasterSwitch {
    bool thrown;
    uint32_t resets;
    int64_t cools_at;  // while it is thrown
    orr_id holder;     // a ship, or 0
    int64_t resets_at; // while it is held
} MasterSwitch;

// What the host chose for this one handle. It is never saved, and changes no outcome.
typedef struct Host {
    Allocator allocator;
    Execution execution;
    orr_progress_hook progress;
    void *progress_context;
} Host;

// The record of one handle, which journal.c writes.
typedef struct Journal {
    int64_t hash_every; // 0 while it is not recording
    bool sparse;
    JsonWriter text;
    uint32_t drained; // the bytes of `text` that the host has taken
} Journal;

typedef struct orr_world {
    Host host;
    const Rules *rules; // the galaxy keeps them alive
    const Galaxy *galaxy;
    uint32_t simulation; // the version that it began under

    int64_t tick;
    LaneLog lanes;
    Table repairs, assemblies;
    MasterSwitch master;
    Combat combat;
    Economy *economy; // NULL when the rules switch it off; otherwise advanced to `tick`
    Players players;
    Agenda agenda;

    EventLog events;
    double remainder; // the part of a tick that `advance` has yet to run
    Bytes host_data;
    Journal journal;
    JsonWriter answer;           // the latest JSON-RPC answer
    uint32_t answered;           // the caller that it was for
    uint8_t pilots[MAX_PLAYERS]; // the orr_pilot_kind that JSON-RPC has fly for each player
    uint32_t sharers;            // the calls of orr_world_free() that come before the last
    bool in_batch;               // only while a batch is checked for repeats

    // Worked out ahead, so that a short step costs two comparisons.
    int64_t next_day;    // the tick at which it begins
    int64_t next_review; // of what players know of traders
    int64_t next_sweep;  // the scanners could find nothing new before this tick
    int64_t last_tick;   // where the clock ends

    Bracket doubted; // the systems whose warships may have gone out of sight

    Seed seed, history_seed;
    FoldLog folds;
} World;

// NULL if the system is none.
static inline Flashpoint *flashpoint_in(const World *world, uint32_t system) {
    const Table *flashpoints = &world->combat.flashpoints;
    return flashpoints->count ? table_find(flashpoints, system) : NULL;
}

#endif
