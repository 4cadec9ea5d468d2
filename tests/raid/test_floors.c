// Seeded floors, checked from the inspector's rows alone.
#include "raid/raids.h"

enum { MOST = 32 };

typedef struct Deck {
    orr_room rooms[MOST];
    orr_door doors[4 * MOST];
    size_t room_count, door_count;
} Deck;

static Deck deck_of(const orr_world *world) {
    Deck deck;
    orr_rows rooms = ORR_ROWS(deck.rooms), doors = ORR_ROWS(deck.doors);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_RAID_ROOMS), &rooms));
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_RAID_DOORS), &doors));
    assert_true(rooms.count == rooms.total && doors.count == doors.total);
    deck.room_count = (size_t)rooms.count;
    deck.door_count = (size_t)doors.count;
    return deck;
}

static void assert_twin_doors(const Deck *deck) {
    for (const orr_door *door = deck->doors; door < deck->doors + deck->door_count; door++) {
        const orr_room *here = &deck->rooms[door->room - 1], *there = &deck->rooms[door->to - 1];
        assert_int_equal(there->column - here->column, (door->x > 0) - (door->x < 0));
        assert_int_equal(there->row - here->row, (door->y > 0) - (door->y < 0));
        int twins = 0;
        for (const orr_door *back = deck->doors; back < deck->doors + deck->door_count; back++)
            twins += back->room == door->to && back->to == door->room && back->x == -door->x &&
                     back->y == -door->y && back->lock == door->lock;
        assert_int_equal(twins, 1);
    }
}

// The rooms that a walk from the start gets into. It picks up every key but `withheld`, and never
// enters a room of the kind `shunned`.
static uint64_t walk(const Deck *deck, uint32_t withheld, uint32_t shunned) {
    uint64_t reached = 1, keys = 1; // no lock at all is lock 0
    for (uint64_t before = 0; before != reached;) {
        before = reached;
        for (const orr_door *door = deck->doors; door < deck->doors + deck->door_count; door++) {
            const orr_room *beyond = &deck->rooms[door->to - 1];
            if (!(reached >> (door->room - 1) & 1) || !(keys >> door->lock & 1) ||
                beyond->kind == shunned)
                continue;
            reached |= UINT64_C(1) << (door->to - 1);
            if (beyond->key != withheld) keys |= UINT64_C(1) << beyond->key;
        }
    }
    return reached;
}

// Returns whether it has a loop.
static bool check_deck(const Deck *deck, uint32_t keys) {
    size_t kinds[ORR_ROOM_EXIT + 1] = {0}, exit = 0;
    for (size_t i = 0; i < deck->room_count; i++) {
        const orr_room *room = &deck->rooms[i];
        kinds[room->kind]++;
        if (room->kind == ORR_ROOM_EXIT) exit = i;
        for (size_t j = 0; j < i; j++)
            assert_true(room->column != deck->rooms[j].column || room->row != deck->rooms[j].row);
    }
    assert_int_equal(deck->rooms[0].kind, ORR_ROOM_START);
    assert_true(kinds[ORR_ROOM_START] == 1 && kinds[ORR_ROOM_MARKET] == 1 &&
                kinds[ORR_ROOM_BOSS] == 1 && kinds[ORR_ROOM_EXIT] == 1);
    assert_true(kinds[ORR_ROOM_CACHE] >= keys);
    assert_twin_doors(deck);
    assert_int_equal(walk(deck, 0, 0), (UINT64_C(1) << deck->room_count) - 1);
    assert_false(walk(deck, 0, ORR_ROOM_BOSS) >> exit & 1);
    for (uint32_t key = 1; key <= keys; key++) assert_false(walk(deck, key, 0) >> exit & 1);
    return deck->door_count > 2 * (deck->room_count - 1);
}

// Returns how many have a loop.
static uint32_t check_floors(const char *patch, uint32_t keys, uint32_t seeds) {
    orr_rules *rules = make_rules("raid", "galaxy.systems=2", patch);
    uint32_t looped = 0;
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        orr_world *world = world_with(.seed = nth_seed(seed), .rules = rules);
        const Deck deck = deck_of(world);
        looped += check_deck(&deck, keys);
        orr_world_free(world);
    }
    orr_rules_free(rules);
    return looped;
}

TEST(doors_have_twins_keys_lie_before_locks_and_the_exit_is_in_reach) {
    const uint32_t seeds = raid_seeds(10000);
    assert_in_range(check_floors("{}", 2, seeds), seeds / 10, seeds - seeds / 10);
}

TEST(so_they_do_on_the_least_and_the_greatest_floors) {
    const uint32_t seeds = raid_seeds(300);
    check_floors("{\"raids\": {\"floor\": {\"min_fights\": 0, \"max_fights\": 0, "
                 "\"side_fights\": 0, \"caches\": 0, \"keys\": 0}}}",
                 0, seeds);
    check_floors("{\"raids\": {\"floor\": {\"min_fights\": 3, \"max_fights\": 3, "
                 "\"caches\": 4, \"keys\": 4}}}",
                 4, seeds);
    check_floors("{\"raids\": {\"floor\": {\"min_fights\": 12, \"max_fights\": 12, "
                 "\"side_fights\": 8, \"caches\": 8, \"keys\": 4, \"loop_chance\": 1}}}",
                 4, seeds);
    assert_int_equal(check_floors("raids.floor.loop_chance=0", 2, seeds), 0);
}

// A change to this is a new version of the generator.
TEST(a_seed_keeps_its_floor) {
    uint64_t hash = 0;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        orr_world *world = make_world("raid", nth_seed(seed));
        const Deck deck = deck_of(world);
        for (const orr_door *door = deck.doors; door < deck.doors + deck.door_count; door++) {
            const orr_room *beyond = &deck.rooms[door->to - 1];
            const uint32_t facts[] = {door->room, door->to,     door->wall,
                                      door->lock, beyond->kind, beyond->key};
            for (size_t i = 0; i < COUNT_OF(facts); i++) hash = random_at(hash, facts[i]);
        }
        orr_world_free(world);
    }
    assert_int_equal(hash, 0x11dbe8d6df0c4485);
}

TEST(a_player_sees_the_rooms_visited_and_those_next_door) {
    orr_world *world = make_world("raid", "map");
    size_t rooms, doors;
    orr_room *known = read_rows(orr_room, &rooms, world, ORR_VIEW_RAID_ROOMS);
    free(read_rows(orr_door, &doors, world, ORR_VIEW_RAID_DOORS));
    assert_true(rooms == 1 + doors && rooms < deck_of(world).room_count);
    for (size_t i = 0; i < rooms; i++) assert_true(known[i].visited == (i == 0) && !known[i].key);
    free(known);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doors_have_twins_keys_lie_before_locks_and_the_exit_is_in_reach),
        cmocka_unit_test(so_they_do_on_the_least_and_the_greatest_floors),
        cmocka_unit_test(a_seed_keeps_its_floor),
        cmocka_unit_test(a_player_sees_the_rooms_visited_and_those_next_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
