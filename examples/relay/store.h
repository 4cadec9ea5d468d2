// The world on disk: one journal, which starts with the last save. A thread does the writing, so
// that no tick waits for the disk. If a write fails, the process ends.
#ifndef RELAY_STORE_H
#define RELAY_STORE_H

#include <orrery/orrery.h>

#include <stdbool.h>

typedef struct Store Store;

// Makes the folder if need be, and locks it. The thread calls `synced` whenever more is on disk.
Store *store_open(const char *folder, void (*synced)(void *context), void *context);
// Waits until all is on disk.
void store_close(Store *store);

// The world as the journal leaves it, or NULL if there is no journal.
orr_world *store_recover(const Store *store);

// Replaces the journal with one that starts from a save, and has a hash every so many ticks.
void store_save(Store *store, orr_world *world, uint64_t hash_every);
// Appends what the world has recorded since the last call.
void store_append(Store *store, orr_world *world);

// A mark stands for all that the store has been given so far.
uint64_t store_mark(const Store *store);
bool store_has_synced(const Store *store, uint64_t mark);

#endif
