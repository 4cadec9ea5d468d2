#include "connection.h"

#include <libwebsockets.h>
#include <stdlib.h>
#include <string.h>

enum { CLOSING_SECONDS = 1 };

struct Outgoing {
    Outgoing *next;
    uint64_t mark;
    size_t length;
    unsigned char bytes[]; // room for the frame's header, and then the text
};

static void drop_first(Connection *connection) {
    Outgoing *first = connection->first;
    connection->first = first->next;
    if (first->next) connection->backlog -= first->next->length;
    free(first);
}

void connection_free(Connection *connection) {
    while (connection->first) drop_first(connection);
    free(connection->incoming.items);
}

void connection_receive(Connection *connection, const void *bytes, size_t length) {
    List *incoming = &connection->incoming;
    const size_t room = MESSAGE_LIMIT + 1 - incoming->count;
    const size_t kept = length < room ? length : room;
    list_reserve(incoming, incoming->count + kept + 1, 1);
    if (kept) memcpy(&LIST_AT(incoming, char, incoming->count), bytes, kept);
    incoming->count += kept;
    LIST_AT(incoming, char, incoming->count) = '\0';
}

void connection_send(Connection *connection, const char *text, size_t length, uint64_t mark) {
    if (connection->backlog > BACKLOG_LIMIT) connection_close(connection, CLOSE_TOO_SLOW);
    if (connection->closing) return;
    Outgoing *message = reallocate(NULL, sizeof *message + LWS_PRE + length);
    *message = (Outgoing){.mark = mark, .length = length};
    memcpy(message->bytes + LWS_PRE, text, length);
    if (connection->first) {
        connection->last->next = message;
        connection->backlog += length;
    } else {
        connection->first = message;
        connection_wake(connection);
    }
    connection->last = message;
}

void connection_wake(const Connection *connection) {
    if (connection->first) lws_callback_on_writable(connection->socket);
}

bool connection_flush(Connection *connection, const Store *store) {
    if (connection->closing) {
        lws_close_reason(connection->socket, (enum lws_close_status)connection->closing, NULL, 0);
        return false;
    }
    for (Outgoing *next; (next = connection->first) && store_has_synced(store, next->mark);) {
        if (lws_write(connection->socket, next->bytes + LWS_PRE, next->length, LWS_WRITE_TEXT) < 0)
            return false;
        drop_first(connection);
        if (connection->first && lws_send_pipe_choked(connection->socket)) {
            connection_wake(connection);
            break;
        }
    }
    return true;
}

void connection_close(Connection *connection, int status) {
    if (connection->closing) return;
    connection->closing = status;
    while (connection->first) drop_first(connection);
    lws_callback_on_writable(connection->socket);
    lws_set_timeout(connection->socket, PENDING_TIMEOUT_USER_OK, CLOSING_SECONDS);
}
