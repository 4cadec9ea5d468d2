// Reading whole files, or failing with the reason.
#ifndef CLI_IO_INPUT_H
#define CLI_IO_INPUT_H

#include <stdbool.h>
#include <stddef.h>

enum { MIB = 1 << 20, JSON_LIMIT_MIB = 16 };

typedef struct Input {
    char *bytes;
    size_t length;
    bool mapped;
} Input;

// Reads a file or a pipe, and puts a NUL after its bytes. `what` is its role, for messages.
Input input_read(const char *path, const char *what, size_t limit_mib);

// As input_read(), but a regular file is mapped: it may be of any size, and gets no NUL.
Input input_map(const char *path, const char *what, size_t limit_mib);

void input_free(const Input *input);

#endif
