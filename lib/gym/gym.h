// Many episodes side by side: their seeds, their resets and their threads.
#ifndef ORRERY_GYM_GYM_H
#define ORRERY_GYM_GYM_H

#include "gym/worlds.h"

// Gives a gym whose other members are set its environments.
bool gym_furnish(Gym *gym);
void gym_free(Gym *gym);

// The arguments of these have been checked.
orr_status gym_reset(Gym *gym, const uint64_t *seeds, const uint8_t *chosen,
                     const orr_gym_buffers *buffers, orr_error *error);
orr_status gym_step(Gym *gym, const int64_t *actions, const orr_gym_buffers *buffers,
                    const orr_gym_buffers *endings, orr_error *error);
orr_status gym_adopt(Gym *gym, uint32_t index, const orr_world *world,
                     const orr_gym_buffers *buffers, orr_error *error);

#endif
