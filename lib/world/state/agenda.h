// What is due apart from ships and traders: the rules' scheduled interventions, the ends of
// repairs, and the ticks at which players must note down news that a closed lane is about to cut
// off.
#ifndef ORRERY_WORLD_STATE_AGENDA_H
#define ORRERY_WORLD_STATE_AGENDA_H

#include "world/state/world.h"

// Leaves every entry waiting. The clock and the lanes must have been reset.
void agenda_start(World *world);
// To be called whenever the lane log has changed.
void agenda_watch_lanes(World *world);
// Records how the next entry went, and finds the one after.
void agenda_close_entry(World *world, orr_status status);

static inline int64_t agenda_next_due(const Agenda *agenda) {
    const int64_t due = MIN(agenda->next_tick, agenda->next_cutoff);
    return MIN(due, agenda->next_repair);
}

void agenda_walk(World *world, Codec *codec);

#endif
