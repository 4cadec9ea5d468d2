// Rulesets made, shared and freed on many threads at once.
#include "base/hash.h"
#include "base/thread.h"
#include "rules/rules.h"
#include "support/world.h"

#include <stdio.h>
#include <string.h>

enum { THREADS = 8, ROUNDS = 20 };

typedef struct Work {
    const Rules *shared;
    uint64_t hashes[THREADS]; // of all that each thread saw
    uint32_t made[THREADS];
} Work;

// Odd rounds have a syntax error, whose place cJSON keeps in a global.
static void derive_rules(void *context, uint32_t part) {
    Work *work = context;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        const Rules *base = rules_share(work->shared);
        char text[64];
        (void)snprintf(text, sizeof text, "{\"clock\":%*s{\"day\"%s %u.5}}", (int)part, "",
                       round % 2 ? "" : ":", 100 + part);
        const orr_rules_desc desc = {.size = sizeof desc,
                                     .base = base,
                                     .overlay_count = 1,
                                     .overlay_stride = sizeof(orr_overlay),
                                     .overlays = &(orr_overlay){.text = text}};
        orr_rules *rules;
        orr_error error = {0};
        orr_rules_create(&desc, &rules, &error);
        work->hashes[part] +=
            hash_bytes(error.message, strlen(error.message), orr_rules_hash(rules));
        work->made[part] += rules != NULL;
        orr_rules_free(rules);
        rules_release(base);
    }
}

TEST(threads_get_what_one_thread_gets) {
    orr_rules *shared = make_rules("trader");
    Work alone = {.shared = shared}, together = {.shared = shared};
    for (uint32_t part = 0; part < THREADS; part++) derive_rules(&alone, part);
    threads_run(derive_rules, &together, THREADS);
    assert_memory_equal(together.hashes, alone.hashes, sizeof alone.hashes);
    assert_true(alone.hashes[0] != alone.hashes[1]);
    assert_int_equal(together.made[0], ROUNDS / 2);
    assert_int_equal(atomic_load(&shared->references), 1);
    orr_rules_free(shared);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_get_what_one_thread_gets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
