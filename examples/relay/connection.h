// One WebSocket, and the messages that wait to go out on it.
#ifndef RELAY_CONNECTION_H
#define RELAY_CONNECTION_H

#include "allowance.h"
#include "io/memory.h"
#include "store.h"

enum { MESSAGE_LIMIT = 64 << 10, BACKLOG_LIMIT = 4 << 20 };

// Why the relay closes a connection, as its WebSocket status.
enum { CLOSE_REPLACED = 4001, CLOSE_TOO_SLOW = 4002 };

typedef struct Outgoing Outgoing;

// Zeroed but for its socket, it is new.
typedef struct Connection {
    struct lws *socket;
    uint32_t player;     // 0 until it joins
    uint64_t last_event; // the latest that it has been sent
    Allowance allowance; // used until it joins
    List incoming;       // the bytes of a message so far, cut off just past the limit
    Outgoing *first, *last;
    size_t backlog; // the bytes that wait behind the first
    int closing;    // 0, or a CLOSE_ status
} Connection;

void connection_free(Connection *connection);

// Takes in a piece of a message.
void connection_receive(Connection *connection, const void *bytes, size_t length);

// Queues a message, which goes out once the store has synced `mark`. A connection that is too far
// behind is closed instead.
void connection_send(Connection *connection, const char *text, size_t length, uint64_t mark);

// Asks to be flushed, if anything waits.
void connection_wake(const Connection *connection);
// Writes what can be written now. It gives false if the socket is to be closed.
bool connection_flush(Connection *connection, const Store *store);

// Drops what waits, ignores whatever else comes, and closes the socket soon.
void connection_close(Connection *connection, int status);

#endif
