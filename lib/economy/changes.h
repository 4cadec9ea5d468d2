// What the host can do to a running economy. Callers have checked the arguments.
#ifndef ORRERY_ECONOMY_CHANGES_H
#define ORRERY_ECONOMY_CHANGES_H

#include "economy/state.h"

void economy_set_stock(Economy *economy, uint32_t port, uint32_t good, int32_t units, int64_t tick);
void economy_set_role(Economy *economy, uint32_t port, uint32_t good, Role role, int64_t tick);

// To be called for each change that enters the lane log.
void economy_note_lane(Economy *economy, const LaneChange *change);
// How far back the lane log must reach, for news on its way and for the plans that matter still.
int64_t economy_lane_memory(const Economy *economy);

uint32_t economy_trader_count(const Economy *economy);
orr_id economy_next_trader_id(const Economy *economy);
// Starts them at `port`, or anywhere for NO_INDEX. If memory runs out, nothing changes.
bool economy_add_traders(Economy *economy, uint32_t count, uint32_t group, uint32_t port,
                         int64_t tick);
// Its cargo is no longer expected.
void economy_remove_trader(Economy *economy, uint32_t slot, int64_t tick);
// Its cargo will not arrive, and is no longer expected. False if that has been done to this trip.
bool economy_void_delivery(Economy *economy, uint32_t slot, int64_t tick);

// Draws all later trips from a new key.
void economy_rekey(Economy *economy, uint64_t history_key);
// Gives a trip that is under way another outcome, with an end that is still to come.
void economy_refate(Economy *economy, uint32_t slot, const Fate *fate, Step ends);

// A port drawn for the trader in a slot that has its generation set.
uint32_t economy_starting_port(const Economy *economy, uint32_t slot);

#endif
