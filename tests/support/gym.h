// A gym with all its arrays. Each function fails the test if the library refuses.
#ifndef ORRERY_TESTS_GYM_H
#define ORRERY_TESTS_GYM_H

#include "base/random.h"
#include "support/world.h"

typedef struct Arcade {
    orr_gym *gym;
    orr_gym_shape shape;
    orr_gym_buffers now, endings;
    int64_t *actions;
    Random dice;
} Arcade;

// Takes the fields of an orr_gym_desc, and resets every environment: arcade_with(.count = 2)
#define arcade_with(...) arcade_open(&(orr_gym_desc){.size = sizeof(orr_gym_desc), __VA_ARGS__})
Arcade arcade_open(const orr_gym_desc *desc);
void arcade_close(Arcade *arcade);

// Draws an action for each environment from its mask.
void arcade_draw(Arcade *arcade);
void arcade_step(Arcade *arcade);
// Gives every environment the same action.
void arcade_take(Arcade *arcade, int64_t action);
// A clone, which the caller frees.
orr_world *arcade_world(const Arcade *arcade, uint32_t index);
uint64_t arcade_hash(const Arcade *arcade, uint32_t index);

// Compares observations, masks, credits and ticks.
bool same_state(const orr_gym_buffers *a, size_t a_row, const orr_gym_buffers *b, size_t b_row);
// Compares rewards and flags.
bool same_outcome(const orr_gym_buffers *a, size_t a_row, const orr_gym_buffers *b, size_t b_row);

#endif
