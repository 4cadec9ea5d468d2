// The players' rings, read by cursor.
#include "support/world.h"

enum { MOST = 16 };

typedef struct Read {
    orr_event events[MOST];
    uint64_t count, total;
} Read;

static Read read_events(const orr_world *world, uint32_t player, uint64_t since, uint64_t limit) {
    Read read = {0};
    orr_rows rows = {.stride = sizeof(orr_event), .capacity = limit, .data = read.events};
    assert_ok(orr_world_events(world, player, since, &rows, &last_error));
    read.count = rows.count;
    read.total = rows.total;
    return read;
}

// In a world where only days pass, event number n is the start of day n.
static void assert_days_since(const orr_world *world, uint64_t days, uint64_t ring,
                              uint64_t since) {
    const Read read = read_events(world, 1, since, MOST);
    const orr_event *event = read.events;
    uint64_t day = since;
    if (days > since + ring) {
        day = days - ring;
        assert_int_equal(event->kind, ORR_EVENT_OVERFLOW);
        assert_int_equal(event->amount, day - since);
        assert_int_equal(event->sequence, day);
        event++;
    }
    for (day++; day <= days; day++, event++) {
        const orr_event expected = {
            .sequence = day, .tick = day * 1200, .kind = ORR_EVENT_NEW_DAY, .amount = (int64_t)day};
        assert_memory_equal(event, &expected, sizeof expected);
    }
    assert_int_equal(read.count, event - read.events);
}

TEST(every_cursor_reads_what_is_left_and_hears_of_the_rest) {
    const char *const settings[] = {"clock.event_ring=1", "clock.event_ring=2",
                                    "clock.event_ring=3"};
    for (uint64_t ring = 1; ring <= 3; ring++) {
        orr_world *world = make_world("maze", "a", "galaxy.systems=3", settings[ring - 1]);
        for (uint64_t days = 0; days < 9; days++) {
            for (uint64_t since = 0; since <= days + 1; since++)
                assert_days_since(world, days, ring, since);
            step_days(world, 1);
            if (days % 2) world = reload_world(world);
        }
        orr_world_free(world);
    }
}

TEST(a_small_array_reads_everything_in_turns) {
    orr_world *world = make_world("maze", "a", "clock.event_ring=3");
    step_days(world, 5);
    const uint64_t expected[] = {2, 3, 4, 5};
    uint64_t cursor = 0;
    for (size_t i = 0; i < 4; i++) {
        const Read read = read_events(world, 1, cursor, 1);
        assert_int_equal(read.total, 4 - i);
        cursor = read.events[0].sequence;
        assert_int_equal(cursor, expected[i]);
    }
    assert_int_equal(read_events(world, 1, cursor, 1).total, 0);
    assert_int_equal(read_events(world, 1, UINT64_MAX, 1).total, 0);
    orr_world_free(world);
}

TEST(each_player_has_their_own_numbers) {
    orr_world *world = make_world("maze", "a");
    step_days(world, 2);
    assert_ok(order(world, A_COMMAND(ORR_ADD_PLAYER), NULL));
    assert_ok(orr_world_command(world, 2, A_COMMAND(ORR_SET_NAME, .text = "B"), NULL, &last_error));
    const Read first = read_events(world, 1, 2, MOST), second = read_events(world, 2, 0, MOST);
    assert_true(first.count == 2 && second.count == 2);
    const uint32_t kinds[] = {ORR_EVENT_PLAYER_JOINED, ORR_EVENT_PLAYER_RENAMED};
    for (uint64_t i = 0; i < 2; i++) {
        orr_event expected = {.sequence = i + 1, .tick = 2400, .kind = kinds[i], .player = 2};
        assert_memory_equal(&second.events[i], &expected, sizeof expected);
        expected.sequence += 2;
        assert_memory_equal(&first.events[i], &expected, sizeof expected);
    }
    assert_refused(orr_world_events(world, 3, 0, &(orr_rows){0}, &last_error), ORR_NO_SUCH_PLAYER,
                   "from 1 to 2");
    orr_world_free(world);
}

TEST(the_clock_gives_the_latest_sequence) {
    orr_world *world = make_world("maze", "latest");
    assert_int_equal(read_row(orr_clock, world, ORR_VIEW_CLOCK).last_event, 0);
    step_days(world, 5000);
    const uint64_t last = read_row(orr_clock, world, ORR_VIEW_CLOCK).last_event;
    step_days(world, 1);
    orr_event event;
    orr_rows rows = ORR_ROW(&event);
    assert_ok(orr_world_events(world, 1, last, &rows, &last_error));
    assert_true(rows.total == 1 && event.kind == ORR_EVENT_NEW_DAY && event.amount == 5001);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cursor_reads_what_is_left_and_hears_of_the_rest),
        cmocka_unit_test(a_small_array_reads_everything_in_turns),
        cmocka_unit_test(each_player_has_their_own_numbers),
        cmocka_unit_test(the_clock_gives_the_latest_sequence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
