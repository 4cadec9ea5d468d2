// Writes a world's journal. What a host or a player does to a world comes through here, and is
// recorded if need be. What the world does to itself, such as the rules' schedule, doesn't.
#ifndef ORRERY_WORLD_JOURNAL_H
#define ORRERY_WORLD_JOURNAL_H

#include "world/state/world.h"

#include <orrery/command.h>
#include <orrery/journal.h>

enum { JOURNAL_VERSION = 1 };

orr_status journal_start(World *world, const orr_journal_desc *desc, orr_error *error);
orr_status journal_stop(World *world, orr_error *error);
size_t journal_drain(Journal *journal, void *buffer, uint64_t capacity);

// As world_command, world_reset and world_copy.
orr_status journalled_command(World *world, uint32_t player, orr_command *command,
                              orr_result *result, orr_error *error);
orr_status journalled_reset(World *world, const char *history_seed, orr_error *error);
orr_status journalled_copy(World *target, const World *source, orr_error *error);

// A step of a recording world reserves, runs no further than the next hash, and notes that tick.
bool journal_reserve_hash(World *world);
int64_t journal_next_hash(const World *world);
void journal_note_hash(World *world);

#endif
