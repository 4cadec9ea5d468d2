// Worlds that differ only in ships that a player can't see look the same to that player.
#include "fog/fog.h"

#include "base/hash.h"
#include "world/dispatch/registry.h"

#include <stdio.h>
#include <string.h>

enum { MOST_EVENTS = 512 };

static uint64_t told_digest(const orr_world *world) {
    static orr_event events[MOST_EVENTS];
    orr_rows rows = ORR_ROWS(events);
    assert_ok(orr_world_events(world, 1, 0, &rows, &last_error));
    return hash_bytes(events, rows.count * sizeof *events, 0);
}

static uint64_t refusal_digest(const orr_world *world, const Move *move) {
    const orr_status status = check_move(world, move, NULL);
    return status ? hash_bytes(last_error.message, strlen(last_error.message), 0) : 0;
}

static uint64_t legal_digest(const orr_world *world) {
    size_t count;
    orr_command *commands = legal_commands(world, 1, 0, &count);
    uint64_t digest = 0;
    for (const orr_command *at = commands; at < commands + count; at++)
        digest = random_at(digest + at->kind, at->target ^ at->ship);
    free(commands);
    return digest;
}

// A record of the parameters, with `id` in the one at `place` and 1 in those that must be given.
static void fill_in(const Field *parameters, void *record, const Field *place, orr_id id) {
    EACH_FIELD (field, parameters) {
        if (field == place)
            field_set_whole(field, record, id);
        else if (field->required && field->type != FIELD_REAL && field->type != FIELD_TEXT)
            field_set_whole(field, record, 1);
    }
}

// Two worlds, and the names of the views and commands that tell them apart.
typedef struct Twins {
    orr_world *a, *b;
    orr_id warship; // that only `b` has
    char differing[1024];
} Twins;

static bool answers_differ(const Twins *twins, const Method *method, bool is_view,
                           const Field *place, orr_id id) {
    orr_query query = *A_QUERY(method->kind);
    Move move = {.player = 1, .command = *A_COMMAND(method->kind)};
    fill_in(method->parameters, is_view ? (void *)&query : &move.command, place, id);
    return is_view ? view_digest(twins->a, 1, &query) != view_digest(twins->b, 1, &query)
                   : refusal_digest(twins->a, &move) != refusal_digest(twins->b, &move);
}

// Tries it bare, and with each system and each hidden ship in each parameter that is an id.
static void compare(Twins *twins, const Method *method, bool is_view) {
    const orr_id ids[] = {
        1, 2, 3, twins->warship, RIVAL, id_pack(ID_SHIP, 1, 1), id_pack(ID_SHIP, 1, 2)};
    if (is_for_host(method)) return;
    bool differs = answers_differ(twins, method, is_view, NULL, 0);
    EACH_FIELD (field, method->parameters)
        for (size_t i = 0; i < COUNT_OF(ids) && field->type == FIELD_ID; i++)
            differs |= answers_differ(twins, method, is_view, field, ids[i]);
    const size_t used = strlen(twins->differing);
    if (differs)
        (void)snprintf(twins->differing + used, sizeof twins->differing - used, "%s ",
                       method->name);
}

static const char *differences(Twins *twins) {
    twins->differing[0] = '\0';
    EACH_VIEW (spec) compare(twins, &spec->method, true);
    EACH_COMMAND (spec) compare(twins, &spec->method, false);
    return twins->differing;
}

// In `b` alone the rival gains ships, loads, flies, loses one and fights pirates with another, from
// `east` of the player onward.
static Twins twins_apart_from(double east) {
    Twins twins = {.a = rivals(BOTH_SCANNERS, HOST_PACKS, "clock.event_ring=512")};
    put(twins.a, new_ship(twins.a, 0, "hauler"), 3, 0);
    twins.b = clone_world(twins.a);
    const orr_id frigate = new_ship(twins.b, RIVAL, "frigate"),
                 doomed = new_ship(twins.b, RIVAL, "scout");
    put(twins.b, RIVAL, 1, east);
    put(twins.b, doomed, 1, -east);
    put(twins.b, frigate, 3, east - RANGE + 2 * FLEET_RANGE + 1000);
    give(twins.b, ORR_GIVE_CARGO, .ship = RIVAL, .item = 1, .amount = 5);
    give(twins.b, ORR_DAMAGE_SHIP, .ship = doomed, .value = 1000);
    twins.warship = new_pack(twins.b, "pirates", 3, east - RANGE + 2 * FLEET_RANGE);
    rival_orders(twins.b, ORR_FLY_TO, .x = 2 * east, .y = CLEARING);
    rival_orders(twins.b, ORR_ATTACK, .ship = frigate, .target = twins.warship);
    return twins;
}

TEST(no_view_event_or_refusal_shows_a_ship_out_of_range) {
    Twins twins = twins_apart_from(RANGE + 1);
    for (uint64_t ticks = 1; ticks < 1000; ticks *= 7) {
        assert_string_equal(differences(&twins), "");
        assert_int_equal(told_digest(twins.a), told_digest(twins.b));
        assert_int_equal(legal_digest(twins.a), legal_digest(twins.b));
        step(twins.a, ticks);
        step(twins.b, ticks);
    }
    assert_int_not_equal(count_rows(twins.b, ORR_INSPECT_WARSHIPS), 2);
    orr_world_free(twins.a);
    orr_world_free(twins.b);
}

TEST(the_same_check_notices_a_ship_in_range) {
    Twins twins = twins_apart_from(RANGE - 1000);
    step(twins.a, SWEEP);
    step(twins.b, SWEEP);
    assert_non_null(strstr(differences(&twins), "in_sight scanned_cargo scanned_modules"));
    assert_int_not_equal(told_digest(twins.a), told_digest(twins.b));
    orr_world_free(twins.a);
    orr_world_free(twins.b);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_view_event_or_refusal_shows_a_ship_out_of_range),
        cmocka_unit_test(the_same_check_notices_a_ship_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
