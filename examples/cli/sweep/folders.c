#include "sweep/folders.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *folder_for(const Options *options, LogKind kind) {
    return options->text[OPTION_SERIES + kind];
}

// Named after the run's row.
static char *file_for(const Options *options, LogKind kind, uint64_t number) {
    return formatted("%s/%06" PRIu64 ".csv", folder_for(options, kind), number + 1);
}

bool folders_wanted(const Options *options) {
    for (LogKind kind = 0; kind < LOG_COUNT; kind++)
        if (folder_for(options, kind)) return true;
    return false;
}

static struct stat prepare(const char *path, bool resuming) {
    if (strcmp(path, "-") == 0) wrong_call("a sweep's series and trades go to a folder, not to -");
    struct stat facts;
    DIR *folder = mkdir(path, 0777) == 0 || errno == EEXIST ? opendir(path) : NULL;
    if (!folder || stat(path, &facts) != 0 || access(path, W_OK) != 0)
        fail("cannot use '%s' as the folder for each run's file: %s", path, strerror(errno));
    for (const struct dirent *entry; !resuming && (entry = readdir(folder));)
        if (entry->d_name[0] != '.')
            fail("the folder '%s' is not empty; add --resume to complete its sweep, or empty it",
                 path);
    closedir(folder);
    return facts;
}

void folders_prepare(const Options *options) {
    logs_plan(options); // so that a wrong call makes no folder
    struct stat made[LOG_COUNT];
    size_t count = 0;
    for (LogKind kind = 0; kind < LOG_COUNT; kind++) {
        const char *path = folder_for(options, kind);
        if (!path) continue;
        const struct stat own = prepare(path, options->text[OPTION_RESUME] != NULL);
        for (size_t i = 0; i < count; i++)
            if (made[i].st_dev == own.st_dev && made[i].st_ino == own.st_ino)
                wrong_call("two options name the folder '%s'; give each its own", path);
        made[count++] = own;
    }
}

void folders_open_logs(const Options *options, uint64_t number, Logs *logs) {
    *logs = logs_plan(options);
    for (LogKind kind = 0; kind < LOG_COUNT; kind++)
        if (folder_for(options, kind))
            output_open_own(&logs->files[kind], file_for(options, kind, number));
}

char *folders_find_missing(const Options *options, uint64_t number) {
    for (LogKind kind = 0; kind < LOG_COUNT; kind++) {
        if (!folder_for(options, kind)) continue;
        char *path = file_for(options, kind, number);
        if (access(path, F_OK) != 0) return path;
        free(path);
    }
    return NULL;
}
