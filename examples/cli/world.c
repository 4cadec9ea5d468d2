#include "world.h"

#include "io/input.h"
#include "io/progress.h"
#include "overlays.h"
#include "recording.h"

#include <stdlib.h>

enum { PIPED_SAVE_LIMIT_MIB = 1024 };

static int32_t heed_interrupt(void *context, uint64_t done, uint64_t total) {
    (void)context, (void)done, (void)total;
    return interrupted();
}

static int32_t show_progress(void *context, uint64_t done, uint64_t total) {
    progress_update(done, total);
    recording_drain();
    return heed_interrupt(context, done, total);
}

orr_world_desc world_desc(const Options *options) {
    return (orr_world_desc){.size = sizeof(orr_world_desc),
                            .players = (uint32_t)options->count[OPTION_PLAYERS],
                            .threads = (uint32_t)options->count[OPTION_THREADS],
                            .seed = options_text_or(options, OPTION_SEED, DEFAULT_SEED),
                            .history_seed = options->text[OPTION_HISTORY_SEED],
                            .progress = heed_interrupt};
}

orr_world_desc world_desc_with_bar(const Options *options) {
    orr_world_desc desc = world_desc(options);
    desc.progress = show_progress;
    return desc;
}

static Opened load(const char *path, const orr_world_desc *desc) {
    const Input save = input_map(path, "save", PIPED_SAVE_LIMIT_MIB);
    Opened opened;
    orr_error error;
    const double start = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    if (orr_world_load(save.bytes, save.length, desc, &opened.world, &error) != ORR_OK)
        fail("cannot load '%s': %s", path, error.message);
    opened.cpu_seconds = seconds_on(CLOCK_PROCESS_CPUTIME_ID) - start;
    input_free(&save);
    return opened;
}

static Opened create(const orr_world_desc *desc) {
    Opened opened;
    orr_error error;
    const double start = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    const orr_status status = orr_world_create(desc, &opened.world, &error);
    opened.cpu_seconds = seconds_on(CLOCK_PROCESS_CPUTIME_ID) - start;
    if (status == ORR_INVALID_ARGUMENT) wrong_call("%s", error.message);
    require(status, &error);
    return opened;
}

Opened world_open(const Options *options, const char *last_setting) {
    const char *save = options->text[OPTION_LOAD];
    orr_rules *rules = save ? NULL : rules_from_options(options, last_setting);
    orr_world_desc desc = world_desc_with_bar(options);
    desc.rules = rules;

    progress_begin(save ? "Loading" : "Creating", NULL);
    const Opened opened = save ? load(save, &desc) : create(&desc);
    progress_end();
    orr_rules_free(rules);
    return opened;
}

void world_save(const orr_world *world, Output *file) {
    uint64_t size;
    orr_error error;
    require(orr_world_save(world, NULL, 0, &size, &error), &error);
    void *blob = reallocate(NULL, size);
    require(orr_world_save(world, blob, size, &size, &error), &error);
    fwrite(blob, 1, size, file->stream);
    output_commit(file);
    free(blob);
}
