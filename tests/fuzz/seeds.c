// Writes the first inputs of each fuzz target, from every preset in play: fuzz.seeds FOLDER
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): for mkdir and glob

#include "base/base64.h"
#include "fuzz/harness.h"
#include "support/journal.h"
#include "support/pilots.h"
#include "support/saves.h"
#include "world/dispatch/registry.h"
#include "world/spec/record.h"

#include <glob.h>
#include <stdio.h>
#include <sys/stat.h>

enum { LONGEST_PATH = 4096 };

static const char *folder;

static void start_folder(const char *target) {
    char path[LONGEST_PATH];
    (void)snprintf(path, sizeof path, "%s/%s", folder, target);
    mkdir(path, 0777);
    (void)snprintf(path, sizeof path, "%s/%s/*", folder, target);
    glob_t old = {0};
    glob(path, 0, NULL, &old);
    for (size_t i = 0; i < old.gl_pathc; i++) (void)remove(old.gl_pathv[i]);
    globfree(&old);
}

static FILE *new_seed(const char *target) {
    static unsigned count;
    char path[LONGEST_PATH];
    (void)snprintf(path, sizeof path, "%s/%s/%u", folder, target, ++count);
    FILE *file = fopen(path, "wb");
    if (!file) fail_msg("%s can't be written", path);
    return file;
}

static void write_blob(const char *target, Blob blob) {
    FILE *file = new_seed(target);
    (void)fwrite(blob.bytes, 1, blob.length, file);
    (void)fclose(file);
    free(blob.bytes);
}

// ---- Saves and profiles

static Blob short_save(const orr_world *world, uint32_t preset) {
    char rules[32];
    (void)snprintf(rules, sizeof rules, SCENE_RULES, (unsigned)preset);
    const Blob whole = save_world(world);
    const Blob save = save_with_section(whole, "RULE", rules, strlen(rules) + 1);
    free(whole.bytes);
    return save;
}

static void write_profile(const orr_world *world) {
    uint64_t length = 256;
    unsigned char *bytes = malloc(length);
    assert_ok(
        orr_profile_update(NULL, 0, world, BUSTLE_RAIDER, 0, bytes, length, &length, &last_error));
    write_blob("saves", (Blob){bytes, length});
}

static void attack_a_trader(orr_world *world) {
    orr_sighting seen[8];
    orr_rows rows = ORR_ROWS(seen);
    assert_ok(ask(world, A_QUERY(ORR_VIEW_TRADERS), &rows));
    for (const orr_sighting *trader = seen; trader < seen + rows.count; trader++) {
        order(world, A_COMMAND(ORR_PLACE_SHIP, .x = trader->x + 100, .y = trader->y), NULL);
        if (order(world, A_COMMAND(ORR_ATTACK, .target = trader->trader), NULL) == ORR_OK) return;
    }
}

// Random play seldom leaves a trader under fire, and word of it on its way.
static void write_piracy(const Rules *rules) {
    orr_world *world = bustle_world(rules, NULL);
    for (int tries = 0; !world->combat.prey.count || !world->combat.reports.count; tries++) {
        assert_true(tries < 10000);
        attack_a_trader(world);
        step(world, 2);
    }
    write_blob("saves", short_save(world, 0));
    orr_world_free(world);
}

static void write_saves(const orr_world *start, uint32_t preset) {
    orr_world *world = clone_world(start);
    orr_pilot pilot = A_PILOT(ORR_PILOT_AUTO, .player = BUSTLE_TRAVELLER);
    Random random = {preset};
    for (uint64_t ticks = 20; ticks <= 1280; ticks *= 4) {
        write_blob("saves", short_save(world, preset));
        let_fly(world, &pilot, ticks);
        if (ticks > 20) play_moves(world, &random, 4);
    }
    write_blob("saves", short_save(world, preset));
    if (preset == 0) write_profile(world);
    if (preset == 0) write_piracy(world->rules);
    if (preset == 0) write_blob("saves", save_world(world)); // with packed rules to damage
    orr_world_free(world);
}

// ---- Journals

// It leaves out the hashes, which would stop a replay at its first change.
static void write_journal_line(FILE *file, char *line, const char *rules, uint32_t preset) {
    char *hash = strstr(line, ",\"hash\""), *json = strstr(line, rules);
    if (json)
        (void)fprintf(file, "%.*s" SCENE_RULES "}}\n", (int)(json - line), line, (unsigned)preset);
    else if (hash && strstr(line, "\"method\""))
        (void)fprintf(file, "%.*s}\n", (int)(hash - line), line);
    else if (!hash)
        (void)fprintf(file, "%s\n", line);
}

static void write_journal(const Rules *rules, uint32_t preset, int moves) {
    orr_world *world = bustle_world(rules, NULL);
    start_journal(world, .flags = 0);
    if (moves == 0) stir(world, NULL);
    Random random = {preset + 100 * (uint32_t)moves};
    for (int i = 0; i < moves; i++) {
        Move move = pick_move(world, &random);
        move.ticks %= 16;
        make_move(world, &move);
    }
    char *text = NULL;
    drain_journal(world, &text);
    FILE *file = new_seed("journals");
    JsonWriter json = {0};
    rules_write_json(rules, &json);
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n"))
        write_journal_line(file, line, json.text, preset);
    json_writer_release(&json);
    (void)fclose(file);
    free(text);
    orr_world_free(world);
}

// As a JSON string, which the caller releases.
static JsonWriter save_as_text(const orr_world *world, uint32_t preset) {
    JsonWriter json = {0};
    const Blob save = short_save(world, preset);
    base64_write(&json, save.bytes, save.length);
    free(save.bytes);
    return json;
}

static void write_loads(const Rules *rules, uint32_t preset) {
    orr_world *world = world_with(.seed = "load", .rules = rules);
    JsonWriter save = save_as_text(world, preset);
    FILE *file = new_seed("journals");
    (void)fprintf(file,
                  "{\"orrery_journal\":1,\"simulation\":1}\n{\"save\":%s}\n"
                  "{\"tick\":0,\"load\":true,\"hash\":\"%016llx\"}\n{\"tick\":0,\"reset\":\"b\"}\n"
                  "{\"tick\":9,\"end\":true,\"hash\":\"0123456789abcdef\"}\n",
                  save.text, (unsigned long long)orr_world_state_hash(world));
    (void)fclose(file);
    file = new_seed("rpc");
    (void)fprintf(file, "%c{\"jsonrpc\":\"2.0\",\"method\":\"load\",\"params\":{\"save\":%s}}\n", 0,
                  save.text);
    (void)fclose(file);
    json_writer_release(&save);
    orr_world_free(world);
}

// ---- JSON-RPC

static void write_request(uint32_t preset, uint32_t caller, const char *method,
                          const char *params) {
    FILE *file = new_seed("rpc");
    (void)fprintf(file, "%c%.0u{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"%s\",\"params\":%s}\n",
                  (int)preset, (unsigned)caller, method, params);
    (void)fclose(file);
}

static void write_record(const orr_world *world, uint32_t caller, const Method *method,
                         const void *record) {
    JsonWriter json = {0};
    record_write(&json, world->rules, method->parameters, record);
    write_request(0, caller, method->name, json.text);
    json_writer_release(&json);
}

static void write_commands(const orr_world *world) {
    Random random = {1};
    EACH_COMMAND (spec) {
        Move move = guess_move(world, spec, &random);
        for (int tries = 0; tries < 30 && check_move(world, &move, NULL) != ORR_OK; tries++)
            move = guess_move(world, spec, &random);
        if (move.command.text)
            write_request(0, move.player, spec->method.name, "{\"name\":\"Zo\\u00eb\"}");
        else
            write_record(world, move.player, &spec->method, &move.command);
    }
}

static void write_views(const orr_world *world) {
    EACH_VIEW (spec) {
        orr_query query = {.item = 1, .option = 1, .target = 1, .origin = 2};
        if (ask(world, A_QUERY(spec->method.kind), &(orr_rows){0}) == ORR_OK)
            query = (orr_query){0};
        write_record(world, !is_for_host(&spec->method), &spec->method, &query);
    }
}

static void write_other_requests(void) {
    static const char *const requests[][2] = {
        {"step", "{\"ticks\":20,\"until\":[\"damaged\"]}"},
        {"advance", "{\"seconds\":0.2,\"speed\":4}"},
        {"reset", "{\"history_seed\":\"b\"}"},
        {"save", "{}"},
        {"hash", "{}"},
        {"seeds", "{}"},
        {"version", "{}"},
        {"rules", "{\"path\":\"goods.ore\"}"},
        {"events", "{\"since\":2,\"limit\":3}"},
        {"check", "{\"method\":\"fly_to\",\"params\":{\"x\":1,\"y\":2}}"},
        {"legal", "{\"method\":\"dock\",\"player\":2}"},
        {"set_pilot", "{\"pilot\":\"fighter\"}"},
        {"update_profile", "{\"unlock\":\"nova\"}"},
        {"apply_profile", "{\"profile\":\"iU9SUA0KGgo=\"}"},
        {"inspect.summary", "{}"},
        {"inspect.measures", "{}"},
        {"inspect.set_meters", "{\"meters\":[\"flows\",\"trades\"]}"},
        {"inspect.run", "{\"seed\":\"a\",\"days\":0.1,\"vary\":[\"news.delay=15\"]}"},
    };
    for (size_t i = 0; i < COUNT_OF(requests); i++)
        write_request(0, ORR_HOST, requests[i][0], requests[i][1]);
    FILE *file = new_seed("rpc");
    (void)fprintf(file, "%c[{\"jsonrpc\":\"2.0\",\"id\":\"a\",\"method\":\"step\"},1,{}]\n", 1);
    (void)fclose(file);
}

// ---- Rules and calls

// The preset as it is, and a section of it as a file.
static void write_rules(const Rules *rules, uint32_t preset) {
    static const char *const sections[] = {"combat",   "research", "markets",
                                           "scenario", "scenario", "objectives"};
    static char text[1 << 16];
    const char *section = sections[preset % COUNT_OF(sections)];
    FILE *file = new_seed("rules");
    (void)fprintf(file, "%cclock.day=20\n", (int)preset);
    (void)fclose(file);
    assert_ok(orr_rules_dump(rules, section, text, sizeof text, NULL, &last_error));
    file = new_seed("rules");
    (void)fprintf(file, "%c{\"%s\": %s}", (int)preset, section, text);
    (void)fclose(file);
}

static void write_calls(uint32_t preset) {
    Random random = {preset};
    for (int seed = 0; seed < (preset ? 4 : 20); seed++) {
        FILE *file = new_seed("commands");
        (void)fputc((int)preset, file);
        for (int i = 0; i < 120; i++) (void)fputc((int)random_below(&random, 256), file);
        (void)fclose(file);
    }
}

static void write_all(uint32_t preset) {
    orr_world *world = bustling(preset, NULL);
    write_saves(world, preset);
    for (int moves = 0; moves <= 12; moves += 6) write_journal(world->rules, preset, moves);
    write_rules(world->rules, preset);
    write_calls(preset);
    if (preset == 0) {
        write_commands(world);
        write_views(world);
        write_other_requests();
    }
    if (preset == 1) write_loads(world->rules, preset);
    orr_world_free(world);
}

int main(int count, char **arguments) {
    static const char *const targets[] = {"commands", "journals", "rpc", "rules", "saves"};
    if (count != 2) return EXIT_FAILURE;
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    folder = arguments[1];
    mkdir(folder, 0777);
    for (size_t i = 0; i < COUNT_OF(targets); i++) start_folder(targets[i]);
    for (uint32_t preset = 0; preset < preset_count(); preset++) write_all(preset);
    return EXIT_SUCCESS;
}
