// `join`, the one method that is the relay's own.
#ifndef RELAY_JOIN_H
#define RELAY_JOIN_H

#include "relay.h"
#include "reply.h"

// `params` may be NULL.
void answer_join(Relay *relay, Connection *connection, const cJSON *params, Reply *reply);

#endif
