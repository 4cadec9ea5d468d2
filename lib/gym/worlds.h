// The world that an episode is played in.
//
// No observation reads clouds and no outcome depends on them, but keeping them takes a quarter of
// the time. So an episode goes without, and is played again with them if its world is asked for.
#ifndef ORRERY_GYM_WORLDS_H
#define ORRERY_GYM_WORLDS_H

#include "base/memory.h"
#include "base/seed.h"
#include "decisions/episode.h"

enum { EPISODE_SEED_SIZE = sizeof "18446744073709551615/18446744073709551615" };
enum { MOST_REPLAYED = 1024 };

typedef struct Environment {
    uint64_t seed, episodes; // those begun since it was seeded
    bool ready;              // it has an episode, and hasn't failed since
    bool adopted;            // its world is the host's, and so may be of another galaxy
    Episode episode;
    char episode_seed[EPISODE_SEED_SIZE];
    uint16_t taken[MOST_REPLAYED]; // its first actions; a longer episode goes on with clouds
} Environment;

typedef struct orr_gym {
    Allocator allocator;
    orr_rules *rules, *quick_rules;
    uint32_t count, threads, autoreset;
    Seed galaxy; // of no length if each episode has its own
    Format format;
    Block block;
    Environment *environments;
} Gym;

// Sets the gym's `quick_rules`, from its `rules`.
orr_status worlds_prepare(Gym *gym, orr_error *error);

// These three leave any failure in the seat's error.
void environment_begin(const Gym *gym, Environment *environment);
void environment_decide(const Gym *gym, Environment *environment, uint32_t action);
void environment_adopt(const Gym *gym, Environment *environment, const orr_world *world);

// Gives it the world that it would have under the gym's own rules. A failure changes nothing.
orr_status environment_complete(const Gym *gym, Environment *environment, orr_error *error);

#endif
