// What one player knows of traders: where their ships have been, and the latest trip that they know
// of for each trader that they follow.
//
// The tracks are brought up to date only when the flagship leaves a system or loses news, and at
// reviews. In between, an outlook works the rest out from the logbook, so the coming and going of
// any other ship is only a note in a post.
#ifndef ORRERY_INTEL_LOOKOUT_H
#define ORRERY_INTEL_LOOKOUT_H

#include "intel/evidence.h"

typedef struct Track {
    uint32_t slot;
    Trip trip;         // its outcome reaches belief only through `observe`
    Step heard_before; // any plan filed at its destination before this has been heard
} Track;

// Where the player hears of plans, which is where the flagship is.
typedef struct Ear {
    bool open;
    uint32_t system; // like `open`, it follows from the ship, and isn't saved
    Step since;
} Ear;

typedef struct Lookout {
    Table tracks, posts, ledgers;
    Ear ear;
    Step taken; // every trip that was seen before this step is in the tracks
} Lookout;

// A track of a trip that the player knows nothing of but where it hasn't been seen.
static inline Track bare_track(uint32_t slot, const Trip *trip) {
    return (Track){.slot = slot, .trip = *trip};
}

// A ship has come to a system, which the logbook then attends. There must be room for its post.
void lookout_enter(Lookout *lookout, Economy *economy, uint32_t system, Step now);
// Adds its posts to those that the logbook attends, or with -1 takes them away.
void lookout_attend(const Lookout *lookout, Economy *economy, int change);
// Forgets all that was seen and heard before now.
void lookout_forget(Lookout *lookout, Economy *economy, Step now);

// Takes over a change to the outcome of a slot's current trip.
void lookout_amend(Lookout *lookout, const Economy *economy, uint32_t slot);

// Drops what can no longer bear on any trip that is remembered.
void lookout_prune(Lookout *lookout, const Economy *economy, Step now);

// To load, walk it after the logbook.
void lookout_walk(Lookout *lookout, Economy *economy, Step now, Codec *codec);

#endif
