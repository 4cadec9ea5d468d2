// Who plays in a world.
#ifndef ORRERY_WORLD_TURNS_PLAYERS_H
#define ORRERY_WORLD_TURNS_PLAYERS_H

#include "base/field.h"
#include "world/state/world.h"

#include <orrery/company.h>

enum { MAX_HUE = 359 };

extern const Choices shape_choices;

// Turns a player's public number into an index.
orr_status player_find(const World *world, uint32_t number, uint32_t *player, orr_error *error);

// Refuses more players than a world with these rules can hold.
orr_status players_check_count(uint32_t count, const Rules *rules, orr_error *error);
// Makes room for `count` players under `rules`, so that joining and copying can't fail.
bool players_reserve(World *world, uint32_t count, const Rules *rules);
bool players_reserve_one_more(World *world);
// Copying comes in two halves, so that a world can reserve everything before it changes anything.
bool players_reserve_like(World *world, const World *source);
void players_copy(Players *players, const Players *source);
void players_free(Players *players, const Allocator *allocator);
void player_join(World *world);
// Tells everybody an event that names the player.
void players_tell_of(World *world, uint32_t kind, uint32_t player);

// Leaves only the founders, as they were at tick 0.
void players_reset(World *world);

bool name_is_printable(const char *name, size_t length);

void players_walk(World *world, Codec *codec);

#endif
