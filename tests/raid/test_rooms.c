// Doors, offers, and what lasts from one room to the next.
#include "raid/raids.h"

// Floors with no lock, no offer and no enemy to speak of, so that only the doors hold the drone up.
#define OPEN_FLOOR                                                                                 \
    NO_FIGHTS, "raids.floor.keys=0", "{\"raids\": {\"upgrades\": {\"$replace\": true}}}"

// A door of the drone's room, on a side or else on any. It is all zeros if there is none.
static orr_door door_on(const orr_world *world, uint32_t side) {
    size_t count;
    orr_door *doors = read_rows(orr_door, &count, world, ORR_VIEW_RAID_DOORS), found = {0};
    for (size_t i = 0; i < count; i++)
        if (doors[i].room == the_drone(world).room && (!side || doors[i].wall == side))
            found = doors[i];
    free(doors);
    return found;
}

static void hold(orr_world *world, orr_door door, double sign) {
    give(world, ORR_DRONE_MOVE, .x = sign * door.x / 420, .y = sign * door.y / 420);
}

static void place_inside(orr_world *world, orr_door door, double inset) {
    give(world, ORR_PLACE_DRONE, .x = door.x / 420 * (420 - inset),
         .y = door.y / 420 * (420 - inset));
}

TEST(holding_one_direction_never_takes_two_doors) {
    orr_rules *rules = make_rules("raid", OPEN_FLOOR);
    uint32_t corridors = 0;
    for (uint32_t seed = 1; seed <= raid_seeds(100); seed++) {
        orr_world *world = world_with(.seed = nth_seed(seed), .rules = rules);
        const orr_door door = door_on(world, 1 + seed % 4);
        for (int second = 0; door.to && second < 20; second += 2) {
            hold(world, door, 1); // as a key that repeats does
            give(world, ORR_DRONE_DASH);
            step(world, 20);
        }
        assert_int_equal(events_of_kind(world, ORR_EVENT_ROOM_ENTERED, NULL), door.to != 0);
        const orr_door next = door_on(world, door.wall);
        if (door.to && next.to) {
            assert_int_equal(next.state, ORR_DOOR_WAITING);
            give(world, ORR_DRONE_MOVE);
            hold(world, door, 1);
            step(world, 1);
            assert_int_equal(the_drone(world).room, next.to);
            corridors++;
        }
        orr_world_free(world);
    }
    assert_true(corridors > 0);
    orr_rules_free(rules);
}

TEST(a_door_takes_only_a_drone_that_moves_outward) {
    orr_world *world = make_world("raid", "doors", OPEN_FLOOR);
    const orr_door door = door_on(world, 0);
    place_inside(world, door, 20);
    give(world, ORR_DRONE_FIRE, .option = 1);
    step(world, 5);
    give(world, ORR_DRONE_MOVE, .x = door.y / 4200, .y = door.x / 4200);
    step(world, 3);
    hold(world, door, -0.1);
    step(world, 3);
    assert_int_equal(the_drone(world).room, 1);
    hold(world, door, 0.1);
    step(world, 1);
    assert_int_equal(the_drone(world).room, door.to);
    orr_world_free(world);
}

TEST(it_sets_the_drone_76_px_inside_its_twin_which_rearms_at_120) {
    orr_world *world = make_world("raid", "doors", OPEN_FLOOR);
    const orr_door door = door_on(world, 0);
    hold(world, door, 1);
    const orr_event entry = await_event(world, ORR_EVENT_ROOM_ENTERED, 30);
    const orr_door twin = door_on(world, (door.wall + 1) % 4 + 1);
    assert_true(twin.to == 1 && entry.x * twin.y == entry.y * twin.x);
    assert_near(hypot(entry.x - twin.x, entry.y - twin.y), 76, 0);
    give(world, ORR_DRONE_MOVE);
    for (int inset = 119; inset <= 121; inset += 2) {
        assert_int_equal(the_drone(world).room, door.to);
        place_inside(world, twin, inset);
        hold(world, twin, 1);
        step(world, 20);
    }
    assert_int_equal(the_drone(world).room, 1);
    orr_world_free(world);
}

static void assert_holds_back(orr_world *world, orr_door door, uint32_t state) {
    const uint32_t room = the_drone(world).room;
    assert_int_equal(door.state, state);
    orr_world *trial = clone_world(world);
    give(trial, ORR_DRONE_MOVE);
    place_inside(trial, door, 130);
    hold(trial, door, 1);
    give(trial, ORR_DRONE_FIRE);
    step(trial, 15);
    assert_int_equal(the_drone(trial).room, room);
    orr_world_free(trial);
}

TEST(doors_stay_shut_during_a_fight_and_until_a_card_is_taken) {
    orr_world *world = make_world("raid", "doors", STURDY, "raids.floor.keys=0");
    while (the_drone(world).phase != ORR_RAID_FIGHTING) raid_until(world, ORR_EVENT_ROOM_ENTERED);
    assert_holds_back(world, door_on(world, 0), ORR_DOOR_SHUT);
    raid_until(world, ORR_EVENT_OFFER_MADE);
    assert_holds_back(world, door_on(world, 0), ORR_DOOR_SHUT);
    refuse(world, ORR_MUST_CHOOSE, "must be taken", ORR_DECLINE_OFFER);
    size_t count;
    orr_upgrade *cards = read_rows(orr_upgrade, &count, world, ORR_VIEW_RAID_OFFER);
    assert_int_equal(count, 3);
    assert_true(cards[0].upgrade != cards[1].upgrade && cards[0].upgrade != cards[2].upgrade &&
                cards[1].upgrade != cards[2].upgrade);
    const int64_t credits = the_drone(world).credits;
    give(world, ORR_TAKE_UPGRADE, .item = cards[1].upgrade);
    refuse(world, ORR_NOT_OFFERED, "not on offer", ORR_TAKE_UPGRADE, .item = cards[0].upgrade);
    assert_true(the_drone(world).credits == credits && door_on(world, 0).state != ORR_DOOR_SHUT);
    free(cards);
    orr_world_free(world);
}

TEST(a_lock_holds_until_its_key_is_found) {
    orr_world *world = make_world("raid", "doors", STURDY, "raids.floor.keys=4",
                                  "raids.floor.caches=4", "raids.floor.max_fights=3");
    uint32_t side = 1;
    while (door_on(world, side).lock != 1) side++;
    assert_holds_back(world, door_on(world, side), ORR_DOOR_LOCKED);
    raid_until(world, ORR_EVENT_LOCKER_OPENED);
    const orr_raid drone = the_drone(world);
    assert_true(drone.keys == 1 && drone.fragments == 1 && drone.repair_kits == 2 &&
                drone.credits == 40);
    while (the_drone(world).room != 2) raid_until(world, ORR_EVENT_ROOM_ENTERED);
    orr_world_free(world);
}

static orr_upgrade reach_the_market(orr_world *world) {
    while (the_drone(world).phase != ORR_RAID_SHOPPING) raid_until(world, ORR_EVENT_OFFER_MADE);
    orr_upgrade card;
    assert_ok(ask(world, A_QUERY(ORR_VIEW_RAID_OFFER), &(orr_rows)ORR_ROW(&card)));
    return card;
}

TEST(the_black_market_charges_and_can_be_declined) {
    orr_world *world = make_world("raid", "market", STURDY);
    const orr_upgrade card = reach_the_market(world);
    const int64_t credits = the_drone(world).credits;
    orr_world *buyer = clone_world(world);
    give(buyer, ORR_TAKE_UPGRADE, .item = card.upgrade);
    assert_true(card.price > 0 && the_drone(buyer).credits == credits - card.price);
    give(world, ORR_DECLINE_OFFER);
    assert_true(the_drone(world).credits == credits &&
                the_drone(world).phase == ORR_RAID_EXPLORING);
    refuse(world, ORR_NOT_OFFERED, "nothing", ORR_DECLINE_OFFER);
    orr_world_free(buyer);
    orr_world_free(world);

    world = make_world("raid", "market", NO_FIGHTS, "raids.floor.cache_credits=0");
    const orr_upgrade dear = reach_the_market(world);
    orr_result result = {.size = sizeof result};
    assert_refused(order(world, A_COMMAND(ORR_TAKE_UPGRADE, .item = dear.upgrade), &result),
                   ORR_NOT_ENOUGH_CREDITS, "carries 0");
    assert_int_equal(result.missing, dear.price);
    orr_world_free(world);
}

static void leave_and_return(orr_world *world) {
    const orr_door door = door_on(world, 0);
    for (int sign = 1; sign >= -1; sign -= 2) {
        give(world, ORR_DRONE_MOVE);
        give(world, ORR_PLACE_DRONE, .x = sign * door.x * 0.7, .y = sign * door.y * 0.7);
        hold(world, door, sign);
        await_event(world, ORR_EVENT_ROOM_ENTERED, 30);
    }
}

TEST(the_black_market_offers_on_every_visit_until_a_card_is_bought) {
    orr_world *world = make_world("raid", "market", NO_FIGHTS, "raids.floor.cache_credits=500");
    const orr_upgrade card = reach_the_market(world);
    leave_and_return(world);
    assert_int_equal(events_of_kind(world, ORR_EVENT_OFFER_DECLINED, NULL), 1);
    give(world, ORR_TAKE_UPGRADE, .item = card.upgrade);
    leave_and_return(world);
    assert_int_equal(the_drone(world).phase, ORR_RAID_EXPLORING);
    orr_world_free(world);
}

// The drone is all that is alive after a fight, and only the new room's enemies join it at a door.
static void audit_raid(orr_world *world) {
    orr_pilot pilot = A_PILOT(ORR_PILOT_RAIDER);
    orr_raid before = the_drone(world);
    uint64_t most = 0;
    for (orr_raid now; let_fly(world, &pilot, 1), (now = the_drone(world)).phase; before = now) {
        if (before.phase == ORR_RAID_FIGHTING && now.phase != ORR_RAID_FIGHTING)
            assert_int_equal(live_entities(world), 1);
        if (now.room != before.room)
            assert_int_equal(live_entities(world), 1 + things_of(world, ORR_THING_ENEMY, 0, NULL));
        assert_true(now.kills >= before.kills && now.fragments >= before.fragments &&
                    now.max_hull >= before.max_hull && !(before.keys & ~now.keys));
        if (now.phase != ORR_RAID_FIGHTING && now.dash_wait == 0 &&
            !(now.marks & ORR_MARK_STAGGERED))
            give(world, ORR_DRONE_DASH); // so that fields are about as it leaves
        most = MAX(most, live_entities(world));
    }
    assert_true(most > 10 && live_entities(world) == 0);
}

TEST(after_each_room_the_live_entities_are_back_at_their_base) {
    for (uint32_t seed = 1; seed <= raid_seeds(10); seed++) {
        orr_world *world =
            make_world("raid", nth_seed(seed), STURDY, "raids.drone.stats.fire_rate=1",
                       "raids.drone.upgrades=[\"field\", \"prism\"]");
        audit_raid(world);
        orr_world_free(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holding_one_direction_never_takes_two_doors),
        cmocka_unit_test(a_door_takes_only_a_drone_that_moves_outward),
        cmocka_unit_test(it_sets_the_drone_76_px_inside_its_twin_which_rearms_at_120),
        cmocka_unit_test(doors_stay_shut_during_a_fight_and_until_a_card_is_taken),
        cmocka_unit_test(a_lock_holds_until_its_key_is_found),
        cmocka_unit_test(the_black_market_charges_and_can_be_declined),
        cmocka_unit_test(the_black_market_offers_on_every_visit_until_a_card_is_bought),
        cmocka_unit_test(after_each_room_the_live_entities_are_back_at_their_base),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
