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

// NAME.partial, NAME.partial2 and so on.
static char *partial_name(const char *target, int number) {
    const int kept = folder_length(target) + NAME_MAX - (int)sizeof ".partial2147483647";
    return formatted("%.*s.partial%.0d", kept, target, number > 1 ? number : 0);
}

static int create_temporary(Output *output) {
    for (int attempt = 1;; attempt++) {
        output->temporary.path = partial_name(output->target, attempt);
        const int file = temporary_create(&output->temporary);
        output->tracked = file >= 0;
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

void output_open_own(Output *output, char *path) {
    *output = (Output){.path = path, .target = path, .temporary.path = partial_name(path, 1)};
    output->stream = fopen(output->temporary.path, "w");
    if (!output->stream) fail_to_write(output);
}

// Picks the name that the lines go under. `old_size` is that of the target.
static void choose_growing_path(Output *output, bool resuming, off_t old_size) {
    char *partial = partial_name(output->target, 1);
    const bool unfinished = access(partial, F_OK) == 0;
    if (unfinished && !resuming)
        fail("'%s' holds unfinished work; add --resume to complete it, or delete it", partial);
    if (unfinished || (old_size > 0 && !resuming))
        output->temporary.path = partial;
    else
        free(partial);
}

void output_open_growing(Output *output, const char *path, bool resuming) {
    struct stat old = {0};
    const bool named = path && strcmp(path, "-") != 0, exists = named && stat(path, &old) == 0;
    const bool plain = exists ? S_ISREG(old.st_mode) && !is_open_as(&old, STDOUT_FILENO) &&
                                    !is_open_as(&old, STDERR_FILENO)
                              : named && errno == ENOENT;
    if (!plain && resuming) wrong_call("--resume needs --out, with a regular file");
    if (!plain) {
        output_open(output, path);
        return;
    }
    *output = (Output){.path = path, .target = follow_links(path), .growing = true};
    if (exists && !resuming && access(path, W_OK) != 0) fail_to_write(output);
    choose_growing_path(output, resuming, old.st_size);
    const int file =
        open(output_growing_path(output), O_RDWR | O_CREAT, exists ? old.st_mode & 0777 : 0666);
    if (file < 0 || !(output->stream = fdopen(file, "r+"))) fail_to_write(output);
    if (lockf(file, F_TLOCK, 0) != 0 && (errno == EACCES || errno == EAGAIN))
        fail("'%s' is being written by another process", output_growing_path(output));
}

const char *output_growing_path(const Output *output) {
    return output->temporary.path ? output->temporary.path : output->target;
}

void output_append(const Output *output, const char *lines) {
    const off_t before = output->growing ? ftello(output->stream) : 0;
    if (fputs(lines, output->stream) != EOF && fflush(output->stream) == 0) return;
    if (!output->growing) fail_to_write(output);
    const char *cause = strerror(errno), *path = output_growing_path(output);
    if (before == 0 && unlink(path) == 0) fail("cannot write '%s': %s", output->path, cause);
    const bool whole = ftruncate(fileno(output->stream), before) == 0;
    fail("cannot write '%s': %s. The %s so far are in '%s', and --resume will complete it",
         output->path, cause, whole ? "rows" : "bytes", path);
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
    if (output->tracked) temporary_forget(&output->temporary);
    free(output->temporary.path);
    free(output->target);
}

void output_commit(Output *output) {
    close_stream(output);
    if (!output->target) return;
    if (output->temporary.path && rename(output->temporary.path, output->target) != 0)
        fail_to_write(output);
    sync_folder_of(output->target);
    release_names(output);
}

void output_discard(Output *output) {
    (void)fclose(output->stream);
    unlink(output->temporary.path);
    release_names(output);
}

void output_set_aside(Output *output) {
    close_stream(output);
    if (!output->target) return;
    note("what was finished is in '%s', and --resume will complete it",
         output_growing_path(output));
    release_names(output);
}
