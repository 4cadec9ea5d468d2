// orrery replay
#include "commands.h"

#include "io/input.h"
#include "io/json.h"
#include "io/progress.h"
#include "io/text.h"
#include "results.h"
#include "world.h"

#include <orrery/journal.h>

#include <inttypes.h>

enum { PIPED_JOURNAL_LIMIT_MIB = 1024 };

static const char *const endings[] = {[0] = "not_reached",
                                      [ORR_JOURNAL_STOPPED] = "stopped",
                                      [ORR_JOURNAL_OPEN] = "open",
                                      [ORR_JOURNAL_TORN] = "torn"};

// `world` is NULL if the replay diverged.
static void write_json(const orr_world *world, const orr_replay *replay, const orr_error *error,
                       FILE *stream) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddBoolToObject(object, "ok", world != NULL);
    json_add_count(object, "tick", replay->tick);
    if (world) {
        json_add_hash(object, "state_hash", orr_world_state_hash(world));
        json_add_hash(object, "history_hash", orr_world_history_hash(world));
    } else {
        json_add_count(object, "diverged_tick", replay->tick);
        json_add_count(object, "line", replay->line);
        cJSON_AddStringToObject(object, "message", error->message);
    }
    if (replay->hashes) json_add_count(object, "agreed_tick", replay->agreed);
    json_add_count(object, "commands", replay->commands);
    json_add_count(object, "hashes", replay->hashes);
    json_add_count(object, "simulation", replay->simulation);
    cJSON_AddStringToObject(object, "ending", endings[replay->ending]);
    json_write(stream, object, "\n");
}

static void write_text(const orr_world *world, const orr_replay *replay, FILE *stream) {
    fprintf(stream, "The replay agrees with the journal up to tick %s.\n\n", GROUPED(replay->tick));
    fprintf(stream, "Commands        %s\n", GROUPED(replay->commands));
    fprintf(stream, "Hashes checked  %s\n", GROUPED(replay->hashes));
    fprintf(stream, "State hash      %016" PRIx64 "\n", orr_world_state_hash(world));
    fprintf(stream, "History hash    %016" PRIx64 "\n", orr_world_history_hash(world));
}

static void warn_of_ending(const char *path, const orr_replay *replay) {
    if (replay->ending == ORR_JOURNAL_TORN)
        note("'%s' is cut short in line %" PRIu64 "; what comes before was replayed", path,
             replay->line);
    if (replay->ending == ORR_JOURNAL_OPEN)
        note("'%s' has no closing line, so it may be cut short; all of it was replayed", path);
}

static orr_world *replay_file(const Options *options, orr_replay *replay, orr_error *error) {
    const char *path = options->text[OPTION_JOURNAL];
    const Input journal = input_map(path, "journal", PIPED_JOURNAL_LIMIT_MIB);
    const orr_world_desc desc = world_desc_with_bar(options);
    orr_world *world;
    progress_begin("Replaying", NULL);
    const orr_status status =
        orr_journal_replay(journal.bytes, journal.length, &desc, &world, replay, error);
    progress_end();
    input_free(&journal);
    if (status != ORR_OK && status != ORR_DIVERGED)
        fail("cannot replay '%s': %s", path, error->message);
    if (!world) note("%s", error->message);
    warn_of_ending(path, replay);
    return world;
}

int command_replay(const Options *options) {
    if (!options->text[OPTION_JOURNAL]) wrong_call("'replay' needs a journal: orrery replay FILE");
    Results files;
    results_open(&files, options);
    orr_replay replay = {.size = sizeof replay, .until = options->count[OPTION_UNTIL]};
    orr_error error;
    orr_world *world = replay_file(options, &replay, &error);

    if (world && files.save.stream) world_save(world, &files.save);
    if (options->text[OPTION_JSON])
        write_json(world, &replay, &error, files.report.stream);
    else if (world)
        write_text(world, &replay, files.report.stream);
    if (world || options->text[OPTION_JSON]) output_commit(&files.report);
    if (!world) give_up(STATUS_FAILURE);
    orr_world_free(world);
    return STATUS_OK;
}
