// The exact posterior of where a trader is, by one pass forward over (course, leg, time, cargo).
#ifndef ORRERY_INTEL_CLOUD_H
#define ORRERY_INTEL_CLOUD_H

#include "intel/evidence.h"

// A leg or lane is cut into as many bins as its planned steps. A part runs from the first to the
// last point in its bin where the ship could be, so no two parts overlap.
typedef struct Part {
    Stage stage;
    uint32_t bin;
    double start, end;
    double mass;
} Part;

// The chance of coming out of a gate, or of docking, at a step that is still to come.
typedef struct Coming {
    orr_id object;
    Step step;
    double mass;
} Coming;

// The chance of a ship being somewhere, and of its being there with its cargo.
typedef struct Mass {
    double all, laden;
} Mass;

// Start with a zeroed one that has its allocator. Using it again keeps its memory.
typedef struct Cloud {
    const Allocator *allocator;
    uint32_t part_count, coming_count;
    Part *parts;
    Coming *comings;
    double delivery;       // the chance that its cargo is still to be delivered
    Step earliest, latest; // when it may still dock, or both 0
    uint32_t part_room, coming_room, mass_room;
    Mass *masses;
} Cloud;

// Lists comings only into the system `awaited`, or none for NO_INDEX. False for want of memory.
bool cloud_work_out(Cloud *cloud, const Courses *courses, const Evidence *evidence,
                    const Instant *now, uint32_t awaited);
void cloud_free(Cloud *cloud);

#endif
