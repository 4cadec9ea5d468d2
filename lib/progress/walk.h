// Saving, loading and hashing a player's progress.
#ifndef ORRERY_PROGRESS_WALK_H
#define ORRERY_PROGRESS_WALK_H

#include "progress/state.h"

void progress_walk(Progress *progress, const Galaxy *galaxy, int64_t now,
                   const Allocator *allocator, Codec *codec);

#endif
