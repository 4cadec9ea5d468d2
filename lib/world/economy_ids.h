// Looking up the economy's ids for views and commands.
#ifndef ORRERY_WORLD_ECONOMY_IDS_H
#define ORRERY_WORLD_ECONOMY_IDS_H

#include "base/field.h"
#include "economy/state.h"

extern const Choices role_choices;

orr_status find_port(const Economy *economy, orr_id id, uint32_t *port, orr_error *error);
orr_status find_trader(const Economy *economy, orr_id id, uint32_t *slot, orr_error *error);

#endif
