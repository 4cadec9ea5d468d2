#include "io/input.h"

#include "io/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK = 1 << 16 };

static _Noreturn void fail_to_read(const char *path, const char *what) {
    fail("cannot read the %s '%s': %s", what, path, strerror(errno));
}

static int open_or_fail(const char *path, const char *what) {
    const int file = open(path, O_RDONLY);
    if (file < 0) fail_to_read(path, what);
    return file;
}

Input input_read(const char *path, const char *what, size_t limit_mib) {
    const int file = open_or_fail(path, what);
    List bytes = {0};
    for (ssize_t got = 1; got > 0; bytes.count += (size_t)got) {
        if (bytes.count > limit_mib * MIB)
            fail("the %s '%s' is larger than the limit of %zu MiB", what, path, limit_mib);
        list_reserve(&bytes, bytes.count + CHUNK, 1);
        got = read(file, &LIST_AT(&bytes, char, bytes.count), CHUNK);
        if (got < 0) fail_to_read(path, what);
    }
    close(file);
    LIST_AT(&bytes, char, bytes.count) = '\0';
    return (Input){.bytes = bytes.items, .length = bytes.count};
}

Input input_map(const char *path, const char *what, size_t limit_mib) {
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode) || facts.st_size == 0)
        return input_read(path, what, limit_mib);

    const int file = open_or_fail(path, what);
    const size_t length = (size_t)facts.st_size;
    char *bytes = mmap(NULL, length, PROT_READ, MAP_PRIVATE, file, 0);
    if (bytes == MAP_FAILED) fail_to_read(path, what);
    close(file);
    return (Input){.bytes = bytes, .length = length, .mapped = true};
}

void input_free(const Input *input) {
    if (input->mapped)
        munmap(input->bytes, input->length);
    else
        free(input->bytes);
}
