// Short ways to make, read and save worlds in tests. Each fails the test if the library refuses.
#ifndef ORRERY_TESTS_WORLD_H
#define ORRERY_TESTS_WORLD_H

#include "support/check.h"

#include <orrery/inspect.h>
#include <orrery/orrery.h>

#include <stdbool.h>
#include <stdlib.h>

// Pass `&last_error` to the call, so that a failure shows its message.
extern orr_error last_error;

#define assert_ok(call) check_status(call, ORR_OK, "", #call, __FILE__, __LINE__)
// The message must contain `words`.
#define assert_refused(call, status, words)                                                        \
    check_status(call, status, words, #call, __FILE__, __LINE__)

void check_status(orr_status actual, orr_status expected, const char *words, const char *call,
                  const char *file, int line);

// A change is a "key=value" setting, or a JSON patch if it starts with "{":
//     make_rules("trader", "galaxy.systems=5")
//     make_world("trader", "seed", "galaxy.systems=5")
#define make_rules(...) rules_from((const char *const[]){__VA_ARGS__, NULL})
#define make_world(preset, ...) world_from(preset, (const char *const[]){__VA_ARGS__, NULL})
// Takes the fields of an orr_world_desc: world_with(.seed = "a", .rules = rules, .players = 2)
#define world_with(...)                                                                            \
    world_from_desc(&(orr_world_desc){.size = sizeof(orr_world_desc), __VA_ARGS__})

orr_rules *rules_from(const char *const *preset_and_changes);
orr_world *world_from(const char *preset, const char *const *seed_and_changes);
orr_world *world_from_desc(const orr_world_desc *desc);
orr_world *clone_world(const orr_world *world);

void step(orr_world *world, uint64_t ticks);
void step_days(orr_world *world, uint64_t days);

// These take the kind and then any other fields: A_QUERY(ORR_VIEW_LANES, .target = 1)
#define A_QUERY(...) (&(orr_query){.size = sizeof(orr_query), .kind = __VA_ARGS__})
#define A_COMMAND(...) (&(orr_command){.size = sizeof(orr_command), .kind = __VA_ARGS__})

// A view as player 1, or an inspection, by the query's kind. It leaves its message in last_error.
orr_status ask(const orr_world *world, const orr_query *query, orr_rows *rows);
// The same for a command or an intervention. `result` is optional.
orr_status order(orr_world *world, const orr_command *command, orr_result *result);

// All the rows, which the caller frees: read_rows(orr_lane, &count, world, ORR_VIEW_LANES)
#define read_rows(Type, count, world, ...)                                                         \
    ((Type *)rows_from(world, A_QUERY(__VA_ARGS__), sizeof(Type), count))
// The only row, by value: read_row(orr_clock, world, ORR_VIEW_CLOCK).tick
#define read_row(Type, world, ...)                                                                 \
    (*(Type *)row_from(world, A_QUERY(__VA_ARGS__), &(Type){0}, sizeof(Type)))

void *rows_from(const orr_world *world, const orr_query *query, size_t stride, size_t *count);
void *row_from(const orr_world *world, const orr_query *query, void *row, size_t stride);

// The number of the entry with that key.
uint32_t item_with_key(const orr_world *world, uint32_t catalog, const char *key);

// The caller frees `bytes`.
typedef struct Blob {
    unsigned char *bytes;
    size_t length;
} Blob;

Blob save_world(const orr_world *world);
orr_world *load_world(Blob blob);
// Saves a world, frees it, and gives what loads from the save.
orr_world *reload_world(orr_world *world);
// Whether two worlds save to the same bytes.
bool same_saves(const orr_world *a, const orr_world *b);

// The host's answer to a JSON-RPC message, which the caller frees.
char *call_rpc(orr_world *world, const char *request);

// Counts allocations, and fails one on request. Hand `&counter.allocator` to the library.
typedef struct Counter {
    orr_allocator allocator;
    uint64_t calls;   // the allocations asked for
    uint64_t fail_at; // the number of the one that fails, from 1, or 0 for none
    uint64_t cap;     // the most `bytes`, or 0 for any
    uint64_t refused; // by either
    uint64_t blocks;  // those not yet released
    uint64_t bytes, peak_bytes;
} Counter;

void counter_start(Counter *counter);

#endif
