// The answer to one message as it is put together, in the forms that the library's answers have.
#ifndef RELAY_REPLY_H
#define RELAY_REPLY_H

#include "io/memory.h"

#include <cjson/cJSON.h>
#include <stdbool.h>

// Any other refusal's code is its status.
enum {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    METHOD_NOT_FOUND = -32601,
    INVALID_PARAMS = -32602
};

typedef struct Reply {
    List text;       // the responses so far, each after a comma
    const cJSON *id; // of the request in hand, or NULL for a notification, which gets no response
    uint64_t mark;   // what the store must have synced before it is sent
} Reply;

// Adds a whole response, unless it is empty.
void reply_add(Reply *reply, const char *response);
// `result` is JSON text.
void reply_result(Reply *reply, const char *result);
void reply_error(Reply *reply, int32_t code, orr_status status, const char *message);
void reply_refusal(Reply *reply, orr_status status, const char *message);

// The message to send, of `*length` bytes, which may be none. It lasts as long as `text`.
const char *reply_finish(Reply *reply, bool is_batch, size_t *length);

#endif
