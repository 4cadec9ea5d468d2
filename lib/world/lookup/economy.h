// Looking up the economy's ids and names for views and commands.
#ifndef ORRERY_WORLD_LOOKUP_ECONOMY_H
#define ORRERY_WORLD_LOOKUP_ECONOMY_H

#include "economy/state.h"
#include "progress/reputation.h"

orr_status find_port(const Economy *economy, orr_id id, uint32_t *port, orr_error *error);
orr_status find_trader(const Economy *economy, orr_id id, uint32_t *slot, orr_error *error);

// A port, as a party to standings. One that is undiscovered gets the same refusal, from
// refuse_port.
orr_status find_party(const Galaxy *galaxy, orr_id id, Party *port, orr_error *error);
orr_status refuse_port(orr_id id, orr_error *error);

// Fills in a trader's names, and returns its faction as rows number it.
uint32_t name_trader(const Economy *economy, orr_id trader, char *ship, char *pilot);

#endif
