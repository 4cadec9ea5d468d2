#include "support/rpc.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_TEXT = 1 << 20 };

static char *swap_quotes(char *text) {
    for (char *at = text; (at = strpbrk(at, "'\"")); at++) *at = *at == '"' ? '\'' : '"';
    return text;
}

// With real quotes.
static char *exchange(orr_world *world, uint32_t caller, const char *message) {
    static char request[LONGEST_TEXT], answer[LONGEST_TEXT];
    (void)snprintf(request, sizeof request, "%s", message);
    assert_ok(orr_world_rpc(world, caller, swap_quotes(request), 0, answer, sizeof answer, NULL,
                            &last_error));
    assert_null(strchr(answer, '\n'));
    return answer;
}

static char *exchange_request(orr_world *world, uint32_t caller, const char *method,
                              const char *params) {
    char message[1024];
    (void)snprintf(message, sizeof message, "{'jsonrpc':'2.0','id':1,'method':'%s','params':%s}",
                   method, params);
    return exchange(world, caller, message);
}

const char *rpc_answer(orr_world *world, uint32_t caller, const char *message) {
    return swap_quotes(exchange(world, caller, message));
}

const char *rpc_request(orr_world *world, uint32_t caller, const char *method, const char *params) {
    return swap_quotes(exchange_request(world, caller, method, params));
}

cJSON *rpc_result(orr_world *world, const char *method, const char *params) {
    const char *answer = exchange_request(world, ORR_HOST, method, params);
    cJSON *response = cJSON_Parse(answer);
    cJSON *result = cJSON_DetachItemFromObjectCaseSensitive(response, "result");
    if (!result) fail_msg("%s gave %s", method, answer);
    cJSON_Delete(response);
    return result;
}

void assert_result(orr_world *world, const char *method, const char *params, const char *expected) {
    char whole[1024];
    (void)snprintf(whole, sizeof whole, "{'jsonrpc':'2.0','id':1,'result':%s}", expected);
    assert_string_equal(rpc_request(world, ORR_HOST, method, params), whole);
}

static orr_status status_named(const char *name) {
    orr_status status = 1;
    while (name && strcmp(orr_status_name(status), name) != 0) assert_true(++status < 1000);
    return name ? status : ORR_OK;
}

orr_status rpc_status(orr_world *world, uint32_t caller, const char *method, const char *params) {
    cJSON *response = cJSON_Parse(exchange_request(world, caller, method, params));
    const cJSON *error = json_at(response, "error");
    const orr_status status = status_named(text_at(json_at(error, "data"), "status"));
    assert_true((status == ORR_OK) == (json_at(response, "result") != NULL));
    if (error)
        (void)snprintf(last_error.message, sizeof last_error.message, "%s",
                       text_at(error, "message"));
    cJSON_Delete(response);
    return status;
}

const cJSON *json_at(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

const char *text_at(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(json_at(object, key));
}

double number_at(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(json_at(object, key));
}
