#include "world/journal.h"

#include "base/base64.h"
#include "world/dispatch/dispatch.h"
#include "world/dispatch/registry.h"
#include "world/dispatch/schedule.h"
#include "world/life.h"
#include "world/save.h"
#include "world/spec/record.h"
#include "world/state/agenda.h"
#include "world/state_parts.h"
#include "world/turns/turns.h"

enum {
    SAVE_PIECE = 3 << 14,                   // the bytes of a save on one line
    MOST_PACKED_RULES = JSON_MAX_BYTES / 8, // so that their JSON surely fits on a line
    ENDING_ROOM = 128                       // holds a line of a tick and a hash
};

// ---- Lines

static JsonWriter *open_line(JsonWriter *json, const World *world) {
    json_open(json, '{');
    json_put_int(json, "tick", world->tick);
    return json;
}

static void close_line(JsonWriter *json) {
    json_close(json, '}');
    json_end_line(json);
}

static void close_with_hash(JsonWriter *json, const World *world) {
    json_key(json, "hash");
    json_hash(json, world_state_hash(world));
    close_line(json);
}

// A route that found no memory is plotted later, so until then no replay would have this hash.
static bool is_settled(const World *world) {
    for (uint32_t i = 0; i < world->players.count; i++)
        if (world->players.items[i].progress.itinerary.stale) return false;
    return true;
}

// A line such as {"tick":5,"end":true,"hash":"..."}.
static void write_marker(JsonWriter *json, const World *world, const char *name) {
    json_put_bool(open_line(json, world), name, true);
    close_with_hash(json, world);
}

// What is about to happen is written first, with room for its hash, so that nothing can happen
// unrecorded. This takes the writing back if memory ran out.
static orr_status secure(JsonWriter *json, JsonMark before, orr_error *error) {
    json_reserve(json, ENDING_ROOM);
    if (!json->failed) return ORR_OK;
    json_rewind(json, before);
    return OUT_OF_MEMORY(error, "the journal");
}

// And this takes it back if it didn't happen after all.
static orr_status settle(JsonWriter *json, JsonMark before, orr_status status) {
    if (status != ORR_OK) json_rewind(json, before);
    return status;
}

// ---- Where a world starts from

static void write_origin(JsonWriter *json, const World *world) {
    json_key(open_line(json, world), "create");
    json_open(json, '{');
    json_put_text(json, "seed", world->seed.text);
    json_put_text(json, "history_seed", world->history_seed.text);
    json_put_real(json, "players", world->players.founders);
    json_put_real(json, "generator", world->galaxy->generator);
    json_key(json, "rules");
    rules_write_json(world->rules, json);
    json_close(json, '}');
    close_with_hash(json, world);
}

static void write_save(JsonWriter *json, const World *world) {
    uint64_t length;
    unsigned char *blob = world_save_copy(world, &json->allocator, &length);
    if (!blob) {
        json->failed = true;
        return;
    }
    for (uint64_t at = 0; at < length; at += SAVE_PIECE) {
        json_open(json, '{');
        json_key(json, "save");
        base64_write(json, blob + at, (size_t)MIN(length - at, SAVE_PIECE));
        close_line(json);
    }
    memory_release(&json->allocator, blob);
    write_marker(json, world, "load");
}

// Whether its seeds and rules are enough to make it again.
static orr_status is_new(const World *world, bool *answer, orr_error *error) {
    *answer = false;
    if (world->tick > 0 || world->rules->packed_length > MOST_PACKED_RULES) return ORR_OK;
    World *fresh = NULL;
    TRY(world_clone(world, &fresh, error));
    const orr_status status = world_reset(fresh, NULL, error);
    *answer = world_state_hash(fresh) == world_state_hash(world);
    world_free(fresh);
    return status;
}

static void write_heading(JsonWriter *json) {
    json_open(json, '{');
    json_put_real(json, "orrery_journal", JOURNAL_VERSION);
    json_put_text(json, "release", ORRERY_RELEASE);
    json_put_real(json, "simulation", SIMULATION_VERSION);
    close_line(json);
}

orr_status journal_start(World *world, const orr_journal_desc *desc, orr_error *error) {
    Journal *journal = &world->journal;
    if (journal->hash_every)
        return REFUSE(error, ORR_ALREADY_DONE, "the world is being recorded already");
    bool from_seeds;
    TRY(is_new(world, &from_seeds, error));
    JsonWriter *json = &journal->text;
    json->allocator = world->host.allocator;
    const JsonMark before = json_mark(json);
    write_heading(json);
    (from_seeds ? write_origin : write_save)(json, world);
    TRY(secure(json, before, error));
    journal->hash_every =
        desc->hash_every ? (int64_t)desc->hash_every : world->rules->clock.day.ticks;
    journal->sparse = (desc->flags & ORR_JOURNAL_SPARSE) != 0;
    return ORR_OK;
}

orr_status journal_stop(World *world, orr_error *error) {
    if (!world->journal.hash_every) return ORR_OK;
    JsonWriter *json = &world->journal.text;
    TRY(secure(json, json_mark(json), error));
    write_marker(json, world, "end");
    world->journal.hash_every = 0;
    return ORR_OK;
}

size_t journal_drain(Journal *journal, void *buffer, uint64_t capacity) {
    JsonWriter *json = &journal->text;
    const uint32_t length = (uint32_t)MIN(capacity, json->length - journal->drained);
    if (length == 0) return 0;
    memcpy(buffer, json->text + journal->drained, length);
    journal->drained += length;
    // Moving the rest down only once it is the smaller part keeps small pieces cheap.
    const uint32_t rest = json->length - journal->drained;
    if (rest <= journal->drained) {
        memcpy(json->text, json->text + journal->drained, rest);
        json_rewind(json, (JsonMark){.length = rest});
        journal->drained = 0;
    }
    return length;
}

// ---- What is done to it

orr_status journalled_command(World *world, uint32_t player, orr_command *command,
                              orr_result *result, orr_error *error) {
    // What ran out of memory at its very end comes first, as it will in a replay.
    if (!turns_mend_routes(world)) return OUT_OF_MEMORY(error, "a route");
    if (world->tick > 0 && agenda_next_due(&world->agenda) <= world->tick && !agenda_run(world))
        return OUT_OF_MEMORY(error, "the end of the last tick");
    if (!world->journal.hash_every) return world_command(world, player, command, result, error);
    TRY(world_check(world, player, command, result, error));
    JsonWriter *json = &world->journal.text;
    const JsonMark before = json_mark(json);
    open_line(json, world);
    if (player != NO_INDEX) json_put_real(json, "player", player + 1);
    record_write_command(json, world->rules, command_of_kind(command->kind), command);
    TRY(secure(json, before, error));
    TRY(settle(json, before, world_carry_out(world, player, command, result, error)));
    if (world->journal.sparse || !is_settled(world))
        close_line(json);
    else
        close_with_hash(json, world);
    return ORR_OK;
}

orr_status journalled_reset(World *world, const char *history_seed, orr_error *error) {
    if (!world->journal.hash_every) return world_reset(world, history_seed, error);
    Seed seed = world->history_seed;
    if (history_seed) TRY(seed_parse(&seed, history_seed, "history seed", error));
    JsonWriter *json = &world->journal.text;
    const JsonMark before = json_mark(json);
    close_with_hash(open_line(json, world), world);
    json_open(json, '{');
    json_put_real(json, "tick", 0);
    json_put_text(json, "reset", seed.text);
    TRY(secure(json, before, error));
    TRY(settle(json, before, world_reset(world, seed.text, error)));
    close_with_hash(json, world);
    return ORR_OK;
}

orr_status journalled_copy(World *target, const World *source, orr_error *error) {
    if (!target->journal.hash_every || target == source) return world_copy(target, source, error);
    JsonWriter *json = &target->journal.text;
    const JsonMark before = json_mark(json);
    close_with_hash(open_line(json, target), target);
    write_save(json, source);
    TRY(secure(json, before, error));
    return settle(json, before, world_copy(target, source, error));
}

// ---- Its hashes

bool journal_reserve_hash(World *world) {
    JsonWriter *json = &world->journal.text;
    return secure(json, json_mark(json), NULL) == ORR_OK;
}

int64_t journal_next_hash(const World *world) {
    return (world->tick / world->journal.hash_every + 1) * world->journal.hash_every;
}

void journal_note_hash(World *world) {
    if (is_settled(world)) close_with_hash(open_line(&world->journal.text, world), world);
}
