// What the tests of a player's trade share. The player is number 1.
#ifndef ORRERY_TESTS_TRADE_H
#define ORRERY_TESTS_TRADE_H

#include "support/economy.h"

#define MOST_CREDITS 9007199254740991LL

// The `trader` preset with no hazards and a hold of 100, and then the changes:
// trade_world("seed", "traders.count=0")
#define trade_world(...) trade_world_from((const char *const[]){__VA_ARGS__, NULL})
orr_world *trade_world_from(const char *const *seed_and_changes);

// Makes an order that must not be refused, and gives its total: must(world, ORR_BUY, .item = 1,
// ...)
#define must(world, ...) result_of(world, A_COMMAND(__VA_ARGS__))
orr_result result_of(orr_world *world, const orr_command *command);

int64_t buy(orr_world *world, uint32_t good, int64_t amount);
int64_t sell(orr_world *world, uint32_t good, int64_t amount);
// One of the host's ORR_GIVE_ kinds, for the flagship.
void give(orr_world *world, uint32_t kind, uint32_t good, int64_t amount);
int64_t credits_of(const orr_world *world);
orr_offer offer_of(const orr_world *world, uint32_t good);
orr_known_price known_price(const orr_world *world, orr_id port, uint32_t good);

// The order must be refused in the same way when checked and when given, and change nothing.
void assert_lacks(orr_world *world, const orr_command *command, orr_status status, int64_t missing);

orr_id home_port(const orr_world *world);
// The first port from the `skip`th on that isn't the home world and has an owner.
orr_object owned_port(const orr_world *world, size_t skip);
orr_id site_without_market(const orr_world *world);

// Puts the ship beside an object, which discovers it.
void place_beside(orr_world *world, orr_id object);
// The same, and then docks, which takes some ticks.
void dock_at(orr_world *world, orr_id object);

#endif
