// Where ships have lately folded in or out. It keeps the latest few of each system.
#ifndef ORRERY_FLIGHT_FOLD_LOG_H
#define ORRERY_FLIGHT_FOLD_LOG_H

#include "base/codec.h"
#include "galaxy/galaxy.h"

enum { TRACES_A_SYSTEM = 4, MAX_TRACES = 256 };

typedef struct FoldTrace {
    uint32_t system;
    bool arrival;
    Vec2 position;
    int64_t tick;
} FoldTrace;

typedef struct FoldLog {
    uint32_t count;
    FoldTrace traces[MAX_TRACES]; // the oldest first
} FoldLog;

// Adds a trace in place of its system's oldest, or the oldest of all, if there is no room.
void fold_log_add(FoldLog *log, FoldTrace trace);
// Copies a system's traces that are recent by the rules, the oldest first. Returns how many.
uint32_t fold_log_recent(const FoldLog *log, const FoldRules *rules, uint32_t system, int64_t now,
                         FoldTrace traces[TRACES_A_SYSTEM]);

void fold_log_copy(FoldLog *log, const FoldLog *source);
void fold_log_walk(FoldLog *log, const Galaxy *galaxy, int64_t now, Codec *codec);

#endif
