// What the tests of clouds share. The player is number 1 unless one is named.
#ifndef ORRERY_TESTS_CLOUDS_H
#define ORRERY_TESTS_CLOUDS_H

#include "base/random.h"
#include "support/economy.h"

// Rule changes under which every branch of a plan is common.
#define PERILOUS                                                                                   \
    "galaxy.danger.near_mean=0.4", "galaxy.danger.far_mean=0.6", "hazards.destroyed=0.2",          \
        "hazards.cargo_lost=0.3", "hazards.delayed=0.5"

uint64_t tick_now(const orr_world *world);
uint32_t system_count(const orr_world *world);

// Puts the ship in a system at once.
void appear_in(orr_world *world, orr_id system);
// Puts it beside a port and has it dock, which takes a few ticks.
void approach_port(orr_world *world, orr_id port);
// The same for any of the player's ships.
void send_to_port(orr_world *world, orr_id ship, orr_id port);
// The same for the flagship, and runs those ticks.
void call_at(orr_world *world, orr_id port);
orr_id random_port(const orr_world *world, orr_id system, Random *random);

// Gives an idle ship its next order: to dock, or to travel to a neighbour. It replaces a lost ship.
void roam(orr_world *world, Random *random);
// Roams, with an order every step at most.
void roam_for(orr_world *world, Random *random, uint32_t steps);

// A hash of a view's rows, or of its refusal.
uint64_t view_digest(const orr_world *world, uint32_t player, const orr_query *query);
// The same over all that the player believes of traders, with the top of each branch tree.
uint64_t belief_digest(const orr_world *world, uint32_t player);

// Where a trader is on the trip that a contact is of, in a cloud's terms.
orr_trader_place true_place(const orr_world *world, const orr_contact *contact);
bool part_holds(const orr_cloud_part *part, const orr_trader_place *place);
// Fails unless each of the player's clouds sums to 1, with the truth in exactly one of its parts.
// Returns how many clouds there are.
size_t assert_clouds_hold_the_truth(const orr_world *world);

#endif
