// The pilots of a run, and how their games went.
#ifndef CLI_PILOTS_H
#define CLI_PILOTS_H

#include "io/memory.h"

#include <orrery/orrery.h>

#include <stdio.h>

typedef struct PilotReport {
    orr_pilot pilot;
    orr_career career;
    orr_ship ship;
} PilotReport;

// An orr_pilot of `kind` for each player, or no pilots for ORR_PILOT_NONE.
List pilots_hire(const orr_world *world, uint32_t kind);

// A PilotReport for each orr_pilot.
List pilots_report(const orr_world *world, const List *pilots);

void pilots_write_text(const List *reports, const orr_clock *clock, FILE *stream);

#endif
