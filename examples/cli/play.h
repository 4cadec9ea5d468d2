// How long the options say to run and who flies, and running one world so.
#ifndef CLI_PLAY_H
#define CLI_PLAY_H

#include "logs.h"
#include "timing.h"

#include <orrery/world.h>

#include <time.h>

typedef struct Play {
    bool in_ticks;
    uint64_t ticks;
    double days;
    uint32_t pilot; // an orr_pilot_kind
    clockid_t cpu_clock;
} Play;

// Checks the length and the pilot. A world that has the process to itself is timed by
// CLOCK_PROCESS_CPUTIME_ID, which counts its helper threads.
Play play_from_options(const Options *options, clockid_t cpu_clock);

// Fills in the timing of the step, and a new list of the pilots who flew.
orr_status play_world(const Play *play, orr_world *world, Logs *logs, Timing *timing, List *pilots,
                      orr_error *error);

#endif
