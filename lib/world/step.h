// Runs a world's clock, which jumps from one thing that is due to the next.
#ifndef ORRERY_WORLD_STEP_H
#define ORRERY_WORLD_STEP_H

#include "world/state/world.h"

enum { MAX_SPEED = 1024 };

// Refuses ticks that would pass the end of the clock.
orr_status world_check_ticks(const World *world, uint64_t ticks, orr_error *error);
orr_status world_step(World *world, uint64_t ticks, orr_error *error);
// Fills in the outputs of `stop`, also when it is cancelled.
orr_status world_step_until(World *world, uint64_t ticks, orr_stop *stop, orr_error *error);
orr_status world_advance(World *world, double seconds, double speed, orr_frame *frame,
                         orr_error *error);

// What runs a frame's ticks, in the way of world_step.
typedef struct Stepper {
    orr_status (*run)(World *world, uint64_t ticks, void *context, orr_error *error);
    void *context;
} Stepper;

orr_status world_advance_by(World *world, Stepper stepper, double seconds, double speed,
                            orr_frame *frame, orr_error *error);

orr_status worlds_step(World *const *worlds, uint32_t count, uint64_t ticks, uint32_t threads,
                       orr_error *error);

#endif
