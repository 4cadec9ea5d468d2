// Paying, spending and damaging a profile.
#include "base/hash.h"
#include "raid/raids.h"
#include "support/journal.h"
#include "support/rpc.h"

#include <stdio.h>
#include <string.h>

typedef struct Kept {
    unsigned char bytes[1024];
    uint64_t length; // 0 for a new one
} Kept;

#define BLOB(kept) (kept)->length ? (kept)->bytes : NULL, (kept)->length

// Takes the first player's pay, and buys an unlock unless that is NULL.
static orr_status update(Kept *kept, const orr_world *world, const char *unlock) {
    Kept next = {{0}, 0};
    const uint32_t item = unlock ? item_with_key(world, ORR_CATALOG_UPGRADES, unlock) : 0;
    const orr_status status = orr_profile_update(BLOB(kept), world, 1, item, next.bytes,
                                                 sizeof next.bytes, &next.length, &last_error);
    if (status == ORR_OK) *kept = next;
    return status;
}

static orr_profile totals_of(const Kept *kept) {
    orr_profile totals = {.size = sizeof totals};
    assert_ok(orr_profile_read(BLOB(kept), &totals, &last_error));
    return totals;
}

static orr_world *won_world(const char *seed) {
    orr_world *world = make_world("raid", seed, STURDY, "raids.shards.extraction=500");
    assert_true(play_out(world, ORR_PILOT_RAIDER).won);
    return world;
}

// By the events, and the default rates.
static int64_t shards_earned(orr_world *world) {
    size_t count;
    orr_room *rooms = read_rows(orr_room, &count, world, ORR_VIEW_RAID_ROOMS);
    int64_t shards = events_of_kind(world, ORR_EVENT_ENEMY_DESTROYED, NULL) +
                     5 * events_of_kind(world, ORR_EVENT_LOCKER_OPENED, NULL);
    for (size_t i = 1; i < count; i++)
        shards += (rooms[i].visited ? 2 : 0) + (rooms[i].key && rooms[i].spent ? 3 : 0);
    free(rooms);
    return shards;
}

TEST(a_raid_pays_for_rooms_kills_fragments_keys_and_getting_out) {
    orr_world *world = make_world("raid", "pay", STURDY, "clock.event_ring=8192");
    orr_event entry = {0};
    while (entry.item != ORR_ROOM_EXIT) {
        raid_until(world, ORR_EVENT_ROOM_ENTERED);
        events_of_kind(world, ORR_EVENT_ROOM_ENTERED, &entry);
    }
    const int64_t earned = shards_earned(world);
    Kept loser = {{0}, 0}, winner = loser;
    assert_ok(update(&winner, world, NULL));
    assert_int_equal(totals_of(&winner).shards, 0);
    orr_world *quitter = clone_world(world);
    give(quitter, ORR_ABANDON_RAID);
    assert_ok(update(&loser, quitter, NULL));
    play_out(world, ORR_PILOT_RAIDER);
    assert_ok(update(&winner, world, NULL));
    const orr_profile lost = totals_of(&loser), won = totals_of(&winner);
    assert_true(lost.shards == earned && lost.lost == 1 && !lost.won && lost.fastest == 0);
    assert_true(won.shards == earned + 25 && won.won == 1 && !won.lost);
    assert_near(won.fastest, (double)the_tick(world) / 10, 1e-9);
    assert_int_equal(lost.achievements, ORR_ACHIEVED_SLAYER | ORR_ACHIEVED_SURVEYOR);
    assert_int_equal(won.achievements,
                     lost.achievements | ORR_ACHIEVED_EXTRACTION | ORR_ACHIEVED_ARCHIVIST);
    orr_world_free(quitter);
    orr_world_free(world);
}

TEST(it_keeps_the_fastest_extraction_and_every_achievement) {
    orr_world *slow = won_world("slow");
    orr_world *fast =
        make_world("raid", "fast", NO_FIGHTS,
                   "raids.enemies.boss={\"$replace\": true, \"hull\": 1, \"radius\": 40}");
    play_out(fast, ORR_PILOT_RAIDER);
    const orr_world *const worlds[] = {slow, fast, slow};
    for (size_t first = 0; first < 2; first++) {
        Kept kept = {{0}, 0};
        for (size_t i = 0; i < 2; i++) assert_ok(update(&kept, worlds[first + i], NULL));
        assert_near(totals_of(&kept).fastest, (double)the_tick(fast) / 10, 1e-9);
        assert_true(totals_of(&kept).won == 2 &&
                    totals_of(&kept).achievements & ORR_ACHIEVED_UNTOUCHED);
    }
    orr_world_free(slow);
    orr_world_free(fast);
}

TEST(a_raid_pays_once_whatever_is_saved_and_reloaded) {
    orr_world *world = make_world("raid", "once", STURDY);
    const Blob start = save_world(world);
    raid_until(world, ORR_EVENT_ROOM_CLEARED);
    const Blob middle = save_world(world);
    play_out(world, ORR_PILOT_RAIDER);
    const Blob end = save_world(world);
    Kept kept = {{0}, 0};
    assert_ok(update(&kept, world, NULL));
    const Kept paid = kept;
    assert_true(totals_of(&paid).shards > 25);
    const Blob saves[] = {start, middle, end};
    for (size_t i = 0; i < 2 * COUNT_OF(saves); i++) {
        orr_world *again = load_world(saves[i / 2]);
        if (i == 5) assert_ok(orr_world_reset(again, "other luck", &last_error));
        step(again, 7 * i);
        if (i % 2) give(again, ORR_ABANDON_RAID);
        play_out(again, ORR_PILOT_RAIDER);
        assert_ok(update(&kept, again, NULL));
        assert_memory_equal(&kept, &paid, sizeof kept);
        orr_world_free(again);
    }
    for (size_t i = 0; i < COUNT_OF(saves); i++) free(saves[i].bytes);
    orr_world_free(world);
}

static const char *const lockable[] = {"deflector", "siphon", "prism", "nova"};

static Kept all_unlocked(void) {
    orr_world *world = make_world("raid", "rich");
    Kept kept = {{0}, 0};
    assert_refused(update(&kept, world, "nova"), ORR_NOT_ENOUGH_SHARDS, "takes 150 shards");
    orr_world_free(world);
    world = won_world("rich");
    assert_ok(update(&kept, world, NULL));
    const int64_t shards = totals_of(&kept).shards;
    for (size_t i = 0; i < COUNT_OF(lockable); i++) assert_ok(update(&kept, world, lockable[i]));
    assert_refused(update(&kept, world, "nova"), ORR_ALREADY_DONE, "not locked");
    assert_refused(update(&kept, world, "burn"), ORR_ALREADY_DONE, "not locked");
    assert_true(totals_of(&kept).shards == shards - 420 && totals_of(&kept).unlocks == 4);
    orr_world_free(world);
    return kept;
}

// A bit for each upgrade in the raid's first offer.
static uint64_t first_offer(orr_world *world) {
    raid_until(world, ORR_EVENT_OFFER_MADE);
    size_t count;
    uint64_t offered = 0;
    orr_upgrade *cards = read_rows(orr_upgrade, &count, world, ORR_VIEW_RAID_OFFER);
    for (size_t i = 0; i < count; i++) offered |= UINT64_C(1) << cards[i].upgrade;
    free(cards);
    return offered;
}

TEST(an_unlock_changes_the_offer_pool_and_no_stat) {
    const Kept kept = all_unlocked();
    orr_rules *rules = make_rules("raid", STURDY);
    uint64_t plain_pool = 0, wider_pool = 0, unlocked = 0;
    for (uint32_t seed = 1; seed <= 30; seed++) {
        orr_world *plain = world_with(.seed = nth_seed(seed), .rules = rules),
                  *wider = clone_world(plain);
        assert_ok(orr_profile_apply(BLOB(&kept), wider, 1, &last_error));
        plain_pool |= first_offer(plain);
        wider_pool |= first_offer(wider);
        const orr_raid drones[] = {the_drone(plain), the_drone(wider)}; // after the same fight
        const orr_ship ships[] = {the_ship(plain), the_ship(wider)};
        assert_memory_equal(&drones[0], &drones[1], sizeof *drones);
        assert_memory_equal(&ships[0], &ships[1], sizeof *ships);
        unlocked |= UINT64_C(1) << item_with_key(plain, ORR_CATALOG_UPGRADES, lockable[seed % 4]);
        orr_world_free(plain);
        orr_world_free(wider);
    }
    assert_int_equal(wider_pool & ~plain_pool, unlocked);
    orr_rules_free(rules);
}

TEST(unlocks_enter_a_world_by_commands_which_replay_without_the_profile) {
    const Kept kept = all_unlocked();
    orr_world *world = make_world("raid", "journal", "raids.upgrades.nova=null");
    start_journal(world, .hash_every = 1);
    for (int i = 0; i < 2; i++) assert_ok(orr_profile_apply(BLOB(&kept), world, 1, &last_error));
    char *text = NULL;
    drain_journal(world, &text);
    assert_replays_as(text, world);
    assert_int_equal(last_replay.commands, 3);
    assert_sound(world, 0);
    free(text);
    orr_world_free(world);
}

static void assert_refused_whole(const Kept *damaged, orr_world *world, orr_status status,
                                 const char *words) {
    Kept given = *damaged, output = {{0}, 0};
    const uint64_t hash = orr_world_state_hash(world);
    orr_profile totals = {.size = sizeof totals};
    assert_refused(orr_profile_read(given.bytes, given.length, &totals, &last_error), status,
                   words);
    assert_refused(orr_profile_apply(given.bytes, given.length, world, 1, &last_error), status,
                   words);
    assert_refused(orr_profile_update(given.bytes, given.length, world, 1, 0, output.bytes,
                                      sizeof output.bytes, NULL, &last_error),
                   status, words);
    assert_memory_equal(&given, damaged, sizeof given);
    assert_true(!output.bytes[0] && !totals.won && orr_world_state_hash(world) == hash);
}

// By the layout in docs/rules/raids.md.
static Kept resealed(Kept kept, size_t at, unsigned char byte) {
    kept.bytes[at] = byte;
    const uint64_t sum = hash_bytes(kept.bytes, (size_t)kept.length - 8, 0);
    for (size_t i = 0; i < 8; i++) kept.bytes[kept.length - 8 + i] = (unsigned char)(sum >> 8 * i);
    return kept;
}

TEST(a_damaged_profile_is_refused_and_left_as_it_is) {
    const Kept kept = all_unlocked();
    orr_world *world = make_world("raid", "damage");
    assert_int_equal(kept.length, 48 + 4 * 64 + 8 + 8);
    for (size_t at = 0; at < kept.length; at++) {
        Kept flipped = kept, cut = kept;
        flipped.bytes[at] ^= (unsigned char)(1 << at % 8);
        cut.length = at;
        assert_refused_whole(&flipped, world, ORR_BAD_PROFILE, "profile");
        assert_refused_whole(&cut, world, ORR_BAD_PROFILE, "profile");
    }
    static const size_t fields[] = {12, 16, 23, 31, 39, 40, 47, 48, 48 + 63};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const Kept forged = resealed(kept, fields[i], 0xff);
        assert_refused_whole(&forged, world, ORR_BAD_PROFILE, "damaged");
    }
    const Kept later = resealed(kept, 8, 2);
    assert_refused_whole(&later, world, ORR_UNSUPPORTED, "later release");
    orr_world_free(world);
}

TEST(json_rpc_takes_and_gives_it_in_base64) {
    orr_world *world = won_world("rpc"), *next = make_world("raid", "next");
    cJSON *paid = rpc_result(world, "update_profile", "{'unlock': 'prism'}");
    const int64_t shards = read_row(orr_raid_record, world, ORR_VIEW_RAID_LOG).shards;
    assert_near(number_at(paid, "shards"), (double)(shards - 120), 0);
    assert_string_equal(json_at(paid, "unlocks")->child->valuestring, "prism");
    char params[400];
    snprintf(params, sizeof params, "{'profile': '%s'}", text_at(paid, "profile"));
    cJSON *again = rpc_result(world, "update_profile", params);
    assert_true(cJSON_Compare(paid, again, true));
    assert_ok(rpc_status(next, 1, "apply_profile", params));
    assert_int_equal(events_of_kind(next, ORR_EVENT_UPGRADE_UNLOCKED, NULL), 1);
    assert_refused(rpc_status(next, 1, "update_profile", "{'profile': '!'}"), ORR_BAD_PROFILE,
                   "base64");
    assert_refused(rpc_status(next, 1, "update_profile", "{'profile': ''}"), ORR_BAD_PROFILE,
                   "empty");
    cJSON_Delete(paid);
    cJSON_Delete(again);
    orr_world_free(world);
    orr_world_free(next);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_raid_pays_for_rooms_kills_fragments_keys_and_getting_out),
        cmocka_unit_test(it_keeps_the_fastest_extraction_and_every_achievement),
        cmocka_unit_test(a_raid_pays_once_whatever_is_saved_and_reloaded),
        cmocka_unit_test(an_unlock_changes_the_offer_pool_and_no_stat),
        cmocka_unit_test(unlocks_enter_a_world_by_commands_which_replay_without_the_profile),
        cmocka_unit_test(a_damaged_profile_is_refused_and_left_as_it_is),
        cmocka_unit_test(json_rpc_takes_and_gives_it_in_base64),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
