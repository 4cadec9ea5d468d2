// Deciding what becomes of each request in a message. Those that pass go to the library untouched,
// as their player's, and it refuses any that speaks for another player or ship.
#ifndef RELAY_MESSAGES_H
#define RELAY_MESSAGES_H

#include "relay.h"

// Answers the connection's incoming message, which is whole.
void answer_message(Relay *relay, Connection *connection);

#endif
