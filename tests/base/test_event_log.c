// Events that only one player is told of.
#include "base/event_log.h"
#include "support/check.h"

static uint64_t count_events(const EventLog *log, uint32_t player) {
    RowSink rows = {0};
    event_log_read(log, player, 0, &rows);
    return rows.total;
}

TEST(a_stop_notes_the_first_awaited_event_of_its_player) {
    const Allocator allocator = {0};
    orr_stop stop = {.player = 2, .until = {[64] = 1, [255] = 1}};
    EventLog log = {.ring_size = 2, .stop = &stop};
    assert_true(event_log_reserve(&log, &allocator, 2, log.ring_size));
    event_log_add_player(&log);
    event_log_add_player(&log);

    event_tell(&log, 0, &(orr_event){.kind = 64});
    event_tell(&log, 1, &(orr_event){.kind = 63});
    assert_int_equal(stop.event, 0);
    event_tell(&log, 1, &(orr_event){.kind = 255});
    for (int i = 0; i < 5; i++) event_tell(&log, 1, &(orr_event){.kind = 64});
    assert_int_equal(stop.event, 255); // although the ring has dropped it

    assert_int_equal(count_events(&log, 0), 1);
    assert_int_equal(count_events(&log, 1), 3);
    event_log_free(&log, &allocator);
}

TEST(sequences_end_at_the_largest_that_a_save_can_hold) {
    const uint64_t largest = (UINT64_C(1) << 53) - 1;
    const Allocator allocator = {0};
    EventLog log = {.ring_size = 2};
    assert_true(event_log_reserve(&log, &allocator, 1, log.ring_size));
    event_log_add_player(&log);
    log.rings[0].told = largest - 2;
    for (int i = 0; i < 3; i++) event_tell(&log, 0, &(orr_event){.kind = 64});
    assert_int_equal(log.rings[0].told, largest);
    assert_int_equal(log.rings[0].stirs, 3); // by which a tick knows that it must settle
    event_log_free(&log, &allocator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stop_notes_the_first_awaited_event_of_its_player),
        cmocka_unit_test(sequences_end_at_the_largest_that_a_save_can_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
