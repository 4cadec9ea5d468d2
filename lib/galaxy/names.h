// Display names. Each `name` is filled with text and then with NULs.
#ifndef ORRERY_GALAXY_NAMES_H
#define ORRERY_GALAXY_NAMES_H

#include "galaxy/people.h"

void galaxy_name(const Galaxy *galaxy, char name[ORR_NAME_SIZE]);
// No two systems get the same syllables until every combination has been used.
void system_name(const Galaxy *galaxy, uint32_t system, char name[ORR_NAME_SIZE]);

// Gates and clusters are counted from 0 within their system.
void gate_name(const Galaxy *galaxy, uint32_t system, uint32_t gate, char name[ORR_NAME_SIZE]);
void cluster_name(const Galaxy *galaxy, uint32_t system, uint32_t cluster,
                  char name[ORR_NAME_SIZE]);

// Deals each site a different name, which belongs to the rules.
void site_names(const Galaxy *galaxy, uint32_t system, const Layout *layout, const Claim *claim,
                Text names[MAX_SITES]);

// One key may serve for both.
void ship_name(const Rules *rules, uint64_t key, char name[ORR_NAME_SIZE]);
void pilot_name(const Rules *rules, uint64_t key, char name[ORR_NAME_SIZE]);

#endif
