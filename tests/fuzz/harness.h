// What the fuzz targets share. A target fails as a test does, by an assertion or a sanitizer.
#ifndef ORRERY_TESTS_FUZZ_HARNESS_H
#define ORRERY_TESTS_FUZZ_HARNESS_H

#include "support/bustle.h"

// libFuzzer's, which has no header for C.
int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

// As the rules of a save or a journal, this stands for those of a scene. Reading real ones takes
// far longer than all the rest, and they have a target of their own.
#define SCENE_RULES "{\"scene\":%u}"

// A careful host's: it caps memory, and cancels long calls.
extern orr_world_desc fuzz_desc;
// Has its progress hook allow so many more calls.
void allow_progress(uint32_t calls);
// How often its cap has been met.
uint64_t allocations_refused(void);

// The bustling world of a preset, under `fuzz_desc`. Any number will do.
const orr_world *scene(uint32_t number);

// These stop short, without failing, at the caps and at the end of the clock.
void run_for(orr_world *world, uint64_t ticks);
void fly_for(orr_world *world, uint32_t pilot, uint32_t player, uint64_t ticks);
// Reads every view of one player, and every inspection.
void read_every_view(const orr_world *world, uint32_t player);
// Fails with the broken invariant, unless memory is too short to tell.
void expect_sound(const orr_world *world, uint32_t flags);

#endif
