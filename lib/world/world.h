// All the state of a world.
#ifndef ORRERY_WORLD_WORLD_H
#define ORRERY_WORLD_WORLD_H

#include "base/event_log.h"
#include "economy/economy.h"

#include <orrery/world.h>

enum { MAX_PLAYERS = 256, MAX_SEED_LENGTH = 1024 };

typedef struct Seed {
    uint64_t key; // the hash of the text
    uint32_t length;
    char text[MAX_SEED_LENGTH + 1];
} Seed;

typedef struct Player {
    char name[ORR_NAME_SIZE]; // padded with NULs
} Player;

typedef struct Players {
    Player *items;
    uint32_t count, capacity;
    uint32_t founders; // those who were there at tick 0
} Players;

typedef struct Bytes {
    char *items;
    uint32_t count, capacity;
} Bytes;

// What the host chose for this one handle. It is never saved, and changes no outcome.
typedef struct Host {
    Allocator allocator;
    Execution execution;
    orr_progress progress;
    void *progress_context;
} Host;

typedef struct orr_world {
    Host host;
    const Rules *rules; // the galaxy keeps them alive
    const Galaxy *galaxy;
    uint32_t simulation; // the version that it began under

    int64_t tick;
    LaneLog lanes;
    Economy *economy; // NULL when the rules switch it off; otherwise advanced to `tick`
    Players players;

    EventLog events;
    double remainder; // the part of a tick that `advance` has yet to run
    Bytes host_data;
    Bytes answer; // the latest JSON-RPC answer

    // Worked out ahead, so that a short step costs two comparisons.
    int64_t next_due;  // the next tick at which the world itself has work
    int64_t last_tick; // where the clock ends

    Seed seed, history_seed;
} World;

#endif
