// Markets, news and traders, as the world sees them.
#ifndef ORRERY_ECONOMY_ECONOMY_H
#define ORRERY_ECONOMY_ECONOMY_H

#include "galaxy/lane_log.h"

typedef struct Economy Economy;

// How to run. It never changes an outcome.
typedef struct Execution {
    uint32_t threads;
    bool scalar;
} Execution;

// Makes an economy at tick 0. `lanes` must stay where it is for as long as the economy lives.
orr_status economy_create(const Galaxy *galaxy, const LaneLog *lanes, uint64_t history_key,
                          Execution execution, const Allocator *allocator, Economy **economy,
                          orr_error *error);
// The same, but sharing the immutable tables of `source` and copying its state.
orr_status economy_clone(const Economy *source, const LaneLog *lanes, Execution execution,
                         const Allocator *allocator, Economy **economy, orr_error *error);
void economy_free(Economy *economy);

// Whether economy_copy can take `source`: it has the same tables, and fits.
bool economy_can_copy(const Economy *economy, const Economy *source);
void economy_copy(Economy *economy, const Economy *source);
// The lane log must be empty again.
void economy_reset(Economy *economy, uint64_t history_key);

// Runs every dock up to and including `tick`. It allocates nothing and can't fail.
void economy_advance(Economy *economy, int64_t tick);
// Asks the cache for a small economy, before a long advance. Where many take turns on one core each
// comes back cold, and reading it in order costs less than missing it piece by piece.
void economy_warm(const Economy *economy);
// The tick past which the economy's clock would overflow.
int64_t economy_last_tick(const Economy *economy);
bool economy_is_vectorised(const Economy *economy);

// To load, walk a newly made economy after its lane log. `now` is the world's tick.
void economy_walk(Economy *economy, int64_t now, Codec *codec);
// The totals that no hash covers.
void economy_walk_measures(Economy *economy, Codec *codec);

#endif
