// What trade and reputation do as a player's ship comes and goes.
#ifndef ORRERY_WORLD_PLAY_TRADE_H
#define ORRERY_WORLD_PLAY_TRADE_H

#include "intel/price_knowledge.h"
#include "world/state/world.h"

#include <orrery/command.h>

// Makes the room that trade_on_undock and trade_on_leave need.
bool trade_reserve(World *world, uint32_t player);

// Refuses a port where the player is unwelcome. `result` and `error` are optional.
orr_status trade_check_dock(const World *world, uint32_t player, uint32_t system, uint32_t slot,
                            orr_result *result, orr_error *error);

// Prices are read on demand while they are in reach, so docking and arriving need no call. These
// two note them down: the first while the ship is still docked, and the second before it leaves its
// system by any means, destruction included.
void trade_on_undock(World *world, const Ship *ship);
void trade_on_leave(World *world, const Ship *ship);

// Has every player note down what they hear, before a lane is closed to news. False for want of
// memory, and then nothing has changed.
bool trade_note_news(World *world);

// The economy must be on for these. The first gives NO_INDEX unless the ship is docked at a port.
uint32_t docked_port(const World *world, const Ship *ship);
Vantage trade_vantage(const World *world, uint32_t player);

void trade_tell_standing(World *world, uint32_t player, Party party);

void trade_walk(World *world, Codec *codec);

#endif
