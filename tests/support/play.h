// Plays at random by the tables of commands, so that a new command is played without being listed.
#ifndef ORRERY_TESTS_PLAY_H
#define ORRERY_TESTS_PLAY_H

#include "base/random.h"
#include "support/world.h"
#include "world/spec/spec.h"

enum { ARENA_PLAYERS = 3 };

uint32_t preset_count(void);

// A small world of several players. Its number picks the preset and the seed. `allocator` is
// optional.
orr_world *arena(uint32_t number, const orr_allocator *allocator);
// Enough numbers to meet each preset, and unless the run is light each generated one `rounds`
// times.
uint32_t arena_count(uint32_t rounds);

// A command by a player or by ORR_HOST, and the ticks to run after it.
typedef struct Move {
    uint32_t player;
    orr_command command;
    uint64_t ticks;
} Move;

// A command of that kind whose arguments are plausible, and which may well be refused.
Move guess_move(const orr_world *world, const CommandSpec *spec, Random *random);
// One that is accepted.
Move pick_move(const orr_world *world, Random *random);

// These leave their message in last_error. `result` is optional.
orr_status check_move(const orr_world *world, const Move *move, orr_result *result);
orr_status give_move(orr_world *world, const Move *move, orr_result *result);
// Gives the command, and runs the ticks.
void make_move(orr_world *world, const Move *move);
void play_moves(orr_world *world, Random *random, int count);

// A player's legal commands of one kind, or of all for 0, which the caller frees.
orr_command *legal_commands(const orr_world *world, uint32_t player, uint32_t kind, size_t *count);
// Every system, lane, object and trader, which the caller frees.
orr_id *all_ids(const orr_world *world, size_t *count);

// Fails with the broken invariant.
void assert_sound(const orr_world *world, uint32_t flags);
#define assert_same_state(a, b) assert_int_equal(orr_world_state_hash(a), orr_world_state_hash(b))

#endif
