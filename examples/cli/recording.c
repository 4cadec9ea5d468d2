#include "recording.h"

#include <orrery/journal.h>

static Output file;
static orr_world *recorded;

const Output *recording_open(const Options *options) {
    if (options->text[OPTION_RECORD])
        output_open(&file, options->text[OPTION_RECORD]);
    else if (options->text[OPTION_HASH_EVERY])
        wrong_call("--hash-every needs --record");
    return &file;
}

void recording_start(const Options *options, orr_world *world) {
    if (!file.stream) return;
    const orr_journal_desc desc = {.size = sizeof desc,
                                   .hash_every = options->count[OPTION_HASH_EVERY]};
    orr_error error;
    require(orr_journal_start(world, &desc, &error), &error);
    recorded = world;
    recording_drain();
    output_flush(&file);
}

void recording_drain(void) {
    if (!recorded) return;
    char piece[BUFSIZ];
    for (uint64_t length; (length = orr_journal_drain(recorded, piece, sizeof piece));)
        fwrite(piece, 1, length, file.stream);
}

bool recording_flush(void) {
    recording_drain();
    return !recorded || (fflush(file.stream) == 0 && !ferror(file.stream));
}

void recording_finish(void) {
    if (!recorded) return;
    orr_error error;
    require(orr_journal_stop(recorded, &error), &error);
    recording_drain();
    recorded = NULL;
    output_commit(&file);
}
