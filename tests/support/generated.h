// Files in the source tree that are made from the library's tables.
#ifndef ORRERY_TESTS_GENERATED_H
#define ORRERY_TESTS_GENERATED_H

#include <stdio.h>

// Opens a file by its path from the top of the source tree, or fails the test.
FILE *open_source(const char *path, const char *mode);

typedef struct Generated {
    const char *path;
    void (*print)(FILE *out);
} Generated;

// Tests that `files`, which end at a NULL path, are current, or with --write makes them so.
// `target` is the build target that passes --write.
int generated_main(const Generated *files, const char *target, int count, char **arguments);

#endif
