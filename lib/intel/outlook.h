// Which trips a player has seen and heard of since their lookout was last brought up to date.
#ifndef ORRERY_INTEL_OUTLOOK_H
#define ORRERY_INTEL_OUTLOOK_H

#include "intel/lookout.h"

// A player's position for working things out at one tick.
typedef struct Outlook {
    const Economy *economy;
    const Lookout *lookout;
    Instant now;
    const Ear *ear;                        // NULL while the flagship is in no system
    Step heard_before[MAX_NEWS_REACH + 1]; // by hops
    Earshot earshot;
    Surveyor *surveyor;
} Outlook;

void outlook_take(Outlook *outlook, const Economy *economy, const Lookout *lookout,
                  Surveyor *surveyor, int64_t tick);

// The track of a page's slot as it is now. False if the player has none.
bool outlook_track(const Outlook *outlook, uint32_t page, Track *track);

// Stores every track in the outlook's own lookout, which must have room for one to each page.
void outlook_store(const Outlook *outlook, Lookout *lookout);
// The same, but only as far as the logbook is about to be trimmed. It marks the pages that it
// needs.
void outlook_review(const Outlook *outlook, Lookout *lookout, Page *pages);

#endif
