// What one player knows of traders: where the player has been, and the latest trip that they know
// of for each trader that they follow.
//
// It is brought up to date only when the player moves or loses news, and at reviews. In between,
// an outlook works the rest out from the logbook.
#ifndef ORRERY_INTEL_LOOKOUT_H
#define ORRERY_INTEL_LOOKOUT_H

#include "base/table.h"
#include "intel/evidence.h"

typedef struct Track {
    uint32_t slot;
    Trip trip;         // its outcome reaches belief only through `observe`
    Step heard_before; // any plan filed at its destination before this has been heard
} Track;

// The player read a port's ledger, which was complete for these steps. The ships of one step are
// entered by slot, so a full ledger may have dropped some of its first step's.
typedef struct Reading {
    uint32_t port;
    Step from, until;
    uint32_t first_slot; // of those that it still had
} Reading;

typedef struct Lookout {
    Table tracks;
    orr_id dock; // where the player last read a ledger, until they undock
    uint32_t watch_count, reading_count;
    Watch watches[MAX_WATCHES];     // oldest first; one that is still going on lasts until NEVER
    Reading readings[MAX_READINGS]; // oldest first
} Lookout;

// A track of a trip that the player knows nothing of but where it hasn't been seen.
static inline Track bare_track(uint32_t slot, const Trip *trip) {
    return (Track){.slot = slot, .trip = *trip};
}

// The watch that is going on, or NULL.
static inline const Watch *lookout_watch(const Lookout *lookout) {
    const uint32_t count = lookout->watch_count;
    return count && lookout->watches[count - 1].to == NEVER ? &lookout->watches[count - 1] : NULL;
}

// These follow an outlook_store.
void lookout_begin_watch(Lookout *lookout, uint32_t system, Step now);
void lookout_end_watch(Lookout *lookout, Step now);

void lookout_read_ledger(Lookout *lookout, const Economy *economy, uint32_t port, Step now);

// Takes over a change to the outcome of a slot's current trip.
void lookout_amend(Lookout *lookout, const Economy *economy, uint32_t slot);

// To load, walk it after the logbook.
void lookout_walk(Lookout *lookout, Economy *economy, Step now, Codec *codec);

#endif
