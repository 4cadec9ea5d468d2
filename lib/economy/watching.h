// Keeping the logbook's pages on the traders that pass where players are.
#ifndef ORRERY_ECONOMY_WATCHING_H
#define ORRERY_ECONOMY_WATCHING_H

#include "economy/state.h"

// Tells the economy that a player has come to a system, by 1, or left it, by -1.
void economy_attend(Economy *economy, uint32_t system, int change);

// Counts the traders that may pass through `system` on their trips, and lists them in no particular
// order unless `slots` is NULL. Its cost grows with the traders in range, and not with the galaxy.
uint32_t traders_near(const Economy *economy, Earshot *scratch, uint32_t system, uint64_t *slots);

// Opens pages for the traders whose trips pass through `system`, which a player attends.
void economy_page_passers(Economy *economy, uint32_t system);

// Opens a page with a trader's current trip, if there is room.
void economy_open_page(Economy *economy, uint32_t slot);
// The same for slots in the low halves of `records`, which are taken in ascending order.
void economy_open_pages(Economy *economy, uint64_t *records, uint32_t count);

// Closes the pages that are neither marked as wanted nor on a trip past a player, and trims the
// rest.
void economy_trim_logbook(Economy *economy);

void trip_walk(Trip *trip, Economy *economy, Step now, Codec *codec);
// To load, walk it after the economy.
void economy_walk_logbook(Economy *economy, Step now, Codec *codec);

#endif
