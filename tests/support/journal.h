// Journals as text in memory.
#ifndef ORRERY_TESTS_JOURNAL_H
#define ORRERY_TESTS_JOURNAL_H

#include "support/play.h"

// Takes the fields of an orr_journal_desc: start_journal(world, .hash_every = 1)
#define start_journal(world, ...)                                                                  \
    assert_ok(orr_journal_start(                                                                   \
        world, &(orr_journal_desc){.size = sizeof(orr_journal_desc), __VA_ARGS__}, &last_error))

// Adds what the world has recorded to `*text`, which starts as NULL and which the caller frees.
void drain_journal(orr_world *world, char **text);

// What the latest replay reported. Set its `until` before the next.
extern orr_replay last_replay;

// `world` is optional.
orr_status try_replay(const char *text, orr_world **world);
// Fails unless the journal gives a world in the same state.
void assert_replays_as(const char *text, const orr_world *world);

#endif
