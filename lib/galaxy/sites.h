// A system's planets and stations: what they are, where they stand and how they are settled.
#ifndef ORRERY_GALAXY_SITES_H
#define ORRERY_GALAXY_SITES_H

#include "galaxy/layout.h"

// Sets the counts of sites and planets in a layout.
void count_sites(const Galaxy *galaxy, uint32_t system, Layout *layout);
// Fills in the sites of a layout, and leaves its gates alone.
void place_sites(const Galaxy *galaxy, uint32_t system, Layout *layout);

// The rules of an orr_settlement other than none.
const SettlementKind *settlement_kind(const SettlementRules *rules, uint32_t settlement);

#endif
