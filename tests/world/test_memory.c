// Each allocation fails in turn: the call says so, leaks nothing and changes nothing.
#include "support/saves.h"

#include <string.h>

static Counter counter;

typedef orr_status (*Attempt)(orr_world *world);

// Tries `attempt` on a fresh world until no allocation of it is left to fail.
static void fail_each_allocation(Attempt attempt) {
    orr_world *untouched = eventful_world(NULL);
    uint64_t failures = 0;
    for (;; failures++) {
        counter_start(&counter);
        orr_world *world = eventful_world(&counter.allocator);
        counter.fail_at = counter.calls + failures + 1;
        const orr_status status = attempt(world);
        const bool failed = counter.calls >= counter.fail_at;
        counter.fail_at = 0;
        assert_refused(status, failed ? ORR_OUT_OF_MEMORY : ORR_OK, "out of memory");
        assert_true(!failed || same_saves(world, untouched));
        step(world, 400);
        orr_world_free(world);
        assert_int_equal(counter.blocks, 0);
        if (!failed) break;
    }
    assert_true(failures > 0);
    orr_world_free(untouched);
}

static orr_status discard(orr_status status, orr_world **made) {
    assert_true((status == ORR_OK) == (*made != NULL));
    orr_world_free(*made);
    return status;
}

static orr_status create(orr_world *world) {
    const orr_world_desc desc = {
        .size = sizeof desc, .seed = "a", .players = 2, .allocator = &counter.allocator};
    return discard(orr_world_create(&desc, &world, &last_error), &world);
}

static orr_status clone(orr_world *world) {
    return discard(orr_world_clone(world, &world, &last_error), &world);
}

static orr_status load(orr_world *world) {
    const Blob save = save_world(world);
    const orr_world_desc desc = {.size = sizeof desc, .allocator = &counter.allocator};
    const orr_status status = orr_world_load(save.bytes, save.length, &desc, &world, &last_error);
    free(save.bytes);
    return discard(status, &world);
}

static orr_status keep_host_data(orr_world *world) {
    return orr_world_set_host_data(world, "more than before", 16, &last_error);
}

static orr_status copy_a_larger_world(orr_world *target) {
    orr_world *larger = world_with(.seed = "larger", .players = 5);
    assert_ok(keep_host_data(larger));
    const orr_status status = orr_world_copy(target, larger, &last_error);
    orr_world_free(larger);
    return status;
}

static orr_status add_player(orr_world *world) {
    return order(world, A_COMMAND(ORR_ADD_PLAYER), NULL);
}

// Memory can run out for the call, or for the request within it.
static orr_status request(orr_world *world, const char *text) {
    static char answer[1 << 18];
    const orr_status status =
        orr_world_rpc(world, ORR_HOST, text, 0, answer, sizeof answer, NULL, &last_error);
    if (status != ORR_OK || !strstr(answer, "\"status\":\"out_of_memory\"}")) return status;
    assert_null(strstr(answer, "\"result\""));
    last_error = (orr_error){.message = "out of memory"};
    return ORR_OUT_OF_MEMORY;
}

static orr_status step_by_rpc(orr_world *world) {
    return request(world, "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"step\"}");
}

static orr_status describe_by_rpc(orr_world *world) {
    return request(world, "[{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"describe\"}]");
}

static orr_status rules_by_rpc(orr_world *world) {
    return request(world, "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"rules\"}");
}

TEST(making_worlds) {
    fail_each_allocation(create);
    fail_each_allocation(clone);
    fail_each_allocation(load);
}

TEST(changing_worlds) {
    fail_each_allocation(copy_a_larger_world);
    fail_each_allocation(keep_host_data);
    fail_each_allocation(add_player);
}

TEST(answering_requests) {
    fail_each_allocation(step_by_rpc);
    fail_each_allocation(describe_by_rpc);
    fail_each_allocation(rules_by_rpc);
}

TEST(stepping_hashing_and_saving_allocate_nothing) {
    counter_start(&counter);
    orr_world *world = eventful_world(&counter.allocator);
    const uint64_t calls = counter.calls;
    step_days(world, 100);
    assert_int_not_equal(orr_world_state_hash(world), orr_world_history_hash(world));
    free(save_world(world).bytes);
    assert_int_equal(counter.calls, calls);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(making_worlds),
        cmocka_unit_test(changing_worlds),
        cmocka_unit_test(answering_requests),
        cmocka_unit_test(stepping_hashing_and_saving_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
