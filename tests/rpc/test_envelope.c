// JSON-RPC 2.0 itself: ids, notifications, batches, malformed messages and the caller's buffer.
#include "base/random.h"
#include "support/rpc.h"

#include <stdio.h>
#include <string.h>

#define STEP "'jsonrpc':'2.0','method':'step'"

static orr_world *world;

static int open_world(void **state) {
    (void)state;
    world = make_world("maze", "a");
    return 0;
}

static int close_world(void **state) {
    (void)state;
    orr_world_free(world);
    return 0;
}

static const char *from_tick_0(const char *message) {
    assert_ok(orr_world_reset(world, NULL, &last_error));
    return rpc_answer(world, ORR_HOST, message);
}

static void assert_error(const char *message, const char *id, int code, const char *words) {
    char start[100];
    (void)snprintf(start, sizeof start, "{'jsonrpc':'2.0','id':%s,'error':{'code':%d,", id, code);
    const char *answer = from_tick_0(message);
    if (strncmp(answer, start, strlen(start)) != 0 || !strstr(answer, words))
        fail_msg("%s gave %s", message, answer);
    assert_int_equal(orr_world_tick(world), 0);
}

TEST(ids_come_back_as_they_were_sent) {
    const char *const ids[] = {"0",    "-7", "1.50",   "1E+2", "18446744073709551615",
                               "null", "''", "'é\\'1'"};
    for (size_t i = 0; i < sizeof ids / sizeof *ids; i++) {
        char request[200], expected[200];
        (void)snprintf(request, sizeof request,
                       "{'x\\\\':['-3\\'4',-5e1],'params':{'ticks':2},'id' : %s," STEP "}", ids[i]);
        (void)snprintf(expected, sizeof expected, "{'jsonrpc':'2.0','id':%s,'result':{'tick':2}}",
                       ids[i]);
        assert_string_equal(from_tick_0(request), expected);
    }
}

TEST(notifications_run_and_get_no_answer) {
    assert_string_equal(from_tick_0("{" STEP "}"), "");
    assert_int_equal(orr_world_tick(world), 1);
    assert_string_equal(from_tick_0("[{" STEP "},{'jsonrpc':'2.0','method':'no'},{" STEP "}]"), "");
    assert_int_equal(orr_world_tick(world), 2);
}

TEST(a_batch_runs_in_order_and_goes_on_after_an_error) {
    assert_string_equal(
        from_tick_0("[{" STEP ",'params':{'ticks':5}},{" STEP ",'id':9007199254740993},7,"
                    "{" STEP ",'id':2},{" STEP "}]"),
        "[{'jsonrpc':'2.0','id':9007199254740993,'result':{'tick':6}},"
        "{'jsonrpc':'2.0','id':null,'error':{'code':-32600,'message':'a request must be an object',"
        "'data':{'status':'invalid_argument'}}},{'jsonrpc':'2.0','id':2,'result':{'tick':7}}]");
    assert_int_equal(orr_world_tick(world), 8);
}

TEST(malformed_messages_get_the_standard_codes) {
    assert_error("", "null", -32700, "empty");
    assert_error("{" STEP ",'id':1", "null", -32700, "line 1");
    assert_error("{" STEP ",'id':1} x", "null", -32700, "line 1");
    assert_error("{" STEP ",'id':'\xff'}", "null", -32700, "UTF-8");
    assert_error("[]", "null", -32600, "batch");
    assert_error("'step'", "null", -32600, "object");
    assert_error("{'method':'step','id':4}", "4", -32600, "jsonrpc");
    assert_error("{'jsonrpc':'1.0','method':'step'}", "null", -32600, "2.0");
    assert_error("{'jsonrpc':'2.0','method':1,'id':'a'}", "'a'", -32600, "method");
    assert_error("{" STEP ",'id':[1]}", "null", -32600, "an id");
    assert_error("{" STEP ",'id':1,'params':3}", "1", -32600, "params");
    assert_error("{'jsonrpc':'2.0','method':'stepp','id':1}", "1", -32601, "mean \\'step\\'");
    assert_error("{" STEP ",'id':1,'params':[3]}", "1", -32602, "by name");
    assert_error("{" STEP ",'id':1,'params':{'player':2}}", "1", ORR_NO_SUCH_PLAYER,
                 "'data':{'status':'no_such_player'}");
}

TEST(what_people_really_send_is_understood) {
    const char *const requests[] = {
        "\xef\xbb\xbf{" STEP ",'id':1}\r\n", "{" STEP ",'id':1,'params':[]}",
        "{" STEP ",'id':1,'params':null}", "{" STEP ",'id':1,'params':{'ticks':null}}",
        "{\n" STEP ",'id':1,'params':{'ticks':1.0,'player':1}}"};
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++)
        assert_string_equal(from_tick_0(requests[i]),
                            "{'jsonrpc':'2.0','id':1,'result':{'tick':1}}");
}

TEST(messages_past_a_limit_are_refused_whole) {
    static char message[30000];
    memset(message, '[', 100);
    assert_error(message, "null", -32700, "limit_exceeded");
    for (size_t i = 0; i <= 10000; i++) {
        message[1 + 2 * i] = '1';
        message[2 + 2 * i] = i < 10000 ? ',' : ']';
    }
    assert_error(message, "null", -32600, "limit_exceeded");
    char *huge = calloc(17 << 20, 1), answer[300];
    assert_ok(
        orr_world_rpc(world, ORR_HOST, huge, 17 << 20, answer, sizeof answer, NULL, &last_error));
    assert_non_null(strstr(answer, "limit_exceeded"));
    free(huge);
}

TEST(an_answer_that_did_not_fit_is_fetched_without_running_again) {
    const char request[] = "{\"jsonrpc\":\"2.0\",\"method\":\"step\",\"id\":1}ignored";
    char answer[100];
    uint64_t needed = 0;
    assert_ok(orr_world_reset(world, NULL, &last_error));
    assert_refused(orr_world_rpc(world, ORR_HOST, request, strlen(request) - 7, answer, 9, &needed,
                                 &last_error),
                   ORR_BUFFER_TOO_SMALL, "are needed");
    assert_ok(orr_world_rpc(world, ORR_HOST, NULL, 0, answer, needed, NULL, &last_error));
    assert_string_equal(answer, "{\"jsonrpc\":\"2.0\",\"id\":1,\"result\":{\"tick\":1}}");
    assert_int_equal(needed, strlen(answer) + 1);
    assert_refused(orr_world_rpc(world, 1, NULL, 0, answer, needed, NULL, &last_error),
                   ORR_FORBIDDEN, "another caller");
    assert_refused(orr_world_rpc(world, 2, request, 0, NULL, 0, NULL, &last_error),
                   ORR_NO_SUCH_PLAYER, "2");
    assert_int_equal(orr_world_tick(world), 1);
}

TEST(a_garbled_message_still_gets_json) {
    const char valid[] =
        "[{\"jsonrpc\":\"2.0\",\"id\":-1.5e3,\"method\":\"check\",\"params\":{\"method\":"
        "\"set_name\",\"params\":{\"name\":\"a\\\"1\",\"player\":1}}},{\"id\":2}]";
    const char marks[] = "\"\\[]{},:-.e019 a\xc3";
    Random random = {1};
    for (int round = 0; round < 5000; round++) {
        const size_t length = sizeof valid - 1;
        char *request = memcpy(malloc(length), valid, length), answer[2000];
        const char mark = marks[random_below(&random, sizeof marks)];
        request[random_below(&random, (uint32_t)length)] = mark;
        assert_ok(orr_world_rpc(world, ORR_HOST, request, length, answer, sizeof answer, NULL,
                                &last_error));
        cJSON *parsed = cJSON_ParseWithOpts(answer, NULL, true);
        assert_non_null(parsed);
        cJSON_Delete(parsed);
        free(request);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_come_back_as_they_were_sent),
        cmocka_unit_test(notifications_run_and_get_no_answer),
        cmocka_unit_test(a_batch_runs_in_order_and_goes_on_after_an_error),
        cmocka_unit_test(malformed_messages_get_the_standard_codes),
        cmocka_unit_test(what_people_really_send_is_understood),
        cmocka_unit_test(messages_past_a_limit_are_refused_whole),
        cmocka_unit_test(an_answer_that_did_not_fit_is_fetched_without_running_again),
        cmocka_unit_test(a_garbled_message_still_gets_json),
    };
    return cmocka_run_group_tests(tests, open_world, close_world);
}
