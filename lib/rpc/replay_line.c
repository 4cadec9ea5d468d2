#include "rpc/replay_line.h"

#include "base/base64.h"
#include "rpc/arguments.h"
#include "world/dispatch/dispatch.h"
#include "world/dispatch/registry.h"
#include "world/journal.h"
#include "world/life.h"
#include "world/save.h"
#include "world/state_parts.h"
#include "world/step.h"
#include "world/turns/players.h"

#include <inttypes.h>
#include <stdlib.h>

#define DAMAGED(replay, ...) REFUSE((replay)->error, ORR_BAD_JOURNAL, __VA_ARGS__)

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static orr_status read_count(const Replay *replay, const cJSON *object, const char *key,
                             double most, uint64_t *count) {
    const double number = cJSON_GetNumberValue(member(object, key));
    if (!(number >= 0 && number <= most && floor(number) == number))
        return DAMAGED(replay, "\"%s\" must be a whole number from 0 to %.0f", key, most);
    *count = (uint64_t)number;
    return ORR_OK;
}

static orr_status read_small(const Replay *replay, const cJSON *object, const char *key,
                             uint32_t *small) {
    uint64_t count;
    TRY(read_count(replay, object, key, UINT32_MAX, &count));
    *small = (uint32_t)count;
    return ORR_OK;
}

static orr_status read_text(const Replay *replay, const cJSON *object, const char *key,
                            const char **text) {
    *text = cJSON_GetStringValue(member(object, key));
    return *text ? ORR_OK : DAMAGED(replay, "\"%s\" must be text", key);
}

static orr_status read_seed(const Replay *replay, const cJSON *object, const char *key,
                            Seed *seed) {
    const char *text;
    TRY(read_text(replay, object, key, &text));
    return seed_parse(seed, text, key, replay->error);
}

// ---- Lines that have no tick

static orr_status play_heading(Replay *replay, const cJSON *line) {
    uint32_t format;
    TRY(read_small(replay, line, "orrery_journal", &format));
    if (format > JOURNAL_VERSION)
        return REFUSE(replay->error, ORR_UNSUPPORTED,
                      "journal format %" PRIu32 " needs a later release; this one reads up to %d",
                      format, JOURNAL_VERSION);
    replay->save.count = 0;
    return read_small(replay, line, "simulation", &replay->report.simulation);
}

static orr_status play_piece(Replay *replay, const cJSON *line) {
    const char *text;
    TRY(read_text(replay, line, "save", &text));
    Bytes *save = &replay->save;
    if (!memory_reserve(&replay->host.allocator, &save->items, &save->capacity,
                        (uint64_t)save->count + strlen(text) + 1, 1))
        return OUT_OF_MEMORY(replay->error, "a save");
    const size_t length = base64_read(text, (unsigned char *)save->items + save->count);
    if (length == SIZE_MAX) return DAMAGED(replay, "\"save\" must be base64");
    save->count += (uint32_t)length;
    return ORR_OK;
}

// ---- Lines that start afresh

static orr_status read_rules(const Replay *replay, const cJSON *tree, const Rules **rules) {
    if (!cJSON_IsObject(tree)) return DAMAGED(replay, "\"rules\" must be an object");
    JsonWriter json = {.allocator = replay->host.allocator};
    json_tree(&json, tree);
    // With its NUL, a JSON object counts as packed.
    const orr_status status = json.failed ? OUT_OF_MEMORY(replay->error, "the rules")
                                          : rules_restore(json.text, json.length + 1,
                                                          &json.allocator, rules, replay->error);
    json_writer_release(&json);
    return status;
}

static orr_status create(Replay *replay, const cJSON *from) {
    Origin origin = {.simulation = SIMULATION_VERSION};
    TRY(read_seed(replay, from, "seed", &origin.seed));
    TRY(read_seed(replay, from, "history_seed", &origin.history_seed));
    TRY(read_small(replay, from, "players", &origin.players));
    TRY(read_small(replay, from, "generator", &origin.generator));
    if (!origin.players || !origin.generator)
        return DAMAGED(replay, "\"players\" and \"generator\" count from 1");
    TRY(read_rules(replay, member(from, "rules"), &origin.rules));
    const orr_status status = world_create(&origin, &replay->host, &replay->world, replay->error);
    rules_release(origin.rules);
    return status;
}

static orr_status replace_world(Replay *replay, const cJSON *line) {
    world_free(replay->world);
    replay->world = NULL;
    if (member(line, "create")) return create(replay, member(line, "create"));
    const uint32_t length = replay->save.count;
    replay->save.count = 0;
    return world_load(replay->save.items, length, &replay->host, &replay->world, replay->error);
}

static orr_status reset_world(const Replay *replay, const cJSON *line) {
    Seed seed;
    TRY(read_seed(replay, line, "reset", &seed));
    return world_reset(replay->world, seed.text, replay->error);
}

// ---- Lines that go on

static orr_status run_until(Replay *replay, uint64_t tick) {
    const uint64_t now = (uint64_t)replay->world->tick;
    if (tick < now) return DAMAGED(replay, "tick %" PRIu64 " comes after tick %" PRIu64, tick, now);
    return world_step(replay->world, tick - now, replay->error);
}

static orr_status read_command(const Replay *replay, const cJSON *line, uint32_t *player,
                               orr_command *command) {
    const char *method;
    const CommandSpec *spec;
    TRY(read_text(replay, line, "method", &method));
    TRY(command_find(method, &spec, replay->error));
    *command = (orr_command){.size = sizeof *command, .kind = spec->method.kind};
    Call call = {.world = replay->world, .caller = ORR_HOST, .error = replay->error};
    TRY(arguments_read(&call, &spec->method, member(line, "params"), command));
    *player = NO_INDEX;
    if (is_for_host(&spec->method)) return ORR_OK;
    TRY(read_small(replay, line, "player", player));
    return player_find(replay->world, *player, player, replay->error);
}

static orr_status play_command(Replay *replay, const cJSON *line) {
    uint32_t player;
    orr_command command;
    orr_error cause;
    TRY(read_command(replay, line, &player, &command));
    const orr_status status =
        world_command(replay->world, player, &command, &(orr_result){0}, &cause);
    if (status == ORR_OUT_OF_MEMORY) return OUT_OF_MEMORY(replay->error, "a command");
    if (status != ORR_OK)
        return REFUSE(replay->error, ORR_DIVERGED, "%s is refused: %s",
                      member(line, "method")->valuestring, cause.message);
    replay->report.commands++;
    return ORR_OK;
}

static orr_status compare_hash(Replay *replay, const cJSON *line) {
    orr_replay *report = &replay->report;
    const char *hex;
    TRY(read_text(replay, line, "hash", &hex));
    if (strlen(hex) != 16 || strspn(hex, "0123456789abcdefABCDEF") != 16)
        return DAMAGED(replay, "\"hash\" must be 16 hex digits");
    report->expected = strtoull(hex, NULL, 16);
    report->actual = world_state_hash(replay->world);
    if (report->actual != report->expected)
        return REFUSE(replay->error, ORR_DIVERGED,
                      "the state hash is %016" PRIx64 ", and the journal has %s", report->actual,
                      hex);
    report->hashes++;
    report->agreed = (uint64_t)replay->world->tick;
    return ORR_OK;
}

static orr_status play_record(Replay *replay, const cJSON *line, bool *finished) {
    uint64_t tick;
    TRY(read_count(replay, line, "tick", (double)MAX_EXACT, &tick));
    if (member(line, "create") || member(line, "load")) return replace_world(replay, line);
    if (!replay->world) return DAMAGED(replay, "the world is used before it is created or loaded");
    if (replay->save.count) return DAMAGED(replay, "the save before it is never loaded");
    if (member(line, "reset")) return reset_world(replay, line);
    const uint64_t until = replay->report.until;
    *finished = until && tick >= until;
    if (*finished) return run_until(replay, MAX(until, (uint64_t)replay->world->tick));
    TRY(run_until(replay, tick));
    if (member(line, "method")) return play_command(replay, line);
    return member(line, "hash") ? ORR_OK : DAMAGED(replay, "it has neither a method nor a hash");
}

orr_status replay_line(Replay *replay, const cJSON *line, bool *finished) {
    if (member(line, "orrery_journal")) return play_heading(replay, line);
    if (member(line, "save")) return play_piece(replay, line);
    TRY(play_record(replay, line, finished));
    replay->report.ending = member(line, "end") ? ORR_JOURNAL_STOPPED : ORR_JOURNAL_OPEN;
    return member(line, "hash") && !*finished ? compare_hash(replay, line) : ORR_OK;
}
