#include "support/generated.h"

#include "support/check.h"

#include <stdbool.h>
#include <string.h>

typedef struct Job {
    const Generated *files;
    const char *target;
} Job;

FILE *open_source(const char *path, const char *mode) {
    char whole[FILENAME_MAX];
    (void)snprintf(whole, sizeof whole, "%s/%s", ORRERY_SOURCE_DIR, path);
    FILE *file = fopen(whole, mode);
    if (!file) fail_msg("%s can't be opened", whole);
    return file;
}

static bool same_bytes(FILE *a, FILE *b) {
    for (int byte = 0; byte != EOF;) {
        byte = fgetc(a);
        if (byte != fgetc(b)) return false;
    }
    return true;
}

static void the_generated_files_are_current(void **state) {
    const Job *job = *state;
    for (const Generated *file = job->files; file->path; file++) {
        FILE *fresh = tmpfile(), *kept = open_source(file->path, "r");
        assert_non_null(fresh);
        file->print(fresh);
        rewind(fresh);
        const bool current = same_bytes(fresh, kept);
        assert_true(fclose(fresh) == 0 && fclose(kept) == 0);
        if (!current)
            fail_msg("%s is stale; run: cmake --build build --target %s", file->path, job->target);
    }
}

static void write_the_generated_files(void **state) {
    const Job *job = *state;
    for (const Generated *file = job->files; file->path; file++) {
        FILE *out = open_source(file->path, "w");
        file->print(out);
        assert_int_equal(fclose(out), 0);
    }
}

int generated_main(const Generated *files, const char *target, int count, char **arguments) {
    Job job = {files, target};
    const struct CMUnitTest checks[] = {
        cmocka_unit_test_prestate(the_generated_files_are_current, &job)};
    const struct CMUnitTest writes[] = {cmocka_unit_test_prestate(write_the_generated_files, &job)};
    const bool write = count == 2 && strcmp(arguments[1], "--write") == 0;
    return write ? cmocka_run_group_tests(writes, NULL, NULL)
                 : cmocka_run_group_tests(checks, NULL, NULL);
}
