#include "support/play.h"

#include "rules/catalog.h"
#include "world/dispatch/registry.h"

#include <stdio.h>

enum { MOST_IDS = 4096, MOST_TRADERS = 40, MOST_PLAYERS = ARENA_PLAYERS + 1 };

// The first presets. The rest have one galaxy each.
enum { GENERATED_PRESETS = 3 };

uint32_t preset_count(void) {
    uint32_t count = 1;
    while (orr_preset_name(count)) count++;
    return count;
}

uint32_t arena_count(uint32_t rounds) {
    return preset_count() + GENERATED_PRESETS * (tests_are_light() ? 0 : rounds - 1);
}

orr_world *arena(uint32_t number, const orr_allocator *allocator) {
    char seed[32];
    (void)snprintf(seed, sizeof seed, "arena %u", (unsigned)number);
    const uint32_t preset = number < preset_count() ? number : number % GENERATED_PRESETS;
    orr_rules *rules = make_rules(orr_preset_name(preset), "galaxy.systems=5", "traders.count=12",
                                  "clock.event_ring=8", "{\"fold\": {\"capability\": \"\"}}",
                                  "{\"ship\": {\"modules\": [\"pulse_beam\", \"autocannon\"]}}");
    orr_world *world =
        world_with(.seed = seed, .rules = rules, .players = ARENA_PLAYERS, .allocator = allocator);
    orr_rules_free(rules);
    return world;
}

// Each of these rows starts with its id.
static void add_ids(const orr_world *world, const orr_query *query, orr_id *ids, size_t *count) {
    orr_rows rows = {.stride = sizeof *ids, .capacity = MOST_IDS - *count};
    rows.data = ids + *count;
    if (ask(world, query, &rows) == ORR_OK) *count += (size_t)rows.count;
}

orr_id *all_ids(const orr_world *world, size_t *count) {
    orr_id *ids = malloc(MOST_IDS * sizeof *ids);
    *count = 0;
    add_ids(world, A_QUERY(ORR_INSPECT_SYSTEMS), ids, count);
    for (size_t i = *count; i-- > 0;)
        add_ids(world, A_QUERY(ORR_INSPECT_OBJECTS, .target = ids[i]), ids, count);
    add_ids(world, A_QUERY(ORR_INSPECT_LANES), ids, count);
    add_ids(world, A_QUERY(ORR_INSPECT_TRADERS), ids, count);
    return ids;
}

orr_command *legal_commands(const orr_world *world, uint32_t player, uint32_t kind, size_t *count) {
    orr_rows rows = {.stride = sizeof(orr_command), .capacity = MOST_IDS};
    rows.data = malloc(MOST_IDS * sizeof(orr_command));
    assert_ok(orr_world_legal(world, player, kind, &rows, &last_error));
    assert_int_equal(rows.count, rows.total);
    *count = (size_t)rows.count;
    return rows.data;
}

static orr_id guess_id(const orr_world *world, const Field *field, Random *random) {
    if (field->offset == offsetof(orr_command, ship))
        return id_pack(ID_SHIP, random_below(random, world->players.count), 0);
    if (random_chance(random, 0.25)) return 1 + random_below(random, world->galaxy->system_count);
    size_t count;
    orr_id *ids = all_ids(world, &count);
    const orr_id id = ids[random_below(random, (uint32_t)count)];
    free(ids);
    return id;
}

// Of any size up to some thousands, and mostly positive.
static double guess_number(const Field *field, Random *random) {
    const double size = 1 << random_below(random, 14);
    const double number = random_between(random, -size / 2, size);
    if (field->type == FIELD_U32) return 1 + random_below(random, ARENA_PLAYERS);
    if (!field_has_range(field)) return number;
    if (field->max - field->min <= size) return random_between(random, field->min, field->max);
    return CLAMP(number, field->min, field->max);
}

static uint32_t guess_choice(const Choices *choices, Random *random) {
    uint32_t count = 1;
    while (choices->items[count].name) count++;
    return choices->items[random_below(random, count)].value;
}

static uint64_t guess_whole(const orr_world *world, const Field *field, Random *random) {
    switch (field->type) {
    case FIELD_ID: return guess_id(world, field, random);
    case FIELD_BOOL: return random_below(random, 2);
    case FIELD_ITEM: return 1 + random_below(random, catalog_count(world->rules, field->catalog));
    case FIELD_ENUM: return guess_choice(field->choices, random);
    case FIELD_FLAGS: return random_chance(random, 0.7) ? 0 : guess_choice(field->choices, random);
    default: return (uint64_t)(int64_t)guess_number(field, random);
    }
}

static void guess_argument(const orr_world *world, const Field *field, Random *random,
                           orr_command *command) {
    static const char *const texts[] = {"Zoë", "\"quoted\" \\ 星", "{\"tick\":1}"};
    if (field->type == FIELD_TEXT) {
        command->text = texts[random_below(random, COUNT_OF(texts))];
        command->length = 0;
    } else if (field->type == FIELD_REAL) {
        const double real = guess_number(field, random);
        memcpy((char *)command + field->offset, &real, sizeof real);
    } else {
        field_set_whole(field, command, guess_whole(world, field, random));
    }
}

static uint32_t pick_caller(const orr_world *world, const CommandSpec *spec, Random *random) {
    return is_for_host(&spec->method) ? ORR_HOST : 1 + random_below(random, world->players.count);
}

Move guess_move(const orr_world *world, const CommandSpec *spec, Random *random) {
    Move move = {pick_caller(world, spec, random), *A_COMMAND(spec->method.kind), 0};
    EACH_FIELD (field, spec->method.parameters)
        if (field->required || random_chance(random, 0.5))
            guess_argument(world, field, random, &move.command);
    return move;
}

// One from the list, with other arguments than its samples where those are accepted too.
static Move listed_move(const orr_world *world, const CommandSpec *spec, Random *random) {
    Move move = {pick_caller(world, spec, random), *A_COMMAND(spec->method.kind), 0};
    size_t count;
    orr_command *legal = legal_commands(world, move.player, spec->method.kind, &count);
    if (count) move.command = legal[random_below(random, (uint32_t)count)];
    free(legal);
    EACH_FIELD (field, spec->method.parameters) {
        if (field->type == FIELD_ID || field->type == FIELD_ITEM) continue;
        Move varied = move;
        guess_argument(world, field, random, &varied.command);
        if (check_move(world, &varied, NULL) == ORR_OK) move = varied;
    }
    return move;
}

static const CommandSpec *pick_spec(bool for_host, Random *random) {
    const CommandSpec *picked = NULL;
    uint32_t seen = 0;
    EACH_COMMAND (spec)
        if (is_for_host(&spec->method) == for_host && random_below(random, ++seen) == 0)
            picked = spec;
    return picked;
}

static bool keeps_world_small(const orr_world *world, const orr_command *command) {
    if (command->kind == ORR_ADD_PLAYER) return world->players.count < MOST_PLAYERS;
    return command->kind != ORR_ADD_TRADERS || command->amount < MOST_TRADERS;
}

Move pick_move(const orr_world *world, Random *random) {
    for (;;) {
        const bool for_host = random_chance(random, 0.5);
        const CommandSpec *spec = pick_spec(for_host, random);
        Move move = (for_host ? guess_move : listed_move)(world, spec, random);
        move.ticks = random_below(random, 1U << random_below(random, 10));
        if (keeps_world_small(world, &move.command) && check_move(world, &move, NULL) == ORR_OK)
            return move;
    }
}

orr_status check_move(const orr_world *world, const Move *move, orr_result *result) {
    return orr_world_check(world, move->player, &move->command, result, &last_error);
}

orr_status give_move(orr_world *world, const Move *move, orr_result *result) {
    if (move->player == ORR_HOST)
        return orr_world_intervene(world, &move->command, result, &last_error);
    return orr_world_command(world, move->player, &move->command, result, &last_error);
}

void make_move(orr_world *world, const Move *move) {
    assert_ok(give_move(world, move, NULL));
    step(world, move->ticks);
}

void play_moves(orr_world *world, Random *random, int count) {
    for (int i = 0; i < count; i++) {
        const Move move = pick_move(world, random);
        make_move(world, &move);
    }
}

void assert_sound(const orr_world *world, uint32_t flags) {
    orr_verdict verdict = {.size = sizeof verdict};
    assert_ok(orr_world_verify(world, flags, &verdict, &last_error));
    if (!verdict.ok)
        fail_msg("%s is broken for player %u at tick %u of \"%s\": %s", verdict.invariant,
                 (unsigned)verdict.player, (unsigned)world->tick, world->seed.text,
                 verdict.message);
}
