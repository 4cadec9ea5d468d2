#include "messages.h"

#include "join.h"

#include <stdlib.h>
#include <string.h>

enum { BATCH_LIMIT = 256 };

static const cJSON unknown_id = {.type = cJSON_NULL};

typedef struct Message {
    Relay *relay;
    Connection *connection;
    double now;
    bool in_time;     // the allowance had room for it
    bool has_command; // one has been tried, so any other counts as a message of its own
    Reply reply;
} Message;

// A request, and the text that it was read from.
typedef struct Request {
    const cJSON *json;
    const char *text;
    size_t length;
} Request;

static Allowance *allowance_of(const Message *message) {
    Connection *connection = message->connection;
    return connection->player ? &message->relay->seats[connection->player].allowance
                              : &connection->allowance;
}

static const cJSON *member(const Request *request, const char *key) {
    return cJSON_IsObject(request->json) ? cJSON_GetObjectItemCaseSensitive(request->json, key)
                                         : NULL;
}

// ---- Requests

static void refuse_for_rate(Message *message) {
    reply_refusal(&message->reply, ORR_TOO_FREQUENT, "the relay takes 40 messages a second");
}

static void pass_on(Message *message, const Request *request) {
    const double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    reply_add(&message->reply, relay_call(message->relay, message->connection->player,
                                          request->text, request->length));
    allowance_spend_work(allowance_of(message), seconds_on(CLOCK_THREAD_CPUTIME_ID) - start,
                         message->relay->present, message->now);
}

static void answer_read(Message *message, const Request *request) {
    if (allowance_has_work(allowance_of(message), message->now))
        pass_on(message, request);
    else
        reply_refusal(&message->reply, ORR_TOO_FREQUENT,
                      "this player's views have had their share of the relay's time");
}

static void give_command(Message *message, const Request *request, const char *method) {
    Store *store = message->relay->store;
    const uint64_t before = store_mark(store);
    pass_on(message, request);
    store_append(store, message->relay->world);
    if (store_mark(store) == before) return; // it was refused
    message->reply.mark = store_mark(store);
    allowance_start_cooldown(allowance_of(message), method, message->now);
}

static void answer_command(Message *message, const Request *request, const char *method) {
    const double wait = allowance_cooldown(allowance_of(message), method, message->now);
    if (wait > 0) {
        char why[128];
        snprintf(why, sizeof why, "wait %.1f s before the next %s", wait + 0.05, method);
        reply_refusal(&message->reply, ORR_TOO_FREQUENT, why);
    } else if (message->has_command && !allowance_take_message(allowance_of(message), message->now))
        refuse_for_rate(message);
    else
        give_command(message, request, method);
    message->has_command = true;
}

static void answer_method(Message *message, const Request *request, const char *method) {
    Reply *reply = &message->reply;
    switch (methods_access(&message->relay->methods, method)) {
    case ACCESS_READ: answer_read(message, request); break;
    case ACCESS_COMMAND: answer_command(message, request, method); break;
    case ACCESS_FORBIDDEN:
        reply_refusal(reply, ORR_FORBIDDEN, "a player of a relay may not call that");
        break;
    case ACCESS_UNKNOWN:
        reply_error(reply, METHOD_NOT_FOUND, ORR_NOT_FOUND,
                    "there is no such method; `describe` lists them");
    }
}

static void answer_request(Message *message, const Request *request) {
    Reply *reply = &message->reply;
    const cJSON *id = member(request, "id");
    const bool has_id = cJSON_IsString(id) || cJSON_IsNumber(id) || cJSON_IsNull(id);
    const char *version = cJSON_GetStringValue(member(request, "jsonrpc"));
    const char *method = cJSON_GetStringValue(member(request, "method"));
    reply->id = id;
    if (!method || !version || strcmp(version, "2.0") != 0 || (id && !has_id)) {
        if (!has_id) reply->id = &unknown_id;
        reply_error(reply, INVALID_REQUEST, ORR_INVALID_ARGUMENT,
                    "a request is an object with \"jsonrpc\": \"2.0\", a \"method\" as text, and "
                    "perhaps an \"id\" as text or a number");
    } else if (!message->in_time)
        refuse_for_rate(message);
    else if (strcmp(method, "join") == 0)
        answer_join(message->relay, message->connection, member(request, "params"), reply);
    else if (!message->connection->player)
        reply_refusal(reply, ORR_FORBIDDEN, "call `join` first");
    else
        answer_method(message, request, method);
}

// ---- Messages

// Each request keeps its own text, since printing it again could round its numbers.
static void answer_batch(Message *message, const char *text, const char *end) {
    for (const char *at = strchr(text, '['); at; at = strchr(at, ',')) {
        const char *start = at + 1;
        cJSON *json = cJSON_ParseWithLengthOpts(start, (size_t)(end - start), &at, false);
        if (!json) fail("out of memory");
        answer_request(message, &(Request){json, start, (size_t)(at - start)});
        cJSON_Delete(json);
    }
}

// cJSON lets through some text that is not JSON, and the library doesn't. Inside two lists, one
// value is a batch that runs nothing, and the answer is a list if it could be read.
static bool is_strict_json(Relay *relay, const char *value) {
    char *wrapped = formatted("[[%s]]", value);
    const bool strict = relay_call(relay, 1, wrapped, 0)[0] == '[';
    free(wrapped);
    return strict;
}

// NULL, and an error in the reply, unless it is one request or a batch of a fit size.
static cJSON *parse(Message *message, const char *text, size_t length) {
    Reply *reply = &message->reply;
    if (length > MESSAGE_LIMIT) {
        reply_error(reply, PARSE_ERROR, ORR_LIMIT_EXCEEDED, "a message holds at most 64 KiB");
        return NULL;
    }
    cJSON *json = strlen(text) == length ? cJSON_ParseWithOpts(text, NULL, true) : NULL;
    const int requests = cJSON_IsArray(json) ? cJSON_GetArraySize(json) : 1;
    if (!json || !is_strict_json(message->relay, text))
        reply_error(reply, PARSE_ERROR, ORR_INVALID_ARGUMENT,
                    "the message is not JSON in UTF-8, or is nested too deep");
    else if (requests < 1 || requests > BATCH_LIMIT)
        reply_error(reply, INVALID_REQUEST, requests ? ORR_LIMIT_EXCEEDED : ORR_INVALID_ARGUMENT,
                    "a batch holds 1 to 256 requests");
    else
        return json;
    cJSON_Delete(json);
    return NULL;
}

void answer_message(Relay *relay, Connection *connection) {
    Message message = {relay, connection, seconds_on(CLOCK_MONOTONIC), .reply.id = &unknown_id};
    message.in_time = allowance_take_message(allowance_of(&message), message.now);
    const char *text = connection->incoming.items;
    size_t length = connection->incoming.count;
    cJSON *json = parse(&message, text, length);
    const bool is_batch = cJSON_IsArray(json);
    if (is_batch)
        answer_batch(&message, text, text + length);
    else if (json)
        answer_request(&message, &(Request){json, text, length});
    cJSON_Delete(json);

    text = reply_finish(&message.reply, is_batch, &length);
    if (length) connection_send(connection, text, length, message.reply.mark);
    free(message.reply.text.items);
}
