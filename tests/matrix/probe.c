// Shows what the library computes on one platform. It needs only standard C and the public API.
//
// orrery-probe GAMES SAVES RESULTS NAME...
//
// It replays GAMES/NAME.journal, and saves that world as RESULTS/NAME.orr. Then it opens
// SAVES/NAME.orr, which another platform wrote, and answers each line of GAMES/NAME.requests into
// RESULTS/NAME.answers, while it records RESULTS/NAME.sequel.
#include <orrery/journal.h>
#include <orrery/rpc.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct Job {
    const char *games, *saves, *results, *name;
} Job;

static const orr_world_desc desc = {.size = sizeof desc, .threads = 2};
static char input[1 << 23], output[1 << 23];
static orr_error error;

static void require(int holds, const char *subject, const char *problem) {
    if (holds) return;
    (void)fprintf(stderr, "%s: %s\n", subject, problem);
    exit(EXIT_FAILURE);
}

static void require_ok(const Job *job, orr_status status) {
    require(status == ORR_OK, job->name, error.message);
}

static FILE *open_file(const char *folder, const char *name, const char *suffix, const char *mode) {
    char path[FILENAME_MAX];
    (void)snprintf(path, sizeof path, "%s/%s.%s", folder, name, suffix);
    FILE *file = fopen(path, mode);
    require(file != NULL, path, "it can't be opened");
    return file;
}

static void close_file(const Job *job, FILE *file) {
    require(!ferror(file) && fclose(file) == 0, job->name, "a file can't be read or written");
}

static size_t read_input(const Job *job, const char *folder, const char *suffix) {
    FILE *file = open_file(folder, job->name, suffix, "rb");
    const size_t length = fread(input, 1, sizeof input, file);
    require(length < sizeof input, job->name, "a file is too long");
    close_file(job, file);
    return length;
}

static void write_output(const Job *job, const char *suffix, uint64_t length) {
    FILE *file = open_file(job->results, job->name, suffix, "wb");
    (void)fwrite(output, 1, (size_t)length, file);
    close_file(job, file);
}

static void replay(const Job *job) {
    orr_world *world;
    uint64_t length = read_input(job, job->games, "journal");
    require_ok(job, orr_journal_replay(input, length, &desc, &world, NULL, &error));
    require_ok(job, orr_world_save(world, output, sizeof output, &length, &error));
    write_output(job, "orr", length);
    orr_world_free(world);
}

static void answer(const Job *job, orr_world *world) {
    FILE *requests = open_file(job->games, job->name, "requests", "rb");
    FILE *answers = open_file(job->results, job->name, "answers", "wb");
    while (fgets(input, sizeof input, requests)) {
        require_ok(job,
                   orr_world_rpc(world, ORR_HOST, input, 0, output, sizeof output, NULL, &error));
        (void)fprintf(answers, "%s\n", output);
    }
    close_file(job, answers);
    close_file(job, requests);
}

static void resume(const Job *job) {
    orr_world *world;
    const size_t length = read_input(job, job->saves, "orr");
    require_ok(job, orr_world_load(input, length, &desc, &world, &error));
    require_ok(job, orr_journal_start(world, NULL, &error));
    answer(job, world);
    require_ok(job, orr_journal_stop(world, &error));
    write_output(job, "sequel", orr_journal_drain(world, output, sizeof output));
    orr_world_free(world);
}

int main(int count, char **arguments) {
    require(count > 4, "usage", "orrery-probe GAMES SAVES RESULTS NAME...");
    for (int i = 4; i < count; i++) {
        const Job job = {arguments[1], arguments[2], arguments[3], arguments[i]};
        replay(&job);
        resume(&job);
    }
    return EXIT_SUCCESS;
}
