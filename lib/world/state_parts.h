// The parts of a world that change. One list serves saving, loading and hashing.
#ifndef ORRERY_WORLD_STATE_PARTS_H
#define ORRERY_WORLD_STATE_PARTS_H

#include "world/envelope.h"
#include "world/state/world.h"

typedef struct StatePart {
    char tag[TAG_SIZE + 1]; // of its section in a save
    // A part that isn't required stays as in a new world when a save lacks it. No part added after
    // the first release may be required.
    bool required;
    bool hashed; // it can affect the future
    // A module that is off walks nothing. To load, a new world's parts are walked in order.
    void (*walk)(World *world, Codec *codec);
    // Optional: whether it is still as in a new world, and so is neither saved nor hashed. Every
    // hashed part added after the first release needs this, so that older games keep their hashes.
    bool (*is_blank)(const World *world);
} StatePart;

static inline bool state_part_is_blank(const StatePart *part, const World *world) {
    return part->is_blank && part->is_blank(world);
}

// It ends at a NULL walk.
extern const StatePart state_parts[];

// No world with these rules saves in fewer bytes. A save is held to this before anything is
// allocated on the word of its rules.
uint64_t state_least_bytes(const Rules *rules);

uint64_t world_state_hash(const World *world);
uint64_t world_history_hash(const World *world);

#endif
