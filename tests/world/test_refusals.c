// What every command refuses, by the tables, in worlds that are in mid-play.
#include "support/pilots.h"
#include "support/play.h"
#include "world/dispatch/registry.h"

#include <math.h>

static void assert_refusal(orr_world *world, const Move *move, const Field *field) {
    const uint64_t hash = orr_world_state_hash(world);
    const orr_status status = check_move(world, move, NULL);
    if (status == ORR_OK)
        fail_msg("%s accepts %g as its %s", command_of_kind(move->command.kind)->method.name,
                 field_number(field, &move->command), field->name);
    assert_refused(give_move(world, move, NULL), status, "");
    assert_int_equal(orr_world_state_hash(world), hash);
}

static void spoil_real(orr_world *world, Move move, const Field *field) {
    const double bad[] = {NAN,    INFINITY,       -INFINITY,         1e300,
                          -1e300, field->min - 1, field->max * 2 + 1};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        memcpy((char *)&move.command + field->offset, &bad[i], sizeof *bad);
        assert_refusal(world, &move, field);
    }
}

static void spoil_whole(orr_world *world, Move move, const Field *field) {
    const bool is_signed = field->type == FIELD_I64 && (field->min < 0 || !field_has_range(field));
    const double least = field_has_range(field) ? field->min : -(double)MAX_EXACT;
    const uint64_t bad[] = {INT64_MAX, (uint64_t)INT64_MIN + INT32_MAX,
                            ((uint64_t)1 << 53) + INT32_MAX,
                            is_signed ? (uint64_t)(int64_t)(least - 1) : UINT64_MAX};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        field_set_whole(field, &move.command, bad[i]);
        assert_refusal(world, &move, field);
    }
}

static void spoil_ship(orr_world *world, Move move, const Field *field) {
    for (uint32_t other = 0; other <= world->players.count; other++) {
        move.command.ship = id_pack(ID_SHIP, other, 0);
        if (move.player == ORR_HOST ? other == world->players.count : other + 1 != move.player)
            assert_refusal(world, &move, field);
    }
}

static void spoil_each_argument(orr_world *world, const Move *move) {
    EACH_FIELD (field, command_of_kind(move->command.kind)->method.parameters) {
        if (field->type == FIELD_TEXT) continue;
        (field->type == FIELD_REAL ? spoil_real : spoil_whole)(world, *move, field);
        if (field->offset == offsetof(orr_command, ship)) spoil_ship(world, *move, field);
    }
    Move usurped = *move;
    usurped.player = move->player == ORR_HOST;
    assert_refused(give_move(world, &usurped, NULL), ORR_FORBIDDEN, "alone");
}

static void play_first_legal(orr_world *world, uint32_t kind, int *times) {
    size_t count;
    orr_command *legal = legal_commands(world, 1, kind, &count);
    if (count) {
        const Move move = {1, *legal, 0};
        spoil_each_argument(world, &move);
        make_move(world, &move);
        times[kind]++;
    }
    free(legal);
}

// Chance seldom repairs a gate, so a pilot leads the way to the commands that come of it.
static void play_the_rest_in_restoration(int *times) {
    orr_world *world = make_world("restoration", "spoilt", "master_switch.cooldown=0");
    for (orr_pilot pilot = A_PILOT(ORR_PILOT_AUTO); !pilot.finished;) {
        orr_stop stop = {.size = sizeof stop, .until[ORR_EVENT_DOCKED] = 1};
        assert_ok(orr_pilots_step(world, &pilot, 1, 20, &stop, &last_error));
        EACH_COMMAND (spec)
            if (!times[spec->method.kind] && !is_for_host(&spec->method))
                play_first_legal(world, spec->method.kind, times);
    }
    orr_world_free(world);
}

// Nor does it arm a ship, fill its hold and bring it to the right kind of warship.
static void play_the_rest_among_warships(int *times) {
    orr_world *world = make_world("frontier", "spoilt",
                                  "{\"ship\": {\"modules\": [\"lance\", \"cargo_scanner\"]}}");
    assert_ok(order(world, A_COMMAND(ORR_GIVE_CARGO, .item = 1, .amount = 8), NULL));
    const orr_ship ship = read_row(orr_ship, world, ORR_VIEW_SHIP);
    static const char *const doctrines[] = {"watchers", "pirates"};
    for (size_t i = 0; i < COUNT_OF(doctrines); i++) {
        const uint32_t doctrine = item_with_key(world, ORR_CATALOG_DOCTRINES, doctrines[i]);
        assert_ok(order(world,
                        A_COMMAND(ORR_SPAWN_HOSTILES, .item = doctrine, .x = ship.x, .y = ship.y),
                        NULL));
    }
    step(world, 5);
    static const uint32_t kinds[] = {ORR_HAIL, ORR_TRADE_DATA, ORR_PAY_OFF, ORR_SCAN_SHIP,
                                     ORR_ATTACK};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) play_first_legal(world, kinds[i], times);
    orr_world_free(world);
}

// Nor does it keep a drone alive as far as an offer.
static void play_the_rest_in_a_raid(int *times) {
    orr_world *world = make_world("raid", "spoilt", "raids.drone.stats.hull=1000");
    static const Move moves[] = {{ORR_HOST, {sizeof(orr_command), ORR_PLACE_DRONE, .x = 9}, 0},
                                 {ORR_HOST, {sizeof(orr_command), ORR_SPAWN_ENEMY, .item = 1}, 0},
                                 {ORR_HOST, {sizeof(orr_command), ORR_GIVE_UPGRADE, .item = 1}, 0}};
    for (const Move *move = moves; move < moves + COUNT_OF(moves); move++) {
        spoil_each_argument(world, move);
        make_move(world, move);
        times[move->command.kind]++;
    }
    for (orr_pilot pilot = A_PILOT(ORR_PILOT_RAIDER); !pilot.finished;) {
        for (uint32_t kind = ORR_DRONE_MOVE; kind <= ORR_UNLOCK_UPGRADE; kind++)
            if (!times[kind] && kind != ORR_ABANDON_RAID) play_first_legal(world, kind, times);
        assert_ok(orr_pilots_step(world, &pilot, 1, 1, NULL, &last_error));
    }
    assert_ok(orr_world_reset(world, NULL, &last_error));
    play_first_legal(world, ORR_ABANDON_RAID, times);
    orr_world_free(world);
}

TEST(an_accepted_command_is_refused_with_any_one_argument_spoilt) {
    static int times[2 * FIRST_HOST_KIND];
    for (uint32_t number = 0; number < 9; number++) {
        orr_world *world = arena(number, NULL);
        Random random = {number};
        for (int i = 0; i < 800; i++) {
            const Move move = pick_move(world, &random);
            if (times[move.command.kind]++ < FULL_OR_LIGHT(5, 1)) spoil_each_argument(world, &move);
            make_move(world, &move);
        }
        orr_world_free(world);
    }
    play_the_rest_in_restoration(times);
    play_the_rest_among_warships(times);
    play_the_rest_in_a_raid(times);
    EACH_COMMAND (spec)
        if (!times[spec->method.kind]) fail_msg("%s was never played", spec->method.name);
}

static void assert_check_agrees(const orr_world *world, orr_world *spare, const Move *move) {
    orr_result foretold = {.size = sizeof foretold}, result = foretold;
    const orr_status status = check_move(world, move, &foretold);
    const orr_error reason = last_error;
    assert_refused(give_move(spare, move, &result), status, reason.message);
    assert_memory_equal(&result, &foretold, sizeof result);
    if (status == ORR_OK) {
        assert_sound(spare, ORR_VERIFY_QUICK);
        assert_ok(orr_world_copy(spare, world, &last_error));
    } else {
        assert_true(strlen(reason.message) > 8 && reason.status == status);
    }
}

TEST(a_check_answers_as_the_command_does_and_a_refusal_changes_nothing) {
    for (uint32_t number = 0; number < arena_count(2); number++) {
        orr_world *world = arena(number, NULL);
        Random random = {number};
        for (int i = 0; i < FULL_OR_LIGHT(100, 15); i++) {
            play_moves(world, &random, 4);
            orr_world *spare = clone_world(world);
            const uint64_t hash = orr_world_state_hash(world);
            EACH_COMMAND (spec) {
                const Move move = guess_move(world, spec, &random);
                assert_check_agrees(world, spare, &move);
                assert_int_equal(orr_world_state_hash(spare), hash);
            }
            orr_world_free(spare);
        }
        orr_world_free(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_accepted_command_is_refused_with_any_one_argument_spoilt),
        cmocka_unit_test(a_check_answers_as_the_command_does_and_a_refusal_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
