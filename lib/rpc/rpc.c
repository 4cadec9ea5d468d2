// The JSON-RPC 2.0 envelope: requests, notifications, batches, results and errors.
#include "base/sized.h"
#include "rpc/methods.h"
#include "rpc/spelling.h"
#include "world/turns/players.h"

#include <orrery/rpc.h>

// Any other refusal's code is its status.
enum {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    METHOD_NOT_FOUND = -32601,
    INVALID_PARAMS = -32602
};

enum {
    MAX_BATCH = 10000,
    RESPONSE_ROOM = 2048 // holds any error, and the result of any method that changes a world
};

typedef struct Session {
    World *world;
    uint32_t caller;
    JsonWriter *json;
    Spelling unread; // the message, from the request that comes next
} Session;

static const cJSON *member(const cJSON *request, const char *name) {
    return cJSON_IsObject(request) ? cJSON_GetObjectItemCaseSensitive(request, name) : NULL;
}

static bool is_id(const cJSON *id) {
    return cJSON_IsString(id) || cJSON_IsNumber(id) || cJSON_IsNull(id);
}

// Writes a response up to its result or error. With the room that it leaves, a request that has
// changed the world can't go unanswered.
static void open_response(Session *session, const cJSON *request) {
    JsonWriter *json = session->json;
    const cJSON *id = member(request, "id");
    Spelling number = {0};
    if (request) spelling_pass(&session->unread, request, id, &number);
    json_open(json, '{');
    json_put_text(json, "jsonrpc", "2.0");
    json_key(json, "id");
    if (number.at)
        json_raw(json, number.at, (size_t)(number.end - number.at));
    else if (cJSON_IsString(id))
        json_text(json, id->valuestring);
    else
        json_null(json);
    json_reserve(json, RESPONSE_ROOM);
}

static void close_with_error(const Call *call, int32_t code) {
    JsonWriter *json = call->json;
    json_key(json, "error");
    json_open(json, '{');
    json_put_int(json, "code", code);
    json_put_text(json, "message", call->error->message);
    json_key(json, "data");
    json_open(json, '{');
    json_put_text(json, "status", orr_status_name(call->error->status));
    call_write_members(call, call->result_fields, &call->result);
    if (call->result.missing) {
        json_put_int(json, "missing", call->result.missing);
    }
    json_close(json, '}');
    json_close(json, '}');
    json_close(json, '}');
}

// Answers what can't be taken as a request.
static void reject(Session *session, const cJSON *request, int32_t code, orr_error *cause) {
    open_response(session, request);
    close_with_error(&(Call){.world = session->world, .json = session->json, .error = cause}, code);
}

static const char *fault_in(const cJSON *request) {
    if (!cJSON_IsObject(request)) return "a request must be an object";
    const cJSON *version = member(request, "jsonrpc"), *id = member(request, "id");
    const cJSON *params = member(request, "params");
    if (!cJSON_IsString(version) || strcmp(version->valuestring, "2.0") != 0)
        return "a request needs \"jsonrpc\": \"2.0\"";
    if (!cJSON_IsString(member(request, "method"))) return "a request needs a \"method\", as text";
    if (id && !is_id(id)) return "an id must be text, a number or null";
    if (params && !cJSON_IsObject(params) && !cJSON_IsArray(params) && !cJSON_IsNull(params))
        return "params must be an object";
    return NULL;
}

// Writes the result or the error, and closes the response.
static void call_method(const Session *session, const cJSON *request) {
    JsonWriter *json = session->json;
    orr_error error;
    Call call = {.world = session->world,
                 .caller = session->caller,
                 .player = session->caller == ORR_HOST ? 0 : session->caller - 1,
                 .json = json,
                 .error = &error};
    const JsonMark before_result = json_mark(json);
    json_key(json, "result");
    bool exists = false;
    orr_status status = method_answer(&call, member(request, "method")->valuestring,
                                      member(request, "params"), &exists);
    json_close(json, '}');
    json_reserve(json, 1); // for the end of a batch
    if (status == ORR_OK && json->failed) status = OUT_OF_MEMORY(&error, "the result");
    if (status == ORR_OK) return;
    json_rewind(json, before_result);
    const int32_t code = status == ORR_INVALID_ARGUMENT ? INVALID_PARAMS : status;
    close_with_error(&call, exists ? code : METHOD_NOT_FOUND);
}

static void answer_request(Session *session, const cJSON *request) {
    const char *fault = fault_in(request);
    if (fault) {
        orr_error cause;
        error_write(&cause, ORR_INVALID_ARGUMENT, "%s", fault);
        reject(session, request, INVALID_REQUEST, &cause);
        return;
    }
    const JsonMark before_response = json_mark(session->json);
    open_response(session, request);
    if (session->json->failed) return;
    call_method(session, request);
    if (!member(request, "id")) json_rewind(session->json, before_response);
}

static void answer_batch(Session *session, const cJSON *batch) {
    JsonWriter *json = session->json;
    const int count = cJSON_GetArraySize(batch);
    if (count == 0 || count > MAX_BATCH) {
        orr_error cause;
        error_write(&cause, count ? ORR_LIMIT_EXCEEDED : ORR_INVALID_ARGUMENT,
                    "a batch holds 1 to %d requests", MAX_BATCH);
        reject(session, NULL, INVALID_REQUEST, &cause);
        return;
    }
    json_open(json, '[');
    for (const cJSON *request = batch->child; request && !json->failed; request = request->next)
        answer_request(session, request);
    if (json->after_value || json->failed)
        json_close(json, ']');
    else
        json_rewind(json, (JsonMark){0}); // they were all notifications
}

static orr_status answer_message(World *world, uint32_t caller, const char *text, size_t length,
                                 orr_error *error) {
    Session session = {world, caller, &world->answer, {text, text + length}};
    json_rewind(session.json, (JsonMark){0});
    cJSON *message = NULL;
    orr_error cause;
    const orr_status parsed = json_parse(text, length, &world->host.allocator, &message, &cause);
    if (parsed == ORR_OUT_OF_MEMORY) return OUT_OF_MEMORY(error, "the request");
    if (parsed != ORR_OK)
        reject(&session, NULL, PARSE_ERROR, &cause);
    else if (cJSON_IsArray(message))
        answer_batch(&session, message);
    else
        answer_request(&session, message);
    cJSON_Delete(message);
    if (!session.json->failed) return ORR_OK;
    json_rewind(session.json, (JsonMark){0});
    return OUT_OF_MEMORY(error, "the answer");
}

orr_status orr_world_rpc(orr_world *world, uint32_t caller, const char *request, uint64_t length,
                         char *buffer, uint64_t capacity, uint64_t *needed, orr_error *error) {
    uint32_t player;
    REQUIRE(world, error);
    if (capacity) REQUIRE(buffer, error);
    if (caller != ORR_HOST) TRY(player_find(world, caller, &player, error));
    if (request) {
        const size_t bytes = length ? (size_t)MIN(length, JSON_MAX_BYTES + 1) : strlen(request);
        world->answered = caller;
        TRY(answer_message(world, caller, request, bytes, error));
    }
    if (world->answered != caller)
        return REFUSE(error, ORR_FORBIDDEN, "the latest answer was for another caller");
    const JsonWriter *answer = &world->answer;
    return buffer_fill(buffer, capacity, answer->length ? answer->text : "", answer->length + 1,
                       needed, error);
}
