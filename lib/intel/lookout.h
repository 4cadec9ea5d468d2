// What one player knows of traders: where the player has been, and the latest trip that they know
// of for each trader that they follow.
//
// It is brought up to date only when the player moves or loses news, and at reviews. In between,
// views work the rest out from the logbook without writing anything.
#ifndef ORRERY_INTEL_LOOKOUT_H
#define ORRERY_INTEL_LOOKOUT_H

#include "base/table.h"
#include "intel/evidence.h"

typedef struct Track {
    uint32_t slot;
    Trip trip;         // its outcome reaches belief only through `observe`
    Step heard_before; // any plan filed at its destination before this has been heard
} Track;

// The player read a port's ledger, which was complete for these steps.
typedef struct Reading {
    uint32_t port;
    Step from, until;
} Reading;

typedef struct Lookout {
    Table tracks;
    orr_id dock; // where the player last read a ledger, until they undock
    uint32_t watch_count, reading_count;
    Watch watches[MAX_WATCHES];     // oldest first; one that is still going on lasts until NEVER
    Reading readings[MAX_READINGS]; // oldest first
} Lookout;

// A player's position for working things out at one tick.
typedef struct Outlook {
    const Economy *economy;
    const Lookout *lookout;
    Instant now;
    const Watch *watch;                    // the one going on, or NULL in a lane
    Step heard_before[MAX_NEWS_REACH + 1]; // by hops
    Earshot earshot;
    Surveyor *surveyor;
} Outlook;

void outlook_take(Outlook *outlook, const Economy *economy, const Lookout *lookout,
                  Surveyor *surveyor, int64_t tick);

// Brings the stored track of a page's slot, or NULL, up to date. False if the player now has none.
bool outlook_advance(const Outlook *outlook, uint32_t page, const Track *stored, Track *track);

// During a review, moves a track past its page's old trips if all were heard of, and leaves the
// newer for later. False if that isn't enough to keep it right, and it must be advanced in full.
bool outlook_skim(const Outlook *outlook, uint32_t page, Track *track);

static inline bool outlook_track(const Outlook *outlook, uint32_t page, Track *track) {
    const uint32_t slot = outlook->economy->logbook.pages[page].slot;
    return outlook_advance(outlook, page, table_find(&outlook->lookout->tracks, slot), track);
}

// A track of a trip that the player knows nothing of but where it hasn't been seen.
static inline Track bare_track(uint32_t slot, const Trip *trip) {
    return (Track){.slot = slot, .trip = *trip};
}

// What the player has to go on.
void observe(Evidence *evidence, const Outlook *outlook, const Track *track,
             const Courses *courses);

// The watch that is going on, or NULL.
static inline const Watch *lookout_watch(const Lookout *lookout) {
    const uint32_t count = lookout->watch_count;
    return count && lookout->watches[count - 1].to == NEVER ? &lookout->watches[count - 1] : NULL;
}

static inline bool has_docked_in(const Trip *trip, Step from, Step until) {
    return !trip->fate.destroyed && trip->cut == NEVER && trip->ends >= from && trip->ends < until;
}

// Stores every track. There must be room for one to each page.
void lookout_update(Lookout *lookout, const Outlook *outlook);
// The same, but only as far as the logbook is about to be trimmed. It marks the pages that it
// needs.
void lookout_review(Lookout *lookout, const Outlook *outlook, Page *pages);
// These follow an update.
void lookout_begin_watch(Lookout *lookout, uint32_t system, Step now);
void lookout_end_watch(Lookout *lookout, Step now);

void lookout_read_ledger(Lookout *lookout, const Economy *economy, uint32_t port, Step now);

// Takes over a change to the outcome of a slot's current trip.
void lookout_amend(Lookout *lookout, const Economy *economy, uint32_t slot);

// To load, walk it after the logbook.
void lookout_walk(Lookout *lookout, Economy *economy, Step now, Codec *codec);

#endif
