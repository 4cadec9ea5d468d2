// Figures for comparing galaxies.
#ifndef ORRERY_GALAXY_STATS_H
#define ORRERY_GALAXY_STATS_H

#include "galaxy/galaxy.h"

// False if memory runs out.
bool galaxy_stats(const Galaxy *galaxy, const Allocator *allocator, orr_galaxy_stats *stats);
// The systems of each archetype.
void galaxy_count_types(const Galaxy *galaxy, uint32_t counts[MAX_CLASSES]);

#endif
