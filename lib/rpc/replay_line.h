// Acts on the lines of a journal, one at a time.
#ifndef ORRERY_RPC_REPLAY_LINE_H
#define ORRERY_RPC_REPLAY_LINE_H

#include "world/state/world.h"

#include <orrery/journal.h>

typedef struct Replay {
    Host host;         // without the hook, which hears of the journal and not of each step
    World *world;      // NULL until the journal has said where it starts
    orr_replay report; // its `line` is the one being played
    Bytes save;        // the pieces read so far
    orr_error *error;
} Replay;

// Acts on one line. After the tick that the report says to stop at, sets `finished` instead.
orr_status replay_line(Replay *replay, const cJSON *line, bool *finished);

#endif
