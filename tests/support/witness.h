// A player's belief by brute force. It lists each trip's futures when the plan is filed, looks at
// every step, and strikes out those that would have looked different.
#ifndef ORRERY_TESTS_WITNESS_H
#define ORRERY_TESTS_WITNESS_H

#include "support/futures.h"

enum { MOST_WITNESSED = 32, MOST_WITNESSED_SYSTEMS = 16, MOST_WITNESSED_SHIPS = 4 };

typedef enum EvidenceKind { SEEN, NOT_SEEN, IN_LEDGER, UNHEARD, EVIDENCE_KINDS } EvidenceKind;

// How the world's rules have news travel, in ticks and lanes.
typedef struct Wires {
    uint64_t epoch, delay, reach;
} Wires;

typedef struct Dossier {
    Futures futures;
    orr_id origin_system, destination_system;
    struct Dossier *next; // the next trip in the same trader's place
} Dossier;

typedef struct Witness {
    orr_world *world;
    Odds odds;
    Wires wires;
    uint32_t hops[MOST_WITNESSED_SYSTEMS + 1][MOST_WITNESSED_SYSTEMS + 1];
    orr_id system;    // the flagship's
    uint32_t watched; // a bit for each system that holds a ship
    uint64_t docks;   // a digest of where the ships are docked
    uint64_t entered;
    Dossier *oldest[MOST_WITNESSED];
    bool known[MOST_WITNESSED];      // whether the player follows that oldest trip
    uint64_t struck[EVIDENCE_KINDS]; // the futures that each kind has ruled out
} Witness;

// The world must be at tick 0. The witness takes it over.
void witness_start(Witness *witness, orr_world *world, Odds odds, Wires wires);
void witness_free(Witness *witness);

// Call it before and after moving a ship.
void witness_look(Witness *witness);
void witness_step(Witness *witness, uint64_t ticks);

#endif
