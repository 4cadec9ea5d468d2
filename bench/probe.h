// What the probes share. A probe is a program that prints one line of JSON for each sample it
// takes. Its arguments are `name=number` options and, where the name has a dot, rule settings.
// Any failure ends the program with a message.
#ifndef ORRERY_BENCH_PROBE_H
#define ORRERY_BENCH_PROBE_H

#include <orrery/inspect.h>

// The CPU time of all the process's threads.
double cpu_ns(void);
double wall_ns(void);
double peak_resident_bytes(void);

// Takes `error` by address, so that the call that fills it may be the other argument.
void must(orr_status status, const orr_error *error);
void *must_allocate(uint64_t bytes);

uint64_t option(char **arguments, const char *name, uint64_t fallback);
// The default preset with the arguments' settings.
orr_rules *rules_from(char **arguments);
// A world of `desc`, whose seed is a number.
orr_world *world_from(orr_world_desc desc, uint64_t seed);

// Reads an inspection that has one row.
void inspect(const orr_world *world, uint32_t kind, orr_rows row);
// The number of a catalog's entry, or 0.
uint32_t item_named(const orr_world *world, uint32_t catalog, const char *key);
// The first object of the system that the first ship is in.
orr_id home_world(const orr_world *world);
uint64_t ticks_per_day(const orr_world *world);
orr_economy_stats economy_of(const orr_world *world);

// What some stepping cost for each trip that ended in it.
typedef struct TripCost {
    double cpu_ns, wall_ns;
} TripCost;

// Runs `days` days, in calls of `stride` ticks or, for 0, in one call.
TripCost run_days(orr_world *world, uint64_t days, uint64_t stride);

#endif
