// The hosted world: its clock, its saves, and who sits at it.
#ifndef RELAY_RELAY_H
#define RELAY_RELAY_H

#include "connection.h"
#include "io/progress.h"
#include "methods.h"
#include "settings.h"

// A player's allowance outlasts their connection, so reconnecting gains nothing.
typedef struct Seat {
    Connection *connection; // NULL while they are away
    Allowance allowance;
} Seat;

typedef struct Relay {
    const Settings *settings;
    orr_world *world;
    Store *store;
    Methods methods;
    uint32_t ticks_per_second;
    double next_tick, next_save; // on the monotonic clock
    List answer;
    uint32_t present;           // the seats that have a connection
    Seat seats[MOST_SEATS + 1]; // by player
} Relay;

// Resumes the store's world, or else founds one. It takes over the store.
void relay_open(Relay *relay, const Settings *settings, Store *store);
// Saves, and waits for the disk.
void relay_close(Relay *relay);

void relay_save(Relay *relay);

// Runs the ticks that are due, and tells the players. It costs next to nothing if none is.
void relay_keep_time(Relay *relay);

// The library's answer to JSON-RPC, which lasts until the next call. A `length` of 0 means a NUL.
const char *relay_call(Relay *relay, uint32_t caller, const char *request, size_t length);

// Gives a connection a player's seat, and closes any other that has it.
void relay_seat(Relay *relay, Connection *connection, uint32_t player);
void relay_unseat(Relay *relay, const Connection *connection);

// For when the store has synced more.
void relay_wake_connections(const Relay *relay);

#endif
