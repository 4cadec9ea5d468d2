// JSON-RPC in tests. Write ' for " in all the text that these take.
#ifndef ORRERY_TESTS_RPC_H
#define ORRERY_TESTS_RPC_H

#include "support/world.h"

#include <cJSON.h>

// The answer to a whole message, with ' for ". The next call overwrites it.
const char *rpc_answer(orr_world *world, uint32_t caller, const char *message);
// The same for one request, with the id 1.
const char *rpc_request(orr_world *world, uint32_t caller, const char *method, const char *params);

// The result of a request by the host, which must not be refused. Free it with cJSON_Delete.
cJSON *rpc_result(orr_world *world, const char *method, const char *params);
void assert_result(orr_world *world, const char *method, const char *params, const char *expected);
// The status that a request is refused with, or ORR_OK. The message goes in last_error.
orr_status rpc_status(orr_world *world, uint32_t caller, const char *method, const char *params);

const cJSON *json_at(const cJSON *object, const char *key);
// NULL if the member is missing or is not text.
const char *text_at(const cJSON *object, const char *key);
// NaN if the member is missing or is not a number.
double number_at(const cJSON *object, const char *key);

#endif
