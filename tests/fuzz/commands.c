// A byte that picks the scene, and calls of 12 bytes each: commands, views, steps, pilots and so
// on. A check must answer as the command does, a refusal must change nothing, and a twin that is
// saved, loaded and stepped in other pieces must end in the same state.
#include "fuzz/harness.h"
#include "rules/catalog.h"
#include "support/saves.h"
#include "world/dispatch/registry.h"
#include "world/state_parts.h"

#include <float.h>
#include <math.h>

enum { CALL_BYTES = 12, MOST_CALLS = 24, MOST_IDS = 256, MOST_ROWS = 32, WIDEST_ROW = 512 };

typedef struct Call {
    const uint8_t *bytes;
    size_t at;
} Call;

static uint8_t take(Call *call) {
    return call->bytes[call->at++ % CALL_BYTES];
}

// ---- Arguments

static orr_id pick_id(const orr_world *world, const Field *field, uint8_t byte) {
    static const uint32_t lists[] = {ORR_INSPECT_OBJECTS, ORR_INSPECT_SHIPS,    ORR_INSPECT_SYSTEMS,
                                     ORR_INSPECT_PORTS,   ORR_INSPECT_WARSHIPS, ORR_INSPECT_TRADERS,
                                     ORR_INSPECT_LANES,   ORR_INSPECT_GATES};
    const bool of_ship = strcmp(field->member, "ship") == 0;
    orr_query query = *A_QUERY(of_ship ? ORR_INSPECT_SHIPS : lists[byte % COUNT_OF(lists)]);
    if (query.kind == ORR_INSPECT_OBJECTS || query.kind == ORR_INSPECT_GATES)
        query.target = read_row(orr_ship, world, ORR_VIEW_SHIP).system;
    orr_id ids[MOST_IDS];
    orr_rows rows = ORR_ROWS(ids);
    if (ask(world, &query, &rows) != ORR_OK || !rows.count) return byte;
    // The last few are near misses.
    return ids[byte / COUNT_OF(lists) % rows.count] + (byte >= 248 ? 100 : 0);
}

static double pick_number(const Field *field, uint8_t byte) {
    static const double extremes[] = {1e-300, 1e6, 1e9, INT32_MAX, 4e9, MAX_EXACT, DBL_MAX, NAN};
    const double sign = byte % 2 ? -1 : 1;
    if (byte < 64) return byte % 8;
    if (byte < 128) return sign * (byte - 64) / 64;
    if (byte < 224) return sign * (byte - 128) * (byte - 128);
    if (byte < 240) return byte % 2 ? field->min : field->max;
    return sign * extremes[byte / 2 % COUNT_OF(extremes)];
}

static uint64_t pick_whole(const orr_world *world, const Field *field, uint8_t byte) {
    if (field->type == FIELD_ID) return pick_id(world, field, byte);
    if (field->type == FIELD_ITEM) return byte % (catalog_count(world->rules, field->catalog) + 2);
    const double number = pick_number(field, byte);
    return fabs(number) <= (double)MAX_EXACT ? (uint64_t)(int64_t)number : (uint64_t)INT64_MIN;
}

// A byte of 0 leaves an argument as it is.
static void pick_arguments(const orr_world *world, const Field *fields, Call *call, void *record) {
    EACH_FIELD (field, fields) {
        const uint8_t byte = take(call);
        const double real = pick_number(field, byte);
        if (!byte) continue;
        if (field->type == FIELD_TEXT) {
            ((orr_command *)record)->text = (const char *)call->bytes + 4;
            ((orr_command *)record)->length = 1 + byte % 8U;
        } else if (field->type == FIELD_REAL) {
            memcpy((char *)record + field->offset, &real, sizeof real);
        } else {
            field_set_whole(field, record, pick_whole(world, field, byte));
        }
    }
}

// ---- Calls

typedef struct Twins {
    orr_world *world, *twin;
    uint64_t refused; // allocations, before they began
} Twins;

// Once memory has run out, the two may differ.
static bool starved(const Twins *twins) {
    return allocations_refused() > twins->refused;
}

static const CommandSpec *pick_command(uint8_t byte) {
    for (uint32_t left = byte;;)
        EACH_COMMAND (spec)
            if (left-- == 0) return spec;
}

static const ViewSpec *pick_view(uint8_t byte) {
    for (uint32_t left = byte;;)
        EACH_VIEW (spec)
            if (left-- == 0) return spec;
}

static uint32_t pick_player(const orr_world *world, const Method *method, uint8_t byte) {
    return is_for_host(method) ? ORR_HOST : 1 + byte % world->players.count;
}

static void give(Twins *twins, const Move *move) {
    const uint64_t before = orr_world_state_hash(twins->world);
    const orr_status checked = check_move(twins->world, move, NULL);
    const orr_status status = give_move(twins->world, move, NULL);
    if (status != ORR_OK) assert_int_equal(orr_world_state_hash(twins->world), before);
    give_move(twins->twin, move, NULL);
    if (!starved(twins)) assert_int_equal(status, checked);
}

static void give_any(Twins *twins, Call *call) {
    const Method *method = &pick_command(take(call))->method;
    Move move = {pick_player(twins->world, method, take(call)), *A_COMMAND(method->kind), 0};
    pick_arguments(twins->world, method->parameters, call, &move.command);
    give(twins, &move);
}

static void give_legal(Twins *twins, Call *call) {
    const Method *method = &pick_command(take(call))->method;
    const uint32_t player = pick_player(twins->world, method, take(call));
    orr_command legal[MOST_ROWS];
    orr_rows rows = ORR_ROWS(legal);
    if (orr_world_legal(twins->world, player, method->kind, &rows, NULL) || !rows.count) return;
    Move move = {player, legal[take(call) % rows.count], 0};
    assert_ok(check_move(twins->world, &move, NULL));
    if (take(call) % 2) pick_arguments(twins->world, method->parameters, call, &move.command);
    give(twins, &move);
}

static void look(Twins *twins, Call *call) {
    static uint64_t data[MOST_ROWS * WIDEST_ROW / sizeof(uint64_t)];
    const Method *method = &pick_view(take(call))->method;
    const uint32_t player = pick_player(twins->world, method, take(call));
    orr_query query = *A_QUERY(method->kind);
    orr_rows rows = {.stride = WIDEST_ROW, .capacity = MOST_ROWS, .data = data};
    pick_arguments(twins->world, method->parameters, call, &query);
    if (player == ORR_HOST)
        orr_world_inspect(twins->world, &query, &rows, NULL);
    else
        orr_world_view(twins->world, player, &query, &rows, NULL);
}

static void pass_time(Twins *twins, Call *call) {
    const uint64_t first = take(call) % 32U, second = take(call) % 32U;
    run_for(twins->world, first + second);
    run_for(twins->twin, first);
    run_for(twins->twin, second);
}

static void let_pilot_fly(Twins *twins, Call *call) {
    const uint8_t pilot = take(call), player = take(call), ticks = take(call) % 64;
    fly_for(twins->world, pilot, player, ticks);
    fly_for(twins->twin, pilot, player, ticks);
}

static void reload_twin(Twins *twins, Call *call) {
    (void)call;
    twins->twin = reload_world(twins->twin);
}

static void rewind_both(Twins *twins, Call *call) {
    const orr_world *source = scene(take(call));
    if (take(call) % 2) {
        orr_world_copy(twins->world, source, NULL);
        orr_world_copy(twins->twin, source, NULL);
    } else {
        orr_world_reset(twins->world, "b", NULL);
        orr_world_reset(twins->twin, "b", NULL);
    }
}

static void expect_same(const orr_world *world, const orr_world *twin) {
    if (orr_world_state_hash(world) == orr_world_state_hash(twin)) return;
    const Blob ours = save_world(world), theirs = save_world(twin);
    for (const StatePart *part = state_parts; part->walk; part++) {
        const Blob a = save_section(ours, part->tag), b = save_section(theirs, part->tag);
        for (size_t at = 0; at < MAX(a.length, b.length); at++)
            if (at == MIN(a.length, b.length) || a.bytes[at] != b.bytes[at])
                fail_msg("the twins differ at byte %zu of %s", at, part->tag);
    }
    fail_msg("the twins differ in their origins");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static void (*const kinds[])(Twins *, Call *) = {
        give_any,   give_any,      give_any,    give_any,   give_any, give_legal,
        give_legal, give_legal,    give_legal,  look,       look,     pass_time,
        pass_time,  let_pilot_fly, reload_twin, rewind_both};
    if (!size) return 0;
    allow_progress(UINT32_MAX);
    Twins twins = {clone_world(scene(*data)), clone_world(scene(*data)), allocations_refused()};
    for (size_t i = 0; i < MIN((size - 1) / CALL_BYTES, MOST_CALLS) && !starved(&twins); i++) {
        Call call = {data + 1 + i * CALL_BYTES, 0};
        kinds[take(&call) % COUNT_OF(kinds)](&twins, &call);
    }
    if (!starved(&twins)) expect_same(twins.world, twins.twin);
    expect_sound(twins.world, 0);
    orr_world_free(twins.world);
    orr_world_free(twins.twin);
    return 0;
}
