#include "io/output.h"

#include "io/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static _Noreturn void fail_to_write(const Output *output) {
    if (output->path) fail("cannot write '%s': %s", output->path, strerror(errno));
    if (errno == EPIPE) give_up(STATUS_FAILURE); // as after `| head`, which needs no message
    fail("cannot write to standard output: %s", strerror(errno));
}

// The bytes of `path` up to and including its last slash.
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

// Unlike realpath(), this follows a link to a file that isn't there yet. stat() has ruled out
// loops.
static char *follow_links(const char *path) {
    char *current = formatted("%s", path);
    char link[PATH_MAX];
    ssize_t length;
    while ((length = readlink(current, link, sizeof link)) > 0) {
        const int kept = link[0] == '/' ? 0 : folder_length(current);
        char *next = formatted("%.*s%.*s", kept, current, (int)length, link);
        free(current);
        current = next;
    }
    return current;
}

// Makes the first of NAME.partial, NAME.partial2 and so on that is free.
static int create_temporary(Output *output) {
    const int kept = folder_length(output->target) + NAME_MAX - (int)sizeof ".partial2147483647";
    for (int attempt = 1;; attempt++) {
        output->temporary.path =
            formatted("%.*s.partial%.0d", kept, output->target, attempt > 1 ? attempt : 0);
        const int file = temporary_create(&output->temporary);
        if (file >= 0) return file;
        if (errno != EEXIST) fail_to_write(output);
        free(output->temporary.path);
    }
}

static FILE *open_replacement(Output *output, const struct stat *existing) {
    if (existing && access(output->path, W_OK) != 0) return NULL;
    output->target = follow_links(output->path);
    const int file = create_temporary(output);
    if (existing) fchmod(file, existing->st_mode & 0777);
    return fdopen(file, "w");
}

// A name such as /dev/stdout may lead to a regular file that the shell has open, perhaps to append.
static bool is_open_as(const struct stat *file, int descriptor) {
    struct stat opened;
    return !S_ISCHR(file->st_mode) && fstat(descriptor, &opened) == 0 &&
           opened.st_dev == file->st_dev && opened.st_ino == file->st_ino;
}

static FILE *open_stream(Output *output) {
    struct stat file;
    if (stat(output->path, &file) != 0)
        return errno == ENOENT ? open_replacement(output, NULL) : NULL;
    if (is_open_as(&file, STDOUT_FILENO)) return stdout;
    if (is_open_as(&file, STDERR_FILENO)) return stderr;
    return S_ISREG(file.st_mode) ? open_replacement(output, &file) : fopen(output->path, "w");
}

void output_setup(void) {
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        if (fcntl(file, F_GETFD) < 0) open("/dev/null", O_RDONLY); // takes the lowest free number
}

void output_open(Output *output, const char *path) {
    *output = (Output){.stream = stdout};
    if (!path || strcmp(path, "-") == 0) return;
    output->path = path;
    output->stream = open_stream(output);
    if (!output->stream) fail_to_write(output);
}

void output_check(const Output *output) {
    if (ferror(output->stream)) fail_to_write(output);
}

void output_flush(const Output *output) {
    if (fflush(output->stream) != 0) fail_to_write(output);
    output_check(output);
}

static void close_stream(const Output *output) {
    output_flush(output);
    if (output->stream == stdout || output->stream == stderr) return;
    if (output->target && fsync(fileno(output->stream)) != 0) fail_to_write(output);
    if (fclose(output->stream) != 0) fail_to_write(output);
}

// Makes the rename last through a power cut, on the file systems that can.
static void sync_folder_of(const char *path) {
    char *folder = formatted("%.*s.", folder_length(path), path);
    const int file = open(folder, O_RDONLY);
    free(folder);
    if (file < 0) return;
    fsync(file);
    close(file);
}

static void release_names(Output *output) {
    temporary_forget(&output->temporary);
    free(output->temporary.path);
    free(output->target);
}

void output_commit(Output *output) {
    close_stream(output);
    if (!output->target) return;
    if (rename(output->temporary.path, output->target) != 0) fail_to_write(output);
    sync_folder_of(output->target);
    release_names(output);
}

void output_set_aside(Output *output) {
    close_stream(output);
    if (!output->target) return;
    note("what was finished is in '%s'", output->temporary.path);
    release_names(output);
}
