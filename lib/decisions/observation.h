// An episode's state as numbers, laid out as orrery/gym.h describes.
#ifndef ORRERY_DECISIONS_OBSERVATION_H
#define ORRERY_DECISIONS_OBSERVATION_H

#include "episode.h"

uint32_t feature_count(const Format *format);

void observation_write(const Episode *episode, float *features);
void mask_write(const Episode *episode, uint8_t *mask);

#endif
