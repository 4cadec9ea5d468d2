#include "reply.h"

#include <stdlib.h>
#include <string.h>

void reply_add(Reply *reply, const char *response) {
    const size_t length = strlen(response);
    if (!length) return;
    LIST_ADD(&reply->text, char) = ',';
    list_reserve(&reply->text, reply->text.count + length + 1, 1);
    memcpy(&LIST_AT(&reply->text, char, reply->text.count), response, length + 1);
    reply->text.count += length;
}

// Takes over `value`.
static void respond(Reply *reply, const char *key, cJSON *value) {
    cJSON *response = cJSON_CreateObject();
    cJSON_AddStringToObject(response, "jsonrpc", "2.0");
    cJSON_AddItemToObject(response, "id", cJSON_Duplicate(reply->id, false));
    cJSON_AddItemToObject(response, key, value);
    char *text = cJSON_PrintUnformatted(response);
    if (!text) fail("out of memory");
    if (reply->id) reply_add(reply, text);
    free(text);
    cJSON_Delete(response);
}

void reply_result(Reply *reply, const char *result) {
    respond(reply, "result", cJSON_CreateRaw(result));
}

void reply_error(Reply *reply, int32_t code, orr_status status, const char *message) {
    cJSON *error = cJSON_CreateObject();
    cJSON_AddNumberToObject(error, "code", code);
    cJSON_AddStringToObject(error, "message", message);
    cJSON_AddStringToObject(cJSON_AddObjectToObject(error, "data"), "status",
                            orr_status_name(status));
    respond(reply, "error", error);
}

void reply_refusal(Reply *reply, orr_status status, const char *message) {
    reply_error(reply, status == ORR_INVALID_ARGUMENT ? INVALID_PARAMS : status, status, message);
}

const char *reply_finish(Reply *reply, bool is_batch, size_t *length) {
    *length = 0;
    if (!reply->text.count) return "";
    if (!is_batch) {
        *length = reply->text.count - 1;
        return &LIST_AT(&reply->text, char, 1);
    }
    LIST_AT(&reply->text, char, 0) = '[';
    LIST_ADD(&reply->text, char) = ']';
    *length = reply->text.count;
    return reply->text.items;
}
